#!/usr/bin/env bash
# The judge keeps its limits on memory, stack, time and output, and stops no run that keeps to them.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

hold() { echo "python3 -c 'import time; table = b\"x\" * ($1 << 20); time.sleep($2); print(92)'"; }
expect "a higher memory limit" "AC 0" "$(eight "$(hold 600 0.5)" --memory-limit 700)"
expect "a lower memory limit" "MLE 1" "$(eight "$(hold 600 9)" --memory-limit 16)"
says ">400 MB" "--memory-limit of 16 MB"
cat >pool.py <<'END'
import multiprocessing, time
table = b"x" * (60 << 20)
with multiprocessing.get_context("fork").Pool(8):
    time.sleep(0.5)
print(92)
END
expect "shared memory counts once" "AC 0" "$(eight 'python3 pool.py')"
expect "a program raises its stack" "AC 0" "$(eight 'ulimit -s 524288 && echo 92')"
threaded="python3 -c 'import threading; threading.Thread(target=print, args=[92]).start()'"
expect "a thread, with a limit beyond the machine's memory" "AC 0" "$(eight "$threaded" --memory-limit 999999999)"
for limit in 2048 2049; do
    expect "a stack of 2 GB at $limit MB" "AC 0" "$(eight 'ulimit -s | sed s/^2097152$/92/' --memory-limit "$limit")"
done

expect "a command's children" "TLE 1" "$(verdict --fail-fast --time-limit 0.5 --command 'sleep 6001 | cat' boj9663)"
expect "are stopped with it" "exit 1" "$(answers pgrep -r R,S,D -x -f 'sleep 6001')"

# On N = 8 this attempt outlives its run, and prints while N = 9 is judged.
cat >late.sh <<'END'
read -r n
if [ "$n" = 8 ]; then
    until [ -e started ]; do sleep 0.01; done
    echo 92 >&"$1"
    rm started
else
    echo 352
    touch started
    while [ -e started ]; do sleep 0.01; done
fi
END
for stream in 1 2; do
    judge --time-limit 1 --command "timeout 20 sh late.sh $stream" boj9663 "$project"/testdata/{8,9}.in >/dev/null
    expect "a late line on stream $stream spoils no other case" "TLE AC" "$(answers grep -o '^[A-Z]\+' report)"
done
mkdir locked
printf '#!/bin/sh\ncase $* in */stdout*) echo "rm: busy" >&2 && exit 1 ;; esac\nexec %s "$@"\n' "$(type -P rm)" >locked/rm
chmod +x locked/rm
expect "output that cannot be removed" "AC 0" "$(PATH=$PWD/locked:$PATH eight 'echo 92')" && omits busy

mkdir hurried
ln -s "$(type -P true)" hurried/sleep
expect "the default time limit" "TLE 1" "$(PATH=$PWD/hurried:$PATH eight 'while :; do :; done')"
says "--time-limit of 10 s"

mkdir busybox
ln -s "$(type -P busybox)" busybox/ps
ln -s "$(type -P busybox)" busybox/time
with_busybox() { PATH=$PWD/busybox:$PATH eight "$@"; }
expect "within the limit, with BusyBox" "AC 0" "$(with_busybox "$(hold 600 0.5)" --memory-limit 700)"
expect "a runaway that its ps shows in m" "MLE 1" "$(with_busybox "$(hold 600 60)")"
expect "and one that it shows in g" "MLE 1" "$(with_busybox "$(hold 1300 60)" --memory-limit 700)"
# Debian has one version at a time, so GNU's time stands in under the name of each.
rm busybox/time
cat >busybox/time <<END
#!/bin/sh
[ "\$1" = --help ] || exec "$(type -P time)" "\$@"
echo "BusyBox v\$VERSION (2024-01-01 00:00:00 UTC) multi-call binary." >&2
END
chmod +x busybox/time
for version in 1.27.2 1.36.1; do
    expect "the time of BusyBox $version" "AC 0" "$(VERSION=$version with_busybox 'echo 92' --memory-limit 1)"
    says "memory is unmeasured, because BusyBox's time"
done
for version in 1.37.0 1.40.0; do
    expect "the time of BusyBox $version" "MLE 1" "$(VERSION=$version with_busybox "$(hold 50 0)" --memory-limit 16)"
done

# This attempt is right if nobody opens its output while it runs. See `size` in the judge's tools.sh.
cat >unopened.py <<'END'
import ctypes, select
IN_OPEN = 0x20
libc = ctypes.CDLL(None)
opens = libc.inotify_init()
for output in b"/dev/stdout", b"/dev/stderr":
    assert libc.inotify_add_watch(opens, output, IN_OPEN) >= 0
opened, _, _ = select.select([opens], [], [], 1)
print("opened" if opened else 92)
END
expect "the watcher does not open the output" "AC 0" "$(eight 'python3 unopened.py')"
# shellcheck disable=SC2016 # The attempt expands it.
eight 'ln "$TMPDIR"/*/stopped . && echo time >stopped; sleep 60' --time-limit 1 >/dev/null
expect "a guard does not truncate its file" "time time" "$(answers cat stopped)"
# These floods end, so a guard that misses one gives TLE, and spares the disk.
flood='head -c 70000000 /dev/zero'
expect "a flood on a reopened stdout" "WA 1" "$(eight "$flood >/dev/stdout; sleep 60")" && says "stopped after"
for unit in BLOCK_SIZE LS_BLOCK_SIZE; do
    expect "a flood, with $unit" "WA 1" "$(export "$unit=1M" && eight "$flood; sleep 60")" && says "stopped after"
done
expect "styles that ls does not know" "AC 0" "$(TIME_STYLE=relative QUOTING_STYLE='' eight 'echo 92')" && omits ls:
expect "a large file of its own is no flood" "AC 0" "$(eight "$flood >own && sleep 0.3 && rm own && echo 92")"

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

# The timeout only turns a hang into a failure.
for command in 'head -c 1 /dev/tty' 'stty -echo </dev/tty'; do
    line=$(printf '%q ' "$project/scripts/judge.sh" --time-limit 0.5 --command "$command" boj9663 "$eight_in")
    SHELL=$BASH timeout 30 script -qec "$line" /dev/null >report </dev/null || true
    says "--time-limit of 0.5 s" "0 passed, 1 failed"
done

# As Ctrl-Z would, the attempt stops the judge's process group. It is woken after the time limit.
# The attempt lasts until the watcher has seen the stopped judge, which it must not take for a dead one.
set -m
"$project/scripts/judge.sh" --time-limit 2 boj9663 "$eight_in" >report 2>&1 \
    --command "until [ -s group ]; do sleep 0.01; done; kill -STOP -\$(cat group); sleep 0.5; echo 92" &
set +m
group=$!
echo "$group" >group
until [[ $(ps -o stat= -p "$group") = T* ]]; do
    kill -0 "$group" # A judge that has ended fails the check, which would otherwise hang.
    sleep 0.01
done
sleep 3
kill -CONT -- "-$group"
wait "$group" || true
says "1 passed, 0 failed"

leaves_nothing
