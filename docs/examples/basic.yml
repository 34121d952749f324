# One step after the tests. Replace OWNER/profsym@main with the repository and commit that you use.
name: Benchmarks
on: [push, pull_request]

permissions:
  contents: read

jobs:
  benchmark:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: make
      - run: make benchmark # Leaves profiles in profiles/.

      - uses: OWNER/profsym@main
        id: profsym
        if: ${{ !cancelled() }} # A failed benchmark's profile is the one you want most.
        with:
          path: profiles
          symbols: build
          out: symbolicated
          upload-as: profiles
          upload-page: true

      - if: ${{ steps.profsym.outputs.warnings > 0 }}
        run: echo "$COUNT profiles can't be trusted. See the job summary."
        env:
          COUNT: ${{ steps.profsym.outputs.warnings }}
