#!/usr/bin/env bash
# scripts/judge.sh must fail what is wrong, in the stated way.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A copy with spaces in every path, run from another folder.
project="$work/a project"
attempts=$root/src/tests/attempts
export TMPDIR="$work/temporary files"
mkdir -p "$project/testdata/modified_knight" "$TMPDIR" "$work/my cases"
cp -R "$root/scripts" "$project"
# Only the cases that the counts below expect, whatever has been added to testdata.
cp "$root"/testdata/{1..14}.{in,out} "$project/testdata"
cd "$work/my cases"

# judge ARGUMENT...: leaves the report in the file "report", and prints the exit status.
judge() {
    "$project/scripts/judge.sh" "$@" >report 2>&1 && echo 0 || echo $?
}

# says TEXT: the report must contain it.
says() {
    expect "the report says: $1" "$1" "$(grep -o -F -m 1 -e "$1" report || cat report)"
}

# Each attempt's name begins with the verdict that it must get.
for attempt in "$attempts"/*.rs; do
    name=$(basename "$attempt" .rs) limit=30 outcome="1: 0 passed, 1 failed"
    case $name in
        tle_*) limit=0.5 ;;
        ac_*) outcome="0: 1 passed, 0 failed" ;;
    esac
    cp "$attempt" "my attempt.rs"
    status=$(judge --source "my attempt.rs" --time-limit "$limit" boj9663 "$project/testdata/8.in")
    verdict=$(awk 'NR == 1 { print tolower($1) }' report)
    expect "$name" "${name%%_*} $outcome" "$verdict $status: $(tail -n 1 report)"
    case $name in
        wa_wrong) says -92 && says +93 ;;
        wa_endless) says "stopped after 64 MB" ;;
        re_panic) says "no queens today" ;;
        re_stderr) says debugging ;;
        ce_type) says "mismatched types" ;;
    esac
done

ninety_two=(--source "$attempts/ac_untidy.rs")
expect "one pass among failures" "1: 1 passed, 13 failed" "$(judge "${ninety_two[@]}" boj9663): $(tail -n 1 report)"
expect "natural order" "$(answers seq 14)" "$(sed -n 's|.*testdata/\(.*\)\.in$|\1|p' report | answers cat)"
expect "no colour in a file" 0 "$(grep -c $'\033' report)"

echo 8 | tee "from notepad.in" >alone.in
printf '\357\273\27792 \r\n\r\n' >"from notepad.out"
expect "an untidy .out" 0 "$(judge "${ninety_two[@]}" boj9663 "from notepad.in")"
expect "missing files" 1 "$(judge "${ninety_two[@]}" boj9663 alone.in absent.in "from notepad.in")"
says "alone.in has no readable .out" && says "absent.in is not a readable .in" && says "1 passed, 2 failed"
expect "no cases" 1 "$(judge modified_knight)" && says "no cases"

expect "--help" 0 "$(judge --help)" && says "Usage: judge.sh"
expect "an unknown program" 2 "$(judge rook)" && says "unknown program rook"
expect "an unknown option" 2 "$(judge --fast)" && says "unknown option --fast"
expect "--source without a program" 2 "$(judge "${ninety_two[@]}")" && says "needs a PROGRAM"
expect "--source without a value" 2 "$(judge boj9663 --source)" && says "needs a value"
expect "an absent source" 2 "$(judge --source absent.rs boj9663)" && says "no file absent.rs"
for limit in 0 0.0 -1 soon; do
    expect "--time-limit $limit" 2 "$(judge --time-limit "$limit")" && says "positive number"
done

mkdir broken
ln -s "$(type -P false)" broken/time
expect "without time" 0 "$(PATH=$PWD/broken:$PATH judge "${ninety_two[@]}" boj9663 "from notepad.in")"
says "memory is unmeasured"

# Ctrl-C is a SIGINT to the process group, and -m gives the judge a group of its own.
set -m
"$project/scripts/judge.sh" --source "$attempts/tle_sleep.rs" --time-limit 60 boj9663 >report &
set +m
for _ in {1..300}; do
    if [ "$(cat "$TMPDIR"/judge.*/stdout 2>/dev/null)" = 92 ]; then break; fi
    sleep 0.1
done
started=$(pgrep -d , -P $!)
kill -INT -- "-$!"
wait $! && status=0 || status=$?
expect "Ctrl-C" 130 "$status"
sleep 0.5
expect "no process is left" "" "$(pgrep -r R,S,D -g "$started")"
expect "no file is left" "" "$(ls -A "$TMPDIR")"
