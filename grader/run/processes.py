"""What the processes below a spawner are doing, seen from outside."""

import os
from typing import NamedTuple

HAS_PROC = os.path.exists(f"/proc/self/task/{os.getpid()}/children")

_TICK = 1 / os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")


class Usage(NamedTuple):
    cpu: float
    memory: int
    threads: int
    runnable: bool


def read(path: str) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, 65536)
    finally:
        os.close(descriptor)


def stat_fields(stat: bytes) -> list[bytes]:
    """From the state on. The name before it is the program's to choose, brackets and all."""
    return stat.rpartition(b")")[2].split()


def _tasks_below(root: int) -> dict[int, list[str]]:
    """The /proc folder of every thread, by process."""
    found: dict[int, list[str]] = {}
    pending = read(f"/proc/{root}/task/{root}/children").split()
    while pending:
        pid = int(pending.pop())
        try:
            found[pid] = [f"/proc/{pid}/task/{tid}" for tid in os.listdir(f"/proc/{pid}/task")]
            for task in found[pid]:
                pending += read(f"{task}/children").split()
        except OSError:
            continue
    return found


def usage_below(root: int) -> Usage:
    if not HAS_PROC:
        return _portable_usage(root)
    ticks = pages = threads = 0
    runnable = False
    for pid, tasks in _tasks_below(root).items():
        try:
            ticks += sum(map(int, stat_fields(read(f"/proc/{pid}/stat"))[11:15]))
            states = [stat_fields(read(f"{task}/stat")) for task in tasks]
        except OSError:
            runnable = True
            continue
        # Asked of the threads, since a main thread that has ended reports no memory.
        pages += max((int(fields[21]) for fields in states), default=0)
        threads += len(tasks)
        runnable = runnable or any(fields[0] in b"RD" for fields in states)
    return Usage(ticks * _TICK, pages * _PAGE, threads, runnable)


def _portable_usage(root: int) -> Usage:
    import psutil

    cpu, memory, threads, runnable = 0.0, 0, 0, False
    try:
        for process in psutil.Process(root).children(recursive=True):
            cpu += sum(process.cpu_times()[:4])
            memory += process.memory_info().rss
            threads += process.num_threads()
            # macOS calls every live process "running"; there, only CPU time shows activity.
            runnable = runnable or (psutil.LINUX and process.status() == psutil.STATUS_RUNNING)
    except psutil.Error:
        runnable = True
    return Usage(cpu, memory, threads, runnable)
