"""Gives every task that profiles its fetches, and runs its command under `profsym exec`.

List it before taskgraph's `run` transforms, in a kind that depends on the `toolchain` kind.
"""

import re

from taskgraph.transforms.base import TransformSequence
from taskgraph.util.taskcluster import get_artifact_prefix

from .other_tasks import side_flags, with_reports_as_arguments
from .workers import Worker

OPTIONS = {
    "base": (str, list),
    "flags": list,
    "new": (str, list),
    "node": bool,
    "platform": str,
    "samply": bool,
    "symbols": (str, bool),
    "wrap": bool,
}
NODE_TOOLCHAIN = re.compile(r"(?:^|-)node(?:js)?(?:-(\d+))?$")
OLDEST_NODE = 20
DEFAULT_SYMBOLS = "target.crashreporter-symbols.zip"

transforms = TransformSequence()


@transforms.add
def add_profsym(config, tasks):
    for task in tasks:
        asked = task.pop("profsym", None)
        if asked is False or (asked is None and not profiles(task)):
            yield task
            continue

        name = task.get("label") or f"{config.kind}-{task['name']}"
        options = checked(name, {} if asked in (None, True) else asked)
        worker = Worker(config, task, options.get("platform"))
        node = add_tools(task, worker, options.get("node", True), options.get("samply", True))
        add_symbols(task, options.get("symbols", True), config)
        add_upload_dir(task, worker)
        if options.get("wrap", True):
            wrap_command(config, name, task, worker, node, options)
        task.setdefault("attributes", {})["profsym"] = True
        yield task


def profiles(task):
    """Whether a task that says nothing of profsym turns the Gecko profiler on, or calls profsym itself."""
    command = command_of(task)
    return (
        "MOZ_PROFILER_SHUTDOWN" in task.get("worker", {}).get("env", {})
        or "--gecko-profile" in str(command)
        or calls_profsym(command)
    )


def command_of(task):
    return task.get("run", {}).get("command", [])


def calls_profsym(command, *words):
    return isinstance(command, list) and command[: 1 + len(words)] == ["profsym", *words]


def checked(name, options):
    if not isinstance(options, dict):
        raise Exception(f"{name}: profsym can't be {options!r}. Give true, false, or a mapping of options.")
    for key, value in options.items():
        if key not in OPTIONS:
            raise Exception(f"{name}: profsym.{key} is no option. There are: {', '.join(OPTIONS)}.")
        if not isinstance(value, OPTIONS[key]):
            raise Exception(f"{name}: profsym.{key} can't be {value!r}. See docs/taskcluster.md.")
    return options


def word(flag):
    """YAML reads `4` as a number. A mapping is a task-reference, which taskgraph resolves later."""
    return flag if isinstance(flag, dict) else str(flag)


def artifact_of(fetch):
    return fetch if isinstance(fetch, str) else fetch["artifact"]


def add_fetch(task, kind, fetch):
    fetches = task.setdefault("fetches", {}).setdefault(kind, [])
    if artifact_of(fetch) not in map(artifact_of, fetches):
        fetches.append(fetch)


def add_tools(task, worker, fetch_node, fetch_samply):
    """Returns the folder below MOZ_FETCHES_DIR into which Node is unpacked, or None if it is on the PATH."""
    for name in ("profsym", "symbolicator"):
        add_fetch(task, "toolchain", name)
    if fetch_samply:
        add_fetch(task, "toolchain", f"{worker.platform}-samply")
    if calls_profsym(command_of(task), "symbols", "pack"):
        add_fetch(task, "toolchain", f"{worker.platform}-dump_syms")
    if not fetch_node:
        return None

    dest = ""
    for fetch in task["fetches"]["toolchain"]:
        match = NODE_TOOLCHAIN.search(artifact_of(fetch))
        if match and int(match[1] or OLDEST_NODE) >= OLDEST_NODE:
            return "" if isinstance(fetch, str) else fetch.get("dest", "")
        if match:
            dest = "profsym-node"  # The harness keeps its older Node in node/.
    ours = f"{worker.platform}-node"
    add_fetch(task, "toolchain", {"artifact": ours, "dest": dest} if dest else ours)
    return dest


def add_symbols(task, artifact, config):
    if artifact is True:
        artifact = config.graph_config.get("profsym", {}).get("symbols", DEFAULT_SYMBOLS)
    if artifact and "build" in task.get("dependencies", {}):
        # Left packed: profsym unpacks only the few libraries that were sampled.
        add_fetch(task, "build", {"artifact": artifact, "extract": False})


def add_upload_dir(task, worker):
    """Makes sure that the upload folder is published, and tells profsym under which name."""
    env = worker.env
    artifacts = task["worker"].setdefault("artifacts", [])
    folders = [artifact for artifact in artifacts if artifact["type"] == "directory"]
    upload = env.get("MOZ_UPLOAD_DIR") or env.get("UPLOAD_DIR")
    if not upload:
        # mozharness publishes its logs first, and has its harness write to this folder.
        paths = [folder["path"] for folder in folders]
        paths.sort(key=lambda path: "blobber_upload_dir" not in path)
        upload = env["UPLOAD_DIR"] = paths[0] if paths else worker.default_upload_dir

    for folder in folders:
        path = folder["path"].rstrip("/")
        if f"{upload}/".startswith(f"{path}/"):
            env["PROFSYM_ARTIFACT_PREFIX"] = folder.get("name", path).rstrip("/") + upload[len(path) :].rstrip("/")
            return
    # Otherwise the task's own folders may hold it under another spelling, which only the worker can tell.
    if not folders:
        env["PROFSYM_ARTIFACT_PREFIX"] = get_artifact_prefix(task)
        artifacts.append({"type": "directory", "name": get_artifact_prefix(task), "path": upload})


def wrap_command(config, name, task, worker, node, options):
    run = task.get("run", {})
    if run.get("using") != "run-task":
        raise Exception(
            f"{name}: profsym can only wrap the command of a task that uses run-task. "
            "Set profsym.wrap to false for the fetches alone, and call profsym from the harness."
        )
    command = run["command"]
    flags = [word(flag) for flag in options.get("flags", [])]
    for side in ("base", "new"):
        if side in options and not calls_profsym(command, "diff"):
            raise Exception(f"{name}: profsym.{side} is for a task whose command is [profsym, diff].")
        flags += side_flags(config, name, task, side, options.get(side, []))

    if calls_profsym(command):
        arguments = [word(each) for each in command[1:]]
        if calls_profsym(command, "report", "merge"):
            arguments = with_reports_as_arguments(config, task, arguments)
        # What follows `--` is the test's.
        end = arguments.index("--") if "--" in arguments else len(arguments)
        words = worker.literal([*arguments[:end], *flags, *arguments[end:]])
    else:
        words = ["exec", *worker.literal(flags), "--", *worker.harness(command, run.pop("exec-with", "bash"))]
    run["command"] = worker.profsym_command(node) + words
