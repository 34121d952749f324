#!/usr/bin/env bash
# Installs the programs that the tests start, where they are missing. For Debian; run it after `npm ci`.
set -euo pipefail
cd "$(dirname "$0")/.."

ACTIONLINT_VERSION=1.7.12

# PROGRAM:PACKAGE
NEEDED=(
  bzip2:bzip2 chromium:chromium clang:clang curl:curl gcc:gcc git:git ld.lld:lld llvm-symbolizer:llvm
  objcopy:binutils openssl:openssl perf:linux-perf setpriv:util-linux uftrace:uftrace unzip:unzip
  xz:xz-utils zstd:zstd
)

has() { command -v "$1" >/dev/null; }

missing=()
for pair in "${NEEDED[@]}"; do has "${pair%%:*}" || missing+=("${pair##*:}"); done
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)

if [ ${#missing[@]} -gt 0 ]; then
  if ! has apt-get; then
    echo "Install what Debian calls ${missing[*]}, and run this again." >&2
    exit 1
  fi
  echo "Installing ${missing[*]}"
  as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "${missing[@]}" >/dev/null
fi

# Debian has no actionlint. npm puts node_modules/.bin on the PATH of its scripts.
if ! has actionlint; then
  echo "Installing actionlint"
  if has micromamba; then
    prefix=$PWD/node_modules/.cache/actionlint
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "actionlint=$ACTIONLINT_VERSION"
    ln -sf "$prefix/bin/actionlint" node_modules/.bin/
  elif has go; then
    GOBIN=$PWD/node_modules/.bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION"
  else
    echo "Install actionlint, or micromamba or Go to get it with, and run this again." >&2
    exit 1
  fi
fi

# The first time, cargo builds these from their pinned source.
node dist/cli.js toolchain fetch samply dump_syms >/dev/null
