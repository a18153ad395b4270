#!/usr/bin/env bash
# Speed, by instructions that callgrind counts. The budget of boj9663 is for one core that has AVX2.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder
cd "$work"

# For each N, millions of instructions in the whole process, with Baekjoon's compiler and flags.
BUDGETS=([14]=24 [15]=138 [16]=368 [17]=2000 [18]=7187)
# For another C library. It holds both ways, so that a gain must be kept, by a lower budget.
LEEWAY_PERCENT=10

"$(find_rustc 1.73.0)" --edition 2021 -O -C linker=cc "$root/src/bin/boj9663.rs"
core=$(awk '/^Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status)
callgrind=(taskset -c "$core" valgrind --tool=callgrind --log-file=log --callgrind-out-file=counts)

for n in "${!BUDGETS[@]}"; do
    expect "N = $n under callgrind" "${QUEENS_COUNTS[n]}" "$(echo "$n" | answers "${callgrind[@]}" ./boj9663)"
    instructions=$(sed -n 's/^totals: //p' counts)
    percent=$((instructions / 10000 / BUDGETS[n]))
    found=within
    ((percent >= 100 - LEEWAY_PERCENT)) || found=below
    ((percent < 100 + LEEWAY_PERCENT)) || found=above
    expect "$instructions instructions, $percent% of the budget" within "$found"
done

# count_in TOOL SUMMARY ARGUMENT...: runs the judge, and sets `instructions` to TOOL's most in a call.
count_in() {
    rm -rf counted
    mkdir counted
    cat >"counted/$1" <<END
#!/bin/sh
exec valgrind -q --tool=callgrind --callgrind-out-file="$work/counted/call.%p" "$(type -P "${1/awk/mawk}")" "\$@"
END
    chmod +x "counted/$1"
    expect "the judge, with $1 counted" "$2" "$(PATH=$work/counted:$PATH "$root/scripts/judge.sh" "${@:3}" | tail -n 1)"
    instructions=$(sed -n 's/^totals: //p' counted/call.* | sort -n | tail -n 1)
}

# The judge reads a case file in linear time, even if its CR line ends make it one line to mawk.
judge_cases() {
    { printf '\357\273\277' && seq "$1" | tr '\n' '\r'; } | tee cr.in >cr.out
    count_in awk "1 passed, 0 failed" --command cat boj9663 cr.in
}
judge_cases 10000
before=$instructions
judge_cases 40000
expect "four times the cases take $((100 * instructions / before))% of the instructions" 1 "$((instructions < 5 * before))"

# judge_errors TOOL LAST_LINES: more errors on stderr, before so many other lines, give TOOL no more to do.
judge_errors() {
    local errors
    for errors in 1000 100000; do
        before=$instructions
        { seq -f 'Error: %g' "$errors" && seq "$2"; } >flood
        count_in "$1" "0 passed, 1 failed" --command 'cat flood >&2' boj9663 "$root/testdata/8.in"
    done
    expect "100 times the errors take $((100 * instructions / before))% of $1's instructions" 1 "$((instructions < 2 * before))"
}
judge_errors grep 0
judge_errors sed 9
