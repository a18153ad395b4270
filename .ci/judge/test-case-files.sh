#!/usr/bin/env bash
# The judge finds case files, reads them as people save them, and names the case or the file at fault.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

# Several answers in a file, and files as people save them: with Debian's awk, and with BSD's.
printf '8 1\n4 4\n8 2 4 4 17\n11 3 5\n1000000000000000000 1000000000000000000 0 0\n' >four.in
printf '12\n55\n289\n1%036d\n' 0 >four.out
printf '\377\3768\0\r\0\n\0' >saved.in
head -n 2 "$root/testdata/modified_knight/many_large_cases.in" >long.in
head -n 1 "$root/testdata/modified_knight/many_large_cases.out" >long.out
four() { verdict --command "$@" modified_knight four.in; }
input_shown() { grep -A 2 "The input begins:" report | answers sed -n 's/^       //p'; }
seq -s ' ' 400 >one_line.in
seq 0 99 >one_line.out # Even an answer of 0 differs from none.
mkdir awks
usual_path=$PATH
PATH=$PWD/awks:$PATH
for awk in mawk original-awk; do
    # With this little memory, an awk that is handed a whole flood fails.
    printf '#!/bin/bash\nulimit -v 60000\nexec %s "$@"\n' "$awk" >awks/awk
    chmod +x awks/awk
    expect "two wrong answers" "WA 1" "$(four "sed 's/289/286/; s/00$/01/' four.out")"
    says "case 3: 17 11 3 5: expected 289, got 286" "wrong answers: 2 of 4" && omits "case 4" && omits "input begins"
    expect "one answer only" "WA 1" "$(four 'echo 12')"
    says "no answer from case 2 on: 8 2 4 4: expected 55" "until its input ends" && omits flushed
    for command in true 'echo 13' 'printf 1; exit 1'; do
        four "$command" >/dev/null
        expect "the input's layout, after $command" '"8 1" "4 4"' "$(input_shown)"
    done
    expect "an input on one line" "WA 1" "$(verdict --command true modified_knight one_line.in)"
    expect "is shortened" "a long line that begins \"$(head -c 200 one_line.in)\"" "$(input_shown)"
    expect "no newlines" "WA 1" "$(four 'tr -d "\n" <four.out')" && omits "until its input ends"
    expect "extra lines" "WA 1" "$(four 'cat four.out four.out')"
    says "line 5 is extra: 12" && omits wrong
    expect "a wrong answer before a TLE" "TLE 1" "$(four 'echo 13; sleep 9' --time-limit 0.5)"
    says "case 1: 8 1 4 4: expected 12, got 13" "wrong answers: 1 of 4, and 3 missing"
    expect "a crash in mid-answer" "RE 1" "$(four 'printf "12\n5"; exit 1')"
    says "no answer from case 2 on" "not flushed" "python3 -u" && omits "until its input ends"
    expect "a short answer before a crash" "RE 1" "$(four 'printf "12\n5\n"; exit 1')" && says "expected 55, got 5"
    expect "a long case" "WA 1" "$(verdict --command 'sed s/^/1/ long.out' modified_knight long.in)"
    says "case 1: $(answers cat long.in): expected $(cat long.out), got 1$(cat long.out)"

    expect "a flood on one line" "WA 1" "$(eight 'yes 1 | tr "\n" " "')" && says 'a long line that begins "1 1 1'
    expect "a flood on stderr" "RE 1" "$(eight 'yes 1 | tr "\n" " " >&2')" && says "stopped after" "     1 1 1"
    expect "many blank lines" "AC 0" "$(eight 'echo 92; yes "" | head -n 3000000')"
    expect "and then more" "WA 1" "$(eight 'echo 92; yes "" | head -n 3000000; echo 1')" && says "line 2 is extra"

    printf '8 1 4 4 8 2 4 4' >two.in
    for form in '12\n\n55\n' '\n      12\n\t55' '12  x\r\n55\r\n'; do
        printf %b "$form" >two.out
        expect "a copy of $form" "AC 0" "$(verdict --command 'cat two.out' modified_knight two.in)"
        expect "with a blank line after it" "AC 0" "$(verdict --command 'cat two.out; echo' modified_knight two.in)"
    done
    printf '12\n\n 55\n' >two.out
    for printed in '12\n\n\n55' '\n12\n55' ' 12\n\n55'; do
        expect "a blank that the .out lacks" "WA 1" "$(verdict --command "printf '$printed'" modified_knight two.in)"
    done

    printf '\343\200\2008\342\200\2031\302\240\r\n\r\n4\v4\357\273\2778\t2\n4 4' >spaced.in
    printf '8 1\n4 4\n8 2\n4 4\n' | tr ' ' _ >spaced.out
    expect "any white space in a .in" "AC 0" "$(verdict --command 'tr " " _' modified_knight spaced.in)"
    for form in '\357\273\2779 \r\n2\r\n\r\n' '9\r2\r' '9\r\r\n2\r\n\032' '9\302\240\n2\302\240' '9\240\r2\240' \
        '\357\273\2779\357\273\2772' '\357\273\2779\r\n\r\n\357\273\2772\r\n' '\377\3769\0\377\3762\0' \
        '\377\3769\0\r\0\n\0002\0\240\0' '\376\377\0009\0\n\0002\0\032'; do
        # shellcheck disable=SC2059 # The form is written as a format.
        printf "$form" >saved.out
        expect "a .out of $form" "AC 0" "$(verdict --command 'tr 8 9 && echo 2' boj9663 saved.in)"
        expect "an exact copy of it" "AC 0" "$(verdict --command 'cat saved.out' boj9663 saved.in)"
    done
done
PATH=$usual_path
for form in '9\0\r\0\n\0' '9\0342\0200\0213'; do
    printf %b "$form" >saved.out
    expect "a .out of $form" "FAIL 1" "$(verdict --command true boj9663 saved.in)" && says "saved.out has NUL bytes or"
done
for form in '' ' \r\n' '\0377\0376'; do
    printf %b "$form" >saved.out
    expect "an empty .out" "FAIL 1" "$(verdict --command true boj9663 saved.in)" && says "saved.out is empty"
done
printf '\377\3769' >saved.out
expect "broken UTF-16" "FAIL 1" "$(verdict --command true boj9663 saved.in)" && says "saved.out is broken"
printf '\r\n' >blank.in
echo 92 >blank.out
expect "an empty .in" "FAIL 1" "$(verdict --command true boj9663 blank.in)" && says "blank.in is empty"

# A pair that disagrees is at fault, unless the run matches it.
echo 8 >edited.in
printf '92\n352\n' >edited.out
expect "an answer too many" "FAIL 1" "$(verdict --command 'echo 92' boj9663 edited.in)"
says "read for boj9663, edited.in has 1 case, but edited.out has 2 answers" "line 2: expected 352, got nothing"
expect "another judge's format" "AC 0" "$(verdict --command 'echo 92; echo 352' boj9663 edited.in)"
echo 8 9 10 >edited.in
expect "an answer too few" "FAIL 1" "$(verdict --command 'echo 92; echo 352; echo 724' boj9663 edited.in)"
says "has 3 cases, but edited.out has 2 answers"
echo 8 1 4 4 8 2 4 4 8 >edited.in
expect "part of a case" "FAIL 1" "$(verdict --command true modified_knight edited.in)" && says "2 cases and part of"

# Recursion and a right search pass the README's choices of cases.
rustc --edition 2021 -O "$root/src/textbook/knight.rs"
eleven=$(grep -o 'testdata/modified_knight/{.*' "$root/README.md")
expect "recursion" "0: 11 passed, 0 failed" \
    "$(eval "judge --command './knight --recursive' modified_knight \"\$root\"/$eleven"): $(tail -n 1 report)"
searched=()
for input in "$root"/testdata/modified_knight/*.in; do
    [[ ${input##*/} = *large* ]] || searched+=("$input")
done
expect "a search" 0 "$(judge --command ./knight modified_knight "${searched[@]}")"
expect "a beginner's first failure" "WA 1" \
    "$(verdict --fail-fast --command 'echo 8' modified_knight "$root/testdata/modified_knight")"
says 0_sample.in "case 1: 5 1 2 2: expected 12, got 8"

expect "one pass among failures" "1: 1 passed, 13 failed" "$(judge "${ninety_two[@]}" boj9663): $(tail -n 1 report)"
expect "natural order" "$(answers seq 14)" "$(sed -n 's|.*testdata/\(.*\)\.in$|\1|p' report | answers cat)"
omits note:
expect "no colour in a file" 0 "$(grep -c $'\033' report)"

echo 8 | tee "from notepad.in" >alone.in
printf '\357\273\27792 \r\n\r\n' >"from notepad.out"
expect "an untidy .out" 0 "$(judge "${ninety_two[@]}" boj9663 "from notepad.in")"
expect "missing files" 1 "$(judge "${ninety_two[@]}" boj9663 alone.in absent.in "from notepad.in")"
says "alone.in has no readable .out" alone.out "absent.in is not a readable .in" "1 passed, 2 failed"
expect "no cases" 1 "$(judge --command true modified_knight)" && says "no cases"
for folder in "$project/testdata" "$project/testdata/"; do
    expect "a folder" "1: 1 passed, 13 failed" "$(judge --command 'echo 92' boj9663 "$folder"): $(tail -n 1 report)"
done
mkdir -p windows/old.inputs
for name in 1.in 1.initial.in 2.in.txt 3.IN "4 (1).In.bak" ._5.in .6.in.swp main.rs; do echo 8 >"windows/$name"; done
echo 92 | tee windows/1.out >windows/1.initial.out
expect "misnamed cases" "0: 2 passed, 0 failed" "$(judge --command 'echo 92' boj9663 windows/): $(tail -n 1 report)"
expect "are named" "2.in.txt 3.IN 4 (1).In.bak" "$(answers sed -n 's|^note: windows/\(.*\) is passed.*|\1|p' report)"
expect "an empty path" "1: 0 passed, 1 failed" "$(judge --command 'echo 92' boj9663 ''): $(tail -n 1 report)"
mkdir silent
printf '#!/bin/sh\ncat >/dev/null\n' >silent/sort # It must read, or SIGPIPE may kill the writer.
chmod +x silent/sort
expect "a sort that prints nothing" 1 "$(PATH=$PWD/silent:$PATH judge --command 'echo 92' boj9663)"
says "could not be listed"

leaves_nothing
