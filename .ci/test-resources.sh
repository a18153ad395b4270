#!/usr/bin/env bash
# The programs keep to their memory on any number of cores, start no thread on a judge's cases, and
# show progress only on a terminal.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder
cd "$work"
for file in src/bin/boj9663 src/bin/modified_knight .ci/many_cores; do
    rustc --edition 2021 -O "$root/$file.rs"
done

# limited OPTION KB COMMAND...
limited() { (ulimit "$1" "$2" && exec "${@:3}"); }
expect "boj9663 with a 256 KB stack" "${QUEENS_COUNTS[*]:0:15}" "$(seq 0 14 | answers limited -s 256 ./boj9663)"
expect "modified_knight with a 256 KB stack" 55 "$(echo 8 2 4 4 | answers limited -s 256 ./modified_knight)"
for program in boj9663 modified_knight; do
    expect "$program refuses an endless line within 64 MB" \
        "error: case 1: a line, or a UTF-16 file, must be at most 16 MiB exit 1" \
        "$(answers limited -v 65536 "./$program" </dev/zero)"
done
expect "64 cores within 128 MB of addresses" "${QUEENS_COUNTS[*]:16:3}" \
    "$(seq 16 18 | answers limited -v 131072 ./many_cores)"

# within MB PROGRAM: prints the last answer, and whether the peak memory stayed within MB.
within() {
    env time -f %M -o peak "$2" | tail -n 1
    [ "$(cat peak)" -le $(($1 * 1000)) ] || echo "but used $(cat peak) KB"
}
expect "many cases of 14 within 6 MB" 365596 "$(yes 14 | head -n 100 | within 6 ./boj9663)"
expect "64 cores, many cases to 18 within 64 MB" 666090624 "$(printf '%s\n' 17{,,,,,,,} 18{,,} | within 64 ./many_cores)"
expect "64 cores, 19 and 20 within 128 MB" 39029188884 "$(seq 19 20 | within 128 ./many_cores)"
expect "three million cases within 6 MB" 55 "$(yes 8 2 4 4 | head -n 3000000 | within 6 ./modified_knight)"
expect "a line of 8 MB within 8 MB more" 55 "$(yes 8 2 4 4 | head -n 1000000 | tr '\n' ' ' | within 14 ./modified_knight)"
# A space of three bytes in UTF-8 grows the most.
expect "8 MB of UTF-16 within 32 MB more" 92 \
    "$(python3 -c 'import sys; sys.stdout.buffer.write(("\u3000" * 4000000 + "8").encode("utf-16"))' | within 38 ./boj9663)"

# threads PROGRAM: prints whether it starts any.
threads() {
    valgrind --tool=none --trace-syscalls=yes --log-file=calls "$1" >answers || echo "it failed"
    if grep -q sys_clone calls; then echo some; else echo none; fi
}
expect "threads to N = 15" none "$(seq 0 15 | threads ./boj9663)"
expect "threads in the knight" none "$(echo 8 2 4 4 | threads ./modified_knight)"
if [ "$(nproc)" -gt 1 ]; then
    expect "threads at N = 16" some "$(echo 16 | threads ./boj9663)"
else
    echo "note: on one core no thread ever starts, so the two checks above prove nothing"
fi

# No thread can have this stack, so N = 20 takes seconds however many cores there are.
alone="echo 20 | env RUST_MIN_STACK=$((1 << 62)) ./boj9663"
expect "no progress in a pipe" 39029188884 "$(answers sh -c "$alone")"
script -qec "$alone" /dev/null >terminal </dev/null
expect "progress on a terminal, erased before the answer" " 99%|    |39029188884|" \
    "$(tr '\r' '|' <terminal | tail -c 23)"
