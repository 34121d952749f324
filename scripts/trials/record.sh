#!/usr/bin/env bash
# Records a pool of runs of real programs for main.ts, as DIR/PROGRAM/run-N.json.gz. A run that exists is kept.
# Usage: scripts/trials/record.sh DIR [RUNS]      Needs perf, rustc, go, node, and a python3 with symbols.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
[ $# -ge 1 ] || { echo "Usage: $0 DIR [RUNS]" >&2 && exit 2; }
runs=${2:-40}
samply=${PROFSYM_SAMPLY:-$(node "$here/../../dist/cli.js" toolchain fetch samply --patched)}
mkdir -p "$1/.bin"
cd "$1"

capture() {
  mkdir -p "$1"
  for run in $(seq -w "$runs"); do
    [ -e "$1/run-$run.json.gz" ] && continue
    perf record -q -N -F 1999 -e cpu-clock:u --call-graph fp -o perf.data -- "${@:2}" >/dev/null
    "$samply" import perf.data --save-only -o "$1/run-$run.json.gz" >/dev/null 2>&1
    rm perf.data
  done
}

capture python "$(python3 -c 'import sys; print(sys.executable)')" -S -c '
import difflib, json, re
words = [str(i * 2654435761 % 99991) for i in range(60000)]
for _ in range(3): sorted(re.findall("[1-4]+0", json.dumps(json.loads(json.dumps(words)))))
difflib.SequenceMatcher(None, " ".join(words[:700]), " ".join(words[300:1000]), False).ratio()'
capture gofmt gofmt -l "$(go env GOROOT)/src/go/types"
[ -e .bin/words ] || rustc -O -g -o .bin/words "$here/../calibrate/programs/words.rs"
capture rust .bin/words
capture node node --jitless -e '
for (let i = 0; i < 6e4; i++) JSON.parse(JSON.stringify({ i, text: `${i}`.padEnd(40, "ab").split("b").sort() }))'
node "$here/../../dist/cli.js" run . --fail-on never
