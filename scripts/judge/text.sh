# shellcheck shell=bash
# Part of judge.sh: cleans, compares and quotes text. LC_ALL is C, so a character is a byte.
: "${work:?}"

# Some awks take time quadratic in the length of a line, so none is ever handed a whole flood.
SURPLUS_BYTES=$((1024 * 1024))
EXCERPT_BYTES_PER_LINE=160

size() {
    echo $(($(wc -c <"$1")))
}

# decode FILE: prints it as UTF-8. Fails on broken UTF-16.
decode() {
    case $(od -A n -t x1 -N 2 <"$1" | tr -d ' ') in
        fffe | feff) iconv -f UTF-16 -t UTF-8 <"$1" ;;
        *) cat <"$1" ;;
    esac
}

# clean FILE: prints the lines of a case file that have words, with one space between the words.
# Where files were joined, a byte-order mark or a Ctrl-Z ends a line. Some tools would end one at a
# NUL too, so that becomes another control character.
clean() (
    set -o pipefail
    decode "$1" | tr '\000' '\001' | awk '
        BEGIN {
            line_end = "\r|\032|\357\273\277"
            # The white space of Unicode, and the no-break space of Latin-1.
            space = "[\v\f\240]|\302[\205\240]|\341\232\200|\342\200[\200-\212\250\251\257]|\342\201\237|\343\200\200"
        }
        { gsub(line_end, "\n"); gsub(space, " "); print }' |
        awk 'NF { $1 = $1; print }'
)

# Copies "stdout" to "printed", without the blanks that end a line and the blank lines that end it.
# Of what lies far beyond the expected length, one character is enough to make it differ.
tidy_output() {
    local enough=$((2 * $(size "$work/expected") + SURPLUS_BYTES))
    tr -s '\000\t\r' '\001  ' <"$work/stdout" >"$work/squeezed"
    {
        head -c "$enough" "$work/squeezed"
        tail -c "+$((enough + 1))" "$work/squeezed" | tr -d ' \n' | head -c 1
    } | awk '
        { sub(/ $/, "") }
        $0 == "" { blanks++; next }
        { for (; blanks > 0; blanks--) print ""; print }' >"$work/printed"
}

# Copies stdin, indented, with control characters shown as "?".
indent() {
    tr '\000-\010\013-\037\177' '[?*]' | awk '{ print "     " $0 }'
}

say() {
    printf '%s\n' "$1" | indent
}

# excerpt FILE LINES: shows so many lines of its start, and as many of its end.
excerpt() {
    local bytes=$(($2 * EXCERPT_BYTES_PER_LINE)) left_out
    head -c "$bytes" "$1" | head -n "$2" >"$work/start"
    tail -c "$bytes" "$1" | tail -n "$2" >"$work/end"
    left_out=$(($(size "$1") - $(size "$work/start") - $(size "$work/end")))
    if [ "$left_out" -le 0 ]; then
        indent <"$1"
    else
        iconv -c -f UTF-8 -t UTF-8 "$work/start" | indent # A cut may part a character.
        say "[$left_out bytes cut]"
        iconv -c -f UTF-8 -t UTF-8 "$work/end" | indent
    fi
} 2>/dev/null

# Sorts lines so that 2.in comes before 10.in.
sort_naturally() (
    set -o pipefail
    awk '{
        key = ""
        for (rest = $0; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH))
            key = key substr(rest, 1, RSTART - 1) sprintf("%030.0f", substr(rest, RSTART, RLENGTH))
        print key rest "\001" $0
    }' | sort | cut -d $'\001' -f 2-
)
