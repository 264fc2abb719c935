"""What every layout yields: attempts, of which each student's latest is graded."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from grader.digests import digest
from grader.model import Part, Submission
from grader.text import count, one_line


@dataclass
class Attempt:
    id: str
    name: str = ""
    label: str = ""
    """Tells one student's attempts apart."""
    time: datetime | None = None
    marked_late: bool | None = None
    parts: list[Part] = field(default_factory=list)
    entries: list[Path] = field(default_factory=list)
    """The export's top-level entries that it accounts for."""
    problem: str = ""


def safe_id(text: str) -> str:
    """An id also names files."""
    safe = one_line(text).replace("/", "_")
    safe = f"_{safe}" if safe.startswith(".") or not safe else safe
    return safe if len(safe.encode()) <= 200 else f"{safe[:45]}-{digest(safe)[:12]}"


def latest(attempts: Iterable[Attempt]) -> list[Submission]:
    by_id: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        by_id.setdefault(safe_id(attempt.id).casefold(), []).append(attempt)
    return sorted(map(_choose, by_id.values()), key=lambda submission: submission.id)


def _choose(pieces: list[Attempt]) -> Submission:
    first = pieces[0]
    submission_id, name = safe_id(first.id), one_line(first.name)
    labels = {piece.label for piece in pieces}
    undated = len(labels) > 1 and not all(piece.time for piece in pieces)
    if undated or len({(piece.id, piece.name) for piece in pieces}) > 1:
        problem = "Several entries share this id, and none is clearly the one. Keep just one."
        return Submission(submission_id, (), problem, name)
    time = max((piece.time for piece in pieces if piece.time), default=None)
    chosen = [piece for piece in pieces if piece.time == time]
    parts = tuple(part for piece in chosen for part in piece.parts)
    problems = [piece.problem for piece in chosen if piece.problem]
    if not parts:
        earlier = " An earlier attempt may have one." * (len(labels) > 1)
        problems.append(f"No file was handed in, only text or a link.{earlier}")
    notes = [f"The latest of {count(len(labels), 'attempt')} was graded."] * (len(labels) > 1)
    late = first.marked_late
    return Submission(submission_id, parts, "".join(problems[:1]), name, time, late, tuple(notes))
