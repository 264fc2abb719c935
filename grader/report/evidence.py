"""A failure's session and diff as lines for a terminal.

Whatever a program printed stands to the right of a bar; what the grader says about it never does.
"""

import re
import textwrap
import unicodedata
from collections.abc import Iterator

from click import style

from grader.model import DiffRow, Event, Evidence, Span

Cell = tuple[str, bool]
"""A character, and whether it is marked."""

_VISIBLE = str.maketrans({" ": "·", "\t": "→"})
BRIEF_LINES = 24


def visible(span: Span) -> str:
    """Differing blanks are drawn, unless they merely separate differing words."""
    if span.kind != "differs":
        return span.text.replace("\t", "→")
    core = span.text.strip(" ")
    if not core:
        return span.text.translate(_VISIBLE)
    before, _, after = span.text.partition(core)
    return before.translate(_VISIBLE) + core.replace("\t", "→") + after.translate(_VISIBLE)


def paragraph(text: str, width: int, indent: str = "") -> list[str]:
    """Quoted text stays on one line where it fits, since its spaces may be the point."""
    glued = re.sub(r"`[^`]*`", lambda quote: quote[0].replace(" ", "\0"), text)
    lines = textwrap.wrap(
        glued, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return [line.replace("\0", " ") for line in lines]


def evidence_lines(evidence: Evidence, width: int, *, full: bool) -> list[str]:
    lines: list[str] = []
    if evidence.log:
        lines += ["", *_barred(_plain(evidence.log), width)]
    if evidence.session:
        session = list(_session(evidence.session, width))
        typed = any(event.kind == "typed" for event in evidence.session)
        lines += ["", style("The run" + (", with «typed input»:" if typed else ":"), bold=True)]
        lines += session if full else _shortened(session)
    if evidence.diff:
        table = _table(evidence.diff, width)
        lines += ["", *(table if full else _shortened(table))]
    for note in evidence.notes:
        lines += paragraph(note, width)
    if evidence.hint:
        lines += ["", *paragraph(f"Hint: {evidence.hint}", width)]
    return lines


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) <= BRIEF_LINES + 2:
        return lines
    return [*lines[:BRIEF_LINES], _remark(f"{len(lines) - BRIEF_LINES} more lines")]


def _remark(text: str) -> str:
    return style(f"({text})", dim=True)


def _plain(text: str) -> list[Cell]:
    return [(character, False) for character in text.expandtabs()]


def _columns(character: str) -> int:
    if character.isascii():
        return 1
    if unicodedata.combining(character):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _width(cells: list[Cell]) -> int:
    return sum(_columns(character) for character, _ in cells)


def _folded(cells: list[Cell], width: int) -> Iterator[tuple[str, list[Cell]]]:
    """Rows of at most `width` columns, each with its bar: a broken one where a line runs on."""
    bar, used = "│", 0
    row: list[Cell] = []
    for cell in cells:
        if cell[0] == "\n" or used + _columns(cell[0]) > width:
            yield bar, row
            bar, row, used = "│" if cell[0] == "\n" else "┆", [], 0
        if cell[0] != "\n":
            row.append(cell)
            used += _columns(cell[0])
    if row or not cells:
        yield bar, row


def _painted(cells: list[Cell], colour: str) -> str:
    runs: list[tuple[list[str], bool]] = []
    for character, marked in cells:
        if not runs or runs[-1][1] != marked:
            runs.append(([], marked))
        runs[-1][0].append(character)
    return "".join(
        style("".join(run), fg=colour, bold=True) if marked else "".join(run)
        for run, marked in runs
    )


def _barred(cells: list[Cell], width: int) -> list[str]:
    return [f"{bar} {_painted(row, 'cyan')}".rstrip() for bar, row in _folded(cells, width - 2)]


def _session(events: tuple[Event, ...], width: int) -> Iterator[str]:
    screen: list[Cell] = []
    for event in (*events, None):
        if event is None or event.kind in ("remark", "command"):
            yield from _barred(screen, width) if screen else ()
            screen = []
        if event is None:
            return
        if event.kind == "remark":
            yield from (style(line, dim=True) for line in paragraph(f"({event.text})", width))
        elif event.kind == "command":
            screen = _plain(f"$ {event.text}\n")
        elif event.kind in ("typed", "piped"):
            for line in event.text.removesuffix("\n").split("\n"):
                screen += [(c, True) for c in f"«{line.expandtabs()}»"] + [("\n", False)]
        else:
            screen += _plain(event.text)


def _cells(spans: tuple[Span, ...] | None) -> list[Cell]:
    shown = [span for span in spans or () if span.kind != "cut"]
    return [(character, span.kind == "differs") for span in shown for character in visible(span)]


def _carets(cells: list[Cell]) -> str:
    if len(cells) > 12 and all(marked for _, marked in cells):
        return ""
    return "".join(("^" if marked else " ") * _columns(c) for c, marked in cells)


def _is_cut(row: DiffRow) -> bool:
    return bool(row.expected) and all(span.kind == "cut" for span in row.expected or ())


def _table(rows: tuple[DiffRow, ...], width: int) -> list[str]:
    sides = [side for row in rows if not _is_cut(row) for side in (row.expected, row.actual)]
    widest = max([len("(no such line)"), *(_width(_cells(side)) for side in sides)])
    uncut = all(span.kind != "cut" for side in sides for span in side or ())
    beside = uncut and 2 * widest + 9 <= width
    lines = [style(f"  {'Expected':{widest + 5}}Printed", bold=True)] if beside else []
    for row in rows:
        if _is_cut(row):
            lines.append(_remark((row.expected or ())[0].text))
        else:
            lines += _beside(row, widest) if beside else _stacked(row, width)
    return lines


def _beside(row: DiffRow, widest: int) -> list[str]:
    def side(spans: tuple[Span, ...] | None, colour: str) -> str:
        if spans is None:
            return _remark("no such line") + " " * (widest + 2 - len("(no such line)"))
        cells = _cells(spans)
        return f"│ {_painted(cells, colour)}" + " " * (widest - _width(cells))

    lines = [
        f"{' ' if row.same else '!'} {side(row.expected, 'green')}   {side(row.actual, 'red')}"
    ]
    carets = f"    {_carets(_cells(row.expected)):{widest}}     {_carets(_cells(row.actual))}"
    if carets.strip() and None not in (row.expected, row.actual):
        lines.append(carets)
    return [line.rstrip() for line in lines]


def _stacked(row: DiffRow, width: int) -> list[str]:
    sides = [("expected", row.expected, "green"), ("printed", row.actual, "red")]
    lines = []
    for label, spans, colour in [("both", row.actual, "")] if row.same else sides:
        if spans is None:
            lines.append(f"{label:>8} {_remark('no such line')}")
            continue
        if spans and spans[0].kind == "cut":
            lines.append(f"{label:>8} {_remark('after ' + spans[0].text)}")
        for bar, cells in _folded(_cells(spans), width - 11):
            lines.append(f"{label if bar == '│' else '':>8} {bar} {_painted(cells, colour)}")
            if None not in (row.expected, row.actual) and (carets := _carets(cells).rstrip()):
                lines.append(" " * 11 + carets)
        if spans and spans[-1].kind == "cut":
            lines.append(f"{'':>8} {_remark('and ' + spans[-1].text)}")
    return lines
