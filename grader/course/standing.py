"""A raw score and the policy into a final score."""

from grader.course.policy import Lateness, Policy
from grader.course.times import days_late
from grader.digests import digest
from grader.model import Standing, Submission
from grader.text import count, one_line, points


def standing_of(
    submission: Submission, raw: float | None, version: str, policy: Policy
) -> Standing:
    """`version` is a digest of the submitted files, or empty if there was no submission."""
    adjustments = policy.adjustments.get(submission.id, [])
    base = next((a.score for a in adjustments if a.score is not None), raw)
    added = sum(adjustment.points or 0 for adjustment in adjustments)
    when, days = _when(submission, policy.lateness) if policy.lateness and version else ("", 0)
    penalty = final = None
    if days is not None:
        late = policy.lateness
        penalty = min(days * late.per_day, late.cap, base or 0) if late else 0
        final = None if base is None else max(0, base - penalty + added)
    remarks = [f"Handed in {when}, {count(days, 'day')} late."] if days else []
    for adjustment in adjustments:
        change = (
            f"Adjusted by {adjustment.points:+g}"
            if adjustment.score is None
            else f"Score set to {points(adjustment.score)}"
        )
        remarks.append(f"{change}: {one_line(' '.join(adjustment.comment.split()))}")
    attention = []
    if days is None:
        marked = "Marked late, but the" if submission.marked_late else "The"
        attention.append(f"{marked} export gives no time. Add it to the policy's `times` file.")
    return Standing(
        id=submission.id,
        name=submission.name,
        version=version,
        score=raw,
        penalty=penalty,
        adjustment=(base or 0) - (raw or 0) + added,
        final=final,
        submitted=when,
        days_late=days,
        remarks=tuple(remarks),
        attention=tuple(attention),
    )


def _when(submission: Submission, lateness: Lateness) -> tuple[str, int | None]:
    deadline = lateness.extensions.get(submission.id, lateness.deadline)
    time = lateness.times.get(submission.id, submission.time)
    if time is None:
        # Only Canvas says False; elsewhere nothing is known.
        return "", 0 if submission.marked_late is False else None
    time = time.astimezone(deadline.tzinfo) if time.tzinfo else time.replace(tzinfo=deadline.tzinfo)
    return f"{time:%Y-%m-%d %H:%M %Z}", days_late(time, deadline, lateness.grace)


def adjustment_keys(student: str, policy: Policy) -> list[str]:
    """An adjustment that was edited counts as made anew."""
    return [
        digest(student, a.points, a.score, a.comment) for a in policy.adjustments.get(student, [])
    ]
