#!/usr/bin/env bash
# The judge's options, its refusals and its exit status.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

expect "--help" 0 "$(judge --help)" && says "Usage: judge.sh" "the verdict rules are ours" "-Xmx below the memory limit"
expect "an unknown program" 2 "$(judge rook)" && says "unknown program rook"
expect "an unknown option" 2 "$(judge --fast)" && says "unknown option --fast"
expect "--source without a program" 2 "$(judge "${ninety_two[@]}")" && says "needs a PROGRAM"
expect "--command without a program" 2 "$(judge --command true)" && says "needs a PROGRAM"
expect "--command with --source" 2 "$(judge --command true "${ninety_two[@]}" boj9663)" && says "not both"
expect "--source without a value" 2 "$(judge boj9663 --source)" && says "needs a value"
expect "an absent source" 2 "$(judge --source absent.rs boj9663)" && says "no file absent.rs"
for limit in 0 0.0 -1 soon; do
    expect "--time-limit $limit" 2 "$(judge --time-limit "$limit")" && says "positive number"
    expect "--memory-limit $limit" 2 "$(judge --memory-limit "$limit")" && says "positive whole number"
done

expect "--fail-fast" "1: 1 passed, 1 failed" "$(judge --fail-fast --command 'echo 1' boj9663): $(tail -n 1 report)"
expect "two commands" "AC 0" "$(eight 'echo 93' --command 'echo 92')" && says "note: only the last --command is judged"
expect "two sources" "AC 0" "$(verdict --source "$attempts/wa_wrong.rs" "${ninety_two[@]}" boj9663 "$eight_in")"
says "note: only the last --source is judged"

cp -R "$root/src" "$project"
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

leaves_nothing
