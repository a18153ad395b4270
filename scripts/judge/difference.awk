# Part of judge.sh: explains how the file "printed" differs from "expected".
# Line i of each answers case i of "input", and a case is `size` numbers.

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
    if (line ~ /^-?[0-9]+$/) return line
    gsub(/[^ -~]/, "?", line)
    return "\"" line "\""
}

BEGIN {
    while ((getline expected < "expected") > 0) {
        label = "case " (++cases) ": " next_case() ": expected " show(expected)
        if ((getline printed < "printed") <= 0) {
            if (!missing++ && !wrong) print label ", but its line is missing"
        } else if (printed "" != expected "") { # As text: large numbers would be rounded.
            if (!wrong++) print label ", got " show(printed)
        }
    }
    while ((getline printed < "printed") > 0) {
        if (!extra++) print "line " (cases + 1) " is extra: " show(printed)
    }

    if (wrong) print "wrong answers: " wrong " of " cases
    if (missing) print "missing lines: " missing " of " cases
    if (extra) print "extra lines: " extra
    if (missing && cases - missing == 1) print "An attempt must read cases until its input ends."
}
