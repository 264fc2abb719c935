"""The temporary folder in which one program is built and run."""

import fcntl
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from grader.errors import MachineError
from grader.model import Sandbox
from grader.run.folders import remove_tree
from grader.run.isolation.users import spare_user

_PREFIX = "grader-work-"


class Workspace(NamedTuple):
    folder: Path
    sandbox: Sandbox
    user: int | None
    """Whom programs run as, if not us."""

    @property
    def stage(self) -> Path:
        """Holds the program's files."""
        return self.folder / "program"


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Locked while it is in use, so that `sweep` can tell it from one left by a killed grader."""
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
    lock = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder
    finally:
        remove_tree(folder)
        os.close(lock)


@contextmanager
def workspace(sandbox: Sandbox) -> Iterator[Workspace]:
    with temporary_folder() as folder:
        if os.statvfs(folder).f_flag & getattr(os, "ST_NOEXEC", 0):
            raise MachineError(
                f"Programs cannot run from {folder.parent}. Set TMPDIR to elsewhere."
            )
        space = Workspace(folder, sandbox, spare_user())
        space.stage.mkdir()
        if space.user is not None:
            os.chown(space.stage, space.user, space.user)
            os.chown(folder, -1, space.user)
            folder.chmod(0o710)
        yield space


def require_free_space(folder: Path) -> None:
    """What failed while the disk was full says nothing about the student's work."""
    disk = os.statvfs(folder)
    if disk.f_bavail * disk.f_frsize < 16 << 20:
        raise MachineError(f"The disk that holds {tempfile.gettempdir()} is full. Free some space.")


def sweep() -> None:
    """Removes the folders of our graders that were killed."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            lock = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
            try:
                details = os.fstat(lock)
                if details.st_uid == os.geteuid() and time.time() - details.st_mtime > 60:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    remove_tree(folder)
            finally:
                os.close(lock)
