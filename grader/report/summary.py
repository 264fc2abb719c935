"""The little that class-wide reports keep of each Result, so that memory stays flat."""

from grader.model import Result, Value, Verdict
from grader.report.views import GroupScore, group_scores


class Summary(Value, frozen=True):
    id: str
    score: float | None
    max_score: float
    groups: tuple[GroupScore, ...]
    attention: tuple[str, ...]
    """Why a human should look at it."""
    ran: int


def summarise(result: Result, ran: int = 0) -> Summary:
    for_humans = (Verdict.GRADER_ERROR, Verdict.NEEDS_REVIEW, Verdict.NOT_RUN)
    reasons = dict.fromkeys(case.message for case in result.cases if case.verdict in for_humans)
    return Summary(
        id=result.id,
        score=result.score,
        max_score=result.max_score,
        groups=tuple(group_scores(result)),
        attention=tuple(reasons)[:3],
        ran=ran,
    )
