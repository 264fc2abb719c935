"""Which sandboxes work on this machine, and what each leaves open."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from grader.errors import InputError, MachineError
from grader.model import Limits, Sandbox, SandboxName, Suite
from grader.run.box import Box, Launch, SpawnerLost
from grader.run.isolation import landlock
from grader.run.isolation.users import capability_to_reach, spare_user
from grader.run.isolation.view import view_for
from grader.run.piped import run_piped
from grader.run.tools import tools_of
from grader.run.workspace import temporary_folder, workspace

BEST_FIRST: tuple[SandboxName, ...] = ("bubblewrap", "landlock")


def why_unavailable(name: SandboxName) -> str | None:
    """Tries the sandbox for real: being installed says little."""
    if sys.platform != "linux":
        return "it needs Linux"
    try:
        with (
            workspace(Sandbox(name)) as space,
            closing(Box(space, {}, Limits(), building=False)) as box,
        ):
            transcript = run_piped(box, Launch(["/bin/sh", "-c", ":"]))
    except (MachineError, SpawnerLost, OSError) as error:
        return str(error).rstrip(".") or "its first process died"
    return (
        None if transcript.ending == "exited" and not transcript.status else "a shell failed in it"
    )


def choose_sandbox(
    wanted: str, suite: Suite, private: Iterable[Path] = (), *, required: bool = False
) -> Sandbox:
    """`wanted` is a name or "auto". With `required`, "auto" never falls back to none."""
    own = (suite.folder, suite.reference, suite.samples)
    secrets = tuple(Path(os.path.abspath(path)) for path in (*own, *private) if path)
    reasons = []
    for name in BEST_FIRST:
        if wanted in ("auto", name):
            if (reason := why_unavailable(name)) is None:
                return Sandbox(name, secrets)
            reasons.append(f"{name}: {reason}")
    if wanted == "none" or (wanted == "auto" and not required):
        return Sandbox("none", secrets)
    raise InputError(
        f"no sandbox can be used ({'; '.join(reasons) or f'there is none named {wanted}'}). "
        "`grader doctor` says how to get one. If you trust every submission, pass --sandbox none."
    )


def gaps(name: SandboxName) -> list[str]:
    """The guarantees that this sandbox cannot give here."""
    if name == "none":
        return ["No isolation: a program can read, and may change, whatever you can."]
    if name == "bubblewrap":
        return []
    found = [
        "Folders have a different path on each run.",
        "Disk use is sampled rather than capped, and misses deleted files that are still open.",
        "A program can learn that a file exists, and its size, but not its contents.",
    ]
    if spare_user() is None:
        found.append(
            "The process limit is sampled, so a fork bomb can briefly crowd other workers."
        )
        if landlock.version() < 6:
            found.append(
                "Before Linux 6.12, a program can signal your processes, and so outlive a run."
            )
        if landlock.version() < 3:
            found.append("Before Linux 6.2, a program can empty a system file that you own.")
    return found


def file_modes_protect(suite: Suite) -> bool:
    """Whether, with no sandbox, programs still run as a user who can read only what anyone can."""
    tools = tuple(path for language in suite.languages for path in tools_of(language).values())
    with temporary_folder() as folder:
        needed = (*view_for(tools, ()).roots, folder)
        return spare_user() is not None and not capability_to_reach(needed, writes_guarded=False)
