# Says on each pull request which function got slower. The runs on main make the base.
name: Performance
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  actions: read # To find the base commit's artifact.
  pull-requests: write # To comment. A fork's run lacks it, and has the job summary alone.

jobs:
  benchmark:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: make
      - run: for run in 1 2 3 4 5; do make benchmark PROFILES="profiles/run-$run"; done

      - uses: OWNER/profsym@main
        id: profsym
        with:
          path: profiles
          symbols: build
          upload-as: profiles
          upload-page: true
          compare-with: artifact
          comment: true
          fail-on-regression: ${{ github.event_name == 'pull_request' }}

      - if: ${{ !cancelled() && steps.profsym.outputs.verdict == 'slower' }}
        run: echo "Start with $CULPRIT."
        env:
          CULPRIT: ${{ steps.profsym.outputs.culprit }}
