#!/usr/bin/env bash
# Records one of sets/ as DIR/SET/profiles/LABEL.PROGRAM.METHOD.json.gz, with its programs in DIR/SET/bin.
# Usage: scripts/calibrate/record.sh DIR first|second|held-out      A capture that exists is kept.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
programs=$here/programs
[ $# = 2 ] && [ -e "$here/sets/$2.sh" ] || { echo "Usage: $0 DIR first|second|held-out" >&2 && exit 2; }
samply=${PROFSYM_SAMPLY:-$(node "$here/../../dist/cli.js" toolchain fetch samply --patched)}
mkdir -p "$1/$2"/{bin,profiles}
cd "$1/$2"
seq 1 300000 | rev >bin/text

keep_fp=(-fno-omit-frame-pointer -mno-omit-leaf-frame-pointer)
build() { [ -e "bin/$1" ] || "$2" -o "bin/$1" "${@:3}"; }
go_build() { go build "$@"; }

# [rate='PERF FLAGS'] capture PROGRAM 'LABEL:METHOD ...' COMMAND...
# A method is none, fp, or the size of a DWARF stack dump; a k before it samples the kernel too.
capture() {
  local program=$1 plan=$2 item method event graph output
  for item in $plan; do
    method=${item#*:} event=cpu-clock:u
    output=profiles/${item%:*}.$program.$method.json.gz
    [ -e "$output" ] && continue
    [[ $method == k* ]] && event=cpu-clock method=${method#k}
    case $method in
      none) graph=() ;;
      fp) graph=(--call-graph fp) ;;
      *) graph=(--call-graph "dwarf,$method") ;;
    esac
    perf record -q -N ${rate:--F 999} -m 4M -e $event "${graph[@]}" -o perf.data -- "${@:3}" >/dev/null
    "$samply" import perf.data --save-only -o "$output" >/dev/null 2>&1
    rm perf.data
  done
}

# Sampling the kernel needs root, or perf_event_paranoid at 1 or less.
can_sample_kernel() { perf record -q -N -e cpu-clock:k -o bin/probe.data -- true 2>/dev/null; }

source "$here/sets/$2.sh"
