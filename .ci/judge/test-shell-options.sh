#!/usr/bin/env bash
# The caller's shell options do not change what judge.sh and bench.sh do, and theirs reach no program.
set -euo pipefail
# shellcheck source=.ci/judge/helpers.sh
. "$(dirname "$0")/helpers.sh"

# Like pyenv's, this shim is a Bash script that reads a variable which is not set.
mkdir shims
cat >shims/rustc <<END
#!/usr/bin/env bash
[ -z "\$SHIM_DEBUG" ] && exec "$(type -P rustc)" "\$@"
END
chmod +x shims/rustc
PATH=$PWD/shims:$PATH env SHELLOPTS=hashall "${right[0]}" "${ninety_two[@]}" boj9663 "$eight_in" >report 2>&1 || true
says "1 passed, 0 failed"
for options in SHELLOPTS=hashall BASHOPTS=extglob IFS=:; do
    env "$options" "${right[@]}" --command "printenv ${options%=*} || echo 92" >report 2>&1 || true
    expect "$options does not reach the attempt" "1 passed, 0 failed" "$(tail -n 1 report)"
done
expect "an exported variable named ending reaches the attempt" "AC 0" "$(ending=92 eight 'printenv ending')"

# The attempt gets AC, RE with an excerpt, and RE by a signal. The last two files are no cases.
mkdir cases
for name in 1.in 2.in 3.in '4\t.IN' .5.in; do echo "${name%.in}" >"cases/$name"; done
echo 92 | tee cases/{1,2,3}.out >/dev/null
cat >attempt.sh <<'END'
read -r n
case $n in
    1) printenv work || echo 92 ;;
    2) seq 99 >&2 ;;
    3) kill 0 ;;
esac
END

# outcome WORD...: all that the judge prints on stdout, but the readings, when those words start it.
outcome() {
    { "$@" "${right[0]}" --command 'sh attempt.sh' boj9663 cases . 2>errors || echo "exit $?"; } |
        sed -E 's/ +([0-9]+\.[0-9]+|-) (s|MB)//g'
}
plain=$(outcome bash | tee report)
says "AC  cases/1.in" "bytes cut]" "signal SIGTERM" "no cases in ." '4\t.IN is passed over' "1 passed, 3 failed"
for option in allexport errexit keyword noclobber noglob xtrace; do
    expect "SHELLOPTS=$option" "$plain" "$(outcome env SHELLOPTS=$option)"
done
strict_ifs="IFS=\$'\\n\\t'"
# shellcheck disable=SC2016 # The scripts expand it.
own_cd='cd() { local saved=$IFS; builtin cd "$@"; }'
for setting in 'shopt -s '{dotglob,failglob,nocaseglob,nocasematch,xpg_echo} 'set -euo pipefail' "GLOBIGNORE='*/2.in'" \
    "$strict_ifs" "$own_cd" "set -E; trap 'exit 1' ERR" "shopt -s expand_aliases; alias grep='grep --color'"; do
    echo "$setting" >settings
    expect "$setting in BASH_ENV" "$plain" "$(outcome env BASH_ENV="$PWD/settings")"
done
expect "bash -x" "$plain" "$(outcome bash -x)"
expect "traces the judge" 1 "$(grep -c -x '+* judge_case cases/1.in' errors)"
echo 'set -x' >settings
expect "set -x in BASH_ENV" "1 passed, 0 failed" \
    "$(BASH_ENV=$PWD/settings "${right[0]}" "${ninety_two[@]}" boj9663 "$eight_in" 2>errors | tail -n 1)"
echo 'answer() { echo 92; }' >settings
expect "--command reads BASH_ENV" "AC 0" "$(BASH_ENV=$PWD/settings eight answer)"

# An interactive shell has these two on. With monitor, the worker would be a background job of the
# terminal, and with history, the script's lines would join the user's own.
on_terminal "stty tostop; env SHELLOPTS=monitor $(printf '%q ' "${right[@]}")"
says "1 passed, 0 failed"
for script in judge bench; do
    env SHELLOPTS=history HISTFILE="$PWD/history" "$project/scripts/$script.sh" --help >/dev/null
    expect "$script.sh keeps out of the history" "" "$(cat history 2>/dev/null)"
done

# This rustc is such a shim too. Of what it builds, only the first rung works, and that takes some time.
cat >shims/rustc <<'END'
#!/usr/bin/env bash
! printenv IFS || exit
[ -z "$SHIM_DEBUG" ] && [ "$4" = --out-dir ] && cp rung "$5/$(basename "$6" .rs)"
END
cat >rung <<'END'
#!/bin/sh
[ "$1" = --brute-force ] && seq 3000000 >/dev/null && echo 352
END
chmod +x rung
# benchmark WORD...: prints the rungs that get a time above zero, and the errors, when those words start it.
benchmark() {
    PATH=$PWD/shims:$PATH "$@" "$project/scripts/bench.sh" 2>errors | sed -n -E 's/^\| (.*) \| [1-9][0-9.]* m?s .*/\1/p'
    grep -v '^+' errors
}
one_rung=$'brute force\nerror: ./queens gave a wrong answer'
for option in allexport hashall keyword noclobber posix xtrace; do
    expect "bench.sh with SHELLOPTS=$option" "$one_rung" "$(benchmark env SHELLOPTS=$option)"
done
for setting in 'set +o braceexpand' "$strict_ifs" 'declare -i IFS' "$own_cd" \
    "shopt -s expand_aliases; alias cat='cat -n'"; do
    echo "$setting" >settings
    expect "bench.sh with $setting in BASH_ENV" "$one_rung" "$(benchmark env BASH_ENV="$PWD/settings")"
done

leaves_nothing
