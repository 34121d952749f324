"""Turns a task's `profsym-tool` into a toolchain-script whose digest follows that tool's own pin.

A bump of one tool therefore rebuilds only that tool.
"""

import hashlib
import json
import posixpath

from taskgraph.transforms.base import TransformSequence

from .workers import Worker

RECIPES = ["toolchain/archive/**", "toolchain/build/**"]
SYMBOLICATOR_SOURCES = ["symbolicator/**", "package-lock.json"]
WRAPPER_SOURCES = [
    "tasks/**",
    "toolchain/**",
    "prebuilt/**",
    "scripts/bundle.ts",
    "scripts/bundle/**",
    "package.json",
    "pins.json",
]
# The fields of a pin that say where a tool can be had, and not how it is built.
RESULTS = ("archives", "packaged", "upstream")

transforms = TransformSequence()


@transforms.add
def add_run(config, tasks):
    home = config.graph_config.get("profsym", {}).get("path", ".")
    # People edit this file, so it may have a BOM.
    pins = json.loads((config.graph_config.vcs_root / home / "pins.json").read_text("utf-8-sig"))["tools"]

    for task in tasks:
        tool = task.pop("profsym-tool", None)
        if tool is None:
            yield task
            continue

        worker = Worker(config, task)
        if tool == "profsym":
            script, arguments, sources = "wrapper.sh", [], SYMBOLICATOR_SOURCES + WRAPPER_SOURCES
        elif tool in pins:
            script, (arguments, sources) = "tool.sh", plan(tool, pins[tool], worker.platform)
        else:
            raise Exception(f"{task['name']}: pins.json has no tool {tool}. It has {', '.join(pins)}.")

        scripts = posixpath.join(home, "taskcluster/scripts/toolchain")
        resources = [posixpath.join(scripts, "prepare.sh"), *(posixpath.join(home, source) for source in sources)]
        task["run"] = {
            "using": "toolchain-script",
            "script": posixpath.relpath(posixpath.join(scripts, script), "taskcluster/scripts/toolchain"),
            "arguments": arguments,
            "resources": [posixpath.normpath(resource) for resource in resources],
            "toolchain-artifact": f"public/build/{tool}.tar.gz",
        }
        task.setdefault("fetches", {}).setdefault("toolchain", []).append(f"{worker.platform}-node")
        if not worker.is_docker:
            task["worker"].pop("docker-image", None)
            worker.env["UPLOAD_DIR"] = "public/build"
        yield task


def plan(tool, pin, platform):
    """The arguments of tool.sh, and the files on which its result depends."""
    archives = pin.get("archives", {})
    archive = archives.get(platform) or archives.get("any")
    if archive:
        # A rebuild with another compiler would not match the pin, so a published tool is passed on as it is.
        return ["fetch", tool, platform, archive["tree"]], []
    # The pin holds each patch's digest, and a build refuses any other file.
    inputs = json.dumps({key: value for key, value in pin.items() if key not in RESULTS}, sort_keys=True)
    sources = RECIPES + (SYMBOLICATOR_SOURCES if pin["source"]["kind"] == "package" else [])
    return ["build", tool, platform, hashlib.sha256(inputs.encode()).hexdigest()], sources
