#!/usr/bin/env bash
# Times each program beside its baseline, checks every answer, and prints Markdown tables.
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

# Prints the project's folder, even if this script was reached through symbolic links.
find_root() {
    local script=$0
    while CDPATH='' cd -P -- "$(dirname -- "$script")" && [ -L "${script##*/}" ]; do
        script=$(readlink -- "${script##*/}")
    done
    cd -P .. && pwd
}

root=$(find_root)
[[ ${TMPDIR:=/tmp} = /* ]] || TMPDIR=$PWD/$TMPDIR
work=$(mktemp -d "$TMPDIR/bench.XXXXXX")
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

# show SECONDS
show() {
    awk -v s="$1" 'BEGIN { if (s < 0.9995) printf "%.3g ms", 1000 * s; else printf "%.3g s", s }'
}

# row CASE OUR_TIMES [BASELINE ITS_TIMES]
row() {
    local cpu=${2% *} wall=${2#* } ratio
    if [ -z "${3:-}" ]; then
        echo "| $1 | $(show "$cpu") | $(show "$wall") | | | |"
    else
        ratio=$(awk -v ours="$cpu" -v theirs="${4% *}" 'BEGIN { printf "%.1f", theirs / ours }')
        echo "| $1 | $(show "$cpu") | $(show "$wall") | $3 | $(show "${4% *}") | ${ratio}x |"
    fi
}

# pose INPUT ANSWER
pose() {
    echo "$1" >in
    echo "$2" >expected
}

# versus CASE INPUT ANSWER PROGRAM RUNS [BASELINE COMMAND...]
versus() {
    local ours theirs=
    pose "$2" "$3"
    ours=$(measure expected 3 "$5" "$4")
    [ $# -eq 5 ] || theirs=$(measure expected 1 1 "${@:7}")
    row "$1" "$ours" "${6:-}" "$theirs"
}

# rung NAME COMMAND RUNS_AT_9 RUNS_AT_14 RUNS_AT_16: no runs where the command refuses that N.
rung() {
    local line="| $1 |" command=$2 case times
    shift 2
    for case in "9 352" "14 365596" "16 14772512"; do
        pose "${case% *}" "${case#* }"
        if [ "$1" -gt 0 ]; then
            # shellcheck disable=SC2086 # The command may have a flag.
            times=$(measure expected $(($1 > 1 ? 3 : 1)) "$1" $command)
            line="$line $(show "${times% *}")"
        fi
        line="$line |"
        shift
    done
    echo "$line"
}

processor() {
    if [ -r /proc/cpuinfo ]; then
        awk -F ': ' '/^model name/ { print $2; found = 1; exit } END { exit !found }' /proc/cpuinfo
    else
        sysctl -n machdep.cpu.brand_string 2>/dev/null
    fi || uname -m
}

for file in bin/{boj9663,modified_knight} textbook/{queens,queens_bit_masks,queens_colours,queens_quarters,knight}; do
    rustc --edition 2021 -O "$root/src/$file.rs"
done

echo "$(processor), $(getconf _NPROCESSORS_ONLN) cores, $(rustc -V | cut -d ' ' -f 1-2) -O"
echo
echo "| CPU time | N = 9 | N = 14 | N = 16 |"
echo "|---|--:|--:|--:|"
rung "brute force" "./queens --brute-force" 1 0 0
rung backtracking ./queens 200 1 0
rung "bit masks" ./queens_bit_masks 200 3 1
rung colours ./queens_colours 200 3 1
rung quarters ./queens_quarters 200 3 1
rung "\`boj9663\`" ./boj9663 200 200 10
echo
echo "| case | CPU time | wall time | baseline | its CPU time | ratio |"
echo "|---|--:|--:|---|--:|--:|"
versus "queens, N = 12" 12 14200 ./boj9663 200 "bit masks" ./queens_bit_masks
versus "queens, N = 15" 15 2279184 ./boj9663 20 "bit masks" ./queens_bit_masks
versus "queens, N = 18" 18 666090624 ./boj9663 1
versus "queens, N = 19" 19 4968057848 ./boj9663 1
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
