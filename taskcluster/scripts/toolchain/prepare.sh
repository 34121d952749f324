# Sourced by tool.sh and wrapper.sh: builds profsym in its checkout, with the Node that the task fetched.
# shellcheck shell=bash
set -euo pipefail

mkdir -p "$UPLOAD_DIR"
# On Windows, pwd gives a path without a colon, which tar and PATH both need.
upload=$(cd "$UPLOAD_DIR" && pwd)
node_home=$(cd "$MOZ_FETCHES_DIR/node" && pwd)
export PATH="$node_home/bin:$node_home:$PATH"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
npm ci --no-audit --no-fund
