#!/usr/bin/env bash
# With BusyBox's tools, as on Alpine, the judge keeps its limits.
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

leaves_nothing
