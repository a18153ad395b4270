# shellcheck shell=bash
# Part of judge.sh: gives each case of each program a verdict, and finds the cause of a failure.
: "${root:?}" "${work:?}" "${time_limit:?}" "${memory_limit:?}" "${fail_fast:?}" "${ignore_stderr:?}"
: "${source_file?}" "${shell_command?}"

STDERR_LINES=12
SEGFAULT=139 # The status after a SIGSEGV.
# What Rust, C++, Python and Java print when they are refused memory.
FAILED_ALLOCATION='memory allocation of [0-9]+ bytes failed|std::bad_alloc|MemoryError'
# What Java and Python print when a thread dies, and then if it was refused memory.
DEAD_THREAD='^Exception.* in thread'
THROWN_MEMORY_ERROR='^(Exception.*|[^ ]*)MemoryError'

# load FILE NAME: copies it, cleaned, to the work file NAME, or reports why it cannot.
load() {
    local name=${1#"$root/"}
    if ! as_job decode "$1" >"$work/decoded"; then
        report FAIL "$name is broken UTF-16"
    elif ! as_job clean "$2"; then
        give_up "$work cannot be written to"
    elif [ ! -s "$work/$2" ]; then
        report FAIL "$name is empty"
    else
        return 0
    fi
    return 1
}

# load_case INPUT: makes the files "input" and "expected", or reports the file that is at fault.
load_case() {
    local input=$1 expected=${1%.in}.out name=${1#"$root/"}
    if [ -d "$input" ]; then
        report FAIL "there are no cases in $name"
    elif [[ $input != *.in || ! -f $input || ! -r $input ]]; then
        report FAIL "${name:-an empty path} is not a readable .in file"
        [[ $input = *.in || -z $(advice) ]] || say "$(advice)"
    elif [ ! -f "$expected" ] || [ ! -r "$expected" ]; then
        report FAIL "$name has no readable .out file beside it: ${expected##*/}"
    elif load "$input" input && load "$expected" expected; then
        return 0
    fi
    return 1
}

# count NUMBER NOUN
count() {
    if [ "$1" -eq 1 ]; then echo "1 $2"; else echo "$1 $2s"; fi
}

# find_fault NAME: prints why NAME.in and NAME.out are no pair in our format, or nothing.
find_fault() {
    local stray="has NUL bytes or other stray characters: save it as plain numbers in UTF-8"
    local numbers=$(($(wc -w <"$work/input"))) answers=$(($(wc -l <"$work/expected"))) cases
    cases=$(count $((numbers / numbers_in_a_case)) case)
    ((numbers % numbers_in_a_case == 0)) || cases="$cases and part of another"
    if has '[^ -~]' "$work/input"; then
        echo "$1.in $stray"
    elif has '[^ -~]' "$work/expected"; then
        echo "$1.out $stray"
    elif ((numbers != answers * numbers_in_a_case)); then
        echo "read for $program, $1.in has $cases, but ${1##*/}.out has $(count "$answers" answer)"
    fi
}

is_match() {
    [ "$(<"$work/expected")" = "$(<"$work/printed")" ]
}

# Java and Python exit with 0 even if a thread that they started dies. At that status the mere words
# prove nothing, as a warning may quote them: the answer must be wrong, and the error follow the death.
was_refused_memory() {
    if [ "$status" -ne 0 ]; then
        has "$FAILED_ALLOCATION" "$work/stderr"
    else
        ! is_match && has "$DEAD_THREAD" "$work/stderr" &&
            sed -n "/$DEAD_THREAD/,\$p" "$work/stderr" | has "$THROWN_MEMORY_ERROR" -
    fi
}

# Sets `verdict` for the last run, and `cause` unless that lies in its answers.
decide() {
    local signal
    verdict=WA cause=''
    ! is_match || verdict=AC
    if [ -s "$work/stderr" ] && ! "$ignore_stderr"; then
        verdict=RE cause="Output on stderr counts as an error here, unless you give --ignore-stderr."
    fi

    if [ "$stopped" = time ]; then
        verdict=TLE cause="over the --time-limit of $time_limit s"
    elif [ "$stopped" = memory ] || [ "${peak:-0}" -gt "$MEMORY_LIMIT_KB" ]; then
        verdict=MLE cause="over the --memory-limit of $memory_limit MB"
    elif is_flooding; then
        verdict=${verdict/AC/WA} cause="stopped after $((OUTPUT_STOP_KB / 1024)) MB of output"
    elif [ -s "$work/stderr" ] && as_job was_refused_memory; then
        verdict=MLE cause="An allocation failed, so the peak above does not include it."
    elif [ "$status" -ne 0 ]; then
        verdict=RE cause="exit status $status"
        # A shell gives a death by a signal as 128 + its number.
        if [ "$status" -gt 128 ] && signal=$(kill -l $((status - 128)) 2>/dev/null) && [ -n "$signal" ]; then
            cause="$cause: signal SIG${signal#SIG}"
        fi
    fi
}

# Every failed run is explained in the same way.
explain() (
    [ -z "$fault" ] || numbers_in_a_case=0
    [ -z "$cause" ] || say "$cause"
    [ "$stopped" != memory ] || say "It grew until it was stopped, as when too much is stored, or a loop or a recursion never ends."
    [ "$status" -ne "$SEGFAULT" ] || say "It died of SIGSEGV: a bad index or pointer, or a full stack, as in endless recursion."
    cd "$work" || exit
    awk -v size="$numbers_in_a_case" -v status="$status" -v last_byte="$(tail -c 1 stdout | tr -c '\n' x)" \
        -f "$root/scripts/judge/difference.awk" | indent
    if [ -s stderr ]; then
        say "stderr:"
        excerpt stderr "$STDERR_LINES"
    fi
)

# judge_case INPUT
judge_case() {
    local name=${1#"$root/"} status stopped seconds peak memory=- verdict cause fault=''
    load_case "$1" || return
    run
    status=$?
    ! is_abandoned || exit 1 # Then the watcher may have ended the run, which is no crash.
    if [[ $status = 12[67] ]] && as_job has '^--command: ' "$work/stderr"; then
        give_up "$(grep -m 1 '^--command: ' "$work/stderr")" # The shell could not find it, or not run it.
    fi
    read -r stopped <"$work/stopped"
    seconds=$(tail -n 1 "$work/seconds")
    peak=$(peak_memory)
    ! is_unmeasured "$peak" || give_up "time failed, so the judging cannot go on"
    [ -z "$peak" ] || memory="$((peak / 1024)).$((peak % 1024 * 10 / 1024))"
    case $stopped in
        time) seconds=">$time_limit" ;;
        memory) memory=">$((MEMORY_STOP_KB / 1024))" ;;
    esac

    as_job tidy_output "${1%.in}.out" >"$work/printed" || give_up "$work cannot be written to"
    decide
    # A pair may be in another judge's format, so it is not questioned if the run matches it.
    is_match || fault=$(find_fault "${name%.in}")
    if [ -n "$fault" ]; then
        report FAIL "$fault"
    else
        report "$verdict" "$(printf '%7s s %7s MB  %s' "${seconds:--}" "$memory" "$name")"
    fi
    [ "$verdict" = AC ] || show explain
}

is_cut_short() {
    "$fail_fast" && [ "$failed" -gt 0 ]
}

# list_cases PATH...: a folder stands for its .in files. One that has none is left to fail by name.
list_cases() {
    local path inputs
    shopt -s nullglob
    for path in "$@"; do
        inputs=()
        [ ! -d "$path" ] || inputs=("${path%/}"/*.in)
        printf '%s\n' "${inputs[@]:-$path}"
    done
}

# note_passed_over PATH...: names the files in those folders that look like cases, but are not.
note_passed_over() {
    local path file
    for path in "$@"; do
        [ -d "$path" ] || continue
        for file in "${path%/}"/*.[iI][nN]*; do
            [[ -f $file && $file != *.in ]] || continue
            [[ $file != *.out || ! -f ${file%.out}.in ]] || continue
            echo "note: ${file#"$root/"} is passed over, because its name does not end in .in"
        done
    done
}

# judge_program PROGRAM [PATH ...]
judge_program() {
    local program=$1 folder=$root/testdata numbers_in_a_case=1 input
    if [ "$program" = modified_knight ]; then
        folder=$folder/$program numbers_in_a_case=4
    fi
    shift
    [ $# -gt 0 ] || set -- "$folder"
    note_passed_over "$@"
    if ! list_cases "$@" | sort_naturally >"$work/cases" || [ ! -s "$work/cases" ]; then
        give_up "the cases could not be listed"
    fi
    [ -n "$shell_command" ] || build "${source_file:-$root/src/bin/$program.rs}" || return
    while ! is_cut_short && IFS= read -r input; do
        judge_case "$input"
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
    echo "$passed passed, $failed failed" || exit 1
    true >"$work/summarised"
    [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}
