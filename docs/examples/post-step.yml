# One step before the tests. It works when the job ends, however the tests did.
name: Tests
on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6

      - uses: OWNER/profsym@main
        with:
          when: post
          path: profiles
          symbols: build
          upload-as: profiles # No ordinary step runs after a post step, so the action uploads.

      - run: make
      - run: make test # Leaves profiles in profiles/.
