# Releases one tool: builds it natively for each platform, attests and publishes the archives, and opens
# the pull request that pins them. See docs/toolchain.md.
name: toolchain
run-name: Release ${{ inputs.tool }} ${{ inputs.version }}

on:
  workflow_dispatch:
    inputs:
      tool:
        description: The tool to release
        type: choice
        options: [samply, dump_syms, symbolicator]
      version:
        description: Its version; the pinned one, if that is not published yet
        required: true

permissions:
  contents: read

concurrency: toolchain-${{ inputs.tool }}

defaults:
  run:
    shell: bash

env:
  TOOL: ${{ inputs.tool }}
  VERSION: ${{ inputs.version }}
  # The compiler is an input of the archives, and their manifests name it.
  RUSTUP_TOOLCHAIN: 1.96.0

jobs:
  bump:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: node dist/cli.js pins bump "$TOOL" "$VERSION" | tee bump.md
      - uses: actions/upload-artifact@v7
        with:
          name: pins
          path: |
            pins.json
            bump.md

  # The module is committed, not published. `pins check` only compares digests; this proves its bytes.
  module:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Build the module, and compare it with the committed one
        run: |
          tar -xzf "$(node dist/cli.js toolchain build samply-wasm --out out)" -C out
          diff -r out/samply-wasm prebuilt/samply-wasm

  build:
    needs: bump
    strategy:
      matrix:
        # One archive of the symbolicator serves every platform.
        platform: ${{ fromJSON(inputs.tool == 'symbolicator' && '["linux-x64"]' || '["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"]') }}
    runs-on: ${{ fromJSON('{"linux-x64":"ubuntu-24.04","linux-arm64":"ubuntu-24.04-arm","darwin-x64":"macos-15-intel","darwin-arm64":"macos-15","win32-x64":"windows-2025"}')[matrix.platform] }}
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v8
        with:
          name: pins
      - name: Build, check the format and smoke-test
        run: node dist/cli.js toolchain build "$TOOL" --platform "$PLATFORM" --out out/archives
      - name: Build again, and compare
        if: matrix.platform == 'linux-x64'
        run: |
          node dist/cli.js toolchain build "$TOOL" --platform "$PLATFORM" --out out/again
          diff -r out/archives out/again
      - name: Symbolicate the example with the archive
        if: inputs.tool == 'samply'
        run: |
          tar -xzf out/archives/*.tar.gz -C out
          node dist/cli.js run example/profiles --symbols example/symbols --out out/example \
            --lookups native --samply out/samply/samply* --fail-on warning
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.platform }}
          path: out/archives

  publish:
    needs: [build, module]
    runs-on: ubuntu-24.04
    permissions:
      attestations: write
      contents: write
      id-token: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          name: pins
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
          path: out/archives
      - name: Pin the archives
        run: |
          node dist/cli.js pins record out/archives \
            --base-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$TOOL-$VERSION" | tee recorded.txt
          node dist/cli.js pins check --platform linux-x64 --platform linux-arm64 \
            --platform darwin-x64 --platform darwin-arm64 --platform win32-x64
      - uses: actions/attest-build-provenance@v3
        with:
          subject-path: out/archives/*.tar.gz
      - name: Publish them, and download them again
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release create "$TOOL-$VERSION" out/archives/*.tar.gz \
            --target "$GITHUB_SHA" --title "$TOOL $VERSION" --notes-file recorded.txt --latest=false
          node dist/cli.js pins check --online
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          { sed '/^| Archives /d; /^Until its archives/d' bump.md; echo; sed 's/^/- /' recorded.txt; } > body.md
          git switch --create "pin/$TOOL-$VERSION"
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --message "Pin $TOOL $VERSION" pins.json
          git push origin HEAD
          gh pr create --base "$GITHUB_REF_NAME" --title "Pin $TOOL $VERSION" --body-file body.md
