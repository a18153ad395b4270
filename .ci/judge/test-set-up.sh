#!/usr/bin/env bash
# The user's locale, tools, shell and folders do not decide a verdict.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

expect "the caller's locale" "AC 0" "$(LC_ALL=C.UTF-8 eight 'printenv LC_ALL | sed s/C.UTF-8/92/')"
expect "a locale that is not installed" "0: 1 passed, 0 failed" \
    "$(LC_ALL=xx_XX.UTF-8 judge --command 'echo 92' boj9663 "$eight_in"): $(tail -n 1 report)"

mkdir broken
ln -s "$(type -P false)" broken/time
ln -s "$(type -P false)" broken/ps
expect "without time and ps" "AC 0" "$(PATH=$PWD/broken:$PATH eight 'echo 92')"
says "memory is unmeasured" "memory is unguarded"
mkdir impostor
ln -s "$(type -P false)" impostor/env
expect "with another env" "AC 0" "$(PATH=$PWD/impostor:$PATH eight 'echo 92')"
expect "and without time" "AC 0" "$(PATH=$PWD/impostor:$PWD/broken:$PATH eight 'echo 92')"
expect "with a small stack" "AC 0" "$(ulimit -s 8192 && eight 'echo 92')"

mkdir posix
ln -s "$(type -P bash)" posix/sh # As on macOS.
for shell in dash posix/sh; do
    "$shell" "$project/scripts/judge.sh" --command 'shopt -q -o posix || echo 92' boj9663 "$eight_in" >report 2>&1 || true
    expect "started by $shell" "1 passed, 0 failed" "$(tail -n 1 report)"
done

mkdir relative links
expect "a relative TMPDIR" 0 "$(TMPDIR=relative judge "${ninety_two[@]}" boj9663 "$eight_in")"
ln -s "$project/scripts/judge.sh" "$project/scripts/bench.sh" links
ln -s links/judge.sh links/bench.sh .
./judge.sh --command 'echo 92' boj9663 >report || true
says "1 passed, 13 failed"
# The copy has no sources, so the benchmark ends by naming the first that it wants.
TMPDIR=relative ./bench.sh >report 2>&1 || true
says "$(cd -P "$project" && pwd)/src/bin/boj9663.rs"

leaves_nothing relative
