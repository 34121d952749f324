# The wrapper and the symbolicator are JavaScript, so one artifact of each serves every platform.
# The wrapper carries the samply-wasm module.
profsym:
  description: The profsym wrapper
  profsym-tool: profsym

symbolicator:
  description: The pinned symbolicator
  profsym-tool: symbolicator

native:
  description: The pinned {matrix[tool]} for {matrix[platform]}
  profsym-tool: '{matrix[tool]}'
  worker-type: '{matrix[platform]}'
  matrix:
    set-name: '{matrix[platform]}-{matrix[tool]}'
    substitution-fields: [description, profsym-tool, worker-type]
    platform: [linux-x64, linux-arm64, darwin-x64, darwin-arm64, win32-x64]
    tool: [samply, dump_syms]
