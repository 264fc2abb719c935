"""Whether a program waits for its terminal. Silence says nothing, so this asks the kernel."""

import os
import select
import struct
from enum import Enum, auto

from grader.run import processes
from grader.run.isolation.users import able_to_inspect
from grader.run.processes import read, stat_fields


class Activity(Enum):
    BUSY = auto()
    READING = auto()
    UNKNOWN = auto()
    IDLE = auto()
    """Of one thread: blocked on another thread or process."""


# For each system call: what kind it is, and which argument (from 0) holds its time-out.
_CALLS: dict[str, dict[int, tuple[str, int]]] = {
    "x86_64": {
        **dict.fromkeys((0, 19, 275), ("read", 0)),
        **dict.fromkeys((23, 270), ("select", 4)),
        **dict.fromkeys((7, 271), ("poll", 2)),
        **dict.fromkeys((232, 281, 441), ("epoll", 3)),
        **dict.fromkeys((34, 61, 128, 130, 202, 247), ("idle", 0)),
    },
    "aarch64": {
        **dict.fromkeys((63, 65, 76), ("read", 0)),
        72: ("select", 4),
        73: ("poll", 2),
        **dict.fromkeys((22, 441), ("epoll", 3)),
        **dict.fromkeys((95, 98, 133, 137, 260), ("idle", 0)),
    },
}
_HERE = _CALLS.get(os.uname().machine)
# These take milliseconds, negative for "no time-out"; the others take a pointer, null for it.
_MILLISECONDS = {7, 232, 281} if os.uname().machine == "x86_64" else {22}
_DEV_TTY = os.makedev(5, 0)


class Probe:
    def __init__(self, root: int, user: int | None, slave: int) -> None:
        self.user = user
        self.root = root
        self.devices = (os.fstat(slave).st_rdev, _DEV_TTY)
        self.unread = select.poll()
        self.unread.register(slave, select.POLLIN)
        self.files: dict[str, int] = {}

    def close(self) -> None:
        while self.files:
            os.close(self.files.popitem()[1])

    def _read(self, path: str) -> bytes:
        """Keeps the file open: finding it in /proc costs more than reading it."""
        if path not in self.files:
            if len(self.files) > 64:
                self.close()
            self.files[path] = os.open(path, os.O_RDONLY)
        return os.pread(self.files[path], 65536, 0)

    def activity(self) -> Activity:
        if not processes.HAS_PROC or not _HERE:
            return Activity.UNKNOWN
        # poll, unlike FIONREAD, also sees input that the kernel has yet to hand to the terminal.
        if self.unread.poll(0):
            return Activity.BUSY
        try:
            before = self._sleepers()
            if not before:
                return Activity.BUSY
            with able_to_inspect(self.user):
                found = {self._blocked_in(task, _HERE) for task in before}
            # Only if no thread ran meanwhile were they all asleep at one instant.
            if self._sleepers() != before:
                return Activity.BUSY
        except PermissionError:
            return Activity.UNKNOWN
        except (OSError, ValueError, IndexError, OverflowError, struct.error):
            self.close()
            return Activity.BUSY
        if found - {Activity.IDLE} == {Activity.READING}:
            return Activity.READING
        return Activity.UNKNOWN if found & {Activity.READING, Activity.UNKNOWN} else Activity.BUSY

    def _sleepers(self) -> dict[str, bytes] | None:
        """Each live thread's run counters, or None if one of them is not asleep."""
        counters = {}
        pending = self._read(f"/proc/{self.root}/task/{self.root}/children").split()
        while pending:
            pid = pending.pop().decode()
            main = f"/proc/{pid}/task/{pid}"
            fields = stat_fields(self._read(f"{main}/stat"))
            threads = [pid] if fields[17] == b"1" else os.listdir(f"/proc/{pid}/task")
            for task in (f"/proc/{pid}/task/{thread}" for thread in threads):
                state = (fields if task == main else stat_fields(self._read(f"{task}/stat")))[0]
                if state == b"S":
                    counters[task] = self._read(f"{task}/schedstat") if _HAS_SCHEDSTAT else b""
                    pending += self._read(f"{task}/children").split()
                elif state != b"Z":
                    return None
        return counters

    def _blocked_in(self, task: str, calls: dict[int, tuple[str, int]]) -> Activity:
        number, *words = self._read(f"{task}/syscall").split()
        kind, timeout_at = calls.get(int(number), ("other", 0))
        if kind == "idle":
            return Activity.IDLE
        if kind == "other":
            return Activity.BUSY
        args = [int(word, 16) for word in words]
        if kind == "read":
            return Activity.READING if self._is_terminal(task, args[0]) else Activity.IDLE
        timeout = args[timeout_at]
        timed = not timeout & 0x8000_0000 if int(number) in _MILLISECONDS else timeout != 0
        watched = _watched(task, kind, args)
        if any(self._is_terminal(task, descriptor) for descriptor in watched):
            return Activity.UNKNOWN if timed else Activity.READING
        return Activity.BUSY if timed and not watched else Activity.IDLE

    def _is_terminal(self, task: str, descriptor: int) -> bool:
        return os.stat(f"{task}/fd/{descriptor}").st_rdev in self.devices


_HAS_SCHEDSTAT = os.path.exists("/proc/self/schedstat")


def _watched(task: str, kind: str, args: list[int]) -> list[int]:
    """The descriptors that a select, poll or epoll call waits to read."""
    if kind == "epoll":
        rows = [line.split() for line in read(f"{task}/fdinfo/{args[0]}").splitlines()]
        return [int(r[1]) for r in rows if r[0] == b"tfd:" and int(r[3], 16) & select.POLLIN]
    if kind == "poll":
        entries = struct.iter_unpack("ihh", _memory(task, args[0], 8 * min(args[1], 1024)))
        return [fd for fd, events, _ in entries if fd >= 0 and events & select.POLLIN]
    count = min(args[0], 1024)
    bits = int.from_bytes(_memory(task, args[1], (count + 7) // 8), "little")
    return [fd for fd in range(count) if bits >> fd & 1]


def _memory(task: str, address: int, length: int) -> bytes:
    if not address or not length:
        return b""
    with open(f"{task}/mem", "rb", buffering=0) as memory:
        return os.pread(memory.fileno(), length, address)
