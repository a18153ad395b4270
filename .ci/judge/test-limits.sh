#!/usr/bin/env bash
# The judge keeps its limits on memory, stack, time and output, and stops no run that keeps to them.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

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
expect "a flood on a reopened stdout" "WA 1" "$(eight "$flood >/dev/stdout; sleep 60")" && says "stopped after"
for unit in BLOCK_SIZE LS_BLOCK_SIZE; do
    expect "a flood, with $unit" "WA 1" "$(export "$unit=1M" && eight "$flood; sleep 60")" && says "stopped after"
done
expect "styles that ls does not know" "AC 0" "$(TIME_STYLE=relative QUOTING_STYLE='' eight 'echo 92')" && omits ls:
expect "a large file of its own is no flood" "AC 0" "$(eight "$flood >own && sleep 0.3 && rm own && echo 92")"
# The second run is right only if nothing large is left of the first.
judge --command "if mkdir flooded 2>/dev/null; then $flood >&2; else find \"\$TMPDIR\" -size +1M; echo 92; fi" \
    boj9663 "$eight_in" "$eight_in" >/dev/null
expect "a quoted flood takes no room from the next case" "1 passed, 1 failed" "$(tail -n 1 report)"

for command in 'head -c 1 /dev/tty' 'stty -echo </dev/tty'; do
    on_terminal "$(printf '%q ' "$project/scripts/judge.sh" --time-limit 0.5 --command "$command" boj9663 "$eight_in")"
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
