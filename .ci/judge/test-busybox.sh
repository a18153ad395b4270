#!/usr/bin/env bash
# With the tools of Debian's BusyBox, the judge keeps its limits, and reports as it does with GNU's.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

mkdir busybox
ln -s "$(type -P busybox)" busybox/ps
ln -s "$(type -P busybox)" busybox/time
with_busybox() { PATH=$PWD/busybox:$PATH eight "$@"; }
expect "within the limit, with BusyBox" "AC 0" "$(with_busybox "$(hold 600 0.5)" --memory-limit 700)"
expect "a runaway that its ps shows in m" "MLE 1" "$(with_busybox "$(hold 600 60)")"
expect "and one that it shows in g" "MLE 1" "$(with_busybox "$(hold 1300 60)" --memory-limit 700)"
mkdir fraction
printf '#!/bin/sh\n%s "$@" | sed "s/[0-9]*$/9.8m/"\n' "$(type -P ps)" >fraction/ps
chmod +x fraction/ps
expect "a size of 9.8m is no runaway" "AC 0" "$(PATH=$PWD/fraction:$PATH eight 'sleep 0.3; echo 92')"
# Debian has one version at a time, so GNU's time stands in under the name of each.
rm busybox/time
cat >busybox/time <<END
#!/bin/sh
[ "\$1" = --help ] || exec "$(type -P time)" "\$@"
echo "BusyBox v\$VERSION (2024-01-01 00:00:00 UTC) multi-call binary." >&2
END
chmod +x busybox/time
for version in 1.27.2 1.36.1; do
    expect "the time of BusyBox $version" "AC 0" "$(VERSION=$version with_busybox 'echo 92' --memory-limit 1)"
    says "memory is unmeasured, because BusyBox's time"
done
for version in 1.37.0 1.40.0; do
    expect "the time of BusyBox $version" "MLE 1" "$(VERSION=$version with_busybox "$(hold 50 0)" --memory-limit 16)"
done

# All of its tools. Its time keeps quiet about its version, so that the judge uses even an old
# one, whose high readings need a high limit.
mkdir applets
busybox --install -s applets
rm applets/time
cat >applets/time <<END
#!/bin/sh
[ "\$1" = --help ] || exec "$(type -P busybox)" time "\$@"
END
chmod +x applets/time

# outcome OPTION...: the exit status and the report on N = 8, without the readings and a thread's number.
outcome() {
    judge "$@" --memory-limit 1000 boj9663 "$eight_in"
    sed -E "s/ +[0-9.]+ (s|MB) / /g; s/^( *thread 'main') \([0-9]+\)/\1/" report
}

# same_report WHAT OPTION...: leaves BusyBox's in the file "report".
same_report() {
    expect "$1, as with GNU's tools" "$(outcome "${@:2}")" "$(PATH=$PWD/applets:$PATH outcome "${@:2}")"
}

same_report "a panic" --source "$attempts/re_panic.rs" && says "no queens today"
same_report "a compile error" --source "$attempts/ce_after_warnings.rs" && says "mismatched types"
{ seq 99 && echo "Error: first" && seq 99 && echo "Error: last" && seq 99; } >noise
same_report "errors amid noise" --command 'cat noise >&2' && says "Error: first" "Error: last"
same_report "control characters" --command 'printf "9\b2"; printf "a\rb\033c\177d\te" >&2'
says 'got "9?2"' $'a?b?c?d\te'
sed 's/$/@0/' noise | tr @ '\000' >nuls
same_report "errors amid NULs" --command 'cat nuls >&2' && says "Error: first?0" "Error: last?0"
same_report "a thread that is refused memory" --command 'printf "Exception in thread\nMemoryError\n" >&2' && says MLE
same_report "a signal" --command 'kill -SEGV $$' && says "exit status 139: signal SIGSEGV" "bad index or pointer"
same_report "a status that is a signal's number" --command 'exit 11' && says "exit status 11" && omits SIGSEGV

leaves_nothing
