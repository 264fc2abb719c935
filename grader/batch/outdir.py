"""The output folder: what lies where, and who may write to it."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.storage import PARTIAL

_OURS = ("scores.csv", "class.json", "index.html", "results", "junit", "feedback")
_LOCK_PATIENCE = 3


class OutDir(NamedTuple):
    path: Path

    @property
    def private(self) -> Path:
        """Disposable."""
        return self.path / ".grader"

    @property
    def scores(self) -> Path:
        return self.path / "scores.csv"

    @property
    def page(self) -> Path:
        return self.path / "index.html"

    @property
    def ledger(self) -> Path:
        return self.path / "class.json"

    @property
    def unfinished(self) -> Path:
        return self.private / "unfinished"

    def runs(self, submission_id: str) -> Path:
        return self.private / "runs" / submission_id

    def stamp(self, submission_id: str) -> Path:
        return self.private / "stamps" / submission_id

    def result(self, submission_id: str) -> Path:
        return self.path / "results" / f"{submission_id}.json"

    def feedback(self, submission_id: str) -> Path:
        return self.path / "feedback" / f"{submission_id}.html"

    def junit(self, submission_id: str) -> Path:
        return self.path / "junit" / f"{submission_id}.xml"


@contextmanager
def claimed(path: Path) -> Iterator[OutDir]:
    out = OutDir(path)
    _refuse_to_overwrite(out)
    try:
        out.private.mkdir(parents=True, exist_ok=True)
        lock = (out.private / "lock").open("a")
    except OSError as error:
        raise InputError(
            f"{path}: cannot be written ({error.strerror}). Choose another --out."
        ) from None
    with lock:
        # The workers of a run that was just killed hold the lock a moment longer.
        deadline = time.monotonic() + _LOCK_PATIENCE
        while not _try_lock(lock.fileno()):
            if time.monotonic() > deadline:
                raise InputError(f"{path}: another run is writing here. Wait for it to end.")
            time.sleep(0.05)
        for folder in (path, out.private, *out.private.iterdir(), *(path / n for n in _OURS)):
            for leftover in folder.glob(f".[0-9]*{PARTIAL}"):
                leftover.unlink()
        yield out


def _try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _refuse_to_overwrite(out: OutDir) -> None:
    taken = [name for name in _OURS if (out.path / name).exists()]
    if not taken or out.private.is_dir():
        return
    if out.scores.is_file() and (out.path / "results").is_dir() and (out.path / "junit").is_dir():
        with out.scores.open("rb") as scores:
            if b"id,score,max_score" in scores.read(30):
                return
    raise InputError(
        f"{out.path / taken[0]}: the grader did not write this, and will not overwrite it. "
        "Choose another --out."
    )
