#!/usr/bin/env bash
# Packs the wrapper with the top folder profsym/. It needs Node and nothing else.
source "$(dirname "$0")/prepare.sh"

mkdir -p "$work/profsym/toolchain"
cp -R dist prebuilt pins.json package.json LICENSE "$work/profsym"
cp -R toolchain/patches toolchain/shim "$work/profsym/toolchain"
tar -czf "$upload/profsym.tar.gz" -C "$work" profsym
