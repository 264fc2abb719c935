"""Mode 2 may letter its blocks in any way."""

import re

from grader.checkers import Case, Transcript, Verdict, accept, reject

Cell = tuple[int, int]


def blocks(text: str, width: int) -> set[frozenset[Cell]]:
    """The cells that share each letter. The hole is the block lettered with a space."""
    cells: dict[str, set[Cell]] = {}
    for y in range(width):
        rows = re.findall(rf"^{y}:(.*)", text, re.MULTILINE)
        row = rows[-1] if rows else ""
        for x, letter in enumerate(row.rstrip().ljust(2 * width)[::2]):
            cells.setdefault(letter, set()).add((x, y))
    hole = frozenset({*cells.pop(" ", ()), (-1, -1)})
    return {hole, *map(frozenset, cells.values())}


def same_blocks(case: Case, transcript: Transcript) -> Verdict:
    width = int(case.values["width"])
    expected, printed = blocks(case.answer, width), blocks(transcript.turns[-1], width)
    if expected == printed:
        return accept()
    x, y = min(cell for block in expected ^ printed for cell in block if cell != (-1, -1))
    return reject(f"The cell at x = {x}, y = {y} is not in the right block.")
