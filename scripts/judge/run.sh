# shellcheck shell=bash
# Part of judge.sh: runs a program within the limits.
# Each run, like any other slow step, is a job: a process group that the judge can kill at any time.
: "${work:?}" "${time_limit:?}" "${memory_limit:?}" "${shell_command?}" "${callers_locale?}"

MEMORY_LIMIT_KB=$((memory_limit * 1024))
# Glibc gives every thread a stack of the main one's size, and the system refuses one beyond its memory.
MOST_STACK_KB=$((2 * 1024 * 1024))
STACK_KB=$((MEMORY_LIMIT_KB < MOST_STACK_KB ? MEMORY_LIMIT_KB : MOST_STACK_KB))
# A runaway program is stopped at these, long before it can hurt the machine. They are watched, not
# set by ulimit, which macOS and Git Bash refuse, and which counts memory that is only reserved.
MEMORY_STOP_KB=$((MEMORY_LIMIT_KB + 384 * 1024))
OUTPUT_STOP_KB=$((64 * 1024))
WATCH_SECONDS=0.1
OLD_BUSYBOX='BusyBox v1\.([12]?[0-9]|3[0-6])\.' # Before 1.37.

# as_job COMMAND...: runs it in a process group of its own, and then kills what is left of that.
# Whatever may take long is a job. `finish` makes the file "stop" and then reads "job"; this writes
# "job" and then looks for "stop". So however they interleave, one of the two kills the job.
as_job() {
    local job job_status
    set -m
    (set +m && "$@") &
    job=$!
    set +m
    echo "$job" >"$work/job"
    [ -e "$work/stop" ] || wait "$job"
    job_status=$?
    kill -KILL -- "-$job"
    wait "$job"
    : >"$work/job"
    exit_if_told
    return "$job_status"
} 2>/dev/null

# Sets `meter` to the words that run a command and leave its peak memory in the file "memory".
find_meter() {
    local program
    program=$(type -P time)
    if [ -n "$program" ] && [[ $("$program" --help 2>&1) =~ $OLD_BUSYBOX ]]; then
        meter=(/usr/bin/env)
        echo "note: memory is unmeasured, because BusyBox's time may read four times too high before version 1.37"
    elif [ -n "$program" ] && "$program" -f %M -o "$work/memory" true 2>/dev/null; then
        meter=("$program" -f %M -o "$work/memory") # GNU
    elif [ -n "$program" ] && "$program" -l -o "$work/memory" true 2>/dev/null; then
        meter=("$program" -l -o "$work/memory") # BSD and macOS
    else
        meter=(/usr/bin/env)
        echo "note: memory is unmeasured, because the system's time program is missing"
    fi
}

# Prints the last run's peak in KB, or nothing. macOS gives it in bytes.
peak_memory() {
    local unit=1
    [[ $OSTYPE != darwin* ]] || unit=1024
    awk -v unit="$unit" '/^[0-9]+$/ || /maximum resident/ { printf "%d\n", $1 / unit }' "$work/memory"
}

# is_unmeasured PEAK: whether the meter has failed, on a run that ended by itself.
is_unmeasured() {
    [ -z "$1" ] && [ "${meter[0]}" != /usr/bin/env ] && [ -s "$work/seconds" ] && [ ! -s "$work/stopped" ]
}

# Prints the KB that the current job's largest process holds. A sum would count shared pages again.
# BusyBox's ps shortens a large size, as in 713m or 1.2g.
memory_in_use() {
    checked 0 "${lister[@]}" | awk -v job="$(cat "$work/job")" '
        { kb = $2 * ($2 ~ /g/ ? 1024 * 1024 : $2 ~ /m/ ? 1024 : 1) }
        $1 == job && kb > most { most = kb }
        END { printf "%.0f\n", most }'
}

is_flooding() {
    [ $(($(size "$work/stdout") + $(size "$work/stderr"))) -ge $((OUTPUT_STOP_KB * 1024)) ]
}

# Says which limits this system cannot keep.
check_limits() {
    find_meter
    lister=(ps -A -o pgid= -o rss=)
    if ! "${lister[@]}" >/dev/null 2>&1; then
        lister=(true)
        echo "note: memory is unguarded, because ps cannot show it: only the time limit stops a runaway"
    fi
}

# stop_for REASON: from within a job, ends all of it. To truncate would wait for the disk: see `size`.
stop_for() {
    echo "$1" >>"$work/stopped"
    kill -KILL 0
}

# Whether the script has ended. Until its caller waits for it, it is a zombie, which kill still finds.
is_abandoned() {
    [[ $(ps -o stat= -p $$) = *Z* ]] || ! kill -0 $$
} 2>/dev/null

watch_for_runaway() {
    while sleep "$WATCH_SECONDS"; do
        ! is_abandoned || kill -KILL 0
        [ "$(memory_in_use)" -le "$MEMORY_STOP_KB" ] || stop_for memory
        ! is_flooding || stop_for output
    done
}

run_watched() {
    local TIMEFORMAT=%3R program=(./Main) timer status
    # If the attempt touches the terminal, these stop the whole job. The two guards must run on.
    trap '' TTIN TTOU
    watch_for_runaway &
    (sleep "$time_limit" && stop_for time) &
    timer=$!
    trap - TTIN TTOU
    if [ -n "$shell_command" ]; then
        program=("$BASH" -c "$shell_command" --command) # The name in the shell's own errors.
    else
        cd "$work/build" || give_up "the program that was built is gone"
    fi
    unset FORCE_COLOR # With it, Node colours the numbers that it prints, even to a file.
    ulimit -c 0
    ulimit -S -s "$STACK_KB" || ulimit -S -s hard
    set +x # A trace would land in the file "seconds".
    {
        time LC_ALL=$callers_locale "${meter[@]}" "${program[@]}" \
            <"$work/input" >"$work/stdout" 2>"$work/stderr" 3>&-
    } 2>"$work/seconds"
    status=$?
    kill -KILL "$timer" # `as_job` would be too late while Ctrl-Z holds the worker.
    return "$status"
}

# Runs the program on the file "input", and returns its exit status. It leaves the files "stdout",
# "stderr", "seconds", "memory" and "stopped", which is empty or says why the run was stopped.
run() {
    local file
    # These must be new files: a process that left the last run's group may still write to the old.
    # Windows may refuse to remove them, which is no reason to give up.
    /usr/bin/env rm -f "$work/stdout" "$work/stderr" 2>/dev/null
    for file in stdout stderr seconds memory stopped; do
        true >"$work/$file" || give_up "$work cannot be written to"
    done
    as_job run_watched </dev/null >/dev/null
    local status=$? ending=''
    # After a signal, BusyBox's time exits with its bare number, where a shell adds 128.
    read -r ending 2>/dev/null <"$work/memory"
    [ "$ending" != "Command terminated by signal $status" ] || status=$((128 + status))
    return "$status"
}
