#!/usr/bin/env bash
# Runs the checks of scripts/judge.sh, a script for each topic. Each of them also runs alone.
set -euo pipefail

for topic in "$(dirname "$0")"/judge/test-*.sh; do
    "$BASH" "$topic"
done
