#!/usr/bin/env bash
# Installs the programs that the tests start, where they are missing. For Debian; run it after `npm ci`.
set -euo pipefail
cd "$(dirname "$0")/.."

ACTIONLINT_VERSION=1.7.12
RUST_VERSION=1.96.0
WASM_TARGET=wasm32-unknown-unknown

# PROGRAM:PACKAGE
NEEDED=(
  cabextract:cabextract debuginfod:debuginfod dpkg-deb:dpkg gcab:gcab rpmbuild:rpm
  bzip2:bzip2 chromium:chromium clang:clang curl:curl dwz:dwz eu-strip:elfutils g++:g++ git:git go:golang-go
  ld.lld:lld llvm-symbolizer:llvm mold:mold objcopy:binutils openssl:openssl perf:linux-perf setpriv:util-linux
  javac:default-jdk-headless uftrace:uftrace unzip:unzip x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32 xz:xz-utils zstd:zstd
)

has() { command -v "$1" >/dev/null; }

missing=()
for pair in "${NEEDED[@]}"; do has "${pair%%:*}" || missing+=("${pair##*:}"); done
[ -f /usr/include/gperftools/profiler.h ] || missing+=(libgoogle-perftools-dev)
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

# The first Python that writes a perf map, and the one whose stacks need profsym's help.
# pyenv has a shim of that name even where it would refuse to run it.
if ! python3.12 -V >/dev/null 2>&1; then
  echo "Installing Python 3.12"
  prefix=$PWD/node_modules/.cache/python
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge python=3.12
  ln -sf "$prefix/bin/python3.12" node_modules/.bin/
fi

if ! has cargo; then
  echo "Install Rust (https://rustup.rs), and run this again." >&2
  exit 1
fi

# The tests of the module's recipe build a tiny module of their own.
rust=$PWD/node_modules/.cache/rust
if [ ! -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ] && [ ! -d "$rust/lib/rustlib/$WASM_TARGET" ]; then
  echo "Installing Rust for WebAssembly"
  if has micromamba; then
    micromamba create --quiet --yes --prefix "$rust" --channel conda-forge \
      "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION"
  else
    rustup target add "$WASM_TARGET"
  fi
fi
