# One large batch on four machines, and one report for all of it.
name: Nightly profiles
on: workflow_dispatch

permissions:
  contents: read

jobs:
  capture:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: make symbols benchmark # Leaves symbols/ and profiles/.
      - uses: actions/upload-artifact@v7
        with:
          name: raw
          path: |
            profiles
            symbols

  symbolicate:
    needs: capture
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: raw
      - uses: OWNER/profsym@main
        with:
          path: profiles
          symbols: symbols
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          out: results
          upload-as: shard-${{ matrix.shard }}

  merge:
    needs: symbolicate
    if: ${{ !cancelled() }} # The merge names any shard that is missing.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: results
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm install --allow-git=root --prefix "$RUNNER_TEMP" git+https://github.com/OWNER/profsym.git#main
      - run: $RUNNER_TEMP/node_modules/.bin/profsym report merge --report results/profsym-report.json results
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: profiles
          path: results
