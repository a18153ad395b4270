# shellcheck shell=bash
# Sourced by most checks of the judge: moves each to an empty folder of its own, and gives it ways to
# run the judge and to read the report.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder

# A copy with spaces in every path, run from another folder.
project="$work/a project"
eight_in=$project/testdata/8.in
attempts=$root/.ci/attempts
export TMPDIR="$work/temporary files"
mkdir -p "$project/testdata/modified_knight" "$TMPDIR" "$work/my cases"
cp -R "$root/scripts" "$project"
# Only the cases that the counts below expect, whatever has been added to testdata.
cp "$root"/testdata/{1..14}.{in,out} "$project/testdata"
cd "$work/my cases" || exit
export RUST_BACKTRACE=1 # The noisier way to fail.

# shellcheck disable=SC2034 # The checks use them.
{
    ninety_two=(--source "$attempts/ac_untidy.rs")
    right=("$project/scripts/judge.sh" --command 'echo 92' boj9663 "$eight_in")
    # This flood ends, so a guard that misses it gives TLE, and spares the disk.
    flood='head -c 70000000 /dev/zero'
}

# judge ARGUMENT...: leaves the report in the file "report", and prints the exit status.
judge() {
    "$project/scripts/judge.sh" "$@" >report 2>&1 && echo 0 || echo $?
}

# says TEXT...: the report must contain each.
says() {
    local text
    for text in "$@"; do
        expect "the report says: $text" "$text" "$(grep -a -o -F -m 1 -e "$text" report || cat report)"
    done
}

# omits TEXT: the report must not contain it.
omits() {
    expect "the report omits: $1" "" "$(grep -a -F -e "$1" report)"
}

# verdict ARGUMENT...: prints the first verdict, and the exit status.
verdict() {
    local status
    status=$(judge "$@")
    echo "$(awk '!/^note:/ { print $1; exit }' report) $status"
}

# eight COMMAND [OPTION...]: the verdict for that command on N = 8.
eight() {
    verdict --command "$@" boj9663 "$eight_in"
}

# on_terminal LINE: runs that shell line on a terminal, and leaves the screen in the file "report".
# The timeout only turns a hang into a failure.
on_terminal() {
    SHELL=$BASH timeout 30 script -qec "$1" /dev/null >report </dev/null || true
}

# hold MB SECONDS: prints a command that is right, once it has held so much for so long.
hold() {
    echo "python3 -c 'import time; table = b\"x\" * ($1 << 20); time.sleep($2); print(92)'"
}

# leaves_nothing [FOLDER ...]: a script's last check. TMPDIR and these must be empty.
# shellcheck disable=SC2120 # Most give no folder.
leaves_nothing() {
    expect "no file is left" "" "$(find "$@" "$TMPDIR" -mindepth 1)"
}
