"""Which cases can be drawn as a pass/fail map, and where each one lies on it."""

from msgspec.structs import replace

from grader.model import Case, Spot

_WIDEST = 24


def with_spots(cases: list[Case]) -> list[Case]:
    entries: dict[tuple[str, ...], list[Case]] = {}
    for case in cases:
        entries.setdefault((case.group.partition("/")[0], *case.values), []).append(case)
    spots = {key: spot for copies in entries.values() for key, spot in _spots(copies).items()}
    return [replace(case, spot=spots[case.id]) if case.id in spots else case for case in cases]


def _spots(cases: list[Case]) -> dict[str, Spot]:
    """The last two variables that vary are the axes, if every pair of their values is there."""
    varying = [name for name in cases[0].values if len({c.values.get(name) for c in cases}) > 1]
    if len(varying) < 2:
        return {}
    *others, across, down = varying
    if across in ("row", "r", "y", "i"):
        across, down = down, across
    panels: dict[str, list[tuple[str, str]]] = {}
    spots = {}
    for case in cases:
        panel = ", ".join(f"{name} {case.values[name]}" for name in others)
        x, y = case.values[across], case.values[down]
        if not (x + y + panel).isprintable() or max(len(x), len(y)) > 8:
            return {}
        panels.setdefault(panel, []).append((x, y))
        spots[case.id] = Spot(panel, across, x, down, y)
    sizes = [
        (len({x for x, _ in cells}), len({y for _, y in cells}), len(cells))
        for cells in panels.values()
    ]
    whole = all(columns * rows == cells and columns <= _WIDEST for columns, rows, cells in sizes)
    return spots if whole and any(min(size) > 1 for size in sizes) else {}
