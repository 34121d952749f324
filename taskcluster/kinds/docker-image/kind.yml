loader: taskgraph.loader.transform:loader

transforms:
  - taskgraph.transforms.docker_image:transforms
  - taskgraph.transforms.cached_tasks:transforms
  - taskgraph.transforms.task:transforms

tasks:
  profsym: {}
