loader: taskgraph.loader.transform:loader

kind-dependencies: [docker-image]

transforms:
  - taskgraph.transforms.matrix:transforms
  - profsym_taskgraph.toolchains:transforms
  - taskgraph.transforms.run:transforms
  - taskgraph.transforms.cached_tasks:transforms
  - taskgraph.transforms.task:transforms

task-defaults:
  worker-type: linux-x64
  # Each runs only when a task needs it and the index does not have it yet.
  run-on-projects: []
  worker:
    docker-image: { in-tree: profsym }
    max-run-time: 3600
    env: {}

tasks-from: [tools.yml, node.yml]
