#!/usr/bin/env bash
# The user's locale, tools, shell and folders do not decide a verdict.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

expect "the caller's locale" "AC 0" "$(LC_ALL=C.UTF-8 eight 'printenv LC_ALL | sed s/C.UTF-8/92/')"
expect "a locale that is not installed" "0: 1 passed, 0 failed" \
    "$(env LC_ALL=xx_XX.UTF-8 "${right[@]}" >report 2>&1 && echo 0): $(tail -n 1 report)"

node_prints='node -e "console.log(92)"'
expect "the caller's FORCE_COLOR" "AC 0" "$(FORCE_COLOR=1 eight "$node_prints")"
expect "and NO_COLOR with it" "AC 0" "$(FORCE_COLOR=1 NO_COLOR=1 eight "$node_prints")"
expect "a command's own FORCE_COLOR" "WA 1" "$(FORCE_COLOR=0 eight "FORCE_COLOR=1 $node_prints")" && says '[33m92'
for variable in NO_COLOR CLICOLOR_FORCE MY_ANSWER; do
    expect "$variable reaches the attempt" "AC 0" "$(export FORCE_COLOR=1 "$variable=92" && eight "printenv $variable")"
done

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

mkdir human
cat >human/ls <<END
#!/bin/sh
exec "$(type -P ls)" "\${FLAG:--h}" "\$@"
END
chmod +x human/ls
with_human_ls() { PATH=$PWD/human:$PATH eight "$@"; }
expect "a flood, with an ls that adds -h" "WA 1" "$(with_human_ls "$flood; sleep 60")" && says "stopped after"
expect "and 14 KB on stderr" "RE 1" "$(with_human_ls 'seq 3000 >&2')" && says "bytes cut]"
# This copy acts as on a system that has no /bin/ls.
mkdir binless
cp -R "$root/scripts" binless
sed -i 's|PATH=/bin:|PATH=/absent:|' binless/scripts/judge/tools.sh
for flag in -h -i; do
    for command in "$flood; sleep 60" 'seq 3000 >&2'; do
        FLAG=$flag project=binless with_human_ls "$command" >/dev/null
        expect "only an ls that adds $flag: $command" \
            "error: ls gave no size in bytes, so the judging cannot go on" "$(cat report)"
    done
done
ln -s -f "$(type -P false)" human/ls
project=binless with_human_ls 'echo 92' >/dev/null
expect "only an ls that fails" "error: ls failed, so the judging cannot go on" "$(cat report)"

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
