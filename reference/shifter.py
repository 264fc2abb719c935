"""shifter row0 row1 row2: place the shapes named on standard input so that all cells are 1.

A dead end is a grid that the remaining shapes cannot finish. Knowing the dead ends, the solver
never takes a move back. It recurses on halves of the list, so the stack stays shallow.
"""

import sys
from functools import cache

from reference.console import console_program, read_line
from reference.shapes import ALL_ONES, Move, legal_moves, parse_grid

GRIDS = frozenset(range(ALL_ONES + 1))


@cache
def dead_ends_before_shape(key: str, dead_after: frozenset[int]) -> frozenset[int]:
    moves = legal_moves(key)
    return frozenset(g for g in GRIDS if all(g ^ move.cells in dead_after for move in moves))


def dead_ends_before(keys: list[str], dead_after: frozenset[int]) -> frozenset[int]:
    for key in reversed(keys):
        dead_after = dead_ends_before_shape(key, dead_after)
    return dead_after


def place(keys: list[str], grid: int, dead_after: frozenset[int]) -> list[Move]:
    """The first moves, in row order, that take a live grid to one outside `dead_after`."""
    if not keys:
        return []
    if len(keys) == 1:
        return [next(m for m in legal_moves(keys[0]) if grid ^ m.cells not in dead_after)]
    half = len(keys) // 2
    moves = place(keys[:half], grid, dead_ends_before(keys[half:], dead_after))
    for move in moves:
        grid ^= move.cells
    return moves + place(keys[half:], grid, dead_after)


def main() -> None:
    with console_program("shifter"):
        grid = parse_grid(sys.argv[1:])
        keys = [key for line in iter(read_line, "") for key in line.split()]
        unfinished = GRIDS - {ALL_ONES}
        if grid in dead_ends_before(keys, unfinished):
            print("No solution.")
        else:
            for move in place(keys, grid, unfinished):
                print(move)


if __name__ == "__main__":
    main()
