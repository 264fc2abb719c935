"""What the judge says of one case, before points come into it."""

from typing import NamedTuple

from grader.model import DiffRow, Limit, Verdict


class Finding(NamedTuple):
    verdict: Verdict
    message: str = ""
    cause: str = ""
    """Alike for failures that one mistake is likely to explain. By default, the message."""
    diff: tuple[DiffRow, ...] = ()
    notes: tuple[str, ...] = ()
    log: str = ""
    limit: Limit | None = None
    turn: int | None = None
    """The turn at which the dialogue went wrong, if it was not the last."""
    earns: bool = False
    """The points stand though it is no pass: the student has the benefit of a doubt."""


PASS = Finding(Verdict.PASS)
