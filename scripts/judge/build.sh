# shellcheck shell=bash
# Part of judge.sh: builds a Rust file as "build/Main", and tells a compile error from a broken rustc.
: "${root:?}" "${work:?}"

COMPILER_LINES=30

# run_rustc ARGUMENT...: only within a job. It stays in the caller's folder, by which rustup chooses
# the compiler. If that crashes, it must leave no core and no report there.
run_rustc() {
    unset MSYS_NO_PATHCONV MSYS2_ARG_CONV_EXCL # With these, Git Bash hands /tmp to Windows unconverted.
    unset MAKEFLAGS MFLAGS CARGO_MAKEFLAGS     # These name make's jobserver, which rustc could not reach.
    ulimit -c 0
    RUSTC_ICE=0 TMPDIR=$work rustc "$@" 2>&1 3>&-
}

# Builds Main.rs, and prints the errors. Warnings would only bury them. From the caller's folder the
# paths must be whole: rustc takes them only in UTF-8, and the linker lld only without a "%".
compile() {
    run_rustc --edition 2021 -O -A warnings --remap-path-prefix "$work/build=" \
        -o "$work/build/Main" "$work/build/Main.rs"
}

# Rustc remaps only the places in the source. Other paths name the build folder, which will be gone.
quote_compile_errors() {
    excerpt "$work/compiler" "$COMPILER_LINES" | FOLDER=$work/build/ awk '{
        while ((at = index($0, ENVIRON["FOLDER"])) > 0)
            $0 = substr($0, 1, at - 1) substr($0, at + length(ENVIRON["FOLDER"]))
        print
    }'
}

builds_an_empty_program() {
    echo 'fn main() {}' >"$work/build/Main.rs" && as_job compile </dev/null >/dev/null
}

give_up_on_rustc() {
    give_up "rustc failed, so the judging cannot go on"$'\n'"$(excerpt "$work/compiler" "$COMPILER_LINES")"
}

# build FILE: builds it, or reports why it cannot.
build() {
    command -v rustc >/dev/null || give_up "rustc is not on the PATH"
    # The first rustc may install a toolchain. If that fails once, it must not pass for a compile error.
    as_job run_rustc -V </dev/null >"$work/compiler" || give_up_on_rustc
    rm -rf "$work/build"
    mkdir "$work/build"
    cat <"$1" >"$work/build/Main.rs" || give_up "$1 could not be copied" # cp would keep a read-only mode.
    if as_job compile </dev/null >"$work/compiler"; then
        # An attempt that makes itself a library cannot be run in any folder.
        [ -x "$work/build/Main" ] || has crate_type "$work/build/Main.rs" ||
            give_up "programs cannot be run in ${work%/*}: set TMPDIR to another folder"
        return 0
    elif [ $? -ne 1 ] || ! builds_an_empty_program; then
        # Errors in the source give status 1, but so does a missing linker.
        give_up_on_rustc
    fi
    report CE "${1#"$root/"}"
    show quote_compile_errors
    [[ $1 = *.rs ]] || say "--source takes Rust. For another language, use --command COMMAND."
    return 1
}
