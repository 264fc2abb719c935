"""What `grader grade` prints."""

from collections.abc import Iterator, Sequence

from grader.model import Ledger, Standing, Suite
from grader.report.overview import case_rates
from grader.report.summary import Summary
from grader.text import points

_MOST_SUSPECTS = 5


def class_lines(
    suite: Suite, ledger: Ledger, before: Ledger | None, summaries: Sequence[Summary]
) -> Iterator[str]:
    def shown(score: float | None) -> str:
        return "no score" if score is None else points(score, ledger.max_score)

    def working(student: Standing) -> str:
        steps = [f"late penalty {points(student.penalty)}"] if student.penalty else []
        steps += [f"{student.adjustment:+.4g} adjusted"] if student.adjustment else []
        return f" (raw {shown(student.score)}, {', '.join(steps)})" if steps else ""

    for student in ledger.students:
        yield f"{shown(student.final):>8}  {student.id}  {student.name}".rstrip() + working(student)
    earlier = {student.id: student for student in before.students} if before else {}
    for student in ledger.students:
        old = earlier.pop(student.id, student)
        if old.final != student.final:
            yield f"Changed: {student.id}, from {shown(old.final)} to {shown(student.final)}"
        elif old.score != student.score:
            yield f"Changed: {student.id}, raw from {shown(old.score)} to {shown(student.score)}"
    for gone in earlier:
        yield f"No longer in the class, so not in scores.csv: {gone}"
    for student in ledger.students:
        if student.attention:
            yield f"Look at {student.id}: {' '.join(student.attention)}"
    for stray in ledger.strays:
        yield f"Not graded, since it belongs to no student: {stray}"
    for rate in [rate for rate in case_rates(suite, summaries) if rate.suspect][:_MOST_SUSPECTS]:
        yield f"Look at the case {rate.case.id} ({rate.case.where}): few or none pass it."
