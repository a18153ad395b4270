# shellcheck shell=bash
# Part of judge.sh: cleans case files and output. LC_ALL is C, so a character is a byte.
: "${work:?}"

# Some awks take time quadratic in the length of a line, so none is ever handed a whole flood.
SURPLUS_BYTES=$((1024 * 1024))

# decode FILE: prints it as UTF-8. Fails on broken UTF-16.
decode() {
    case $(od -A n -t x1 -N 2 <"$1") in
        *ff*fe* | *fe*ff*)
            checked 0 iconv -f UTF-16 -t UTF-8 </dev/null # So that a failure below is the file's.
            iconv -f UTF-16 -t UTF-8 <"$1"
            ;;
        *) cat <"$1" ;;
    esac
}

# clean NAME: makes two files of "decoded". NAME.layout has plain line ends and spaces, and NAME has
# only the lines that have words, with one space between the words.
# Where files were joined, a byte-order mark or a Ctrl-Z ends a line. Some tools would end one at a
# NUL too, so that becomes another control character.
clean() {
    tr '\000\032\t\v\f' '\001\r   ' <"$work/decoded" | awk '
        BEGIN {
            MARK = "\357\273\277"
            # The white space of Unicode. As one pattern, with |, it takes mawk quadratic time.
            split("\302[\205\240] \341\232\200 \342\200[\200-\212\250\251\257] \342\201\237 \343\200\200", SPACES, " ")
        }
        /[\200-\377]/ {
            sub("^" MARK, "")
            gsub(MARK, "\r")
            for (i in SPACES) gsub(SPACES[i], " ")
            if (!/[\302-\364]/) gsub("\240", " ") # The no-break space of Latin-1.
        }
        { sub(/\r\r?$/, ""); gsub(/\r/, "\n"); print }' >"$work/$1.layout" &&
        awk 'NF { $1 = $1; print }' "$work/$1.layout" >"$work/$1"
}

# Prints "stdout" with single spaces. Of what lies far beyond the expected length, one character is
# enough to make it differ.
bounded_output() {
    local enough=$((2 * $(size "$work/expected.layout") + SURPLUS_BYTES))
    tr -s '\000\t\r' '\001  ' <"$work/stdout" >"$work/squeezed" || give_up "$work cannot be written to"
    head -c "$enough" "$work/squeezed"
    tail -c "+$((enough + 1))" "$work/squeezed" | tr -d ' \n' | tail -c 1
}

# tidy_output FILE.out: prints "stdout" without the blanks that end a line and the blank lines that
# end it, and without the blank lines and indents that FILE.out has in the same places.
tidy_output() {
    if checked 1 cmp -s -- "$1" "$work/stdout"; then
        cat "$work/expected" # An exact copy is right, however the file was saved.
        return
    fi
    bounded_output | LAYOUT=$work/expected.layout awk '
        { sub(/ $/, "") }
        $0 == "" { blanks++; next }
        {
            while ((getline answer < ENVIRON["LAYOUT"]) > 0 && answer !~ /[^ ]/) blanks--
            for (; blanks > 0; blanks--) print ""
            blanks = 0
            if (answer ~ /^ /) sub(/^ /, "")
            print
        }'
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
