#!/usr/bin/env bash
# Each program, alone in a folder, on the judges' compilers, editions and processors.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root"/src/bin/*.rs .

# OEIS A000170, from N = 0.
counts=(1 1 0 0 2 10 4 40 92 352 724 2680 14200 73712 365596 2279184 14772512)

# check_both WHAT LARGEST_N [WRAPPER...]
check_both() {
    local sample=$root/testdata/modified_knight/largest_values
    expect "boj9663, $1" "${counts[*]:0:$2+1}" "$(seq 0 "$2" | answers "${@:3}" ./boj9663)"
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

oldest=$(find_rustc "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")")
for edition in 2015 2018 2021; do build "$oldest" "$edition"; done
for edition in 2015 2018 2024 2021; do build rustc "$edition"; done

# Haswell is listed without the system features that qemu lacks and would warn about.
for cpu in qemu64 Nehalem Haswell,-pcid,-x2apic,-tsc-deadline,-hle,-invpcid,-rtm; do
    check_both "on $cpu" 16 qemu-x86_64 -cpu "$cpu"
done
check_both "under memcheck" 16 valgrind -q --error-exitcode=1

# limited OPTION KB COMMAND...
limited() { (ulimit "$1" "$2" && exec "${@:3}"); }
check_both "with a 256 KB stack" 14 limited -s 256
for program in boj9663 modified_knight; do
    expect "$program refuses an endless line within 64 MB" \
        "error: case 1: a line, or a UTF-16 file, must be at most 16 MiB exit 1" \
        "$(answers limited -v 65536 "./$program" </dev/zero)"
done

# within MB PROGRAM: prints the last answer, and whether the peak memory stayed within MB.
within() {
    env time -f %M -o peak "$2" | tail -n 1
    [ "$(cat peak)" -le $(($1 * 1000)) ] || echo "but used $(cat peak) KB"
}
expect "N = 14 within 6 MB" 365596 "$(echo 14 | within 6 ./boj9663)"
expect "N = 18 within 64 MB" 666090624 "$(echo 18 | within 64 ./boj9663)"
expect "three million cases within 6 MB" 55 "$(yes 8 2 4 4 | head -n 3000000 | within 6 ./modified_knight)"

# No thread can have this stack, so these counts are long however many cores there are.
alone="env RUST_MIN_STACK=$((1 << 62)) ./boj9663"
expect "no progress in a pipe" "exit 124" "$(answers sh -c "echo 20 | timeout 4 $alone")"
script -qec "echo 19 | $alone" /dev/null >terminal </dev/null
expect "progress on a terminal, erased before the answer" " 99%|100%|    |4968057848|" \
    "$(tr '\r' '|' <terminal | tail -c 27)"

# Apple, Windows and a 32-bit usize: type-checked with the tests, as nothing here can run them.
targets=(aarch64-apple-darwin x86_64-pc-windows-msvc wasm32-unknown-unknown)
cross=$(find_rustc 1.85.0 "${targets[@]}")
for target in "${targets[@]}"; do
    (cd "$root" && RUSTC=$cross RUSTFLAGS='-D warnings' "$(dirname "$cross")/cargo" \
        check --quiet --all-targets --target "$target" --target-dir "$work/target")
    echo "ok: type-checks for $target"
done
