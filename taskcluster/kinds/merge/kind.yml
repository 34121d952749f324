# An example: one report for all the chunks of the `symbolicate` kind.
kind-dependencies: [docker-image, symbolicate, toolchain]

transforms:
  - taskgraph.transforms.from_deps:transforms
  - profsym_taskgraph.profiling:transforms

tasks:
  batch:
    description: Joins the shards' reports
    from-deps:
      kinds: [symbolicate]
      group-by: all
      unique-kinds: false
      set-name: false
      fetches:
        symbolicate:
          - artifact: profsym-report-{this_chunk}-of-{total_chunks}.json
    # Also after a chunk failed. The transform has profsym fetch the reports, so it names any that is missing.
    requires: all-resolved
    worker-type: linux-x64
    worker:
      docker-image: { in-tree: profsym }
      max-run-time: 600
    run:
      using: run-task
      checkout: false
      cwd: /builds/worker
      command: [profsym, report, merge, --report=artifacts/profsym-report.json]
