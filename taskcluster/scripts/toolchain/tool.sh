#!/usr/bin/env bash
# Usage: tool.sh build|fetch TOOL PLATFORM DIGEST
# Leaves TOOL.tar.gz, with the top folder TOOL/. DIGEST only names the pin in the task's index.
how=$1 tool=$2 platform=$3
source "$(dirname "$0")/prepare.sh"

if [ "$how" = build ]; then
  node dist/cli.js toolchain build "$tool" --platform "$platform" --out "$work/built"
  cp "$work/built/$tool"-*.tar.gz "$upload/$tool.tar.gz"
else
  MOZ_FETCHES_DIR='' PROFSYM_HOME=$work/store node dist/cli.js toolchain fetch "$tool" --require-pinned
  # Without COPYFILE_DISABLE, macOS adds files of its own, which would change the tree's digest.
  COPYFILE_DISABLE=1 tar -czf "$upload/$tool.tar.gz" -C "$work/store/tools/$tool"-* "$tool"
fi
