"""The grader's side of a spawner: a sandbox in which programs run, one after another."""

import marshal
import os
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import termios
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from grader.errors import MachineError
from grader.model import Files, Limits
from grader.run import folders, spawner
from grader.run.isolation import bubblewrap, landlock, seccomp, users
from grader.run.isolation.view import View, view_for
from grader.run.rlimits import rlimits
from grader.run.tools import PYTHON, search_path
from grader.run.workspace import Workspace

# Compiled here, once, and passed as an argument: the sandbox cannot see the grader's files.
_SPAWNER = marshal.dumps(compile(Path(spawner.__file__).read_text(), "spawner", "exec", optimize=2))
_LOADER = "import marshal, sys; exec(marshal.loads(bytes.fromhex(sys.argv[2])))"
_PATIENCE = 120


class Launch(NamedTuple):
    argv: Sequence[str]
    folder: str | None = None
    """The working folder; by default the scratch folder."""


class Exit(NamedTuple):
    status: int
    signal: int
    processes: int
    cpu: float
    memory: int


class SpawnerLost(Exception):
    """Only a program with no sandbox, or something outside, can end a spawner."""


class Box:
    def __init__(
        self,
        space: Workspace,
        tools: dict[str, str],
        limits: Limits,
        *,
        building: bool,
        headers: Path | None = None,
    ) -> None:
        """`headers` is one more folder to show, read-only."""
        self.user = space.user
        self.namespaced = space.sandbox.name == "bubblewrap"
        self.limits = limits
        with ExitStack() as cleanup:
            view = view_for(tuple(tools.values()), space.sandbox.secrets)
            if headers:
                view = view._replace(roots=(*view.roots, headers))
            self._open(space, view, building, cleanup)
            self._cleanup = cleanup.pop_all()
        self._environment = {
            "PATH": search_path(tools),
            "HOME": self._home,
            "TMPDIR": self._home,
            "LC_ALL": "C.UTF-8" if spawner.LINUX else "en_US.UTF-8",
            "TZ": "UTC",
            "TERM": "dumb",
            "PYTHONHASHSEED": "0",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONPATH": self.program_folder,
        }

    def _open(
        self,
        space: Workspace,
        view: View,
        building: bool,
        cleanup: ExitStack,
    ) -> None:
        stage = [space.stage] if building else []
        walls = spawner.Walls()
        walls.user, walls.capability, walls.ruleset, walls.filter = space.user, 0, -1, b""
        walls.rlimits, walls.namespaced = rlimits(self.limits, space), self.namespaced
        wrapper = []
        if self.namespaced:
            self.program_folder, self._home = bubblewrap.PROGRAM_FOLDER, bubblewrap.SCRATCH
            as_root = space.user is not None
            wrapper = bubblewrap.command(
                view, space.stage, self.limits.disk, building=building, as_root=as_root
            )
        else:
            self.scratch = Path(tempfile.mkdtemp(dir=space.folder))
            cleanup.callback(folders.remove_tree, self.scratch)
            self.program_folder, self._home = str(space.stage), str(self.scratch)
            if space.user is not None:
                guarded = space.sandbox.name == "none" or landlock.version() >= 3
                reach = (*view.roots, space.folder)
                walls.capability = users.capability_to_reach(reach, writes_guarded=guarded)
        if space.sandbox.name == "landlock":
            walls.ruleset = landlock.make_ruleset(view, space.stage, [self.scratch, *stage])
            cleanup.callback(os.close, walls.ruleset)
        if space.sandbox.name != "none":
            walls.filter = seccomp.make_filter(guard_metadata=not self.namespaced)
        self._start_spawner(wrapper, walls, cleanup)
        self.writable = [self.scratch, *stage]
        if self.user is not None:
            os.chown(self.scratch, self.user, self.user)

    def _start_spawner(self, wrapper: list[str], walls: spawner.Walls, cleanup: ExitStack) -> None:
        self._channel, theirs = socket.socketpair()
        cleanup.enter_context(self._channel)
        self._channel.settimeout(_PATIENCE)
        if self.namespaced:
            self._channel.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)
        self._send(marshal.dumps((vars(walls), self._home)), [])
        with theirs:
            self._process = subprocess.Popen(
                [*wrapper, PYTHON, "-I", "-S", "-c", _LOADER, str(theirs.fileno()), _SPAWNER.hex()],
                pass_fds=[fd for fd in (theirs.fileno(), walls.ruleset) if fd >= 0],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env={},
                start_new_session=True,
            )
        cleanup.callback(self._end_spawner)
        extras: dict[int, bytes] = {}
        with suppress(OSError):
            extras = {kind: data for _, kind, data in self._channel.recvmsg(1, 256)[1]}
        if socket.SCM_RIGHTS not in extras:
            lines = self._end_spawner().splitlines() or ["no reason given"]
            raise MachineError(f"The sandbox did not start: {lines[-1]}")
        (scratch,) = struct.unpack("i", extras[socket.SCM_RIGHTS])
        cleanup.callback(os.close, scratch)
        self.pid = self._process.pid
        if self.namespaced:
            # The kernel gives the spawner's id as we know it, and its folder by descriptor.
            (self.pid,) = struct.unpack_from("i", extras[socket.SCM_CREDENTIALS])
            self.scratch = Path(f"/proc/{os.getpid()}/fd/{scratch}")

    def _send(self, message: bytes, descriptors: list[int]) -> None:
        data = len(message).to_bytes(4, "little") + message
        try:
            sent = socket.send_fds(self._channel, [data], descriptors) if descriptors else 0
            if data[sent:]:
                self._channel.sendall(data[sent:])
        except OSError:
            raise SpawnerLost from None

    def _end_spawner(self) -> str:
        """A spawner that loses its channel ends its program, then itself. Gives its last words."""
        with suppress(OSError):
            self._channel.shutdown(socket.SHUT_RDWR)
        if (
            self._process.returncode is not None
            and self._process.stderr
            and self._process.stderr.closed
        ):
            return ""
        self._process.send_signal(signal.SIGCONT)
        try:
            return self._process.communicate(timeout=10)[1].decode(errors="replace")
        except subprocess.TimeoutExpired:
            with self._process:
                self._process.kill()
            return ""

    def fileno(self) -> int:
        """Readable once the program has ended."""
        return self._channel.fileno()

    def reset_scratch(self, files: Files) -> None:
        folders.empty(self.scratch)
        folders.write_files(self.scratch, files, self.user)

    def start(self, launch: Launch, streams: list[int], *, terminal: bool) -> None:
        request = spawner.Request()
        request.argv = list(launch.argv)
        request.installed = not launch.argv[0].startswith(f"{self.program_folder}/")
        request.folder = launch.folder or self._home
        request.environment = self._environment
        request.set_terminal = termios.TIOCSCTTY if terminal else 0
        if self.user is not None:
            # So that the program can open /dev/stdin and its like.
            for stream in set(streams):
                os.fchown(stream, self.user, -1)
        self._send(marshal.dumps(vars(request)), streams)

    def finish(self, *, stop: bool) -> Exit:
        """Returns once no process of the program is left."""
        if stop:
            self._send(b"", [])
            self._process.send_signal(signal.SIGCONT)
        try:
            reply = self._channel.recv(struct.calcsize(spawner.REPLY))
            status, processes, cpu, peak = struct.unpack(spawner.REPLY, reply)
        except (OSError, struct.error):
            raise SpawnerLost from None
        if status == spawner.COULD_NOT_START:
            raise MachineError(f"The sandbox could not start a program: {os.strerror(processes)}.")
        memory = peak if sys.platform == "darwin" else peak * 1024
        code = os.waitstatus_to_exitcode(status)
        return Exit(max(code, 0), max(-code, 0), processes, cpu, memory)

    def close(self) -> None:
        self._cleanup.close()
