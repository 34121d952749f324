"""What differs between workers: the platform, where files lie, and how a command is spelled."""

import posixpath
import re

from taskgraph.transforms.run.run_task import EXEC_COMMANDS
from taskgraph.util.workertypes import worker_type_implementation

PLATFORMS = ("linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64")
SYSTEMS = {"linux": "linux", "macosx": "darwin", "windows": "win32"}
ARM = re.compile(r"arm64|aarch64|-m\d\b")


class Worker:
    def __init__(self, config, task, platform=None):
        alias = task["worker-type"]
        implementation, system = worker_type_implementation(config.graph_config, alias)
        # taskgraph knows a worker's system but not its processor, so that comes from the alias.
        self.platform = platform or f"{SYSTEMS.get(system, system)}-{'arm64' if ARM.search(alias) else 'x64'}"
        if self.platform not in PLATFORMS:
            raise Exception(
                f"profsym has no tools for {self.platform} (worker-type {alias}). "
                f"Set profsym.platform to one of {', '.join(PLATFORMS)}, or profsym to false."
            )
        self.is_windows = system == "windows"
        self.is_docker = implementation == "docker-worker"
        self.env = task.setdefault("worker", {}).setdefault("env", {})
        workdir = task.get("run", {}).get("workdir", "/builds/worker")
        self.default_upload_dir = f"{workdir}/artifacts" if self.is_docker else "artifacts"

    def through_shell(self, script, shell):
        """What run-task would have made of a command given as one string."""
        return [*EXEC_COMMANDS[shell], f'"{script}"' if self.is_windows else script]

    def profsym_command(self, node_dest):
        """Starts the fetched wrapper. Any further words reach it as they are."""
        if self.is_windows:
            # cmd.exe expands these, in the task's folder, before run-task makes MOZ_FETCHES_DIR absolute.
            fetches = self.env.get("MOZ_FETCHES_DIR", "fetches")
            fetches = fetches if re.match(r"[A-Za-z]:", fetches) else f"%CD%/{fetches}"
            binary = "node/node.exe"
        else:
            fetches, binary = "$MOZ_FETCHES_DIR", "node/bin/node"
        node = "node" if node_dest is None else f'"{posixpath.join(fetches, node_dest, binary)}"'
        words = [node, f'"{fetches}/profsym/dist/cli.js"']
        return words if self.is_windows else ["sh", "-c", f'exec {" ".join(words)} "$@"', "profsym"]
