"""Bubblewrap: a program gets its own files, processes and network, made of namespaces."""

import os
import shutil
from pathlib import Path

from grader.errors import MachineError
from grader.run.isolation.view import View

PROGRAM_FOLDER = "/program"
SCRATCH = "/scratch"


def command(view: View, stage: Path, disk: int, *, building: bool, as_root: bool) -> list[str]:
    bwrap = shutil.which("bwrap") or shutil.which("bwrap", path=os.defpath)
    if bwrap is None:
        raise MachineError("it is not installed")
    words = [bwrap, "--die-with-parent", "--as-pid-1", "--cap-drop", "ALL", "--hostname", "grader"]
    words += [f"--unshare-{kind}" for kind in ("ipc", "pid", "net", "uts", "cgroup-try")]
    if as_root:
        # Root's binds reach into its home folder; each program then becomes an ordinary user.
        for capability in ("CAP_SETUID", "CAP_SETGID", "CAP_KILL"):
            words += ["--cap-add", capability]
    else:
        words.append("--unshare-user")
    for root in view.roots:
        for parent in reversed(root.parents[:-1]):
            words += ["--dir", str(parent)]
        if root.is_symlink() and (root.parent == Path("/") or root.is_file()):
            words += ["--symlink", os.path.realpath(root), str(root)]
        else:
            words += ["--ro-bind", str(root), str(root)]
    for secret in map(str, view.masked):
        if os.path.isdir(secret):
            words += ["--tmpfs", secret, "--remount-ro", secret]
        else:
            words += ["--ro-bind", os.devnull, secret]
    words += ["--bind" if building else "--ro-bind", str(stage), PROGRAM_FOLDER]
    # A little room past the limit lets the meter see that it was passed.
    words += ["--size", str(disk + (1 << 20)), "--tmpfs", SCRATCH]
    if not any(root.is_relative_to("/tmp") for root in view.roots):
        words += ["--symlink", SCRATCH, "/tmp"]
    words += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--remount-ro", "/"]
    return [*words, "--chdir", "/", "--"]
