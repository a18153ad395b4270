# shellcheck shell=bash
# Part of judge.sh: quotes what a program or the compiler printed. That may be a flood, on one line
# or on millions, so the pieces are found by their offsets in bytes.

# A piece of an excerpt is cut at so many bytes each way, however long its lines are.
PIECE_BYTES=2000
LINES_AROUND_ERROR=3
# How runtimes name an error, in words that a stack's frames and most debugging output lack.
NAMES_ERROR='panicked at|memory allocation of|has overflowed its stack' # Rust
NAMES_ERROR+='|(Error|Exception)(: | in thread| \[|\)|$)'               # Java, Kotlin, C#, Python, Node, Ruby
NAMES_ERROR+='|terminate called|Assertion|ERROR: |runtime error'        # C and C++
NAMES_ERROR+='|^panic: |[Ff]atal|FATAL|^error|traceback:| line [0-9]+\.$' # Go, Swift, PHP, Lua, Perl

# Copies stdin, indented, with control characters shown as "?". A cut may have parted a character
# of UTF-8 at either end of a line, and that is dropped.
indent() {
    tr '\000-\010\013-\037\177' '?' | awk '{
        sub("^[\200-\277]+", "")
        sub("([\302-\364]|[\340-\364][\200-\277]|[\360-\364][\200-\277][\200-\277])$", "")
        print "     " $0
    }'
}

# BusyBox's sed and cut would end a line at a NUL, so that becomes another control character.
hide_nuls() {
    tr '\000' '\001'
}

# slice FILE FROM TO
slice() {
    head -c "$3" "$1" | tail -c "+$(($2 + 1))" | hide_nuls
}

# around FILE OFFSET LINES: prints the FROM and TO of so many lines each way from there.
around() {
    local before after
    before=$(slice "$1" $(($2 > PIECE_BYTES ? $2 - PIECE_BYTES : 0)) "$2" | tail -n "$3" | wc -c)
    after=$(slice "$1" "$2" $(($2 + PIECE_BYTES)) | sed -n "1,$3p" | wc -c)
    echo $(($2 - before)) $(($2 + after))
}

# Prints the offsets of the first line that names an error and of the last, each with the next's.
# The file's first line is left out, as is grep's "--". The offsets are counted from the lines' numbers,
# because BusyBox's grep has no -b. In some builds that grep ends a line at a NUL, and then other
# lines may be quoted in place of an error.
# Millions of lines may match. So the slow sed gets only those four, and the search stops early if
# the last error is at the file's end, which is shown anyway. It stops after two matches, not one,
# because the first may be the line that is left out.
find_errors() {
    local most='' line
    # The last piece's first line may have lost its start, so it does not count as shown.
    tail -c "$PIECE_BYTES" "$1" | tail -n +2 | tail -n "$LINES_AROUND_ERROR" >"${work:?}/end"
    ! has "$NAMES_ERROR" "$work/end" || most=-m2
    grep ${most:+"$most"} -n -A 1 -E "$NAMES_ERROR" "$1" | hide_nuls | cut -b 1-20 |
        grep -v -e ^1: -e ^- >"$work/errors"
    {
        head -n 2 "$work/errors"
        tail -n 2 "$work/errors"
    } | sed 's/[:-].*//' | sort -u | while read -r line; do
        head -n $((line - 1)) "$1" | wc -c
    done
}

# Joins the pieces that touch.
merge() {
    sort -n | awk '
        $1 > to { print from + 0, to; from = $1 }
        $2 > to { to = $2 }
        END { print from + 0, to }'
}

# excerpt FILE LINES: shows so many lines of its start and of its end, and the errors between them.
excerpt() {
    local offset from to shown=0
    [ -s "$1" ] || return 0
    {
        around "$1" 1 "$2"
        for offset in $(find_errors "$1"); do around "$1" "$offset" "$LINES_AROUND_ERROR"; done
        around "$1" "$(size "$1")" "$2"
    } | merge | while read -r from to; do
        [ "$from" -eq 0 ] || say "[$((from - shown)) bytes cut]"
        slice "$1" "$from" "$to" | indent
        shown=$to
    done
}
