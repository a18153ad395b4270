#!/usr/bin/env bash
# The judge's options, its refusals and its exit status.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

cp -R "$root/src" "$project"

expect "--help" 0 "$(judge --help)" && says "Usage: judge.sh" "the verdict rules are ours" "-Xmx below the memory limit"
expect "--source without a program" 2 "$(judge "${ninety_two[@]}")" && says "needs a PROGRAM"
expect "--command without a program" 2 "$(judge --command true)" && says "needs a PROGRAM"
expect "--command with --source" 2 "$(judge --command true "${ninety_two[@]}" boj9663)" && says "not both"
expect "--source without a value" 2 "$(judge boj9663 --source)" && says "needs a value"
expect "an absent source" 2 "$(judge --source absent.rs boj9663)" && says "no file absent.rs"
for limit in 0 0.0 -1 soon; do
    expect "--time-limit $limit" 2 "$(judge --time-limit "$limit")" && says "positive number"
    expect "--memory-limit $limit" 2 "$(judge --memory-limit "$limit")" && says "positive whole number"
done

# stray STATUS COMPLAINT ADVICE ARGUMENT...: the report has those two, and no more but a summary.
stray() {
    expect "a stray word: ${*:4}" "$1" "$(judge "${@:4}")"
    expect "and its advice" "$2${3:+$'\n'$3}" "$(sed '/^0 passed/d; s/ (see judge.sh --help)$//; s/^ *\b//' report)"
}
names="choose boj9663 or modified_knight"
no_case="is not a readable .in file"
quotes="A command of several words needs quotes, as in --command 'python3 mine.py'."
options="To judge an attempt, give it with --source FILE.rs, or with --command COMMAND."
cp "$attempts/ac_untidy.rs" mine.rs
stray 2 "error: unknown program mine.py; $names" "$quotes" --command python3 mine.py boj9663
stray 2 "error: unknown option -Xss512m" "$quotes" --command java -Xss512m Main boj9663
stray 1 "FAIL mine.py $no_case" "$quotes" boj9663 --command python3 mine.py
stray 2 "error: unknown program 8.in; $names" "" --source mine.rs 8.in
stray 2 "error: unknown program queens; $names" "" --command 'node mine.js' queens
stray 2 "error: unknown option --timelimit" "" --command ./mine boj9663 --timelimit 2
stray 2 "error: unknown option --fast" "" --fast
stray 1 "FAIL mine.rs $no_case" "" --source mine.rs boj9663 mine.rs
stray 1 "FAIL absent.in $no_case" "" --command true boj9663 absent.in
stray 2 "error: unknown program mine.rs; $names" "$options" mine.rs
stray 1 "FAIL mine.rs $no_case" "$options" boj9663 mine.rs

expect "--fail-fast" "1: 1 passed, 1 failed" "$(judge --fail-fast --command 'echo 1' boj9663): $(tail -n 1 report)"
expect "two commands" "AC 0" "$(eight 'echo 93' --command 'echo 92')" && says "note: only the last --command is judged"
expect "two sources" "AC 0" "$(verdict --source "$attempts/wa_wrong.rs" "${ninety_two[@]}" boj9663 "$eight_in")"
says "note: only the last --source is judged"

cp "$root"/testdata/modified_knight/largest_values.{in,out} "$project/testdata/modified_knight"
expect "a bare run judges both programs" "0: 15 passed, 0 failed" "$(judge): $(tail -n 1 report)"

# Whatever ends the worker early, that is no success.
mkdir vanishing
cp -R "$root/scripts" vanishing
echo 'judge_case() { exec true; }' >>vanishing/scripts/judge/verdict.sh
expect "a worker that vanishes with status 0" 1 "$(project=vanishing judge --command 'echo 92' boj9663)"
says "gave no verdict"
expect "a summary that cannot be written" 1 "$("${right[@]}" 2>report >/dev/full || echo $?)"
says "gave no verdict"
mkfifo pipe
exec 8<>pipe
exec 9>pipe 8<&- # Now 9 is a pipe that has no reader.
expect "a closed pipe" 141 "$(env --default-signal "${right[@]}" 2>report 1>&9 || echo $?)"
expect "is no error" "" "$(cat report)"
expect "a closed pipe for the message of an early end" 1 \
    "$(env --default-signal vanishing/scripts/judge.sh "${right[@]:1}" 2>&9 || echo $?)"
# This echo is so slow that head has left before the advice comes.
echo 'echo() { builtin echo "$@"; sleep 0.3; }' >settings
expect "a pipe that closes during a refusal" 2 \
    "$(BASH_ENV=$PWD/settings env --default-signal "${right[0]}" rook 2>&1 | head -n 1 >/dev/null || echo $?)"

leaves_nothing
