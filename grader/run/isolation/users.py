"""When the grader is root, programs run as a user who owns nothing. Root ignores process limits."""

import ctypes
import os
import secrets
import stat
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

_DAC_OVERRIDE, _DAC_READ_SEARCH, _SYS_PTRACE = 1, 2, 19
_NEEDED_TO_SWITCH = (0, 1, 5, 6, 7)  # chown, dac_override, kill, setgid, setuid
_CAPABILITY_VERSION = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)


def _capability_sets() -> tuple[ctypes.Array[ctypes.c_uint32], ctypes.Array[ctypes.c_uint32]]:
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    _libc.capget(header, sets)
    return header, sets


@cache
def _has(capability: int) -> bool:
    return bool(_capability_sets()[1][0] >> capability & 1)


def spare_user() -> int | None:
    """An id that nothing else uses, since the process limit counts all that share one."""
    if sys.platform != "linux" or os.geteuid() or not all(map(_has, _NEEDED_TO_SWITCH)):
        return None
    ranges = [
        tuple(map(int, row.split())) for row in Path("/proc/self/uid_map").read_text().splitlines()
    ]
    # A container may map only 65,536 ids; the second range is the one kept for passing users.
    for user in ((1 << 30) + secrets.randbelow(1 << 24), 61184 + threading.get_native_id() % 4000):
        if any(first <= user < first + length for first, _, length in ranges):
            return user
    return None


def capability_to_reach(paths: Iterable[Path], *, writes_guarded: bool) -> int:
    """What such a user needs to get at tools under a private home folder; 0 if nothing."""
    if all(parent.stat().st_mode & stat.S_IXOTH for path in paths for parent in path.parents):
        return 0
    return _DAC_OVERRIDE if writes_guarded and not _has(_DAC_READ_SEARCH) else _DAC_READ_SEARCH


@contextmanager
def able_to_inspect(user: int | None) -> Iterator[None]:
    """In a container, root may lack the right to look into another user's /proc entries."""
    if user is None or _has(_SYS_PTRACE):
        yield
        return
    sets = _capability_sets()
    _libc.setfsgid(user)
    _libc.setfsuid(user)
    _libc.capset(*sets)
    try:
        yield
    finally:
        _libc.setfsuid(0)
        _libc.setfsgid(os.getegid())
