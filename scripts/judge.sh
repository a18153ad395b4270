#!/usr/bin/env bash
# A local online judge: runs a program on .in files, and compares its output with the .out files.
# This file reads the command line and handles signals; the rest is in the folder "judge".
# All of it is written for Bash 3.2 and BSD tools, which macOS ships.
# In the worker, the ordinary tools (awk, cat, grep, head and so on) are functions that end the judging
# if the tool fails. judge/tools.sh wraps them, and has the rule that every pipe must keep.

# `sh judge.sh` starts another shell, or on macOS a Bash that would run --command in POSIX mode.
case /${BASH:-sh} in */sh) exec bash "$0" "$@" ;; esac

# Undo the caller's options, from SHELLOPTS or BASH_ENV, that would matter here, and pass none on.
set -u +o allexport +o errexit +o history +o keyword +o monitor +o noclobber +o noglob
shopt -u dotglob expand_aliases failglob nocaseglob nocasematch xpg_echo
trap - ERR
unset GLOBIGNORE IFS
printf -v IFS ' \t\n' # Its default, for the caller's functions. After the unset, it is not exported.
export -n SHELLOPTS BASHOPTS

READER_LEFT=141 # The status after a SIGPIPE, as in `judge.sh | head`. That needs no message.

usage() {
    cat <<'END'
Usage: judge.sh [OPTION ...] [PROGRAM [CASE.in | FOLDER ...]]

Builds PROGRAM (boj9663 or modified_knight; by default both) from its one file, runs it on each
CASE.in (by default its folder in testdata), and compares what it prints with CASE.out.
CRLF, blanks at the end of a line and blank lines at the end are no difference.
The blank lines and indents that CASE.out has may be printed or left out.
A case file may be in UTF-8 or UTF-16, with any line ends; the program is given it as plain text.
The knight's files hold many cases, each "N K" and then "R C" on the next line; answers need 128 bits.

  --source FILE.rs       judge this file, your own attempt at PROGRAM
  --command COMMAND      judge this shell command, run from the current folder: an attempt
                         in any language, as in --command 'python3 -W ignore mine.py'
  --time-limit SECONDS   wall time for each case (default 10)
  --memory-limit MB      peak memory of the largest process (default 128)
  --ignore-stderr        do not take output on stderr for a runtime error
  --fail-fast            stop at the first case that fails
  -h, --help             print this

A command that starts its own process group, as timeout does, is beyond the judge's reach.
A command reads your BASH_ENV, so a set -x there counts as its output on stderr.
Output stops at 64 MB, of stdout and stderr together.
The stack may fill the memory limit up to 2 GB, or as much as the system allows: about 64 MB on macOS.
Java ignores that, and needs -Xss512m, and an -Xmx below the memory limit.
Python also has its own limit on recursion.
A compile inside --command is timed with every case.

The build uses the rustc that you get in the current folder, so a rust-toolchain.toml counts.
It follows Baekjoon (rustc --edition 2021 -O Main.rs); the verdict rules are ours:
AC accepted, WA wrong answer, RE runtime error (also output on stderr),
TLE time limit exceeded, MLE memory limit exceeded, CE compile error, FAIL a faulty case file.
A run that differs from CASE.out is FAIL too, if that file does not have one line for each case.
If a tool that the judge needs fails, it stops with an error, and gives no verdict.
Exit status: 0 if every case passed, 1 if not, 2 for a wrong command line, 130 after Ctrl-C.
END
}

# refuse REASON [ADVICE]
refuse() {
    echo "error: $1 (see judge.sh --help)" >&2
    trap '' PIPE # A reader may leave after one line.
    [ -z "${2:-}" ] || echo "$2" >&2
    exit 2
}

# Prints a hint for an unexpected argument, or nothing. A command that has a blank was quoted, and
# one that has a slash is most likely a program that needs no arguments.
advice() {
    if [ -z "$source_file$shell_command" ]; then
        echo "To judge an attempt, give it with --source FILE.rs, or with --command COMMAND."
    elif [[ -n $shell_command && $shell_command != *[[:space:]/]* ]]; then
        echo "A command of several words needs quotes, as in --command 'python3 mine.py'."
    fi
}

read_command_line() {
    source_file='' shell_command='' time_limit=10 memory_limit=128
    ignore_stderr=false fail_fast=false operands=() attempt_options=()
    while [ $# -gt 0 ]; do
        case $1 in
            --source | --command | --time-limit | --memory-limit) [ -n "${2:-}" ] || refuse "$1 needs a value" ;;
        esac
        [[ $1 != --source && $1 != --command ]] || attempt_options+=("$1")
        case $1 in
            -h | --help) usage && exit ;;
            --source) source_file=$2 && shift ;;
            --command) shell_command=$2 && shift ;;
            --time-limit) time_limit=$2 && shift ;;
            --memory-limit) memory_limit=$2 && shift ;;
            --ignore-stderr) ignore_stderr=true ;;
            --fail-fast) fail_fast=true ;;
            -*) refuse "unknown option $1" "${shell_command:+$(advice)}" ;;
            *) operands+=("$1") ;;
        esac
        shift
    done
}

check_command_line() {
    [[ $time_limit =~ ^[0-9]*\.?[0-9]+$ && $time_limit =~ [1-9] ]] ||
        refuse "the time limit is $time_limit, but must be a positive number of seconds"
    [[ $memory_limit =~ ^[1-9][0-9]{0,8}$ ]] ||
        refuse "the memory limit is $memory_limit, but must be a positive whole number of MB"
    if [ ${#operands[@]} -eq 0 ]; then
        [ -z "$source_file" ] || refuse "--source needs a PROGRAM, to choose the cases"
        [ -z "$shell_command" ] || refuse "--command needs a PROGRAM, to choose the cases"
    elif [ "${operands[0]}" != boj9663 ] && [ "${operands[0]}" != modified_knight ]; then
        refuse "unknown program ${operands[0]}; choose boj9663 or modified_knight" "$(advice)"
    fi
    if [ -n "$source_file" ]; then
        [ -z "$shell_command" ] || refuse "give --source or --command, not both"
        [ -f "$source_file" ] || refuse "there is no file $source_file"
        [ -r "$source_file" ] || refuse "$source_file cannot be read"
    fi
}

# Prints the project's folder, even if this script was reached through symbolic links.
find_root() {
    local script=$0
    while CDPATH='' cd -P -- "$(dirname -- "$script")" && [ -L "${script##*/}" ]; do
        script=$(readlink -- "${script##*/}")
    done
    cd -P .. && pwd
}

# Bash can lose a Ctrl-C that comes while it starts or reaps a command. So the judging is done by
# this background worker, which ignores Ctrl-C, while the script itself only waits.
worker() {
    trap '' INT QUIT
    callers_locale=${LC_ALL:-}
    # A locale that is not installed acts as C, but Bash would warn of it on the attempt's stderr.
    [[ $("$BASH" -c : 2>&1) != *setlocale* ]] || callers_locale=C
    export LC_ALL=C
    root=$(find_root) || exit 1
    # shellcheck source=scripts/judge/tools.sh
    . "$root/scripts/judge/tools.sh" || exit 1
    # shellcheck source=scripts/judge/report.sh
    . "$root/scripts/judge/report.sh" || exit 1
    # shellcheck source=scripts/judge/excerpt.sh
    . "$root/scripts/judge/excerpt.sh" || exit 1
    # shellcheck source=scripts/judge/text.sh
    . "$root/scripts/judge/text.sh" || exit 1
    # shellcheck source=scripts/judge/run.sh
    . "$root/scripts/judge/run.sh" || exit 1
    # shellcheck source=scripts/judge/build.sh
    . "$root/scripts/judge/build.sh" || exit 1
    # shellcheck source=scripts/judge/verdict.sh
    . "$root/scripts/judge/verdict.sh" || exit 1
    [ ${#attempt_options[@]} -le 1 ] || echo "note: only the last ${attempt_options[0]} is judged"
    judge_all
}

# finish STATUS: stops the worker, if it still runs, and leaves nothing behind. See `as_job`.
finish() {
    local job
    trap '' INT QUIT TERM HUP USR1
    : >"$work/stop"
    read -r job <"$work/job" && kill -KILL -- "-$job"
    wait
    rm -rf "$work"
    exit "$1"
} 2>/dev/null

# Not from mktemp: the name must be known before the folder exists, or a signal could strand it.
work=${TMPDIR:-/tmp}/judge.$$.$RANDOM$RANDOM
[[ $work = /* ]] || work=$PWD/$work

read_command_line "$@"
check_command_line
trap 'finish 129' HUP
trap 'finish 130' INT
trap 'finish 131' QUIT
trap 'finish 143' TERM
trap 'finish 1' USR1 # From `give_up`.
mkdir -m 700 "$work" || exit 1
worker &
wait $!
status=$?
# The worker's status alone proves nothing. If there is a "stop", `give_up` has already said why.
if [ ! -e "$work/summarised" ] && [ "$status" -ne "$READER_LEFT" ]; then
    trap '' PIPE # Stderr may be a closed pipe.
    [ -e "$work/stop" ] || echo "error: the judge ended before its summary, and gave no verdict" >&2
    [ "$status" -ne 0 ] || status=1
fi
finish "$status"
