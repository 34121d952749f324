"""Names other tasks' artifacts as arguments of `profsym diff` and `profsym report merge`, which fetch them."""

import fnmatch
import posixpath

from taskgraph.util.taskcluster import get_artifact_prefix

REPORT = "profsym-report*.json"


def side_flags(config, name, task, side, sources):
    """`--base` or `--new`, for each dependency that a source names, or for a `task:` or `index:` source."""
    flags = []
    for source in [sources] if isinstance(sources, str) else sources:
        where, slash, artifact = source.partition("/")
        if artifact:
            allow(task, artifact)
        if where.startswith(("task:", "index:")):
            try:
                flags += [f"--{side}", source.format(**config.params)]
            except KeyError as error:
                raise Exception(f"{name}: profsym.{side} has {{{error.args[0]}}}, which is no parameter.")
            continue
        dependencies = fnmatch.filter(sorted(task.get("dependencies", {})), where)
        if not dependencies:
            raise Exception(
                f"{name}: profsym.{side} names {where}, which is none of the task's dependencies. "
                "Give the name of one, or index:PATH."
            )
        for dependency in dependencies:
            flags += [f"--{side}", {"task-reference": f"task:<{dependency}>{slash}{artifact}"}]
    return flags


def with_reports_as_arguments(config, task, arguments):
    """run-task gives up on a fetch that is missing, and then the merge could not name the shard."""
    fetches = task.get("fetches", {})
    reports, emptied, filled = [], set(), set()
    for dependency, label in sorted(task.get("dependencies", {}).items()):
        for fetch in list(fetches.get(dependency, [])):
            entry = {"artifact": fetch} if isinstance(fetch, str) else fetch
            folder = posixpath.normpath(f"/fetches/{entry.get('dest', '')}")
            upstream = config.kind_dependencies_tasks.get(label)
            if not upstream or not fnmatch.fnmatch(posixpath.basename(entry["artifact"]), REPORT):
                filled.add(folder)
                continue
            artifact = f"{get_artifact_prefix(upstream)}/{entry['artifact']}"
            allow(task, artifact)
            reports.append({"task-reference": f"task:<{dependency}>/{artifact}"})
            fetches[dependency].remove(fetch)
            emptied.add(folder)
    gone = tuple(emptied - filled)
    return [word for word in arguments if not f"/{word}".rstrip("/").endswith(gone)] + reports


def allow(task, artifact):
    """A private artifact, or a folder of them, comes through the task's proxy."""
    if artifact.split("/")[0] == "public":
        return
    task.setdefault("worker", {})["taskcluster-proxy"] = True
    scope = f"queue:get-artifact:{artifact}*"
    if scope not in task.setdefault("scopes", []):
        task["scopes"].append(scope)
