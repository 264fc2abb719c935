"""How a class did as a whole."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from grader.model import Case, Suite
from grader.report.summary import FAILED, PASSED, Summary

_BINS = 10


class CaseRate(NamedTuple):
    case: Case
    passed: int
    ran: int

    @property
    def suspect(self) -> bool:
        """So few pass that the case itself may be wrong."""
        return self.ran >= 3 and self.passed <= 0.15 * self.ran


class Cluster(NamedTuple):
    members: list[Summary]
    lost: dict[str, int]
    """The number of failed cases, by group."""


def case_rates(suite: Suite, summaries: Sequence[Summary]) -> list[CaseRate]:
    columns = zip(*(summary.marks for summary in summaries), strict=True)
    tallies = map(Counter, columns)
    return [
        CaseRate(case, tally[PASSED], tally[PASSED] + tally[FAILED])
        for case, tally in zip(suite.cases, tallies, strict=False)
    ]


def clusters(summaries: Sequence[Summary]) -> list[Cluster]:
    """Largest first."""
    alike: dict[str, list[Summary]] = {}
    for summary in summaries:
        if summary.signature and summary.score is not None:
            alike.setdefault(summary.signature, []).append(summary)
    return [
        Cluster(
            members,
            {g.name: g.cases - g.passed for g in members[0].groups if g.points < g.max_points},
        )
        for members in sorted(alike.values(), key=len, reverse=True)
    ]


def distribution(scores: list[float], max_score: float) -> list[tuple[str, int]]:
    """Ten bands by percentage, and full marks apart."""
    counts = Counter(
        min(_BINS, int(_BINS * score / max_score + 1e-9)) if max_score else _BINS
        for score in scores
    )
    labels = [f"{10 * n}\N{EN DASH}{10 * n + 9}%" for n in range(_BINS)] + ["100%"]
    return [(label, counts[number]) for number, label in enumerate(labels)]
