"""What differs between workers: the platform, where files lie, and how a command is spelled."""

import posixpath
import re

from taskgraph.transforms.run.run_task import EXEC_COMMANDS
from taskgraph.util.workertypes import worker_type_implementation

PLATFORMS = ("linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64")
SYSTEMS = {"linux": "linux", "macosx": "darwin", "windows": "win32"}
ARM = re.compile(r"arm64|aarch64|-m\d\b")


def in_quotes(text):
    """What stands for `text` between quotes. A doubled quote keeps both cmd.exe and the C runtime inside them."""
    text = text.rstrip("\r\n")
    if re.search(r"[\r\n]", text):
        raise Exception(f"A Windows worker can't be given a line break, as in {text!r}. Write it on one line.")
    return re.sub(r'(\\*)("|$)', lambda match: match[1] * 2 + match[2] * 2, text)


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

    def harness(self, command, shell):
        """What run-task would have started. On Windows, a list's words stay as they are, quoted by their author."""
        if isinstance(command, list):
            return [self.literal([word])[0] if isinstance(word, dict) else word for word in command]
        if isinstance(command, dict):
            return [*EXEC_COMMANDS[shell], *self.literal([command])]
        return [*EXEC_COMMANDS[shell], f'"{command}"' if self.is_windows else command]

    def literal(self, words):
        """Spells words so that each reaches the program as it is."""
        return [self.for_batch_file(word) for word in words] if self.is_windows else words

    def for_batch_file(self, word):
        """taskgraph joins a Windows command with spaces, and generic-worker writes that line into a batch file."""
        if isinstance(word, str):
            return word if re.fullmatch(r"[\w./\\:=@+-]+", word) else f'"{in_quotes(word).replace("%", "%%")}"'
        # A reference can't be joined, but taskgraph resolves one in a variable.
        variable = f"PROFSYM_WORD_{sum(name.startswith('PROFSYM_WORD_') for name in self.env) + 1}"
        self.env[variable] = {kind: in_quotes(text) for kind, text in word.items()}
        return f'"%{variable}%"'

    def profsym_command(self, node_dest):
        """Starts the fetched wrapper. It passes any further words on."""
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
