#!/usr/bin/env bash
# One signal, at any moment, ends scripts/judge.sh with a failing status and nothing left behind.
# After a SIGKILL, only its folder is left.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder
cd "$work"
export TMPDIR=$work/temporary
mkdir "$TMPDIR"
RANDOM=1

# Lists the live processes that the judge has started, by a variable that they inherit.
survivors() {
    grep -l -s -F "JUDGED=$work" /proc/[0-9]*/environ | cut -d / -f 3 || true
}

# A killed process may take a moment to go.
lasting_survivors() {
    for _ in {1..100}; do
        [ -n "$(survivors)" ] || return 0
        sleep 0.05
    done
    survivors
}

clean_up() {
    while [ -n "$(survivors)" ]; do
        survivors | xargs kill -KILL 2>/dev/null || true
    done
    rm -rf "${TMPDIR:?}"/*
}

# Only a hang lets this run. It leaves the state of the judge's processes in the file "hung".
end_hang() {
    echo "The judge, process group $1, has hung:"
    ps -ww -o pgid,stat,cputimes,comm,pid,ppid,wchan,args -p "$(survivors | paste -s -d , -)" | tee hung || true
    kill -KILL -- "-$1"
}

# signal_judge SIGNAL DELAY_MS ARGUMENT...: sets `judge` to its process group, and `status`.
signal_judge() {
    local guard
    : >hung
    rm -f searching
    # Ctrl-C is a SIGINT to the process group, and -m gives the judge a group of its own.
    set -m
    env --default-signal JUDGED="$work" "$root/scripts/judge.sh" --time-limit 600 "${@:3}" >report 2>&1 &
    judge=$!
    (sleep 30 && end_hang "$judge" 2>&1) &
    guard=$!
    disown # Bash 3.2 would tell of its death on stderr, which must stay empty.
    set +m
    until compgen -G "$ready" >/dev/null; do kill -0 "$judge"; done
    sleep "$2e-3"
    kill "-$1" -- "-$judge"
    status=0
    wait "$judge" 2>&1 || status=$?
    kill -- "-$guard" 2>/dev/null || true # After a hang it is gone, and the status will tell.
}

# Bash 5.2 has a rare race of its own, in which a subshell catches one SIGINT again and again.
# Such a Bash is running, and has had whole seconds of CPU time. Twice in a run, it is the judge's fault.
repeats_left=1
was_bash_spinning() {
    grep -q -E "^ *$judge +R[^ ]* +[1-9][0-9]* +bash " hung
}

# interrupt SIGNAL STATUS LATEST_MS ARGUMENT...: the run must be one that would not end by itself.
# The clock starts when a path matches `ready`, and the report may hold no verdict but `verdict`.
ready="$TMPDIR/*" verdict=AC
interrupt() {
    local judge status left delay=$((RANDOM % $3))
    signal_judge "$1" "$delay" "${@:4}"
    if [ "$repeats_left" -gt 0 ] && was_bash_spinning; then
        repeats_left=$((repeats_left - 1))
        echo "note: a Bash in the judge's own group was spinning, so this SIG$1 is repeated; no other will be"
        clean_up
        signal_judge "$1" "$delay" "${@:4}"
    fi
    left=$(lasting_survivors)$(ls -A "$TMPDIR")
    clean_up
    expect "SIG$1" "status $2, left: , failures: " \
        "status $status, left: $left, failures: $(grep -v "^$verdict" report)" >/dev/null
}

# Five quick cases, and then one that never ends.
# shellcheck disable=SC2016 # The command expands it.
quick_then_endless=(--command 'read -r n; sed -n "$n{p;q}" counts | grep . || sleep 600' boj9663 "$root"/testdata/{1..6}.in)
printf '%s\n' "${QUEENS_COUNTS[@]:1:5}" >counts
for _ in {1..300}; do interrupt INT 130 200 "${quick_then_endless[@]}"; done
echo "ok: 300 interrupts among quick cases"
for _ in {1..10}; do interrupt INT 130 400 --source "$root/.ci/attempts/tle_sleep.rs" boj9663; done
echo "ok: 10 interrupts around a build"
interrupt TERM 143 1 "${quick_then_endless[@]}"
interrupt HUP 129 1 "${quick_then_endless[@]}"
echo "ok: other signals"

# This grep never ends its search for the pattern STUCK_ON, as if the flood were endless.
mkdir stuck
cat >stuck/grep <<END
#!/bin/sh
case "\$*" in *"\$STUCK_ON"*) touch "$work/searching" && exec sleep 600 ;; esac
exec "$(type -P grep)" "\$@"
END
chmod +x stuck/grep
ready=$work/searching verdict='[RC]E'
for search in '^--command' bad_alloc panicked; do
    STUCK_ON=$search PATH=$work/stuck:$PATH interrupt INT 130 1 --command 'echo oh >&2; exit 127' boj9663
done
STUCK_ON=panicked PATH=$work/stuck:$PATH interrupt INT 130 1 --source "$root/.ci/attempts/ce_after_warnings.rs" boj9663
echo "ok: interrupts while errors are searched"

# abandon WHAT CALLER ATTEMPT: the attempt starts a child, and then kills the judge, whose number is in $judge.
# CALLER is what the judge's parent does meanwhile. No process may stay, and nothing may be reported.
abandon() {
    local caller left
    rm -f pid
    (
        set -m
        env --default-signal JUDGED="$work" "$root/scripts/judge.sh" --time-limit 600 boj9663 >report 2>&1 \
            --command "sleep 600 & until [ -s pid ]; do sleep 0.01; done; judge=\$(cat pid); $3" &
        set +m
        echo $! >pid
        eval "$2"
    ) 2>/dev/null &
    caller=$!
    disown
    # shellcheck disable=SC2016 # The inner shell expands it.
    timeout 30 bash -c 'until [ -s pid ] && ! ps -o stat= -p "$(cat pid)" | grep -q "^[^Z]"; do sleep 0.01; done'
    left=$(lasting_survivors)
    kill "$caller" 2>/dev/null || true
    clean_up
    expect "$1" "left: , report: " "left: $left, report: $(cat report)"
}

# shellcheck disable=SC2016 # The attempts expand them.
{
    abandon "Ctrl-Z, and then SIGKILL" wait 'kill -STOP -$judge; kill -KILL -$judge'
    abandon "SIGKILL to the script alone" wait 'kill -KILL $judge; wait'
    abandon "and among quick cases" wait 'kill -KILL $judge; while kill -0 $judge; do :; done'
    abandon "SIGKILL from a caller that does not wait" 'exec sleep 600' 'kill -KILL -$judge'
    # When a case starts, the file "job" is still empty.
    abandon "SIGTERM as a case starts" wait 'until [ -s "$TMPDIR"/*/job ]; do :; done; : >"$TMPDIR"/*/job; kill -TERM -$judge'
}
