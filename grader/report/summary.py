"""The little that class-wide reports keep of each Result, so that memory stays flat."""

from msgspec.structs import replace

from grader.digests import digest
from grader.model import UNEARNED, CaseResult, Result, Standing, Value, Verdict
from grader.report.views import GroupScore, failures, group_scores

PASSED, FAILED, NO_RUN = "p", "f", "-"
_NO_RUN = (Verdict.BUILD_FAILED, Verdict.MISSING_FILE, Verdict.NOT_RUN)


class Summary(Value, frozen=True):
    id: str
    score: float | None
    max_score: float
    groups: tuple[GroupScore, ...]
    marks: str
    """One letter a case."""
    signature: str
    """Equal for students who fail the same scored cases in the same way."""
    example: str
    standing: Standing
    ran: int


def summarise(result: Result, standing: Standing, ran: int = 0) -> Summary:
    for_humans = (Verdict.GRADER_ERROR, Verdict.NEEDS_REVIEW, Verdict.NOT_RUN, Verdict.MISSING_FILE)
    reasons = [c.message for c in result.cases if c.verdict in for_humans and c.cause != UNEARNED]
    lost = [case for case in result.cases if case.failed and case.max_points]
    # Where the grader chose between files or attempts, lost points may be down to its choice.
    reasons += result.notes if lost else ()
    first = next((f.example for f in failures(result) if f.example.failed), None) if lost else None
    return Summary(
        id=result.id,
        score=result.score,
        max_score=result.max_score,
        groups=tuple(group_scores(result)),
        marks="".join(map(_mark, result.cases)),
        signature=digest([(case.number, case.verdict) for case in lost]) if lost else "",
        example=f"{first.id}: {first.message}" if first else "",
        standing=replace(
            standing, attention=(*list(dict.fromkeys(reasons))[:3], *standing.attention)
        ),
        ran=ran,
    )


def _mark(case: CaseResult) -> str:
    if case.verdict is Verdict.PASS:
        return PASSED
    return FAILED if case.failed and case.verdict not in _NO_RUN else NO_RUN
