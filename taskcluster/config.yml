trust-domain: profsym
task-priority: low

index:
  products: [profsym]

taskgraph:
  repositories:
    profsym:
      name: profsym

profsym:
  # Where profsym's files lie in this repository.
  path: .
  # What a task that profiles fetches from its dependency named `build`.
  symbols: target.crashreporter-symbols.zip

# One alias a platform. Point them at your own pools.
workers:
  aliases:
    images: &linux
      provisioner: '{trust-domain}-{level}'
      worker-type: '{alias}'
      implementation: docker-worker
      os: linux
    linux-x64: *linux
    # The in-tree Docker image is for x64, so these tasks run on the machine itself.
    linux-arm64:
      <<: *linux
      implementation: generic-worker
    darwin-x64: &macos
      provisioner: '{trust-domain}-{level}'
      worker-type: '{alias}'
      implementation: generic-worker
      os: macosx
    darwin-arm64: *macos
    win32-x64:
      <<: *macos
      os: windows
