"""The grader's side of a spawner: a place where programs run, one after another."""

import marshal
import math
import os
import resource
import socket
import struct
import subprocess
import sys
import tempfile
import termios
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader.errors import MachineError
from grader.model import Files, Limits
from grader.run import folders, spawner
from grader.run.tools import PYTHON

_SPAWNER_SOURCE = Path(spawner.__file__).read_text()


class Launch(NamedTuple):
    argv: Sequence[str]
    limits: Limits
    folder: str | None = None
    """The working folder; by default the scratch folder."""


class Exit(NamedTuple):
    status: int
    signal: int
    processes: int
    cpu: float
    memory: int


class SpawnerLost(Exception):
    pass


class Box:
    def __init__(self, stage: Path, search_path: str, *, building: bool) -> None:
        """`stage` holds the program's files."""
        self.program_folder = str(stage)
        self.scratch = Path(tempfile.mkdtemp(dir=stage.parent))
        self.writable = [self.scratch, stage] if building else [self.scratch]
        self.owner: int | None = None
        self._environment = {
            "PATH": search_path,
            "HOME": str(self.scratch),
            "TMPDIR": str(self.scratch),
            "LC_ALL": "C.UTF-8" if spawner.LINUX else "en_US.UTF-8",
            "TZ": "UTC",
            "TERM": "dumb",
            "PYTHONHASHSEED": "0",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONPATH": self.program_folder,
        }
        self._channel, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [PYTHON, "-I", "-S", "-c", _SPAWNER_SOURCE, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                env={},
                start_new_session=True,
            )
        self._channel.settimeout(60)
        self._channel.recv(1)
        self.pid = self._process.pid

    def fileno(self) -> int:
        """Readable once the program has ended."""
        return self._channel.fileno()

    def reset_scratch(self, files: Files) -> None:
        folders.empty(self.scratch)
        folders.write_files(self.scratch, files, self.owner)

    def start(self, launch: Launch, streams: list[int], *, terminal: bool) -> None:
        request = marshal.dumps(
            {
                "argv": list(launch.argv),
                "folder": launch.folder or self._environment["HOME"],
                "environment": self._environment,
                "rlimits": _rlimits(launch.limits),
                "set_terminal": termios.TIOCSCTTY if terminal else 0,
            }
        )
        try:
            socket.send_fds(self._channel, [len(request).to_bytes(4, "little")], streams)
            self._channel.sendall(request)
        except OSError:
            raise SpawnerLost from None

    def finish(self, *, stop: bool) -> Exit:
        """Returns once no process of the program is left."""
        try:
            if stop:
                self._channel.sendall(bytes(4))
            reply = self._channel.recv(struct.calcsize(spawner.REPLY))
            status, processes, cpu, peak = struct.unpack(spawner.REPLY, reply)
        except (OSError, struct.error):
            raise SpawnerLost from None
        if status == spawner.COULD_NOT_START:
            raise MachineError(f"A program could not be started: {os.strerror(processes)}.")
        memory = peak if sys.platform == "darwin" else peak * 1024
        code = os.waitstatus_to_exitcode(status)
        return Exit(max(code, 0), max(-code, 0), processes, cpu, memory)

    def close(self) -> None:
        self._channel.close()
        self._process.wait()
        folders.remove_tree(self.scratch)


def _rlimits(limits: Limits) -> list[tuple[int, int]]:
    """The kernel's limits lie past the suite's, so that the meter sees which one was passed."""
    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: math.ceil(limits.time) + 2,
        resource.RLIMIT_FSIZE: limits.file_size + 1,
        resource.RLIMIT_NOFILE: 256,
    }
    if spawner.LINUX:
        wanted[resource.RLIMIT_STACK] = 8 << 20
        # Not RLIMIT_AS: runtimes reserve far more address space than they use.
        wanted[resource.RLIMIT_DATA] = 2 * limits.memory + (512 << 20)
    ceilings = {kind: resource.getrlimit(kind)[1] for kind in wanted}
    return [
        (kind, value if ceilings[kind] == resource.RLIM_INFINITY else min(value, ceilings[kind]))
        for kind, value in wanted.items()
    ]
