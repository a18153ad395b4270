#!/usr/bin/env bash
# Java and Python exit with 0 when a thread dies. That is MLE if it was refused memory, and only then.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

# python_thread EXPRESSION: prints a command that evaluates it in a thread.
python_thread() {
    echo "python3 -c 'import threading; threading.Thread(target=lambda: $1).start()'"
}
greedy=$(python_thread 'bytearray(1 << 60)')
faulty=$(python_thread '1 / 0')
logged='echo MemoryError >&2'

cat >Threads.java <<'END'
class Greedy {
    public static void main(String[] arguments) {
        new Thread(() -> System.out.println(new int[100000000].length)).start();
    }
}

// It leaves Java no room to print the usual "Exception in thread".
class Hoarding {
    static Object[] kept;

    public static void main(String[] arguments) {
        new Thread(() -> { while (true) kept = new Object[] {kept}; }).start();
    }
}

class Faulty {
    public static void main(String[] arguments) {
        new Thread(() -> System.out.println(arguments[0])).start();
    }
}
END
javac Threads.java

for command in "$greedy" "echo 93; $greedy" 'java -Xmx200m Greedy' 'java -Xmx16m Hoarding'; do
    expect "$command" "MLE 1" "$(eight "$command")" && says "An allocation failed" && omits --ignore-stderr
    expect "and with --ignore-stderr" "MLE 1" "$(eight "$command" --ignore-stderr)" && says "An allocation failed"
done

for command in "$greedy; echo 92" "$logged; echo 92"; do
    expect "a right answer: $command" "RE 1" "$(eight "$command")"
    expect "and with --ignore-stderr" "AC 0" "$(eight "$command" --ignore-stderr)"
done

# Java echoes these options on stderr.
export JAVA_TOOL_OPTIONS=-XX:+HeapDumpOnOutOfMemoryError
warning='echo "warning: this may throw std::bad_alloc or java.lang.OutOfMemoryError" >&2'
for command in "$faulty" "$faulty; $warning" "$logged; $faulty" 'java Faulty' 'java -version' \
    "$warning; echo 93" "$logged; echo 93"; do
    expect "another failure: $command" "RE 1" "$(eight "$command")"
    expect "and with --ignore-stderr" "WA 1" "$(eight "$command" --ignore-stderr)"
done

leaves_nothing
