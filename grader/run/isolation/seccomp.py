"""A system-call filter for the ways out that neither namespaces nor Landlock close."""

import errno
import os
import struct
from functools import cache

from grader.errors import MachineError

# Numbers on (x86_64, aarch64); None where the call does not exist.
Calls = dict[str, tuple[int, int | None]]

_DENIED: Calls = {
    # The network, and io_uring, whose requests no filter sees.
    "socket": (41, 198),
    "io_uring_setup": (425, 425),
    # Other processes.
    "ptrace": (101, 117),
    "process_vm_readv": (310, 270),
    "process_vm_writev": (311, 271),
    "pidfd_getfd": (438, 438),
    "setpriority": (141, 140),
    "ioprio_set": (251, 30),
    "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119),
    "sched_setaffinity": (203, 122),
    "sched_setattr": (314, 274),
    # Storage that outlives a case, or that no limit counts.
    "shmget": (29, 194),
    "shmat": (30, 196),
    "shmctl": (31, 195),
    "semget": (64, 190),
    "semop": (65, 193),
    "semctl": (66, 191),
    "semtimedop": (220, 192),
    "msgget": (68, 186),
    "msgsnd": (69, 189),
    "msgrcv": (70, 188),
    "msgctl": (71, 187),
    "mq_open": (240, 180),
    "mq_unlink": (241, 181),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "memfd_create": (319, 279),
    "memfd_secret": (447, 447),
    # New privileges, and rarely used parts of the kernel.
    "unshare": (272, 97),
    "setns": (308, 268),
    "open_by_handle_at": (304, 265),
    "inotify_add_watch": (254, 27),
    "fanotify_init": (300, 262),
    "bpf": (321, 280),
    "perf_event_open": (298, 241),
    "userfaultfd": (323, 282),
    "syslog": (103, 116),
    "truncate": (76, 45),
}
# Libraries fall back to calls that we can check: clone3's flags are out of a filter's sight,
# and fallocate can take disk space that a file's size does not show.
_ABSENT: Calls = {"clone3": (435, 435), "fallocate": (285, 47)}
# Landlock guards no metadata. These do nothing but report success, since linkers call them.
_METADATA: Calls = {
    "chmod": (90, None),
    "fchmod": (91, 52),
    "fchmodat": (268, 53),
    "fchmodat2": (452, 452),
    "chown": (92, None),
    "fchown": (93, 55),
    "lchown": (94, None),
    "fchownat": (260, 54),
    "utime": (132, None),
    "utimes": (235, None),
    "futimesat": (261, None),
    "utimensat": (280, 88),
    "setxattr": (188, 5),
    "lsetxattr": (189, 6),
    "fsetxattr": (190, 7),
    "setxattrat": (463, 463),
    "removexattr": (197, 14),
    "lremovexattr": (198, 15),
    "fremovexattr": (199, 16),
    "removexattrat": (466, 466),
    "file_setattr": (469, 469),
}
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_ALLOW, _FAIL_WITH = 0x7FFF_0000, 0x0005_0000
# Denied when a bit of the mask is set in an argument: (numbers, argument, mask).
_DENIED_WITH = {
    "clone, for a user namespace": ((56, 220), 0, 0x1000_0000),
    "prlimit, on another process": ((302, 261), 0, 0xFFFF_FFFF),
    "socketpair, for datagrams, which can be sent to any path": ((53, 199), 1, 2),
}
_ARCHITECTURES = {"x86_64": (0, 0xC000_003E), "aarch64": (1, 0xC000_00B7)}
_X32_CALLS = 0x4000_0000


def _step(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, value)


@cache
def make_filter(*, guard_metadata: bool) -> bytes:
    machine = os.uname().machine
    if machine not in _ARCHITECTURES:
        raise MachineError(f"the grader has no system-call filter for {machine}")
    column, architecture = _ARCHITECTURES[machine]
    absent = _step(_RETURN, _FAIL_WITH | errno.ENOSYS)
    steps = [_step(_LOAD, 4), _step(_IF_EQUAL, architecture, 1, 0), absent]
    steps += [_step(_LOAD, 0), _step(_IF_AT_LEAST, _X32_CALLS, 0, 1), absent]
    tables = [
        (_DENIED, errno.EPERM),
        (_ABSENT, errno.ENOSYS),
        (_METADATA if guard_metadata else {}, 0),
    ]
    for calls, error in tables:
        for numbers in calls.values():
            if (number := numbers[column]) is not None:
                steps += [_step(_IF_EQUAL, number, 0, 1), _step(_RETURN, _FAIL_WITH | error)]
    for pair, argument, mask in _DENIED_WITH.values():
        steps += [
            _step(_IF_EQUAL, pair[column], 0, 4),
            _step(_LOAD, 16 + 8 * argument),
            _step(_IF_ANY_BIT, mask, 0, 1),
            _step(_RETURN, _FAIL_WITH | errno.EPERM),
            _step(_RETURN, _ALLOW),
        ]
    return b"".join([*steps, _step(_RETURN, _ALLOW)])
