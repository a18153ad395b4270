# Part of judge.sh: names the first place where the file "printed" differs from "expected".
# Line i of each answers case i of "input", and a case is `size` numbers; if `size` is 0, the
# pair is in some other format. `status` is the run's exit status, and `last_byte` is empty if its
# output ended with a newline.

# Reads the next case from "input", however its numbers are laid out.
function next_case(    text, taken, line) {
    for (taken = 0; taken < size; taken++) {
        while (words_used == words_read) {
            if ((getline line < "input") <= 0) return text
            words_read = split(line, words)
            words_used = 0
        }
        text = text (taken ? " " : "") words[++words_used]
    }
    return text
}

# A line as a message shows it: quoted unless it is a plain number, and with nothing invisible.
function show(line) {
    if (line == "") return "an empty line"
    line = substr(line, 1, 4 * MAX_SHOWN) # On a long one, the next step takes mawk quadratic time.
    gsub(INVISIBLE, "?", line)
    if (length(line) <= MAX_SHOWN) return line ~ /^-?[0-9]+$/ ? line : "\"" line "\""
    line = substr(line, 1, MAX_SHOWN)
    sub("[\302-\364][\200-\277]*$", "", line) # The cut may part a character.
    return "a long line that begins \"" line "\""
}

# A message gives a case on one line, which hides its layout from an attempt that misreads it.
function show_layout(    i, line) {
    close("input")
    print "The input begins:"
    for (i = 1; i <= 2 && (getline line < "input") > 0; i++) print "  " show(line)
}

BEGIN {
    MAX_SHOWN = 200
    # The byte-order mark, the no-break space, and U+2000 to U+200F.
    INVISIBLE = "\357\273\277|\302\240|\342\200[\200-\217]"

    # Joining "" makes them text: as numbers, large ones would be rounded.
    while ((getline line < "expected") > 0) expected[++cases] = line ""
    while (lines <= cases && (getline line < "printed") > 0) printed[++lines] = line ""
    if (!size) {
        for (i = 1; i <= cases && printed[i] == expected[i]; i++) continue
        print "line " i ": expected " (i > cases ? "nothing" : show(expected[i])) \
            ", got " (i > lines ? "nothing" : show(printed[i]))
        exit
    }

    # A run that died may have got only half of its last answer out of its buffer.
    is_half = printed[lines] != expected[lines] && index(expected[lines], printed[lines]) == 1
    if (status != 0 && last_byte != "" && is_half) lines--

    for (i = 1; i <= cases && i <= lines; i++) {
        input = next_case()
        if (printed[i] != expected[i] && !wrong++)
            print "case " i ": " input ": expected " expected[i] ", got " show(printed[i])
    }
    if (wrong) {
        print "wrong answers: " wrong " of " cases (lines < cases ? ", and " (cases - lines) " missing" : "")
    } else if (lines < cases) {
        print "no answer from case " i " on: " next_case() ": expected " expected[i]
        if (status == 0 && lines == 1) print "An attempt must answer every case until its input ends."
        if (status != 0 && i < cases)
            print "It may have got further: output that is not flushed is lost. Flush after each answer, or use python3 -u."
    } else if (lines > cases) {
        print "line " i " is extra: " show(printed[i])
    } else {
        print "Every answer was right."
    }
    if (size > 1 && printed[1] != expected[1]) show_layout()
}
