# shellcheck shell=bash
# Part of judge.sh: goes through the cases, gives each a verdict, and shows the cause of a failure.
: "${root:?}" "${work:?}" "${time_limit:?}" "${fail_fast:?}" "${source_file?}" "${shell_command?}"

COMPILER_LINES=30
STDERR_LINES=12
STDOUT_LINES=5
# What Rust, C++, Python and Java print when they are refused memory.
FAILED_ALLOCATION='memory allocation of [0-9]+ bytes failed|std::bad_alloc|MemoryError'
RUST_FAILURE="thread '.* panicked at|memory allocation of [0-9]+ bytes failed"

# report VERDICT TEXT: prints one line of the table, and keeps the score.
report() {
    local colour=31
    exit_if_told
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

# Shows a Rust failure from its start, since a backtrace may follow it; and anything else by its end.
show_stderr() {
    local panic
    [ -s "$work/stderr" ] || return 0
    say "stderr:"
    panic=$(grep -a -n -m 1 -E "$RUST_FAILURE" "$work/stderr" | cut -d : -f 1)
    if [ -n "$panic" ]; then
        excerpt "$work/stderr" "$panic" "$STDERR_LINES"
    else
        excerpt_of_end "$work/stderr" "$STDERR_LINES"
    fi
}

show_stdout() {
    if [ -s "$work/stdout" ]; then
        say "stdout:"
        excerpt_of_end "$work/stdout" "$STDOUT_LINES"
    else
        say "Nothing was printed on stdout."
    fi
}

show_outputs() {
    as_job show_stderr >"$work/excerpts"
    as_job show_stdout >>"$work/excerpts"
    cat "$work/excerpts"
}

# show_status STATUS: a shell gives a death by a signal as 128 + its number.
show_status() {
    local signal
    if [ "$1" -gt 128 ] && signal=$(kill -l $(($1 - 128)) 2>/dev/null) && [ -n "$signal" ]; then
        say "exit status $1: signal SIG${signal#SIG}"
    else
        say "exit status $1"
    fi
}

# load FILE NAME: copies it, cleaned, to the work file NAME, or reports why it cannot.
load() {
    as_job clean "$1" >"$work/$2" && return
    report FAIL "${1#"$root/"} is broken UTF-16, or iconv is missing"
    return 1
}

# load_case INPUT: makes the files "input" and "expected", or reports the file that is at fault.
load_case() {
    local input=$1 expected=${1%.in}.out name=${1#"$root/"}
    if [[ $input != *.in ]]; then
        report FAIL "$name is not a readable .in file"
        say "To judge an attempt, give it with --source FILE.rs, or with --command COMMAND."
    elif [ ! -f "$input" ] || [ ! -r "$input" ]; then
        report FAIL "$name is not a readable .in file"
    elif [ ! -f "$expected" ] || [ ! -r "$expected" ]; then
        report FAIL "$name has no readable .out file beside it: ${expected##*/}"
    elif load "$input" input && load "$expected" expected; then
        if [ ! -s "$work/input" ]; then
            report FAIL "$name is empty"
        elif [ ! -s "$work/expected" ]; then
            report FAIL "${expected#"$root/"} is empty: did the program that was to write it refuse the case?"
        else
            return 0
        fi
    fi
    return 1
}

# judge_output ROW: for a run that ended well. A judge takes any stderr as a runtime error.
judge_output() {
    as_job compare "$numbers_in_a_case" >"$work/difference"
    local is_right=$(($? == 0))
    if [ -s "$work/stderr" ]; then
        report RE "$1"
        ((!is_right)) || say "The answer was right, but any output on stderr is a runtime error."
        indent <"$work/difference"
        show_outputs
    elif ((is_right)); then
        report AC "$1"
    else
        report WA "$1"
        indent <"$work/difference"
    fi
}

# judge_case INPUT
judge_case() {
    local status stopped seconds peak memory=- row
    load_case "$1" || return
    run
    status=$?
    read -r stopped <"$work/stopped"
    seconds=$(tail -n 1 "$work/seconds")
    peak=$(peak_memory)
    [ -z "$peak" ] || memory="$((peak / 1024)).$((peak % 1024 * 10 / 1024))"
    case $stopped in
        time) seconds=">$time_limit" ;;
        memory) memory=">$((MEMORY_STOP_KB / 1024))" ;;
    esac
    row=$(printf '%7s s %7s MB  %s' "${seconds:--}" "$memory" "${1#"$root/"}")

    if [ "$stopped" = time ]; then
        report TLE "$row"
        show_outputs
    elif [ "$stopped" = memory ] || [ "${peak:-0}" -gt "$MEMORY_LIMIT_KB" ]; then
        report MLE "$row"
        [ "$status" -eq 0 ] || show_outputs
    elif is_flooding; then
        if [ -s "$work/stderr" ]; then report RE "$row"; else report WA "$row"; fi
        say "stopped after $((OUTPUT_STOP_KB / 1024)) MB of output"
        show_outputs
    elif [ "$status" -eq 0 ]; then
        judge_output "$row"
    elif grep -a -q -E "$FAILED_ALLOCATION" "$work/stderr"; then
        report MLE "$row"
        say "An allocation failed, so the peak above does not include it."
        show_outputs
    else
        report RE "$row"
        show_status "$status"
        show_outputs
    fi
}

# build FILE: builds it, or reports why it cannot.
build() {
    command -v rustc >/dev/null || { echo "error: rustc is not on the PATH" >&2 && exit 1; }
    rm -rf "$work/build"
    mkdir "$work/build" && cp -- "$1" "$work/build/Main.rs" || exit 1
    as_job compile </dev/null >"$work/compiler" && return
    report CE "${1#"$root/"}"
    excerpt "$work/compiler" 1 "$COMPILER_LINES"
    [[ $1 = *.rs ]] || say "--source takes Rust. For another language, use --command COMMAND."
    return 1
}

is_cut_short() {
    "$fail_fast" && [ "$failed" -gt 0 ]
}

# judge_program PROGRAM [INPUT ...]
judge_program() {
    local program=$1 folder=$root/testdata numbers_in_a_case=1 input failed_before
    if [ "$program" = modified_knight ]; then
        folder=$folder/$program numbers_in_a_case=4
    fi
    shift
    shopt -s nullglob
    [ $# -gt 0 ] || set -- "$folder"/*.in
    if [ $# -eq 0 ]; then
        report FAIL "there are no cases in $folder"
        return
    fi
    [ -n "$shell_command" ] || build "${source_file:-$root/src/bin/$program.rs}" || return

    printf '%s\n' "$@" | sort_naturally >"$work/cases"
    while ! is_cut_short && IFS= read -r input; do
        failed_before=$failed
        judge_case "$input"
        if [ "$failed" -gt "$failed_before" ] && [[ $input =~ (largest_values|many_large_cases)\.in$ ]]; then
            say "No search can finish this file: it needs the formula."
        fi
    done <"$work/cases"
}

judge_all() {
    passed=0 failed=0
    check_limits
    if [ -n "${operands[0]:-}" ]; then
        judge_program "${operands[@]}"
    else
        judge_program boj9663
        is_cut_short || judge_program modified_knight
    fi
    exit_if_told
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ]
}
