# Fails when the Firefox Profiler has released a format that the symbolicator doesn't read.
name: Formats

on:
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm install --ignore-scripts --prefix "$RUNNER_TEMP/profiler-cli" @firefox-devtools/profiler-cli@latest
      - run: npm run test:corpus -- --selectProjects newest-format
        env:
          PROFILER_CLI: ${{ runner.temp }}/profiler-cli/node_modules/.bin/profiler-cli
