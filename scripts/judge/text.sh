# shellcheck shell=bash
# Part of judge.sh: cleans, compares and quotes text. LC_ALL is C, so a character is a byte.
: "${work:?}"

EXCERPT_COLUMNS=160

# Copies stdin without the differences that a judge ignores. Some tools would end a line at a NUL.
normalise() {
    tr '\000' '\001' | awk '
        { sub(/[ \t\r]+$/, "") }
        $0 == "" { blanks++; next }
        { for (; blanks > 0; blanks--) print ""; print }'
}

# decode FILE: prints it as UTF-8. Fails on broken UTF-16.
decode() {
    case $(od -A n -t x1 -N 2 <"$1" | tr -d ' ') in
        fffe | feff) iconv -f UTF-16 -t UTF-8 <"$1" ;;
        *) cat <"$1" ;;
    esac
}

# clean FILE: prints a case file as a judge would hold it, however an editor or a shell saved it.
clean() (
    set -o pipefail
    decode "$1" | tr '\000\032' '\001 ' | awk '
        BEGIN { mark = "\357\273\277"; no_break_space = "\302\240"; in_latin1 = "\240" }
        NR == 1 { sub("^(" mark ")+", "") }
        {
            gsub(mark "|" no_break_space, " ")
            if ($0 !~ "[\302-\364]") gsub(in_latin1, " ")
            sub(/[ \t\r]+$/, "")
            gsub(/\r/, "\n")
            print
        }' | normalise
)

# compare NUMBERS_IN_A_CASE: says how "stdout" differs from "expected", and fails if it does.
compare() {
    normalise <"$work/stdout" >"$work/printed"
    cmp -s "$work/expected" "$work/printed" && return
    (cd "$work" && awk -v size="$1" -f "${root:?}/scripts/judge/difference.awk")
    return 1
}

# Copies stdin, indented, with the middle of long lines cut, and control characters shown as "?".
indent() {
    tr '\000-\010\013-\037\177' '[?*]' | awk -v half=$((EXCERPT_COLUMNS / 2)) '
        length($0) > 2 * half {
            start = substr($0, 1, half)
            end = substr($0, length($0) - half + 1)
            sub("[\302-\364][\200-\277]*$", "", start) # Either cut may part a UTF-8 character.
            sub("^[\200-\277]+", "", end)
            $0 = start " [line cut] " end
        }
        { print "     " $0 }'
}

say() {
    printf '%s\n' "$1" | indent
}

count_lines() {
    tr -c '\n' x <"$1" | grep -c ''
}

# excerpt FILE FIRST COUNT: shows so many lines from line FIRST on, and says what it leaves out.
excerpt() {
    local earlier=$(($2 - 1)) later
    later=$(($(count_lines "$1") - earlier - $3))
    [ "$earlier" -le 0 ] || say "[earlier lines cut: $earlier]"
    tail -n "+$2" "$1" | head -n "$3" | indent
    [ "$later" -le 0 ] || say "[later lines cut: $later]"
} 2>/dev/null

# excerpt_of_end FILE COUNT
excerpt_of_end() {
    local first=$(($(count_lines "$1") - $2 + 1))
    excerpt "$1" $((first > 1 ? first : 1)) "$2"
}

# Sorts lines so that 2.in comes before 10.in.
sort_naturally() {
    awk '{
        key = ""
        for (rest = $0; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH))
            key = key substr(rest, 1, RSTART - 1) sprintf("%030.0f", substr(rest, RSTART, RLENGTH))
        print key rest "\001" $0
    }' | sort | cut -d $'\001' -f 2-
}
