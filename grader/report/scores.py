"""scores.csv"""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from grader.model import Ledger
from grader.report.summary import Summary
from grader.text import points


def csv_text(rows: Iterable[Iterable[str]], quoting: int = csv.QUOTE_MINIMAL) -> str:
    """No cell becomes a formula in a spreadsheet."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n", quoting=quoting)  # type: ignore[arg-type]
    writer.writerows([f"'{cell}" if _is_formula(cell) else cell for cell in row] for row in rows)
    return out.getvalue()


def _is_formula(cell: str) -> bool:
    bare = cell.strip()
    return bare.startswith(("=", "+", "-", "@")) and not re.fullmatch(r"[-+][\d.,]*", bare)


def to_csv(ledger: Ledger, summaries: Sequence[Summary]) -> str:
    def shown(value: float | None, out_of: float | None = None) -> str:
        return "" if value is None else points(value, out_of)

    groups = [group for group in summaries[0].groups if group.max_points]
    by_id = {summary.id: summary for summary in summaries}
    rows = [["id", "score", "max_score", "name", "penalty", "adjustment", "final", "submitted"]]
    rows[0] += [*(f"{group.name} ({points(group.max_points)})" for group in groups), "attention"]
    for student in ledger.students:
        earned = [""] * len(groups)
        if student.score is not None:
            earned = [
                points(g.points, g.max_points) for g in by_id[student.id].groups if g.max_points
            ]
        rows.append(
            [
                student.id,
                shown(student.score, ledger.max_score),
                points(ledger.max_score),
                student.name,
                shown(student.penalty),
                shown(student.adjustment),
                shown(student.final, ledger.max_score),
                student.submitted,
                *earned,
                " ".join(student.attention),
            ]
        )
    return csv_text(rows)
