#!/usr/bin/env bash
# Each program, alone in a folder, on the judges' compilers, editions and processors.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder
cd "$work"
cp "$root"/src/bin/*.rs .

# check_both WHAT LARGEST_N [WRAPPER...]
check_both() {
    local sample=$root/testdata/modified_knight/largest_values
    expect "boj9663, $1" "${QUEENS_COUNTS[*]:0:$2+1}" "$(seq 0 "$2" | answers "${@:3}" ./boj9663)"
    expect "modified_knight, $1" "$(answers cat "$sample.out")" "$(answers "${@:3}" ./modified_knight <"$sample.in")"
}

# build RUSTC EDITION
build() {
    "$1" --edition "$2" -O -D warnings -C linker=cc boj9663.rs
    "$1" --edition "$2" -O -D warnings -C linker=cc modified_knight.rs
    check_both "$("$1" -V | cut -d ' ' -f 1-2), edition $2" 14
    # An intrinsic that is called, not inlined, still gives right answers, but ten times slower.
    nm boj9663 >symbols
    expect "intrinsics are inlined" 0 "$(grep -c _mm256 symbols)"
}

oldest=$(find_rustc "$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' "$root/Cargo.toml")")
baekjoons=$(find_rustc 1.73.0)
for edition in 2015 2018 2021; do
    build "$oldest" "$edition"
    build "$baekjoons" "$edition"
done
for edition in 2015 2018 2024 2021; do build rustc "$edition"; done
check_both "every size" 20

for program in boj9663 modified_knight; do
    cargo new --quiet --vcs none "pasted_$program"
    cp "$program.rs" "pasted_$program/src/main.rs"
    (cd "pasted_$program" && cargo fmt && RUSTFLAGS='-D warnings' cargo test --quiet >/dev/null)
    echo "ok: $program is the main.rs of a new project"
done

# Haswell is listed without the system features that qemu lacks and would warn about.
for cpu in qemu64 Nehalem Haswell,-pcid,-x2apic,-tsc-deadline,-hle,-invpcid,-rtm; do
    check_both "on $cpu" 16 qemu-x86_64 -cpu "$cpu"
done
check_both "under memcheck" 16 valgrind -q --error-exitcode=1

# check_project RUSTC [OPTION...]: type-checks the whole project, with its tests.
check_project() {
    (cd "$root" && RUSTC=$1 RUSTFLAGS='-D warnings' "$(dirname "$1")/cargo" \
        check --quiet --all-targets --target-dir "$work/target" "${@:2}")
}
check_project "$oldest"
echo "ok: type-checks with the oldest compiler"

# Apple, Windows and a 32-bit usize: type-checked with the tests, as nothing here can run them.
targets=(aarch64-apple-darwin x86_64-pc-windows-msvc wasm32-unknown-unknown)
cross=$(find_rustc 1.85.0 "${targets[@]}")
for target in "${targets[@]}"; do
    check_project "$cross" --target "$target"
    echo "ok: type-checks for $target"
done
