"""The public interface for checkers: Python functions that judge a case with many right answers.

def checker(case: Case, transcript: Transcript) -> Verdict: ...
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from grader.text import count, quoted

__all__ = [
    "Case",
    "Transcript",
    "Verdict",
    "WrongOutput",
    "accept",
    "integer",
    "lines",
    "number",
    "reject",
    "words",
]


@dataclass(frozen=True)
class Case:
    id: str
    args: tuple[str, ...]
    input: str
    """All that was piped or typed."""
    files: Mapping[str, str]
    values: Mapping[str, str]
    """The variables from `for` and `generate`."""
    answer: str
    """The case's `answer`, which nothing but the checker looks at."""


@dataclass(frozen=True)
class Transcript:
    output: str
    """Standard output; in a dialogue, all that the terminal showed."""
    error: str
    turns: tuple[str, ...]
    exit: int | None
    """None if the program was stopped."""
    files: Mapping[str, str]
    """The files named under `writes`."""


@dataclass(frozen=True)
class Verdict:
    passed: bool
    reason: str


class WrongOutput(Exception):
    """Rejects the output from anywhere inside a checker. The parsing helpers raise it."""


def accept(reason: str = "") -> Verdict:
    return Verdict(True, reason)


def reject(reason: str) -> Verdict:
    return Verdict(False, reason)


def lines(text: str, exactly: int | None = None) -> list[str]:
    """The lines that are not blank, without their trailing spaces."""
    found = [bare for line in text.split("\n") if (bare := line.rstrip(" \t\r"))]
    if exactly is not None and len(found) != exactly:
        raise WrongOutput(
            f"The program printed {count(len(found), 'line')} where {exactly} should be."
        )
    return found


def words(line: str, exactly: int | None = None) -> list[str]:
    found = re.findall(r"[^ \t\r\n]+", line)
    if exactly is not None and len(found) != exactly:
        raise WrongOutput(f"{quoted(line)} should have {count(exactly, 'word')}.")
    return found


def integer(word: str, low: int | None = None, high: int | None = None) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,4000}", word):
        raise WrongOutput(f"{quoted(word)} is not a whole number.")
    value = int(word)
    if low is not None and value < low:
        raise WrongOutput(f"{quoted(word)} is less than {low}.")
    if high is not None and value > high:
        raise WrongOutput(f"{quoted(word)} is more than {high}.")
    return value


def number(word: str) -> float:
    """A finite decimal number."""
    pattern = r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"
    if not re.fullmatch(pattern, word) or not math.isfinite(float(word)):
        raise WrongOutput(f"{quoted(word)} is not a number.")
    return float(word)
