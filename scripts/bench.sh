#!/usr/bin/env bash
# Times each program beside its baseline, checks every answer, and prints a Markdown table.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench.sh

Builds both programs and the textbook ones with a bare `rustc -O`, and times them side by side.
Each figure is the least of up to three batches of runs, for the whole process. Takes about a minute.
END
}

case "${*:-}" in
    "") ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
esac

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
work=$(mktemp -d "${TMPDIR:-/tmp}/bench.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"

# measure EXPECTED_FILE BATCHES RUNS COMMAND...: prints the CPU and wall seconds of one run on "in".
measure() {
    local expected=$1 batches=$2 runs=$3 batch run TIMEFORMAT='%3U %3S %3R'
    shift 3
    : >timings
    for ((batch = 0; batch < batches; batch++)); do
        { time for ((run = 0; run < runs; run++)); do "$@" <in 2>&1 || echo failed; done >printed; } 2>>timings
        if ! for ((run = 0; run < runs; run++)); do cat "$expected"; done | cmp -s - <(tr -d ' ' <printed); then
            echo "error: $* gave a wrong answer" >&2
            return 1
        fi
    done
    awk -v runs="$runs" '
        NR == 1 || $1 + $2 < cpu { cpu = $1 + $2 }
        NR == 1 || $3 < wall { wall = $3 }
        END { print cpu / runs, wall / runs }' timings
}

# row CASE OUR_TIMES [BASELINE ITS_TIMES]
row() {
    awk -v name="$1" -v ours="$2" -v baseline="${3:-}" -v theirs="${4:-}" '
        function show(s) { return s < 0.9995 ? sprintf("%.3g ms", 1000 * s) : sprintf("%.3g s", s) }
        BEGIN {
            split(ours, a, " "); split(theirs, b, " ")
            printf "| %s | %s | %s |", name, show(a[1]), show(a[2])
            if (baseline == "") print " | | |"
            else printf " %s | %s | %.1fx |\n", baseline, show(b[1]), b[1] / a[1]
        }'
}

# versus CASE INPUT ANSWER PROGRAM RUNS [BASELINE COMMAND...]
versus() {
    local ours theirs=
    echo "$2" >in
    echo "$3" >expected
    ours=$(measure expected 3 "$5" "$4")
    [ $# -eq 5 ] || theirs=$(measure expected 1 1 "${@:7}")
    row "$1" "$ours" "${6:-}" "$theirs"
}

processor() {
    if [ -r /proc/cpuinfo ]; then
        awk -F ': ' '/^model name/ { print $2; found = 1; exit } END { exit !found }' /proc/cpuinfo
    else
        sysctl -n machdep.cpu.brand_string 2>/dev/null
    fi || uname -m
}

for file in bin/boj9663 bin/modified_knight textbook/queens textbook/knight; do
    rustc --edition 2021 -O "$root/src/$file.rs"
done

echo "$(processor), $(getconf _NPROCESSORS_ONLN) cores, $(rustc -V | cut -d ' ' -f 1-2) -O"
echo
echo "| case | CPU time | wall time | baseline | its CPU time | ratio |"
echo "|---|--:|--:|---|--:|--:|"
versus "queens, N = 12" 12 14200 ./boj9663 200 backtracking ./queens
versus "queens, N = 14" 14 365596 ./boj9663 200 backtracking ./queens
versus "queens, N = 16" 16 14772512 ./boj9663 10
versus "queens, N = 18" 18 666090624 ./boj9663 1
# With no edge in reach the answer is 14K^2 + 2K + 1.
versus "knight, K = 8" "1000 8 500 500" 913 ./modified_knight 200 recursion ./knight --recursive
versus "knight, K = 100" "1000 100 500 500" 140201 ./modified_knight 200 "memoised sets" ./knight

cases=$root/testdata/modified_knight/many_large_cases
for _ in {1..1000}; do cat "$cases.in"; done >in
for _ in {1..1000}; do cat "$cases.out"; done >expected
echo 4000000 >words
ours=$(measure expected 3 1 ./modified_knight)
theirs=$(measure words 3 1 wc -w)
row "knight, a million cases" "$ours" "\`wc -w\`" "$theirs"
