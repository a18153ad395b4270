#!/usr/bin/env bash
# Whichever tool fails, scripts/judge.sh gives the right verdict, or an error and no verdict.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=.ci/tools.sh
. "$root/.ci/tools.sh"
make_work_folder
cd "$work"
export TMPDIR=$work REAL_PATH=$PATH CALLS=$work/calls

# The judge's whole PATH is links to this stand-in, so a tool that is not listed here is missed at once.
# It notes each call, without the folder that differs from run to run, and fails the one that is BROKEN.
mkdir tools
cat >stand-in <<'END'
#!/bin/bash
call=${0##*/} PATH=$REAL_PATH
for word in "$@"; do call+=" ${word/#*\/judge.[0-9]*\//}"; done
call=${call//$'\n'/ }
echo "$call" >>"$CALLS"
[ "$call" = "$BROKEN" ] || exec "${0##*/}" "$@"
[ -n "$LAST_WORDS" ] || exit 1
echo "$LAST_WORDS"
exit 2
END
chmod +x stand-in
for tool in awk cat cmp cut dirname grep head iconv ls mkdir od ps rm rustc sed sleep sort tail time tr true wc; do
    ln -s ../stand-in "tools/$tool"
done
# This copy acts as on a system that has no /bin/ls, which the judge would take before the stand-in.
cp -R "$root/scripts" .
sed -i 's|PATH=/bin:|PATH=/absent:|' scripts/judge/tools.sh
printf '\377\3768\0\n\0' >utf16.in
echo 92 >utf16.out

# outcome BROKEN ARGUMENT...: prints the verdict, or "error" for a run that says why it gave none.
outcome() {
    local status=0
    BROKEN=$1 PATH=$work/tools \
        "$BASH" scripts/judge.sh "${@:2}" boj9663 utf16.in >report 2>errors || status=$?
    case "$(awk '/^[A-Z]+ / { print $1 }' report) $status" in
        " 1") if [ -s errors ]; then echo error; else echo silence; fi ;;
        " 0" | [!A]*" 0") echo "a false success" ;;
        *) awk '/^[A-Z]+ / { print $1 }' report ;;
    esac
}

# survives VERDICT LAST_WORDS ARGUMENT...: breaks each call that a sound run makes, one at a time.
survives() {
    local call found
    export LAST_WORDS=$2
    : >calls
    expect "with sound tools" "$1, " "$(outcome "" "${@:3}"), $(cat errors)"
    sort -u calls >sound
    while IFS= read -r call; do
        found=$(outcome "$call" "${@:3}" </dev/null)
        [ "$found" = error ] || expect "when this fails: $call" "$1" "$found" >/dev/null
    done <sound
    echo "ok: $1 or an error, whichever of $(grep -c '' sound) calls fails"
}

survives AC "" --command 'echo "92 "'
survives WA 92 --command 'echo 92; echo more'
survives MLE "" --command 'echo MemoryError >&2; exit 1'
survives MLE "" --command 'echo Exception in thread >&2; echo MemoryError >&2'
survives TLE "" --command 'while :; do :; done' --time-limit 0.2
survives AC "" --source "$root/.ci/attempts/ac_untidy.rs"

mkdir no_linker
ln -s "$(type -P false)" no_linker/cc
expect "without a linker" error "$(REAL_PATH=$work/no_linker:$PATH outcome "" --source "$root/.ci/attempts/ac_untidy.rs")"
