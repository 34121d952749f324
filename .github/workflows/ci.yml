name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - name: The pins are sound, and the committed module is not stale
        run: node dist/cli.js pins check
      - name: The committed action is what the source builds
        run: npm run check:action

  test:
    strategy:
      fail-fast: false
      matrix:
        # The runner for ARM Linux has no Chrome, so only the job `action` runs there.
        os: [ubuntu-24.04, macos-15-intel, macos-15, windows-2025]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      PROFSYM_HOME: ${{ github.workspace }}/out/store
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: '3.13'

      # The runners come with Rust and Chrome. The tests start these programs too.
      - uses: mamba-org/setup-micromamba@v2
        id: conda
        with:
          environment-name: tests
          create-args: >-
            --channel conda-forge actionlint bzip2 xz zstd
            ${{ runner.os != 'Linux' && 'clang lld llvm-tools' || '' }}
          init-shell: none
      - run: printf '%s\n' "$PREFIX/bin" "$PREFIX/Library/bin" >>"$GITHUB_PATH"
        env:
          PREFIX: ${{ steps.conda.outputs.environment-path }}
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes clang dwz elfutils gcc-mingw-w64-x86-64-win32 lld llvm mold uftrace "linux-tools-$(uname -r)"
          sudo sysctl kernel.perf_event_paranoid=2
      - run: rustup target add wasm32-unknown-unknown

      - name: Keep the tools that are built from their pinned source
        uses: actions/cache@v5
        with:
          path: out/store
          key: store-${{ matrix.os }}-${{ hashFiles('pins.json') }}
      - run: npm ci
      - run: npm test
      - name: The package works outside the checkout
        run: npm run test:package

  # The committed action on a real runner, with the real cache and no npm install.
  action:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        id: profsym
        with:
          path: example/profiles
          symbols: example/symbols
          out: out/example
          fail-on: warning
          upload-as: example-${{ matrix.os }}
      - run: test "$SYMBOLICATED" = 1
        env:
          SYMBOLICATED: ${{ steps.profsym.outputs.symbolicated }}
