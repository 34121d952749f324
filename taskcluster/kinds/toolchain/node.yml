# The arguments are a release, the end of its archive's name, and that archive's line in SHASUMS256.txt.
task-defaults:
  description: Node.js, for tasks that have none
  run:
    using: toolchain-script
    script: node.sh
    toolchain-artifact: public/build/node.tar.gz

linux-x64-node:
  run:
    arguments: [v24.11.1, linux-x64.tar.gz, 58a5ff5cc8f2200e458bea22e329d5c1994aa1b111d499ca46ec2411d58239ca]

linux-arm64-node:
  run:
    arguments:
      [v24.11.1, linux-arm64.tar.gz, 0dc93ec5c798b0d347f068db6d205d03dea9a71765e6a53922b682b91265d71f]

darwin-x64-node:
  run:
    arguments: [v24.11.1, darwin-x64.tar.gz, 096081b6d6fcdd3f5ba0f5f1d44a47e83037ad2e78eada26671c252fe64dd111]

darwin-arm64-node:
  run:
    arguments:
      [v24.11.1, darwin-arm64.tar.gz, b05aa3a66efe680023f930bd5af3fdbbd542794da5644ca2ad711d68cbd4dc35]

win32-x64-node:
  run:
    arguments: [v24.11.1, win-x64.zip, 5355ae6d7c49eddcfde7d34ac3486820600a831bf81dc3bdca5c8db6a9bb0e76]
