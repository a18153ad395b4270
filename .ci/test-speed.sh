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

# The judge reads a case file in linear time, even if its CR line ends make it one line to mawk.
mkdir counted
cat >counted/awk <<END
#!/bin/sh
exec valgrind -q --tool=callgrind --callgrind-out-file="$work/awk.%p" mawk "\$@"
END
chmod +x counted/awk

# judge_cases CASES: sets `instructions` to those of the awk that has the most to do.
judge_cases() {
    rm -f awk.*
    { printf '\357\273\277' && seq "$1" | tr '\n' '\r'; } | tee cr.in >cr.out
    PATH=$work/counted:$PATH "$root/scripts/judge.sh" --command cat boj9663 cr.in >report
    instructions=$(sed -n 's/^totals: //p' awk.* | sort -n | tail -n 1)
}
judge_cases 10000
before=$instructions
judge_cases 40000
expect "four times the cases take $((100 * instructions / before))% of the instructions" 1 "$((instructions < 5 * before))"
