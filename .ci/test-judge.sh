#!/usr/bin/env bash
# Runs the checks of judge.sh and bench.sh, a script for each topic. Each of them also runs alone.
# A topic must write nothing to stderr. After some errors, as in arithmetic, Bash skips a whole loop
# of checks and goes on despite `set -e`, so that its message is the only sign.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder

for topic in "$root"/.ci/judge/test-*.sh; do
    "$BASH" "$topic" 2>"$work/errors" || echo "exit status $?" >>"$work/errors"
    if [ -s "$work/errors" ]; then
        echo "FAILED: ${topic#"$root/"} wrote to stderr or failed:" | cat - "$work/errors" >&2
        exit 1
    fi
done
