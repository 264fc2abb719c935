"""Landlock: the kernel denies a program the files, sockets and signals outside a rule set."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

from grader.errors import MachineError
from grader.run.isolation.view import View

_CREATE_RULESET, _ADD_RULE = 444, 445
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER = 1, 2, 4, 8
_MAKE_DEVICES = 1 << 6 | 1 << 11
_TRUNCATE = 1 << 14
_FOR_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_READ = _EXECUTE | _READ_FILE | _READ_FOLDER
_SIGNALS_AND_ABSTRACT_SOCKETS = 3

_DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty")
_MACHINE_FACTS = ("/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu")

_libc = ctypes.CDLL(None, use_errno=True)


def version() -> int:
    """The kernel's Landlock version, or 0."""
    return max(0, _libc.syscall(_CREATE_RULESET, None, 0, 1)) if sys.platform == "linux" else 0


def make_ruleset(view: View, stage: Path, writable: list[Path]) -> int:
    """A descriptor for the spawner, which adds each program's own terminal and /proc folder."""
    abi = version()
    if not abi:
        raise MachineError("this kernel does not offer it")
    handled = (1 << {1: 13, 2: 14}.get(abi, 15)) - 1
    attributes = struct.pack("QQQ", handled, 0, _SIGNALS_AND_ABSTRACT_SOCKETS if abi >= 6 else 0)
    ruleset: int = _libc.syscall(_CREATE_RULESET, attributes, len(attributes), 0)
    if ruleset < 0:
        raise MachineError(os.strerror(ctypes.get_errno()))
    rules = [rule for root in view.roots for rule in _around(root, view.masked)]
    rules += [(Path(path), _READ) for path in (stage, *_MACHINE_FACTS)]
    rules += [(Path(device), _READ_FILE | _WRITE_FILE) for device in _DEVICES]
    rules += [(folder, handled & ~_MAKE_DEVICES) for folder in writable]
    for path, access in rules:
        if path.exists():
            _allow(ruleset, path, access & handled if path.is_dir() else access & _FOR_FILES)
    return ruleset


def _around(path: Path, masked: tuple[Path, ...]) -> Iterator[tuple[Path, int]]:
    """Landlock can only allow, so a folder that holds a secret is allowed piece by piece."""
    if path in masked:
        return
    if not any(path in secret.parents for secret in masked):
        yield path, _READ
        return
    yield path, _READ_FOLDER
    for child in path.iterdir():
        if not child.is_symlink():
            yield from _around(child, masked)


def _allow(ruleset: int, path: Path, access: int) -> None:
    descriptor = os.open(path, os.O_PATH)
    try:
        if _libc.syscall(_ADD_RULE, ruleset, 1, struct.pack("=Qi", access, descriptor), 0):
            raise MachineError(f"{path}: {os.strerror(ctypes.get_errno())}")
    finally:
        os.close(descriptor)
