"""Starts one program at a time for the grader, and ends all that the program leaves behind.

This file runs alone inside the sandbox. It knows no case and no answer.
It imports only built-in modules, since its start-up time and its size are paid on every fork.
"""

import _signal
import _socket
import ctypes
import errno
import marshal
import os
import resource
import select
import struct
import sys

REPLY = "iidq"  # wait status, processes alive at the end, CPU seconds, peak KB
COULD_NOT_START = -1

libc = ctypes.CDLL(None, use_errno=True)
LINUX = sys.platform == "linux"
PR_SET_DUMPABLE, PR_SET_SECCOMP, PR_SET_SECUREBITS = 4, 22, 28
PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS, PR_CAP_AMBIENT = 36, 38, 47
LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT_SELF = 445, 446
ADDR_NO_RANDOMIZE = 0x0040000


class Walls:
    """The same for every program."""

    user: int | None
    capability: int
    ruleset: int
    filter: bytes
    rlimits: list[tuple[int, int]]
    namespaced: bool


class Request:
    argv: list[str]
    installed: bool
    """Whether the program is a tool of this machine's, rather than the student's."""
    folder: str
    environment: dict[str, str]
    set_terminal: int


def receive(channel: _socket.socket) -> tuple[bytes, list[int]] | None:
    """The next message and its descriptors. An empty message means "stop the program"."""
    try:
        header, extras, _, _ = channel.recvmsg(4, _socket.CMSG_SPACE(12), _socket.MSG_WAITALL)
        if len(header) < 4:
            return None
        length = int.from_bytes(header, "little")
        body = channel.recv(length, _socket.MSG_WAITALL) if length else b""
    except OSError:
        return None
    return body, list(struct.unpack("3i", extras[0][2])) if extras else []


def checked(outcome: int) -> None:
    if outcome < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def install_filter(steps: bytes) -> None:
    """On the spawner itself, once: installing a filter costs more than starting a program."""
    buffer = ctypes.create_string_buffer(steps)
    program = struct.pack("HP", len(steps) // 8, ctypes.addressof(buffer))
    checked(libc.prctl(PR_SET_SECCOMP, 2, program, 0, 0))


def become_user(user: int, capability: int) -> None:
    if capability:
        checked(libc.prctl(PR_SET_SECUREBITS, 4, 0, 0, 0))  # keep capabilities across setuid
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)
    if capability:
        only = 1 << capability
        checked(
            libc.capset(struct.pack("Ii", 0x20080522, 0), struct.pack("6I", *[only] * 3, 0, 0, 0))
        )
        checked(libc.prctl(PR_CAP_AMBIENT, 2, capability, 0, 0))  # and across exec


def enter_landlock(ruleset: int, has_terminal: bool) -> None:
    """The spawner stays outside, where the program cannot signal it."""
    own = [(os.open("/proc/self", os.O_PATH), 4 | 8)] + [(0, 2 | 4)] * has_terminal
    for descriptor, access in own:
        checked(
            libc.syscall(LANDLOCK_ADD_RULE, ruleset, 1, struct.pack("=Qi", access, descriptor), 0)
        )
    checked(libc.syscall(LANDLOCK_RESTRICT_SELF, ruleset, 0))


def give_up_rights(walls: Walls) -> None:
    if walls.user is not None:
        become_user(walls.user, walls.capability)
    for kind, value in walls.rlimits:
        resource.setrlimit(kind, (value, value))


def start_from_inside(request: Request, streams: list[int]) -> int:
    """As process 1 of a namespace we are safe behind the program's own walls, so need no fork."""
    actions: list[tuple[int | str, ...]] = [
        (os.POSIX_SPAWN_DUP2, stream, target) for target, stream in enumerate(streams)
    ]
    if request.set_terminal:
        # The first terminal that a new session opens becomes its own.
        actions[0] = (os.POSIX_SPAWN_OPEN, 0, f"/proc/self/fd/{streams[0]}", os.O_RDWR, 0)
    os.chdir(request.folder)
    program, environment = request.argv[0], request.environment
    return os.posix_spawn(program, request.argv, environment, file_actions=actions, setsid=True)


def start_from_outside(walls: Walls, request: Request, streams: list[int]) -> int:
    failure, report_failure = os.pipe()
    program = os.fork()
    if program == 0:
        try:
            os.setsid()
            for target, stream in enumerate(streams):
                os.dup2(stream, target)
            if request.set_terminal:
                libc.ioctl(0, ctypes.c_ulong(request.set_terminal), 0)
            if walls.ruleset >= 0:
                enter_landlock(walls.ruleset, bool(request.set_terminal))
            give_up_rights(walls)
            os.chdir(request.folder)
            os.execve(request.argv[0], request.argv, request.environment)
        except OSError as error:
            os.write(report_failure, marshal.dumps((error.errno, error.strerror, error.filename)))
        finally:
            os._exit(127)
    os.close(report_failure)
    reason = os.read(failure, 65536)
    os.close(failure)
    if reason:
        os.waitpid(program, 0)
        raise OSError(*marshal.loads(reason))
    return program


def children() -> list[int]:
    try:
        with open(f"/proc/self/task/{os.getpid()}/children", "rb", buffering=0) as listing:
            return [int(pid) for pid in listing.readall().split()]
    except OSError:
        return []


def end_everything(program: int) -> tuple[int, int, int]:
    """Kills and reaps every descendant. Gives their number, the peak KB and `program`'s status."""
    reaped = peak = status = 0
    # A negative number is a process group: that catches a child that is busy forking.
    targets = [-program]
    while True:
        for target in targets:
            try:  # noqa: SIM105 - importing contextlib would slow every start
                os.kill(target, _signal.SIGKILL)
            except OSError:
                pass
        try:
            pid, code, usage = os.wait4(-1, os.WNOHANG)
        except ChildProcessError:
            return reaped, peak, status
        if pid:
            reaped, peak, targets = reaped + 1, max(peak, usage.ru_maxrss), []
            status = code if pid == program else status
        else:
            targets = [target for child in children() for target in (*group_of(child), child)]
            select.select([], [], [], 0.0001)


def group_of(child: int) -> list[int]:
    try:
        group = os.getpgid(child)
    except OSError:
        return []
    return [-group] if group > 1 and group != os.getpgrp() else []


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def supervise(
    channel: _socket.socket, wake: int, walls: Walls, request: Request, streams: list[int]
) -> bytes:
    before = cpu_of_children()
    try:
        if walls.namespaced:
            program = start_from_inside(request, streams)
        else:
            program = start_from_outside(walls, request, streams)
    except OSError as error:
        # What the student's build made, or failed to, is the program's own failure.
        own = error.filename == request.folder or (
            error.filename == request.argv[0] and not request.installed
        )
        if not own or error.errno in (errno.EAGAIN, errno.ENOMEM):
            return struct.pack(REPLY, COULD_NOT_START, error.errno, 0, 0)
        os.write(streams[2], f"cannot be started: {error.strerror}\n".encode())
        return struct.pack(REPLY, _signal.SIGILL, 0, 0, 0)
    finally:
        for stream in streams:
            os.close(stream)
    status, peak = wait_for_end_or_stop(program, channel, wake)
    if status is None:
        os.kill(program, _signal.SIGKILL)
    left, later_peak, later_status = end_everything(program)
    alive = left + (status is not None)
    status = later_status if status is None else status
    return struct.pack(REPLY, status, alive, cpu_of_children() - before, max(peak, later_peak))


def wait_for_end_or_stop(
    program: int, channel: _socket.socket, wake: int
) -> tuple[int | None, int]:
    """The wait status, or None if the grader spoke or died first; and the peak KB."""
    peak = 0
    while wake in select.select([wake, channel.fileno()], [], [])[0]:
        os.read(wake, 4096)
        while (reaped := os.wait4(-1, os.WNOHANG))[0]:
            peak = max(peak, reaped[2].ru_maxrss)
            if reaped[0] == program:
                return reaped[1], peak
        if select.select([channel.fileno()], [], [], 0)[0]:
            break
    return None, peak


def reset_signals() -> int:
    """Programs inherit ignored signals. Gives a descriptor that wakes when a child ends."""
    for number in _signal.valid_signals() - {_signal.SIGKILL, _signal.SIGSTOP}:
        _signal.signal(number, _signal.SIG_DFL)
    _signal.pthread_sigmask(_signal.SIG_SETMASK, [])
    wake, notify = os.pipe()
    os.set_blocking(notify, False)
    _signal.signal(_signal.SIGCHLD, lambda *_: None)
    _signal.set_wakeup_fd(notify, warn_on_full_buffer=False)
    return wake


def main() -> None:
    channel = _socket.socket(fileno=int(sys.argv[1]))
    os.set_inheritable(channel.fileno(), False)
    wake = reset_signals()
    os.umask(0o022)
    if LINUX:
        libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        libc.prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
        # With fixed addresses, an unset variable holds the same junk every time.
        libc.personality(ADDR_NO_RANDOMIZE)
        checked(libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    walls = Walls()
    settings, scratch = marshal.loads((receive(channel) or (b"",))[0])
    vars(walls).update(settings)
    if walls.ruleset >= 0:
        os.set_inheritable(walls.ruleset, False)
    if walls.filter:
        install_filter(walls.filter)
    if walls.namespaced:
        give_up_rights(walls)
        libc.prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    folder = struct.pack("i", os.open(scratch, os.O_RDONLY))
    channel.sendmsg([b"!"], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, folder)])
    while message := receive(channel):
        body, streams = message
        if body:
            for stream in streams:
                os.set_inheritable(stream, False)
            request = Request()
            vars(request).update(marshal.loads(body))
            channel.send(supervise(channel, wake, walls, request, streams))
    os._exit(0)


if __name__ == "__main__":
    main()
