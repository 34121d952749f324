# An example: one large batch on three machines. The `merge` kind joins their reports.
kind-dependencies: [build, docker-image, toolchain]

transforms:
  - taskgraph.transforms.chunking:transforms
  - profsym_taskgraph.profiling:transforms

tasks:
  batch-{this_chunk}:
    description: Symbolicates one shard of a batch of raw profiles
    chunk:
      total-chunks: 3
      substitution-fields: [name, run.command]
    dependencies:
      build: build-example
    fetches:
      build: [profiles.tar.gz]
    worker-type: linux-x64
    worker:
      docker-image: { in-tree: profsym }
      max-run-time: 1800
    run:
      using: run-task
      checkout: false
      cwd: /builds/worker
      command: [profsym, run, fetches/profiles, '--shard={this_chunk}/{total_chunks}', --out=artifacts]
