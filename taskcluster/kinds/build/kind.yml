# An example: stands for a build that publishes its symbols, and for a job that left raw profiles.
kind-dependencies: [docker-image]

tasks:
  example:
    description: Publishes the example's symbols and its raw profile
    worker-type: linux-x64
    worker:
      docker-image: { in-tree: profsym }
      max-run-time: 600
      env: { UPLOAD_DIR: /builds/worker/artifacts }
      artifacts: [{ type: directory, name: public/build, path: /builds/worker/artifacts }]
    run:
      using: run-task
      cwd: '{checkout}/example'
      command: >-
        mkdir -p "$UPLOAD_DIR" &&
        tar -czf "$UPLOAD_DIR/profiles.tar.gz" profiles &&
        cd symbols && python3 -m zipfile -c "$UPLOAD_DIR/target.crashreporter-symbols.zip" *
