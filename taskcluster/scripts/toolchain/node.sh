#!/usr/bin/env bash
# Usage: node.sh VERSION ARCHIVE SHA256
# Checks an official Node.js release, and repacks it with the top folder node/.
set -euo pipefail
version=$1 archive=$2 sha256=$3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

name=node-$version-$archive
curl --fail --silent --show-error --location --retry 5 --output "$name" \
  "${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$version/$name"
echo "$sha256  $name" | sha256sum --check

mkdir unpacked
case $name in
  *.zip) unzip -q "$name" -d unpacked ;;
  *) tar -xf "$name" -C unpacked ;;
esac
mv unpacked/* node
mkdir -p "$UPLOAD_DIR"
tar -czf "$UPLOAD_DIR/node.tar.gz" node
