#!/usr/bin/env bash
# `cargo install` gives exactly the two programs, from a package and from a git URL.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder

(cd "$root" && cargo package --quiet --allow-dirty --no-verify --target-dir "$work/target")
tar -xzf "$work"/target/package/*.crate -C "$work"
cargo install --quiet --root "$work/package" --path "$work"/chessboard-counts-*
cargo install --quiet --root "$work/git" --git "file://$root"

for source in package git; do
    bin=$work/$source/bin
    expect "programs from $source" "boj9663 modified_knight" "$(answers ls "$bin")"
    expect "boj9663 from $source" 92 "$(echo 8 | answers "$bin/boj9663")"
    expect "modified_knight from $source" 12 "$(echo 8 1 4 4 | answers "$bin/modified_knight")"
done
