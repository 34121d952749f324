#!/usr/bin/env bash
# Packs the wrapper with the top folder profsym/. It needs Node and nothing else.
source "$(dirname "$0")/prepare.sh"

mkdir "$work/profsym"
cp -R dist pins.json package.json LICENSE "$work/profsym"
tar -czf "$upload/profsym.tar.gz" -C "$work" profsym
