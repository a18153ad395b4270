#!/usr/bin/env bash
# Times the rungs of both ladders, checks every answer, and prints Markdown tables.
set -euo pipefail

# Undo the caller's options, from SHELLOPTS or BASH_ENV, that would matter here, and pass none on.
set -o braceexpand +o history +o keyword +o noclobber +o posix
shopt -u expand_aliases
unset IFS
printf -v IFS ' \t\n' # Its default, for the caller's functions.
export -n IFS SHELLOPTS BASHOPTS

export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench.sh

Builds both programs and the textbook ones with a bare `rustc -O`, and times them side by side.
The rustc is the one that you get in the current folder.
Each figure is the CPU time of the whole process: one run of a slow case, or the least of three
batches of a quick one. A blank is a case that was not run. Takes about a minute.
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

# measure CASE RUNS COMMAND...: prints the CPU time of one run on CASE.in, which must give CASE.out.
measure() {
    local case=$1 runs=$2 batch run TIMEFORMAT='%3U %3S'
    shift 2
    set +x # A trace would land among the timings.
    : >timings
    for ((batch = 0; batch < (runs > 1 ? 3 : 1); batch++)); do
        { time for ((run = 0; run < runs; run++)); do "$@" <"$case.in" 2>&1 || echo failed; done >printed; } 2>>timings
        if ! for ((run = 0; run < runs; run++)); do cat "$case.out"; done | cmp -s - <(tr -d ' ' <printed); then
            echo "error: $* gave a wrong answer" >&2
            return 1
        fi
    done
    awk -v runs="$runs" '
        NR == 1 || $1 + $2 < least { least = $1 + $2 }
        END { s = least / runs; if (s < 0.9995) printf "%.3g ms", 1000 * s; else printf "%.3g s", s }' timings
}

# pose CASE INPUT ANSWER
pose() {
    echo "$2" >"$1.in"
    echo "$3" >"$1.out"
}

# table CASE...: starts a table with a column for each.
table() {
    columns=("$@")
    printf '\n| CPU time |'
    printf ' %s |' "$@"
    printf '\n|---|'
    printf -- '--:|%.0s' "$@"
    echo
}

# rung NAME COMMAND RUNS...: a row, with so many runs in each column.
rung() {
    local line="| $1 |" command=$2 case
    shift 2
    for case in "${columns[@]}"; do
        # shellcheck disable=SC2086 # The command may have a flag.
        [ "$1" -eq 0 ] || line="$line $(measure "$case" "$1" $command)"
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

unset MSYS_NO_PATHCONV MSYS2_ARG_CONV_EXCL # With these, Git Bash hands /tmp to Windows unconverted.
unset MAKEFLAGS MFLAGS CARGO_MAKEFLAGS     # These name make's jobserver, which rustc could not reach.
# Rustup chooses the compiler by the current folder, so every rustc comes before the cd.
# If it crashes, it must leave no core and no report here.
ulimit -c 0
for file in bin/{boj9663,modified_knight} textbook/{queens,queens_bit_masks,queens_colours,queens_quarters,knight}; do
    RUSTC_ICE=0 rustc --edition 2021 -O --out-dir "$work" "$root/src/$file.rs"
done
if [ ! -x "$work/boj9663" ]; then
    echo "error: programs cannot be run in $TMPDIR: set TMPDIR to another folder" >&2
    exit 1
fi

echo "$(processor), $(getconf _NPROCESSORS_ONLN) cores, $(rustc -V | cut -d ' ' -f 1-2) -O"
cd "$work"

pose "N = 9" 9 352
pose "N = 14" 14 365596
pose "N = 16" 16 14772512
pose "N = 18" 18 666090624
pose "N = 20" 20 39029188884
table "N = "{9,14,16,18,20}
rung "brute force" "./queens --brute-force" 1 0 0 0 0
rung backtracking ./queens 200 1 0 0 0
rung "bit masks" ./queens_bit_masks 200 3 1 0 0
rung colours ./queens_colours 200 3 1 0 0
rung quarters ./queens_quarters 200 3 1 0 0
rung "\`boj9663\`" ./boj9663 200 200 10 2 1

# With no edge in reach the answer is 14K^2 + 2K + 1.
pose "K = 8" "1000 8 500 500" 913
pose "K = 100" "1000 100 500 500" 140201
# A thousand random cases of 18-digit numbers, a thousand times over: 76 MB.
for end in in out; do
    for _ in {1..1000}; do cat "$root/testdata/modified_knight/many_large_cases.$end"; done >"a million cases.$end"
done
table "K = 8" "K = 100" "a million cases"
rung recursion "./knight --recursive" 1 0 0
rung "stepped sets" ./knight 200 1 0
rung "\`modified_knight\`" ./modified_knight 200 200 2
