"""The kernel's limits. They lie just past the suite's, so that the meter sees which was passed."""

import os
import re
import resource
import sys
from pathlib import Path

from grader.model import Limits
from grader.run.workspace import Workspace


def _tasks_of_others(space: Workspace) -> int | None:
    """How many tasks count toward the process limit besides the program's; None if unknown."""
    spawner_counts = space.sandbox.name == "bubblewrap"
    if space.user is not None:
        return int(spawner_counts)
    if sys.platform != "linux":
        return None
    kernel = tuple(map(int, re.findall(r"\d+", os.uname().release)[:2]))
    if spawner_counts and kernel >= (5, 14):
        return 1
    # All of this user's tasks count. Leave room for other workers; the meter holds the real limit.
    return int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2]) + 1024


def rlimits(limits: Limits, space: Workspace) -> list[tuple[int, int]]:
    other_tasks = _tasks_of_others(space)
    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: limits.file_size + 1,
        resource.RLIMIT_NOFILE: 256,
    }
    if other_tasks is not None:
        wanted[resource.RLIMIT_NPROC] = other_tasks + limits.processes + 1
    if sys.platform == "linux":
        wanted[resource.RLIMIT_STACK] = 8 << 20
        # Not RLIMIT_AS: runtimes reserve far more address space than they use.
        wanted[resource.RLIMIT_DATA] = 2 * limits.memory + (1 << 30)
    ceilings = {kind: resource.getrlimit(kind)[1] for kind in wanted}
    return [
        (kind, value if ceilings[kind] == resource.RLIM_INFINITY else min(value, ceilings[kind]))
        for kind, value in wanted.items()
    ]
