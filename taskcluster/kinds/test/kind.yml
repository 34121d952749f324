# An example: tests that profile. The transform adds the fetches and `profsym exec`.
kind-dependencies: [build, docker-image, toolchain]

transforms:
  - profsym_taskgraph.profiling:transforms

task-defaults:
  description: Stands for a harness that leaves a raw profile in the upload folder
  profsym: true
  dependencies:
    build: build-example
  worker:
    max-run-time: 1800
  run:
    using: run-task
    cwd: '{checkout}'
    command: mkdir -p $UPLOAD_DIR && cp example/profiles/* $UPLOAD_DIR

tasks:
  linux-x64:
    worker-type: linux-x64
    # Where a later push's `compare` task finds it.
    index: { product: profsym, job-name: test-linux-x64 }
    worker:
      docker-image: { in-tree: profsym }
  linux-arm64:
    worker-type: linux-arm64
  darwin-x64:
    worker-type: darwin-x64
  darwin-arm64:
    worker-type: darwin-arm64
  win32-x64:
    worker-type: win32-x64
