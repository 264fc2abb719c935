"""What `grader check` prints."""

import shlex
from collections.abc import Sequence

from click import style, unstyle

from grader.model import CaseResult, Result, Verdict
from grader.report.evidence import evidence_lines, paragraph
from grader.report.maps import map_lines, maps
from grader.report.views import Failure, failures, group_scores
from grader.text import count, points, printable

_MOST_IN_DETAIL = 5
_MOST_IN_BRIEF = 10
_MOST_MAPS = 4


def render(result: Result, command: Sequence[str], width: int = 80) -> list[str]:
    """`command` checks this submission again. The score comes last, where the eye lands."""
    lines = []
    unsafe = ["The program ran with limits only, in no sandbox. See `grader doctor`."]
    for note in [*unsafe * (result.sandbox == "none"), *result.notes]:
        lines += [*paragraph(f"Note: {note}", width), ""]
    found = failures(result)
    for failure in found[:_MOST_IN_DETAIL]:
        lines += [*_failure(failure, command, width, full=len(result.cases) == 1), ""]
    rest = found[_MOST_IN_DETAIL:]
    for failure in rest[:_MOST_IN_BRIEF]:
        lines += [*_heading(failure, width), *_rerun(failure.example, command), ""]
    if unshown := sum(len(failure.cases) for failure in rest[_MOST_IN_BRIEF:]):
        lines += [f"{count(unshown, 'more case')} failed. Mend these first.", ""]
    for drawn in maps(result)[:_MOST_MAPS]:
        lines += [*picture, ""] if (picture := map_lines(drawn, width)) else []
    return lines + _scores(result, width)


def label(case: CaseResult) -> str:
    if case.failed:
        return "FAILED" if case.max_points else "ADVICE"
    if case.unjudged:
        return "NOT JUDGED"
    return "SKIPPED" if case.verdict is Verdict.SKIPPED else "IN DOUBT"


def _heading(failure: Failure, width: int) -> list[str]:
    case = failure.example
    colour = "red" if label(case) == "FAILED" else "yellow"
    heading = paragraph(f"{label(case)} {case.id} ({case.verdict.value})", width)
    lines = [style(line, fg=colour, bold=True) for line in heading]
    if others := len(failure.cases) - 1:
        lines.append(style(f"  and {count(others, 'more case')} like it", dim=True))
    return lines + paragraph(case.message, width, "  ")


def _failure(failure: Failure, command: Sequence[str], width: int, *, full: bool) -> list[str]:
    case = failure.example
    details = evidence_lines(case.evidence, width - 2, full=full) if case.evidence else []
    rerun = [] if full else _rerun(case, command)
    lines = [*_heading(failure, width), *(f"  {line}".rstrip() for line in details)]
    return [*lines, "", *rerun] if rerun else lines


def rerun_words(case: CaseResult, command: Sequence[str]) -> list[str]:
    """The command that runs this case alone; none for a case whose name is withheld."""
    veiled = case.hidden and "--show-hidden" not in command
    return [] if veiled else [*command, "--case", case.id]


def _rerun(case: CaseResult, command: Sequence[str], width: int = 80) -> list[str]:
    words = [printable(shlex.quote(word)) for word in rerun_words(case, command)]
    if not words:
        return []
    lines = ["  To run this case alone:", "   "]
    for word in (*words[:-2], " ".join(words[-2:])):
        if lines[-1].strip() and len(lines[-1]) + len(word) + 3 > width:
            lines[-1] += " \\"
            lines.append("     ")
        lines[-1] += f" {word}"
    return lines


def _scores(result: Result, width: int) -> list[str]:
    groups = group_scores(result)
    name_width = min(max(len(group.name) for group in groups), width - 42)
    lines = [style(line, bold=True) for line in paragraph(result.title, width)]
    for group in groups:
        earned = points(group.points, group.max_points)
        score = f"{earned:>6} / {points(group.max_points):<5}" if group.max_points else "advice"
        name = group.name if len(group.name) <= name_width else group.name[: name_width - 1] + "…"
        tally = f"{group.passed} of {group.cases} passed"
        colour = "green" if group.passed == group.cases else "red" if group.max_points else "yellow"
        lines.append(f"  {name:{name_width}}  {score:^14}  {style(tally, fg=colour)}")
    if result.score is None:
        return [*lines, style("No score: something could not be judged.", fg="yellow", bold=True)]
    total = f"Score: {points(result.score, result.max_score)} / {points(result.max_score)}"
    return [*lines, style(total, fg="green" if result.full_marks else "red", bold=True)]


def plain_details(case: CaseResult) -> str:
    """One failure for a log or another tool's page."""
    details = evidence_lines(case.evidence, 100, full=False) if case.evidence else []
    return unstyle("\n".join([f"{case.verdict.value}: {case.message}", *details]))
