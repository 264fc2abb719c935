"""Puzzles that are solvable because they are made by playing moves backwards."""

from random import Random

from .board import EVERY_CELL, SHAPES, placed, rows_of


def round_trip(chance: Random) -> dict[str, str]:
    keys = [chance.choice(sorted(SHAPES)) for _ in range(5)]
    grid = EVERY_CELL
    for key in keys:
        options = [placed(key, *shift) for shift in sorted(EVERY_CELL)]
        grid ^= chance.choice([cells for cells in options if cells <= EVERY_CELL])
    top, middle, bottom = rows_of(grid)
    return {"top": top, "middle": middle, "bottom": bottom, "keys": " ".join(keys)}
