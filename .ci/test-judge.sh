#!/usr/bin/env bash
# scripts/judge.sh must pass what is right, and fail what is wrong with the cause on the screen.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder

# A copy with spaces in every path, run from another folder.
project="$work/a project"
attempts=$root/src/tests/attempts
export TMPDIR="$work/temporary files"
mkdir -p "$project/testdata/modified_knight" "$TMPDIR" "$work/my cases"
cp -R "$root/scripts" "$project"
# Only the cases that the counts below expect, whatever has been added to testdata.
cp "$root"/testdata/{1..14}.{in,out} "$project/testdata"
cd "$work/my cases"
export RUST_BACKTRACE=1 # The noisier way to fail.

# judge ARGUMENT...: leaves the report in the file "report", and prints the exit status.
judge() {
    "$project/scripts/judge.sh" "$@" >report 2>&1 && echo 0 || echo $?
}

# says TEXT...: the report must contain each.
says() {
    local text
    for text in "$@"; do
        expect "the report says: $text" "$text" "$(grep -a -o -F -m 1 -e "$text" report || cat report)"
    done
}

# omits TEXT: the report must not contain it.
omits() {
    expect "the report omits: $1" "" "$(grep -a -F -e "$1" report)"
}

# verdict ARGUMENT...: prints the first verdict, and the exit status.
verdict() {
    local status
    status=$(judge "$@")
    echo "$(awk '!/^note:/ { print $1; exit }' report) $status"
}

# eight COMMAND: the verdict for that command on N = 8.
eight() {
    verdict --command "$1" boj9663 "$project/testdata/8.in"
}

# Each attempt's name begins with the verdict that it must get.
for attempt in "$attempts"/*.rs; do
    name=$(basename "$attempt" .rs) limit=30 outcome="1: 0 passed, 1 failed"
    case $name in
        tle_*) limit=0.5 ;;
        ac_*) outcome="0: 1 passed, 0 failed" ;;
    esac
    cp "$attempt" "my attempt.rs"
    found=$(verdict --source "my attempt.rs" --time-limit "$limit" boj9663 "$project/testdata/8.in")
    expect "$name" "${name%%_*} $outcome" "${found,,}: $(tail -n 1 report)"
    case $name in
        ce_after_warnings) says "mismatched types" && omits warning && omits --command ;;
        mle_endless) says ">512 MB" ;;
        mle_refused) says "An allocation failed" "memory allocation of" ;;
        re_abort) says "signal SIGABRT" ;;
        re_panic) says "no queens today" ;;
        re_panic_after_noise) says "no queens today" "step 500" "[earlier lines cut: 495]" ;;
        re_status) says "exit status 3" && omits SIG ;;
        re_stderr) says debugging "The answer was right" ;;
        tle_sleep) says stdout: "     92" ;;
        tle_spin) says "Nothing was printed" ;;
        wa_endless) says "stopped after 64 MB" ;;
        wa_leading_blank) says "got an empty line" "line 2 is extra: 92" ;;
        wa_nul) says 'got "92?"' ;;
        wa_silent) says "case 1: 8: expected 92, but its line is missing" ;;
        wa_wrong) says "case 1: 8: expected 92, got 93" ;;
    esac
done

# Other languages, run from the caller's folder.
echo 'print(92 if input() == "8" else 0)' >mine.py
expect "Python" "AC 0" "$(eight 'python3 mine.py')"
expect "a Python error" "RE 1" "$(eight 'python3 -c "1 / 0"')" && says ZeroDivisionError
expect "Python out of memory" "MLE 1" "$(eight 'python3 -c "bytearray(1 << 60)"')" && says "An allocation failed"
expect "Python over the limit" "MLE 1" "$(eight 'python3 -c "print(len(b\"x\" * (150 << 20)))"')"
echo 'int main() { *(volatile int *)0 = 92; }' >mine.cpp
g++ -o crashes mine.cpp
expect "a C++ crash" "RE 1" "$(eight ./crashes)" && says "signal SIGSEGV"
expect "C++ as --source" "CE 1" "$(verdict --source mine.cpp boj9663)" && says "use --command"
expect "an attempt as a case" "FAIL 1" "$(verdict --command true boj9663 "my attempt.rs")" && says --source
expect "a wrong answer with stderr" "RE 1" "$(eight 'echo 93; echo oh >&2')" && says "got 93" && omits "was right"
expect "a long line" "RE 1" "$(eight 'printf "%500s" end; exit 1')" && says "[line cut]" " end"
expect "the caller's locale" "AC 0" "$(LC_ALL=C.UTF-8 eight 'printenv LC_ALL | sed s/C.UTF-8/92/')"
expect "--fail-fast" "1: 1 passed, 1 failed" "$(judge --fail-fast --command 'echo 1' boj9663): $(tail -n 1 report)"
expect "a command's children" "TLE 1" "$(verdict --fail-fast --time-limit 0.5 --command 'sleep 6001 | cat' boj9663)"
expect "are stopped with it" "" "$(pgrep -r R,S,D -x -f 'sleep 6001')"

# Several answers in a file, and files as people save them: with GNU's awk or mawk, and with BSD's.
printf '8 1\n4 4\n8 2 4 4 17\n11 3 5\n1000000000000000000 1000000000000000000 0 0\n' >four.in
printf '12\n55\n289\n1%036d\n' 0 >four.out
printf '\377\3768\0\r\0\n\0' >saved.in
four() { verdict --command "$1" modified_knight four.in; }
mkdir bsd
ln -s "$(type -P original-awk)" bsd/awk
for PATH in "$PWD/bsd:$PATH" "$PATH"; do
    expect "two wrong answers" "WA 1" "$(four "sed 's/289/286/; s/00$/01/' four.out")"
    says "case 3: 17 11 3 5: expected 289, got 286" "wrong answers: 2 of 4" && omits "case 4"
    expect "one answer only" "WA 1" "$(four 'echo 12')"
    says "case 2: 8 2 4 4: expected 55, but its line is missing" "missing lines: 3 of 4" "until its input ends"
    expect "extra lines" "WA 1" "$(four 'cat four.out four.out')"
    says "line 5 is extra: 12" "extra lines: 4" && omits wrong

    for form in '\357\273\2779 \r\n2\r\n\r\n' '9\r2\r' '9\r\r\n2\r\n\032' '9\302\240\n2\302\240' '9\240\r2\240' \
        '\377\3769\0\r\0\n\0002\0\240\0' '\376\377\0009\0\n\0002\0\032'; do
        # shellcheck disable=SC2059 # The form is written as a format.
        printf "$form" >saved.out
        expect "a .out of $form" "AC 0" "$(verdict --command 'tr 8 9 && echo 2' boj9663 saved.in)"
    done
done
for form in '' ' \r\n' '\0377\0376'; do
    printf %b "$form" >saved.out
    expect "an empty .out" "FAIL 1" "$(verdict --command true boj9663 saved.in)" && says "saved.out is empty"
done
printf '\377\3769' >saved.out
expect "broken UTF-16" "FAIL 1" "$(verdict --command true boj9663 saved.in)" && says "saved.out is broken"
printf '\r\n' >blank.in
echo 92 >blank.out
expect "an empty .in" "FAIL 1" "$(verdict --command true boj9663 blank.in)" && says "blank.in is empty"

# A right search passes the README's choice of cases, and is told why it fails the others.
rustc --edition 2021 -O "$root/src/textbook/knight.rs"
searched=()
for input in "$root"/testdata/modified_knight/*.in; do
    [[ ${input##*/} = *large* ]] || searched+=("$input")
done
expect "a search" 0 "$(judge --command ./knight modified_knight "${searched[@]}")"
expect "a search on the largest values" 1 "$(judge --command ./knight modified_knight "$root/testdata/modified_knight/largest_values.in")"
says "it needs the formula"

ninety_two=(--source "$attempts/ac_untidy.rs")
expect "one pass among failures" "1: 1 passed, 13 failed" "$(judge "${ninety_two[@]}" boj9663): $(tail -n 1 report)"
expect "natural order" "$(answers seq 14)" "$(sed -n 's|.*testdata/\(.*\)\.in$|\1|p' report | answers cat)"
expect "no colour in a file" 0 "$(grep -c $'\033' report)"

echo 8 | tee "from notepad.in" >alone.in
printf '\357\273\27792 \r\n\r\n' >"from notepad.out"
expect "an untidy .out" 0 "$(judge "${ninety_two[@]}" boj9663 "from notepad.in")"
expect "missing files" 1 "$(judge "${ninety_two[@]}" boj9663 alone.in absent.in "from notepad.in")"
says "alone.in has no readable .out" alone.out "absent.in is not a readable .in" "1 passed, 2 failed"
expect "no cases" 1 "$(judge modified_knight)" && says "no cases"

expect "--help" 0 "$(judge --help)" && says "Usage: judge.sh" "the verdict rules are ours"
expect "an unknown program" 2 "$(judge rook)" && says "unknown program rook"
expect "an unknown option" 2 "$(judge --fast)" && says "unknown option --fast"
expect "--source without a program" 2 "$(judge "${ninety_two[@]}")" && says "needs a PROGRAM"
expect "--command without a program" 2 "$(judge --command true)" && says "needs a PROGRAM"
expect "--command with --source" 2 "$(judge --command true "${ninety_two[@]}" boj9663)" && says "not both"
expect "--source without a value" 2 "$(judge boj9663 --source)" && says "needs a value"
expect "an absent source" 2 "$(judge --source absent.rs boj9663)" && says "no file absent.rs"
for limit in 0 0.0 -1 soon; do
    expect "--time-limit $limit" 2 "$(judge --time-limit "$limit")" && says "positive number"
done

mkdir broken
ln -s "$(type -P false)" broken/time
ln -s "$(type -P false)" broken/ps
expect "without time and ps" "AC 0" "$(PATH=$PWD/broken:$PATH eight 'echo 92')"
says "memory is unmeasured" "memory is unguarded"
expect "with a small stack" "AC 0" "$(ulimit -s 8192 && eight 'echo 92')" && says "the stack is smaller"

mkdir relative links
expect "a relative TMPDIR" 0 "$(TMPDIR=relative judge "${ninety_two[@]}" boj9663 "from notepad.in")"
ln -s "$project/scripts/judge.sh" "$project/scripts/bench.sh" links
ln -s links/judge.sh links/bench.sh .
./judge.sh --command 'echo 92' boj9663 >report || true
says "1 passed, 13 failed"
# The copy has no sources, so the benchmark ends by naming the first that it wants.
TMPDIR=relative ./bench.sh >report 2>&1 || true
says "$(cd -P "$project" && pwd)/src/bin/boj9663.rs"
expect "no file is left" "" "$(find relative "$TMPDIR" -mindepth 1)"
