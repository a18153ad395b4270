# shellcheck shell=bash
# Sourced by the other checks: finds or installs their tools, and gives them `expect`.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/chessboard-counts
# OEIS A000170, from N = 0.
# shellcheck disable=SC2034 # The checks use it.
QUEENS_COUNTS=(1 1 0 0 2 10 4 40 92 352 724 2680 14200 73712 365596 2279184 14772512
    95815104 666090624 4968057848 39029188884)

install_packages() {
    local as_root=()
    [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" != installed ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

install_linters() {
    { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
}

# find_rustc VERSION [TARGET ...]: prints the path of that compiler, with those standard libraries.
# It comes from rustup if rustup can provide it all, and otherwise from conda-forge.
find_rustc() {
    local version=$1 prefix=$TOOLS/rust-$1 target packages=("rust=$1") targets=()
    shift
    for target in "$@"; do
        packages+=("rust-std-$target=$version")
        targets+=(--target "$target")
    done
    if [ "$(cat "$prefix/installed" 2>/dev/null)" != "${packages[*]}" ]; then
        if rustup toolchain install "$version" --no-self-update --profile minimal "${targets[@]}" >/dev/null 2>&1; then
            rustup which --toolchain "$version" rustc
            return
        elif ! command -v micromamba >/dev/null; then
            echo "error: rustup could not install Rust $version, and micromamba is missing" >&2
            return 1
        fi
        micromamba create -y -q -p "$prefix" -c conda-forge "${packages[@]}" >&2 || return
        echo "${packages[*]}" >"$prefix/installed"
    fi
    echo "$prefix/bin/rustc"
}

# Sets `work` to an empty folder, which is removed when the script ends.
make_work_folder() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
}

# expect WHAT EXPECTED ACTUAL: ends the script unless the two are equal.
expect() {
    if [ "$2" != "$3" ]; then
        printf 'FAILED: %s\nexpected: %s\nactual:   %s\n' "$1" "$2" "$3" >&2
        exit 1
    fi
    echo "ok: $1"
}

# answers COMMAND...: all that it prints, on one line, and its exit status unless that is 0.
answers() {
    { "$@" 2>&1 || echo "exit $?"; } | paste -s -d ' ' -
}
