#!/usr/bin/env bash
# A local online judge: builds a program as Baekjoon does, and diffs its output against .out files.
# Written for Bash 3.2, which macOS ships.
set -u
export LC_ALL=C

MEMORY_LIMIT_KB=$((128 * 1024))
# A runaway program is stopped at these, long before it can hurt the machine.
MEMORY_STOP_KB=$((1024 * 1024))
OUTPUT_STOP_KB=$((64 * 1024))

usage() {
    cat <<'END'
Usage: judge.sh [--source FILE.rs] [--time-limit SECONDS] [PROGRAM [CASE.in ...]]

Builds PROGRAM (boj9663 or modified_knight; by default both) from its one file, runs it on each
CASE.in (by default its cases in testdata), and compares what it prints with CASE.out.
CRLF, blanks at the end of a line and blank lines at the end are no difference.

  --source FILE.rs       judge this file, your own attempt at PROGRAM
  --time-limit SECONDS   wall time for each case (default 10); the memory limit is 128 MB
  -h, --help             print this

Verdicts: AC accepted, WA wrong answer, RE runtime error (also any output on stderr),
TLE time limit exceeded, MLE memory limit exceeded, CE compile error.
Exit status: 0 if every case passed, 1 if not, 2 for a wrong command line.
END
}

refuse() {
    echo "error: $1 (see judge.sh --help)" >&2
    exit 2
}

# report VERDICT TEXT: prints one line of the table, and keeps the score.
report() {
    local colour=31
    if [ "$1" = AC ]; then
        colour=32 passed=$((passed + 1))
    else
        failed=$((failed + 1))
    fi
    if [ -t 1 ] && [ -z "${NO_COLOR:-}" ]; then
        printf '\033[%sm%-4s\033[0m %s\n' "$colour" "$1" "$2"
    else
        printf '%-4s %s\n' "$1" "$2"
    fi
}

# excerpt LINES: the start of stdin, indented, with long lines cut and control characters shown.
excerpt() {
    head -n "$1" | cut -c 1-160 | tr '\000-\010\013-\037\177' '[?*]' | awk '{ print "     " $0 }'
}

# Copies stdin without the differences that a judge ignores.
normalise() {
    tr '\000' '\001' | awk '
        { sub(/[ \t\r]+$/, "") }
        $0 == "" { blanks++; next }
        { for (; blanks > 0; blanks--) print ""; print }'
}

# Sorts lines so that 2.in comes before 10.in.
sort_naturally() {
    awk '{
        key = ""
        for (rest = $0; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH))
            key = key substr(rest, 1, RSTART - 1) sprintf("%030.0f", substr(rest, RSTART, RLENGTH))
        print key rest "\001" $0
    }' | sort | cut -d $'\001' -f 2-
}

# Sets `meter` to the words that run a command and leave its peak memory in the file "memory".
find_meter() {
    local program
    program=$(type -P time)
    if [ -n "$program" ] && "$program" -f %M -o "$work/memory" true 2>/dev/null; then
        meter=("$program" -f %M -o "$work/memory") # GNU
    elif [ -n "$program" ] && "$program" -l -o "$work/memory" true 2>/dev/null; then
        meter=("$program" -l -o "$work/memory") # BSD and macOS
    else
        meter=(env)
        echo "note: memory is unmeasured, because the system's time program is missing"
    fi
}

# Prints the last run's peak in KB, or nothing. macOS gives it in bytes.
peak_memory() {
    awk -v unit="$([ "$(uname)" = Darwin ] && echo 1024 || echo 1)" '
        /^[0-9]+$/ || /maximum resident/ { printf "%d\n", $1 / unit }' "$work/memory"
}

# Each job has a process group of its own, so this also stops whatever the job has started.
stop_jobs() {
    local job
    for job in $running; do
        kill -KILL -- "-$job"
        wait "$job"
    done 2>/dev/null
    running=
}

# run INPUT: runs the built program within the limits, and returns its exit status.
run() {
    local job status TIMEFORMAT=%3R
    rm -f "$work/late"
    : >"$work/memory"
    set -m
    (
        cd "$work/build" || exit
        ulimit -c 0 -f "$OUTPUT_STOP_KB" 2>/dev/null
        ulimit -d "$MEMORY_STOP_KB" 2>/dev/null
        time "${meter[@]}" ./Main >"$work/stdout" 2>"$work/stderr"
    ) <"$1" 2>"$work/seconds" &
    job=$! running=$!
    (sleep "$time_limit" && : >"$work/late" && kill -KILL -- "-$job") >/dev/null 2>&1 &
    running="$job $!"
    set +m
    wait "$job"
    status=$?
    stop_jobs
    return "$status"
} 2>/dev/null

# judge_case INPUT
judge_case() {
    local input=$1 expected=${1%.in}.out name=${1#"$root/"} status seconds peak memory=- line
    if [ "$expected" = "$input.out" ] || [ ! -f "$input" ] || [ ! -r "$input" ]; then
        report FAIL "$name is not a readable .in file"
        return
    elif [ ! -f "$expected" ] || [ ! -r "$expected" ]; then
        report FAIL "$name has no readable .out file beside it"
        return
    fi
    run "$input"
    status=$?
    seconds=$(tail -n 1 "$work/seconds")
    [ ! -e "$work/late" ] || seconds=">$time_limit"
    peak=$(peak_memory)
    [ -z "$peak" ] || memory="$((peak / 1024)).$((peak % 1024 * 10 / 1024))"
    line=$(printf '%7s s %7s MB  %s' "$seconds" "$memory" "$name")

    if [ -e "$work/late" ]; then
        report TLE "$line"
    elif [ "${peak:-0}" -gt "$MEMORY_LIMIT_KB" ] || grep -q '^memory allocation of' "$work/stderr"; then
        report MLE "$line"
    elif [ $(($(wc -c <"$work/stdout"))) -ge $((OUTPUT_STOP_KB * 1024)) ]; then
        report WA "$line"
        echo "stopped after $((OUTPUT_STOP_KB / 1024)) MB of output" | excerpt 1
    elif [ "$status" -ne 0 ] || [ -s "$work/stderr" ]; then
        report RE "$line"
        { echo "exit status $status; stderr:" && cat "$work/stderr"; } | excerpt 12
    else
        # Notepad may have put a byte-order mark before the expected text.
        normalise <"$expected" | sed $'1s/^\xef\xbb\xbf//' >"$work/expected"
        normalise <"$work/stdout" >"$work/printed"
        if cmp -s "$work/expected" "$work/printed"; then
            report AC "$line"
        else
            report WA "$line"
            echo "- expected, + printed" | excerpt 1
            diff -U 1 "$work/expected" "$work/printed" | tail -n +3 | excerpt 12
        fi
    fi
}

# judge_program PROGRAM [INPUT ...]
judge_program() {
    local file=${source_file:-$root/src/bin/$1.rs} folder=$root/testdata input
    [ "$1" = boj9663 ] || folder=$folder/$1
    shift
    shopt -s nullglob
    [ $# -gt 0 ] || set -- "$folder"/*.in
    if [ $# -eq 0 ]; then
        report FAIL "there are no cases in $folder"
        return
    fi
    rm -rf "$work/build"
    mkdir "$work/build" && cp -- "$file" "$work/build/Main.rs" || exit 1
    if ! (cd "$work/build" && rustc --edition 2021 -O -o Main Main.rs) >"$work/compiler" 2>&1; then
        report CE "${file#"$root/"}"
        excerpt 30 <"$work/compiler"
        return
    fi
    printf '%s\n' "$@" | sort_naturally >"$work/cases"
    while IFS= read -r input; do
        judge_case "$input"
    done <"$work/cases"
}

source_file='' time_limit=10 operands=()
while [ $# -gt 0 ]; do
    case $1 in
        -h | --help) usage && exit ;;
        --source | --time-limit)
            [ -n "${2:-}" ] || refuse "$1 needs a value"
            if [ "$1" = --source ]; then source_file=$2; else time_limit=$2; fi
            shift
            ;;
        -*) refuse "unknown option $1" ;;
        *) operands+=("$1") ;;
    esac
    shift
done
[[ $time_limit =~ ^[0-9]*\.?[0-9]+$ && $time_limit =~ [1-9] ]] ||
    refuse "the time limit is $time_limit, but must be a positive number of seconds"
if [ ${#operands[@]} -eq 0 ]; then
    [ -z "$source_file" ] || refuse "--source needs a PROGRAM, to choose the cases"
elif [ "${operands[0]}" != boj9663 ] && [ "${operands[0]}" != modified_knight ]; then
    refuse "unknown program ${operands[0]}; choose boj9663 or modified_knight"
fi
[ -z "$source_file" ] || [ -f "$source_file" ] || refuse "there is no file $source_file"
command -v rustc >/dev/null || { echo "error: rustc is not on the PATH" >&2 && exit 1; }

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 1
work=$(mktemp -d "${TMPDIR:-/tmp}/judge.XXXXXX") || exit 1
passed=0 failed=0 running=
trap 'stop_jobs; rm -rf "$work"' EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

find_meter
if [ ${#operands[@]} -eq 0 ]; then
    judge_program boj9663
    judge_program modified_knight
else
    judge_program "${operands[@]}"
fi
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
