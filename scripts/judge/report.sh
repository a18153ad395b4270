# shellcheck shell=bash
# Part of judge.sh: prints the table of verdicts, and the indented lines that explain a failure.
: "${work:?}"

# report VERDICT TEXT: prints one line of the table, and keeps the score.
report() {
    local colour=31
    exit_if_told
    if [ "$1" = AC ]; then
        colour=32 passed=$((passed + 1))
    else
        failed=$((failed + 1))
    fi
    if [ -t 1 ] && [ -z "${NO_COLOR:-}" ]; then
        printf '\033[%sm%-4s\033[0m %s\n' "$colour" "$1" "$2"
    else
        printf '%-4s %s\n' "$1" "$2"
    fi
}

say() {
    printf '     %s\n' "$1"
}

# show COMMAND...: runs it as a job, since it may read a flood, and then prints what it wrote.
show() {
    as_job "$@" >"$work/shown"
    printf '%s\n' "$(<"$work/shown")"
}
