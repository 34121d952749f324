# An example: says which function got slower since the push before, whose `test` task is found in the index.
kind-dependencies: [docker-image, test, toolchain]

transforms:
  - profsym_taskgraph.profiling:transforms

tasks:
  linux-x64:
    description: Compares this push's profiles with those of its base
    dependencies:
      test: test-linux-x64
    profsym:
      base: index:profsym.v2.{project}.revision.{base_rev}.profsym.test-linux-x64
      new: test
    worker-type: linux-x64
    worker:
      docker-image: { in-tree: profsym }
      max-run-time: 1800
    run:
      using: run-task
      checkout: false
      cwd: /builds/worker
      command: [profsym, diff, --report=artifacts/profsym-diff.json, --fail-on=regression]
