"""For GitHub Actions: annotations and a job summary, in which a student's text stays text."""

import re
from collections.abc import Iterator
from pathlib import Path

from grader.model import CaseResult, Result
from grader.report.terminal import plain_details
from grader.report.views import failures, group_scores
from grader.text import count, one_line, points

_MOST = 10


def _escaped(text: str, also: str = "") -> str:
    return re.sub(rf"[%\r\n{also}]", lambda found: f"%{ord(found[0]):02X}", text).replace(
        "##", "# #"
    )


def annotations(result: Result, submission: Path) -> Iterator[str]:
    for failure in failures(result)[:_MOST]:
        case = failure.example
        more = f" (and {count(len(failure.cases) - 1, 'more case')})" if failure.cases[1:] else ""
        keys = {**_place(case, submission), "title": case.id + more}
        level = "error" if case.points < case.max_points else "warning"
        details = ",".join(f"{key}={_escaped(value, ':,')}" for key, value in keys.items())
        log = f"\n{case.evidence.log}" if case.evidence and case.evidence.log else ""
        yield f"::{level} {details}::{_escaped(case.message + log)}"


def _place(case: CaseResult, submission: Path) -> dict[str, str]:
    log = case.evidence.log if case.evidence else ""
    found = re.search(r"at (\S+) line (\d+)", case.message) or re.match(r"(\S+?):(\d+):", log)
    if not found:
        return {}
    file = submission / found[1] if submission.is_dir() else submission
    return {"file": one_line(str(file)), "line": found[2]}


def _inline(text: str) -> str:
    return re.sub(r"[^\w ]|_", lambda found: f"&#{ord(found[0])};", text)


def job_summary(result: Result) -> str:
    score = "no score" if result.score is None else points(result.score, result.max_score)
    lines = [f"## {_inline(result.title)}: {score} / {points(result.max_score)}", ""]
    lines += ["| Group | Points | Passed |", "|---|--:|--:|"]
    for group in group_scores(result)[:200]:
        earned = f"{points(group.points, group.max_points)} / {points(group.max_points)}"
        lines.append(f"| {_inline(group.name)} | {earned} | {group.passed} of {group.cases} |")
    for failure in failures(result)[:_MOST]:
        details = plain_details(failure.example)[:20_000]
        # Indented code has no closing fence for the text to forge.
        lines += ["", f"### {_inline(failure.example.id)}", ""]
        lines += [f"    {line}" for line in details.split("\n")]
    return "\n".join(lines) + "\n"
