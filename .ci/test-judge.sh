#!/usr/bin/env bash
# scripts/judge.sh must pass what is right, and fail what is wrong with the cause on the screen.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder

# A copy with spaces in every path, run from another folder.
project="$work/a project"
attempts=$root/.ci/attempts
export TMPDIR="$work/temporary files"
mkdir -p "$project/testdata/modified_knight" "$TMPDIR" "$work/my cases"
cp -R "$root/scripts" "$project"
# Only the cases that the counts below expect, whatever has been added to testdata.
cp "$root"/testdata/{1..14}.{in,out} "$project/testdata"
cd "$work/my cases"
export RUST_BACKTRACE=1 # The noisier way to fail.

# judge ARGUMENT...: leaves the report in the file "report", and prints the exit status.
judge() {
    "$project/scripts/judge.sh" "$@" >report 2>&1 && echo 0 || echo $?
}

# says TEXT...: the report must contain each.
says() {
    local text
    for text in "$@"; do
        expect "the report says: $text" "$text" "$(grep -a -o -F -m 1 -e "$text" report || cat report)"
    done
}

# omits TEXT: the report must not contain it.
omits() {
    expect "the report omits: $1" "" "$(grep -a -F -e "$1" report)"
}

# verdict ARGUMENT...: prints the first verdict, and the exit status.
verdict() {
    local status
    status=$(judge "$@")
    echo "$(awk '!/^note:/ { print $1; exit }' report) $status"
}

# eight COMMAND [OPTION...]: the verdict for that command on N = 8.
eight() {
    verdict --command "$@" boj9663 "$project/testdata/8.in"
}

# Each attempt's name begins with the verdict that it must get.
for attempt in "$attempts"/*.rs; do
    name=$(basename "$attempt" .rs) limit=30 outcome="1: 0 passed, 1 failed"
    case $name in
        tle_*) limit=0.5 ;;
        ac_*) outcome="0: 1 passed, 0 failed" ;;
    esac
    cp "$attempt" "my attempt.rs"
    found=$(verdict --source "my attempt.rs" --time-limit "$limit" boj9663 "$project/testdata/8.in")
    expect "$name" "${name%%_*} $outcome" "${found,,}: $(tail -n 1 report)"
    case $name in
        ce_after_warnings) says "mismatched types" "--> Main.rs:13:" && omits warning && omits --command ;;
        mle_endless) says ">512 MB" "--memory-limit of 128 MB" "grew until it was stopped" && omits SIGSEGV ;;
        mle_refused) says "An allocation failed" "memory allocation of" ;;
        re_abort) says "signal SIGABRT" && omits recursion ;;
        re_panic) says "no queens today" " Main.rs:4:" ;;
        re_panic_amid_noise) says "panicked at" "index out of bounds" ;;
        re_panic_after_noise) says "debugging 1" "bytes cut]" "no queens today" 'got "step 1"' ;;
        re_status) says "exit status 3" "Every answer was right" && omits SIG ;;
        re_stderr) says debugging "Every answer was right" --ignore-stderr ;;
        tle_sleep) says "--time-limit of 0.5 s" "Every answer was right" ;;
        tle_spin) says "no answer from case 1 on" && omits grew ;;
        wa_endless) says "stopped after 64 MB" "line 2 is extra: 92" ;;
        wa_leading_blank) says "got an empty line" ;;
        wa_nul) says 'got "92?"' ;;
        wa_silent) says "no answer from case 1 on: 8: expected 92" ;;
        wa_wrong) says "case 1: 8: expected 92, got 93" && omits "input begins" ;;
    esac
done

# Root may write to a read-only file, unless it gives up that right.
as_user=()
[ "$(id -u)" -ne 0 ] || as_user=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
install -m 444 "$attempts/ce_after_warnings.rs" read_only.rs
"${as_user[@]}" "$project/scripts/judge.sh" --source read_only.rs boj9663 >report 2>&1 || true
says "CE   read_only.rs" "0 passed, 1 failed"

# Other languages, run from the caller's folder.
# in_readme PROGRAM: the README's --command that starts it.
in_readme() { sed -n "s/.*--command '\($1 [^']*\)'.*/\1/p" "$root/README.md"; }
echo 'print(92 if int(input()) is 8 else 0)' >mine.py
expect "the README's Python, with a SyntaxWarning" "AC 0" "$(eight "$(in_readme python3)")"
cat >Main.java <<'END'
public class Main {
    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    public static void main(String[] arguments) { System.out.println(depth(100000) - 99908); }
}
END
eval "$(grep -o '^javac [^&]*' "$root/README.md")"
expect "the README's Java, 100,000 calls deep" "AC 0" "$(eight "$(in_readme java)" --memory-limit 272)"
expect "a Python error" "RE 1" "$(eight 'python3 -c "1 / 0"')" && says ZeroDivisionError
expect "Python out of memory" "MLE 1" "$(eight 'python3 -c "bytearray(1 << 60)"')" && says "An allocation failed"
expect "Python over the limit" "MLE 1" "$(eight 'python3 -c "print(len(b\"x\" * (150 << 20)))"')" && omits recursion
printf '%s\n' 'import sys' 'sys.setrecursionlimit(10**9)' 'def down(): down()' 'down()' >endless.py
expect "endless recursion in Python" "MLE 1" "$(eight 'python3 endless.py')" && says recursion
echo 'int main() { *(volatile int *)0 = 92; }' >mine.cpp
g++ -o crashes mine.cpp
expect "a C++ crash" "RE 1" "$(eight ./crashes)" && says "signal SIGSEGV" "bad index or pointer"
echo '#include <vector>
int main() { return std::vector<char>(1ull << 60)[0]; }' >greedy.cpp
g++ -o greedy greedy.cpp
expect "C++ out of memory" "MLE 1" "$(eight ./greedy)"
echo 'int down() { return down() + 1; } int main() { return down(); }' >endless.cpp
g++ -o endless endless.cpp
expect "endless recursion" "MLE 1" "$(eight ./endless)" && says "endless recursion"
expect "and with a Mac's stack" "RE 1" "$(ulimit -s 65520 && eight ./endless)" && says "endless recursion"
expect "Java out of memory" "MLE 1" "$(eight 'echo java.lang.OutOfMemoryError: Java heap space >&2; exit 1')"
cat >mine.cpp <<'END'
#include <cstdio>
int main() {
#ifndef ONLINE_JUDGE
    if (!freopen("input.txt", "r", stdin)) return 0;
#endif
    puts("92");
}
END
eval "$(grep -o '^g++ [^&]*' "$root/README.md")"
expect "the README's C++ flags" "AC 0" "$(eight ./mine)"
expect "C++ as --source" "CE 1" "$(verdict --source mine.cpp boj9663)" && says "use --command"
echo 'mod queens; fn main() {}' >two_files.rs
expect "a missing module" "CE 1" "$(verdict --source two_files.rs boj9663)" && says '"queens.rs" or "queens/mod.rs"'
printf '#![\ncrate_type = "lib"]' >library.rs
expect "a library is no fault of TMPDIR" "RE 1" "$(verdict --source library.rs --fail-fast boj9663)"
expect "an attempt as a case" "FAIL 1" "$(verdict --command true boj9663 "my attempt.rs")" && says --source
expect "a wrong answer with stderr" "RE 1" "$(eight 'echo 93; echo oh >&2')" && says "got 93" && omits "was right"
expect "a long stderr" "RE 1" "$(eight '{ echo RangeError; yes "at f" | head -n 999; echo Node; } >&2')"
says RangeError "bytes cut]" Node
for error in 'Exception in thread "main" java.lang.StackOverflowError' "IndexError: list index out of range" \
    "terminate called after throwing an instance of 'std::out_of_range'" "panic: no queens"; do
    { seq 99 && echo "$error" && echo "the next line" && seq 99; } >noise
    expect "an error amid noise" "RE 1" "$(eight 'cat noise >&2')" && says "$error" "the next line" && omits "     50"
done
{ seq 99 && echo "Error: first" && seq 99 && seq -f "Error: %g" 99 && echo "Error: last"; } >noise
for lines in 0 99; do
    expect "many errors, then $lines lines" "RE 1" "$(eight "{ cat noise; seq $lines; } >&2")"
    says "Error: first" "Error: last" && omits "Error: 50"
done
{ for error in first second; do echo "Error: $error" && seq 99; done && echo "Error: last"; } >noise
expect "errors on the first line and the last" "RE 1" "$(eight 'cat noise >&2')" && says "Error: second"
{ for error in a b c; do seq 70 && echo "Error: $error"; done && seq 70; } >noise
printf 'Error: last %04000d fatal\n' 0 >>noise
expect "a last error that is longer than a piece" "RE 1" "$(eight 'cat noise >&2')" && says "Error: last"
expect "a long line on stderr" "RE 1" "$(eight 'python3 -c "print(\"ab\" + \"퀸\" * 9999 + \"yz\")" >&2')"
says ab퀸 퀸yz
expect "is cut between characters" "$(cat report)" "$(iconv -f UTF-8 -t UTF-8 report)"
expect "a Korean prompt" "WA 1" "$(eight 'echo 입력: 92')" && says 'got "입력: 92"'
expect "an invisible character" "WA 1" "$(eight 'printf "\357\273\27792"')" && says 'got "?92"'
expect "--ignore-stderr" "AC 0" "$(eight 'echo 92; echo Picked up >&2' --ignore-stderr)"
expect "--ignore-stderr and a wrong answer" "WA 1" "$(eight 'echo 93; echo oh >&2' --ignore-stderr)" && says oh
for _ in {1..20}; do # A fault here would be a race.
    expect "an attempt that kills its process group" "RE 1" "$(eight 'kill 0')" && says "signal SIGTERM"
done
expect "a crash with stderr" "RE 1" "$(eight 'echo oh >&2; exit 127')" && omits --ignore-stderr
for command in "pyton3 mine.py" ./absent ./mine.py; do
    expect "$command cannot run" 1 "$(judge --command "$command" boj9663)"
    expect "and is one error" "1 error:" "$(grep -c '' report) $(cut -d ' ' -f 1 report)" && says "${command% *}"
done

hold() { echo "python3 -c 'import time; table = b\"x\" * ($1 << 20); time.sleep($2); print(92)'"; }
expect "a higher memory limit" "AC 0" "$(eight "$(hold 600 0.5)" --memory-limit 700)"
expect "a lower memory limit" "MLE 1" "$(eight "$(hold 600 9)" --memory-limit 16)"
says ">400 MB" "--memory-limit of 16 MB"
cat >pool.py <<'END'
import multiprocessing, time
table = b"x" * (60 << 20)
with multiprocessing.get_context("fork").Pool(8):
    time.sleep(0.5)
print(92)
END
expect "shared memory counts once" "AC 0" "$(eight 'python3 pool.py')"
expect "a program raises its stack" "AC 0" "$(eight 'ulimit -s 524288 && echo 92')"
threaded="python3 -c 'import threading; threading.Thread(target=print, args=[92]).start()'"
expect "a thread, with a limit beyond the machine's memory" "AC 0" "$(eight "$threaded" --memory-limit 999999999)"
for limit in 2048 2049; do
    expect "a stack of 2 GB at $limit MB" "AC 0" "$(eight 'ulimit -s | sed s/^2097152$/92/' --memory-limit "$limit")"
done
expect "the caller's locale" "AC 0" "$(LC_ALL=C.UTF-8 eight 'printenv LC_ALL | sed s/C.UTF-8/92/')"
expect "a locale that is not installed" "0: 1 passed, 0 failed" \
    "$(LC_ALL=xx_XX.UTF-8 judge --command 'echo 92' boj9663 "$project/testdata/8.in"): $(tail -n 1 report)"
expect "--fail-fast" "1: 1 passed, 1 failed" "$(judge --fail-fast --command 'echo 1' boj9663): $(tail -n 1 report)"
expect "a command's children" "TLE 1" "$(verdict --fail-fast --time-limit 0.5 --command 'sleep 6001 | cat' boj9663)"
expect "are stopped with it" "exit 1" "$(answers pgrep -r R,S,D -x -f 'sleep 6001')"
mkdir hurried
ln -s "$(type -P true)" hurried/sleep
expect "the default time limit" "TLE 1" "$(PATH=$PWD/hurried:$PATH eight 'while :; do :; done')"
says "--time-limit of 10 s"

# This attempt is right if nobody opens its output while it runs. See `size` in the judge's tools.sh.
cat >unopened.py <<'END'
import ctypes, select
IN_OPEN = 0x20
libc = ctypes.CDLL(None)
opens = libc.inotify_init()
for output in b"/dev/stdout", b"/dev/stderr":
    assert libc.inotify_add_watch(opens, output, IN_OPEN) >= 0
opened, _, _ = select.select([opens], [], [], 1)
print("opened" if opened else 92)
END
expect "the watcher does not open the output" "AC 0" "$(eight 'python3 unopened.py')"
# shellcheck disable=SC2016 # The attempt expands it.
eight 'ln "$TMPDIR"/*/stopped . && echo time >stopped; sleep 60' --time-limit 1 >/dev/null
expect "a guard does not truncate its file" "time time" "$(answers cat stopped)"
# These floods end, so a guard that misses one gives TLE, and spares the disk.
flood='head -c 70000000 /dev/zero'
expect "a flood on a reopened stdout" "WA 1" "$(eight "$flood >/dev/stdout; sleep 60")" && says "stopped after"
for unit in BLOCK_SIZE LS_BLOCK_SIZE; do
    expect "a flood, with $unit" "WA 1" "$(export "$unit=1M" && eight "$flood; sleep 60")" && says "stopped after"
done
expect "styles that ls does not know" "AC 0" "$(TIME_STYLE=relative QUOTING_STYLE='' eight 'echo 92')" && omits ls:
expect "a large file of its own is no flood" "AC 0" "$(eight "$flood >own && sleep 0.3 && rm own && echo 92")"

# The timeout only turns a hang into a failure.
for command in 'head -c 1 /dev/tty' 'stty -echo </dev/tty'; do
    line=$(printf '%q ' "$project/scripts/judge.sh" --time-limit 0.5 --command "$command" boj9663 "$project/testdata/8.in")
    SHELL=$BASH timeout 30 script -qec "$line" /dev/null >report </dev/null || true
    says "--time-limit of 0.5 s" "0 passed, 1 failed"
done

# As Ctrl-Z would, the attempt stops the judge's process group. It is woken after the time limit.
# The attempt lasts until the watcher has seen the stopped judge, which it must not take for a dead one.
set -m
"$project/scripts/judge.sh" --time-limit 2 boj9663 "$project/testdata/8.in" >report 2>&1 \
    --command "until [ -s group ]; do sleep 0.01; done; kill -STOP -\$(cat group); sleep 0.5; echo 92" &
set +m
group=$!
echo "$group" >group
until [[ $(ps -o stat= -p "$group") = T* ]]; do
    kill -0 "$group" # A judge that has ended fails the check, which would otherwise hang.
    sleep 0.01
done
sleep 3
kill -CONT -- "-$group"
wait "$group" || true
says "1 passed, 0 failed"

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

ninety_two=(--source "$attempts/ac_untidy.rs")
expect "one pass among failures" "1: 1 passed, 13 failed" "$(judge "${ninety_two[@]}" boj9663): $(tail -n 1 report)"
expect "natural order" "$(answers seq 14)" "$(sed -n 's|.*testdata/\(.*\)\.in$|\1|p' report | answers cat)"
omits note:
expect "no colour in a file" 0 "$(grep -c $'\033' report)"
expect "two commands" "AC 0" "$(eight 'echo 93' --command 'echo 92')" && says "note: only the last --command is judged"
expect "two sources" "AC 0" "$(verdict --source "$attempts/wa_wrong.rs" "${ninety_two[@]}" boj9663 "$project/testdata/8.in")"
says "note: only the last --source is judged"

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

expect "--help" 0 "$(judge --help)" && says "Usage: judge.sh" "the verdict rules are ours" "-Xmx below the memory limit"
expect "an unknown program" 2 "$(judge rook)" && says "unknown program rook"
expect "an unknown option" 2 "$(judge --fast)" && says "unknown option --fast"
expect "--source without a program" 2 "$(judge "${ninety_two[@]}")" && says "needs a PROGRAM"
expect "--command without a program" 2 "$(judge --command true)" && says "needs a PROGRAM"
expect "--command with --source" 2 "$(judge --command true "${ninety_two[@]}" boj9663)" && says "not both"
expect "--source without a value" 2 "$(judge boj9663 --source)" && says "needs a value"
expect "an absent source" 2 "$(judge --source absent.rs boj9663)" && says "no file absent.rs"
for limit in 0 0.0 -1 soon; do
    expect "--time-limit $limit" 2 "$(judge --time-limit "$limit")" && says "positive number"
    expect "--memory-limit $limit" 2 "$(judge --memory-limit "$limit")" && says "positive whole number"
done

mkdir broken
ln -s "$(type -P false)" broken/time
ln -s "$(type -P false)" broken/ps
expect "without time and ps" "AC 0" "$(PATH=$PWD/broken:$PATH eight 'echo 92')"
says "memory is unmeasured" "memory is unguarded"
mkdir impostor
ln -s "$(type -P false)" impostor/env
expect "with another env" "AC 0" "$(PATH=$PWD/impostor:$PATH eight 'echo 92')"
expect "and without time" "AC 0" "$(PATH=$PWD/impostor:$PWD/broken:$PATH eight 'echo 92')"
expect "with a small stack" "AC 0" "$(ulimit -s 8192 && eight 'echo 92')"

# Whatever ends the worker early, that is no success.
mkdir vanishing
cp -R "$root/scripts" vanishing
echo 'judge_case() { exec true; }' >>vanishing/scripts/judge/verdict.sh
expect "a worker that vanishes with status 0" 1 "$(project=vanishing judge --command 'echo 92' boj9663)"
says "gave no verdict"
right=("$project/scripts/judge.sh" --command 'echo 92' boj9663 "from notepad.in")
expect "a summary that cannot be written" 1 "$("${right[@]}" 2>report >/dev/full || echo $?)"
says "gave no verdict"
exec {closed}> >(true)
wait $!
expect "a closed pipe" 141 "$(env --default-signal "${right[@]}" 2>report 1>&"$closed" || echo $?)"
expect "is no error" "" "$(cat report)"
expect "a closed pipe for the message of an early end" 1 \
    "$(env --default-signal vanishing/scripts/judge.sh "${right[@]:1}" 2>&"$closed" || echo $?)"

mkdir posix
ln -s "$(type -P bash)" posix/sh # As on macOS.
for shell in dash posix/sh; do
    "$shell" "$project/scripts/judge.sh" --command 'shopt -q -o posix || echo 92' boj9663 "from notepad.in" >report 2>&1 || true
    expect "started by $shell" "1 passed, 0 failed" "$(tail -n 1 report)"
done

mkdir relative links
expect "a relative TMPDIR" 0 "$(TMPDIR=relative judge "${ninety_two[@]}" boj9663 "from notepad.in")"
ln -s "$project/scripts/judge.sh" "$project/scripts/bench.sh" links
ln -s links/judge.sh links/bench.sh .
./judge.sh --command 'echo 92' boj9663 >report || true
says "1 passed, 13 failed"
# The copy has no sources, so the benchmark ends by naming the first that it wants.
TMPDIR=relative ./bench.sh >report 2>&1 || true
says "$(cd -P "$project" && pwd)/src/bin/boj9663.rs"
cp -R "$root/src" "$project"
cp "$root"/testdata/modified_knight/largest_values.{in,out} "$project/testdata/modified_knight"
expect "a bare run judges both programs" "0: 15 passed, 0 failed" "$(judge): $(tail -n 1 report)"

# Rustup chooses a toolchain by the folder that rustc is run in, so this rustc notes it.
mkdir noting caller stubs
cat >noting/rustc <<END
#!/bin/sh
pwd -P >>"$work/folders"
exec "$(type -P rustc)" "\$@"
END
chmod +x noting/rustc
cp -R "$root"/{scripts,src,testdata} stubs
echo 'fn main() {}' | tee stubs/src/*/*.rs >/dev/null # They end the benchmark at its first answer.
for script in judge bench; do
    : >"$work/folders"
    PATH=$PWD/noting:$PATH env -C caller "../stubs/scripts/$script.sh" >report 2>&1 || true
    expect "$script.sh runs rustc in the caller's folder" "$(pwd -P)/caller" "$(sort -u "$work/folders")"
    expect "and writes nothing there" "" "$(ls -A caller)"
done
cat >noting/rustc <<END
#!/bin/sh
[ -e "$work/tried" ] && exec "$(type -P rustc)" "\$@"
touch "$work/tried"
echo "error: could not download" >&2
exit 1
END
expect "a rustc that fails once" 1 "$(PATH=$PWD/noting:$PATH judge boj9663)"
says "rustc failed" "could not download" && omits passed
cat >noting/rustc <<'END'
#!/bin/sh
echo "cannot write $*"
[ "$1" = -V ]
END
expect "a rustc that fails to build" 1 "$(PATH=$PWD/noting:$PATH judge boj9663)" && says "rustc failed"
expect "is quoted with its paths, which may be at fault" 1 "$(grep -c '/build/Main.rs' report)"
# With either variable, Git Bash would hand a Windows rustc paths that it cannot find.
cat >noting/rustc <<END
#!/bin/sh
env | grep -E '^(MSYS_NO_PATHCONV|MSYS2_ARG_CONV_EXCL)=' || exec "$(type -P rustc)" "\$@"
exit 1
END
for variable in MSYS_NO_PATHCONV MSYS2_ARG_CONV_EXCL; do
    export "$variable=92"
    expect "a build ignores $variable" "AC 0" "$(PATH=$PWD/noting:$PATH verdict "${ninety_two[@]}" boj9663 "from notepad.in")"
    expect "but --command sees it" "AC 0" "$(eight "printenv $variable")"
    PATH=$PWD/noting:$PATH stubs/scripts/bench.sh >report 2>&1 || true
    says "CPU time"
    unset "$variable"
done
# A crash of rustc may leave a core, and one of a nightly rustc a report. This one crashes in both ways.
cat >noting/rustc <<END
#!/bin/sh
[ "\$1" = "\$CRASH_ON" ] || exit 0
echo nonsense | RUSTC_BOOTSTRAP=1 "$(type -P rustc)" -Z treat-err-as-bug -
kill -SEGV \$\$
END
for crash in "judge -V" "judge --edition" "bench --edition"; do
    read -r script flag <<<"$crash"
    (ulimit -S -c hard && CRASH_ON=$flag PATH=$PWD/noting:$PATH env -C caller "../stubs/scripts/$script.sh") >report 2>&1 || true
    says "unexpectedly panicked"
    expect "$script.sh leaves nothing of a rustc $flag that crashes" "" "$(ls -A caller)"
done

# noexec COMMAND...: as `judge`, with TMPDIR on a mount that forbids running programs.
noexec() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare -r -m sh -c 'mount -t tmpfs -o noexec none "$TMPDIR" && exec "$@"' sh "$@" >report 2>&1 && echo 0 || echo $?
}
if [ "$(noexec true)" = 0 ]; then
    expect "a noexec TMPDIR" 1 "$(noexec stubs/scripts/judge.sh)" && says "set TMPDIR"
    expect "is one error" "1 error:" "$(grep -c '' report) $(cut -d ' ' -f 1 report)"
    expect "for the benchmark too" 1 "$(noexec stubs/scripts/bench.sh)" && says "set TMPDIR"
    expect "but not for --command" 0 "$(noexec "${right[@]}")"
else
    echo "note: a noexec TMPDIR is unchecked, because this system allows no private mount"
fi

expect "no file is left" "" "$(find relative "$TMPDIR" -mindepth 1)"
