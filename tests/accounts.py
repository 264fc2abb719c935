"""Running the grader as one kind of user or another."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT, need

NOBODY = 65534
# What Docker leaves to root: no SYS_PTRACE, SYS_ADMIN or DAC_READ_SEARCH.
CONTAINER = "-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid,+setpcap"


def prefix_for(account, folder):
    """The words to put before a command. `folder` becomes that user's."""
    if account == "user" and os.geteuid():
        return []
    if os.geteuid():
        pytest.skip("needs root")
    if account == "root":
        return []
    need("setpriv", "bwrap")
    if account == "container":
        return ["setpriv", "--bounding-set", CONTAINER, "--inh-caps", "-all"]
    subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", folder], check=True)
    needed = sorted({Path(path).resolve() for path in (sys.base_prefix, sys.prefix, ROOT, folder)})
    # In a private mount namespace, open a way through root's closed folders to just these.
    closed = {p for path in needed for p in path.parents if not p.stat().st_mode & stat.S_IXOTH}
    words = ["bwrap", "--dev-bind", "/", "/", "--cap-add", "ALL"]
    for path in sorted(closed):
        words += ["--tmpfs", path]
    for path in needed:
        for parent in reversed(path.parents[:-1]):
            words += ["--dir", parent]
        words += ["--bind", path, path]
    return [
        *words,
        "setpriv",
        f"--reuid={NOBODY}",
        f"--regid={NOBODY}",
        "--clear-groups",
        "--inh-caps=-all",
    ]
