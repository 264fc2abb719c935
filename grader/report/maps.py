"""Pass/fail maps: over two variables, an off-by-one shows as a shape."""

from typing import NamedTuple

from click import style

from grader.model import CaseResult, Result, Verdict
from grader.report.views import top_group


class Map(NamedTuple):
    title: str
    across: str
    down: str
    columns: list[str]
    rows: dict[str, list[CaseResult | None]]


def maps(result: Result) -> list[Map]:
    """Only those that show something: both passes and failures."""
    panels: dict[tuple[str, str, str], dict[tuple[str, str], CaseResult]] = {}
    for case in result.cases:
        if spot := case.spot:
            title = ", ".join(filter(None, [top_group(case), spot.panel]))
            panels.setdefault((title, spot.across, spot.down), {})[spot.x, spot.y] = case
    found = []
    for (title, across, down), cells in panels.items():
        passed = [case.verdict is Verdict.PASS for case in cells.values()]
        if any(passed) and not all(passed) and len(cells) >= 4:
            columns = list(dict.fromkeys(x for x, _ in cells))
            rows = {y: [cells.get((x, y)) for x in columns] for _, y in cells}
            found.append(Map(title, across, down, columns, rows))
    return found


def map_lines(drawn: Map, width: int) -> list[str]:
    cell, label = max(map(len, drawn.columns)), max(map(len, [drawn.down, *drawn.rows]))
    if 4 + label + (cell + 1) * len(drawn.columns) > width:
        return []
    heading = f"{drawn.title}: {drawn.across} across, {drawn.down} down (X failed, . passed)"
    lines = [heading[:width], " " * (label + 2) + "".join(f" {x:>{cell}}" for x in drawn.columns)]
    for y, cases in drawn.rows.items():
        lines.append(f"  {y:>{label}}" + "".join(" " * cell + _mark(case) for case in cases))
    return lines


def _mark(case: CaseResult | None) -> str:
    if case is None:
        return " "
    return (
        style(".", fg="green") if case.verdict is Verdict.PASS else style("X", fg="red", bold=True)
    )
