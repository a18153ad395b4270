#!/usr/bin/env bash
# The judge passes what is right, and fails what is wrong with the cause on the screen.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

# Each attempt's name begins with the verdict that it must get.
for attempt in "$attempts"/*.rs; do
    name=$(basename "$attempt" .rs) limit=30 outcome="1: 0 passed, 1 failed"
    case $name in
        tle_*) limit=0.5 ;;
        ac_*) outcome="0: 1 passed, 0 failed" ;;
    esac
    cp "$attempt" "my attempt.rs"
    found=$(verdict --source "my attempt.rs" --time-limit "$limit" boj9663 "$eight_in" | tr '[:upper:]' '[:lower:]')
    expect "$name" "${name%%_*} $outcome" "$found: $(tail -n 1 report)"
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
as_user=(env)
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

# What a failed run printed.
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
expect "and with noise after them" "RE 1" "$(eight '{ cat noise; seq 99; } >&2')" && says "Error: second"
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

leaves_nothing
