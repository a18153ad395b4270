# shellcheck shell=bash
# Part of judge.sh: a tool that fails ends the judging, and so never decides a verdict.
: "${work:?}"

# The user's stderr, which a job would otherwise hide.
exec 3>&2

exit_if_told() {
    [ ! -e "$work/stop" ] || exit 1
}

# give_up REASON: ends the judging, even from a subshell. `report` looks for the file "stop" before
# each verdict, and the signal has `finish` kill whatever still runs.
give_up() {
    exit_if_told
    echo "error: $1" >&3
    true >"$work/stop"
    kill -USR1 $$
    exit 1
}

# checked HIGHEST TOOL ARGUMENT...: a status above HIGHEST is a failure.
# It must be `env`, not `command`: in a background subshell, Apple's Bash runs `command TOOL` without
# a fork, so the tool would replace the worker or the watcher. The PATH may have another "env".
checked() {
    /usr/bin/env "${@:2}" 2>&3
    local status=$?
    [ "$status" -le "$1" ] || give_up "$2 failed, so the judging cannot go on"
    return "$status"
}

# Each tool's name becomes a function that checks it, so that no pipe or $(...) can drop a status.
# A writer would fail if its reader left early: so in a pipe, every reader must read to the end.
for tool in awk cat cut head ls mkdir od rm sed sleep sort tail tr wc; do
    eval "$tool() { checked 0 $tool \"\$@\"; }"
done
grep() { checked 1 grep -a "$@"; }

# size FILE: prints its bytes, without opening it. Once a file has been truncated, ext4 writes it out
# at the next close, even a reader's, and that close does not return while a flood outruns the disk.
# GNU's ls would count in the user's own unit, and complain of a style that it does not know.
# The user's own ls may add -h, so the system's comes first.
size() {
    local bytes
    # shellcheck disable=SC2012 # The name is not read.
    bytes=$(PATH=/bin:$PATH LS_BLOCK_SIZE=1 TIME_STYLE=locale QUOTING_STYLE=literal ls -ln "$1" |
        awk 'NR == 1 && /^-/ && $5 ~ /^[0-9]+$/ { print $5 }')
    echo "${bytes:-0}" # The caller's arithmetic needs a number, even as the judging ends.
    [ -n "$bytes" ] || give_up "ls gave no size in bytes, so the judging cannot go on"
}

# has PATTERN FILE: goes by the count, as a status of 1 may come from a grep that never looked.
has() {
    case $(grep -c -E -e "$1" "$2") in
        0) return 1 ;;
        '') give_up "grep failed, so the judging cannot go on" ;;
    esac
}
