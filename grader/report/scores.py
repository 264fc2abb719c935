"""scores.csv"""

import csv
import io
from collections.abc import Sequence

from grader.report.summary import Summary
from grader.text import points


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def to_csv(summaries: Sequence[Summary]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    groups = [group for group in summaries[0].groups if group.max_points]
    headings = [as_text(f"{group.name} ({points(group.max_points)})") for group in groups]
    writer.writerow(["id", "score", "max_score", *headings, "attention"])
    for summary in summaries:
        scores = [
            "" if summary.score is None else points(group.points, group.max_points)
            for group in summary.groups
            if group.max_points
        ]
        score = "" if summary.score is None else points(summary.score, summary.max_score)
        attention = as_text(" ".join(summary.attention))
        writer.writerow([as_text(summary.id), score, points(summary.max_score), *scores, attention])
    return out.getvalue()
