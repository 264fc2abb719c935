"""Runs submissions on a Dask cluster. Reading, judging and writing stay on this machine."""

import asyncio
import logging
import pickle
import threading
import uuid
from collections.abc import Generator
from contextlib import ExitStack, suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from grader.batch.job import Grading, Job
from grader.digests import grader_digest
from grader.errors import InputError, MachineError
from grader.model import Files, Runs, Submission, Suite
from grader.report.summary import Summary
from grader.run.reuse import Stored
from grader.run.runner import run_submission
from grader.run.sandboxes import choose_sandbox
from grader.run.site import Site, shared_site
from grader.run.valgrind import require_if_scored

_JOBS_A_THREAD = 3
_PATIENCE = 10


async def _greet(dask: Any, address: str) -> None:
    """A Client would wait for ever on a port that accepts and then says nothing."""
    connection = await dask.comm.connect(address, **dask.Security().get_connection_args("client"))
    await connection.close()


def on_cluster(
    grading: Grading,
    submissions: list[Submission],
    sandbox_name: str,
    private: list[Path],
    address: str,
) -> Generator[Summary, None, None]:
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--scheduler needs Dask. Install the grader with its `cluster` extra."
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    dask: Any = distributed
    try:
        asyncio.run(asyncio.wait_for(_greet(dask, address), _PATIENCE))
        client = dask.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError, asyncio.TimeoutError) as error:
        raise InputError(
            f"{address}: no Dask scheduler answers ({error!r}). Check the address."
        ) from None
    with client:
        token = uuid.uuid4().hex
        setup = pickle.dumps((grading.suite, sandbox_name, [path.resolve() for path in private]))
        # A task rather than scattered data, so that it is made again if its worker dies.
        shared = client.submit(bytes, setup, pure=False)
        waiting, running, finished = (
            iter(submissions),
            dict[Any, Job](),
            dask.as_completed(loop=client.loop),
        )
        try:
            while True:
                room = _JOBS_A_THREAD * max(1, sum(client.nthreads().values())) - len(running)
                for job in map(grading.prepare, islice(waiting, max(0, room))):
                    work = pickle.dumps((job.contents.files, job.earlier))
                    future = client.submit(_run, grader_digest(), token, shared, work, pure=False)
                    running[future] = job
                    finished.add(future)
                if not running:
                    break
                future = next(finished)
                job = running.pop(future)
                try:
                    runs, kept = future.result()
                except dask.KilledWorker:
                    yield grading.give_up(job.submission)
                else:
                    yield grading.finish(job, runs, kept)
        except (InputError, MachineError):
            raise
        except Exception as error:
            raise MachineError(
                f"The cluster failed ({type(error).__name__}: {error}). Check that each worker "
                "has this grader, and run the same command to go on."
            ) from None
        with suppress(OSError):
            client.run(_release, token, on_error="ignore")


# The rest runs on the workers.

_sites: dict[str, tuple[Site, ExitStack]] = {}
_lock = threading.Lock()


@lru_cache(maxsize=2)
def _unpacked(setup: bytes) -> tuple[Suite, str, list[Path]]:
    unpacked: tuple[Suite, str, list[Path]] = pickle.loads(setup)
    return unpacked


def _run(version: str, token: str, setup: bytes, work: bytes) -> tuple[Runs, Stored]:
    if version != grader_digest():
        raise MachineError("A worker has another version of the grader. Install this one there.")
    suite, sandbox_name, private = _unpacked(setup)
    with _lock:
        if token not in _sites:
            sandbox = choose_sandbox(sandbox_name, suite, private, required=True)
            require_if_scored(suite)
            cleanup = ExitStack()
            _sites[token] = cleanup.enter_context(shared_site(sandbox)), cleanup
    files: Files
    files, earlier = pickle.loads(work)
    return run_submission(suite, files, _sites[token][0], earlier)


def _release(token: str) -> None:
    if token in _sites:
        _sites.pop(token)[1].close()
