"""taskgraph transforms for profsym: `profiling` for tests, and `toolchains` for the tasks that make its tools."""
