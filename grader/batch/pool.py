"""Worker processes. Unlike the standard pools, it knows whose job a dead worker had."""

import ctypes
import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")

_ATTEMPTS = 3
_PR_SET_PDEATHSIG = 1


def map_in_workers(
    work: Callable[[Job], Answer],
    jobs: Iterable[Job],
    workers: int,
    give_up: Callable[[Job], Answer],
) -> Iterator[Answer]:
    """Answers as they come. `give_up` answers for a job that keeps killing its worker."""
    waiting = [(job, 1) for job in jobs][::-1]
    processes: dict[Connection, BaseProcess] = {}
    busy: dict[Connection, tuple[Job, int]] = {}
    try:
        while waiting or busy:
            while waiting and len(busy) < workers:
                pipe = next((p for p in processes if p not in busy), None) or _start(
                    work, processes
                )
                busy[pipe] = waiting.pop()
                with suppress(OSError):
                    pipe.send(busy[pipe][0])
            ready = wait(list(busy))
            for pipe in [pipe for pipe in busy if pipe in ready]:
                job, attempt = busy.pop(pipe)
                try:
                    answer = pipe.recv()
                except (EOFError, OSError):
                    processes.pop(pipe).join()
                    pipe.close()
                    if attempt < _ATTEMPTS:
                        waiting.append((job, attempt + 1))
                        continue
                    answer = give_up(job)
                if isinstance(answer, Exception):
                    raise answer
                yield answer
    finally:
        for process in processes.values():
            process.terminate()
        for pipe, process in processes.items():
            process.join(15)
            process.kill()
            pipe.close()


def _start(work: Callable[[Job], Answer], processes: dict[Connection, BaseProcess]) -> Connection:
    ours, theirs = multiprocessing.Pipe()
    # A fork starts at once and shares the loaded suite; on macOS it is not safe.
    if sys.platform == "linux":
        process = multiprocessing.get_context("fork").Process(target=_serve, args=(work, theirs))
    else:
        process = multiprocessing.get_context("spawn").Process(target=_serve, args=(work, theirs))
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
    try:
        process.start()
        processes[ours] = process
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
    theirs.close()
    return ours


def _stop(number: int, frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def _serve(work: Callable[[Job], Answer], pipe: Connection) -> None:
    # Ctrl-C reaches us through the parent, once, so that it cannot interrupt our clean-up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _stop)
    with suppress(KeyboardInterrupt, EOFError, OSError):
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        parent = multiprocessing.parent_process()
        while parent and parent.is_alive():
            job = pipe.recv()
            try:
                pipe.send(work(job))
            except Exception as error:
                pipe.send(error)
