#!/usr/bin/env bash
# How judge.sh and bench.sh run rustc, and what they say when a build cannot be made or run.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

cp -R "$root/src" "$project"
mkdir noting caller stubs
cp -R "$root"/{scripts,src,testdata} stubs
echo 'fn main() {}' | tee stubs/src/*/*.rs >/dev/null # They end the benchmark at its first answer.

# Rustup chooses a toolchain by the folder that rustc is run in, so this rustc notes it.
cat >noting/rustc <<END
#!/bin/sh
pwd -P >>"$work/folders"
exec "$(type -P rustc)" "\$@"
END
chmod +x noting/rustc
for script in judge bench; do
    : >"$work/folders"
    PATH=$PWD/noting:$PATH env -C caller "../stubs/scripts/$script.sh" >report 2>&1 || true
    expect "$script.sh runs rustc in the caller's folder" "$(pwd -P)/caller" "$(sort -u "$work/folders")"
    expect "and writes nothing there" "" "$(ls -A caller)"
done
cat >noting/rustc <<END
#!/bin/sh
[ -e "$work/tried" ] && exec "$(type -P rustc)" "\$@"
touch "$work/tried"
echo "error: could not download" >&2
exit 1
END
expect "a rustc that fails once" 1 "$(PATH=$PWD/noting:$PATH judge boj9663)"
says "rustc failed" "could not download" && omits passed
cat >noting/rustc <<'END'
#!/bin/sh
echo "cannot write $*"
[ "$1" = -V ]
END
expect "a rustc that fails to build" 1 "$(PATH=$PWD/noting:$PATH judge boj9663)" && says "rustc failed"
expect "is quoted with its paths, which may be at fault" 1 "$(grep -c '/build/Main.rs' report)"
# With the first two, Git Bash would hand a Windows rustc paths that it cannot find.
# With the rest, as under `make -j2`, rustc would warn of a jobserver that it cannot reach.
variables=(MSYS_NO_PATHCONV MSYS2_ARG_CONV_EXCL MAKEFLAGS MFLAGS CARGO_MAKEFLAGS)
cat >noting/rustc <<END
#!/bin/sh
printenv ${variables[*]} | grep '' || exec "$(type -P rustc)" "\$@"
exit 1
END
for variable in "${variables[@]}"; do
    export "$variable=92"
    expect "a build ignores $variable" "AC 0" "$(PATH=$PWD/noting:$PATH verdict "${ninety_two[@]}" boj9663 "$eight_in")"
    expect "but --command sees it" "AC 0" "$(eight "printenv $variable")"
    PATH=$PWD/noting:$PATH stubs/scripts/bench.sh >report 2>&1 || true
    says "CPU time"
    unset "$variable"
done
# A crash of rustc may leave a core, and one of a nightly rustc a report. This one crashes in both ways.
cat >noting/rustc <<END
#!/bin/sh
[ "\$1" = "\$CRASH_ON" ] || exit 0
echo nonsense | RUSTC_BOOTSTRAP=1 "$(type -P rustc)" -Z treat-err-as-bug -
kill -SEGV \$\$
END
for crash in "judge -V" "judge --edition" "bench --edition"; do
    read -r script flag <<<"$crash"
    (ulimit -S -c hard && CRASH_ON=$flag PATH=$PWD/noting:$PATH env -C caller "../stubs/scripts/$script.sh") >report 2>&1 || true
    says "unexpectedly panicked"
    expect "$script.sh leaves nothing of a rustc $flag that crashes" "" "$(ls -A caller)"
done

# noexec COMMAND...: as `judge`, with TMPDIR on a mount that forbids running programs.
noexec() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare -r -m sh -c 'mount -t tmpfs -o noexec none "$TMPDIR" && exec "$@"' sh "$@" >report 2>&1 && echo 0 || echo $?
}
if [ "$(noexec true)" = 0 ]; then
    expect "a noexec TMPDIR" 1 "$(noexec stubs/scripts/judge.sh)" && says "set TMPDIR"
    expect "is one error" "1 error:" "$(grep -c '' report) $(cut -d ' ' -f 1 report)"
    expect "for the benchmark too" 1 "$(noexec stubs/scripts/bench.sh)" && says "set TMPDIR"
    expect "but not for --command" 0 "$(noexec "${right[@]}")"
else
    echo "note: a noexec TMPDIR is unchecked, because this system allows no private mount"
fi

leaves_nothing
