"""The ShapeShifter board. A grid is nine bits, with the top left cell highest."""

from typing import NamedTuple

from reference.console import BadInput

SIZE = 3
ALL_ONES = 0b111_111_111

SHAPES = {
    "A": ["1"],
    "B": ["11"],
    "C": ["1", "1"],
    "D": ["11", "10"],
    "E": ["01", "11"],
    "F": ["111"],
    "G": ["1", "1", "1"],
    "H": ["10", "11", "01"],
    "I": ["110", "011"],
    "J": ["11", "11"],
    "K": ["111", "010"],
    "L": ["10", "11", "10"],
    "M": ["01", "11", "01"],
    "N": ["011", "111"],
    "O": ["11", "11", "11"],
}


class Move(NamedTuple):
    key: str
    row: int
    column: int
    cells: int

    def __str__(self) -> str:
        return f"{self.key} {self.row} {self.column}"


def legal_moves(key: str) -> list[Move]:
    """Every place where the shape fits, row by row."""
    if key not in SHAPES:
        raise BadInput(f"{key!a} is not a shape; the keys are A to O")
    shape = SHAPES[key]
    top_left = int("".join(row.ljust(SIZE, "0") for row in shape).ljust(SIZE * SIZE, "0"), 2)
    return [
        Move(key, row, column, top_left >> (row * SIZE + column))
        for row in range(SIZE - len(shape) + 1)
        for column in range(SIZE - len(shape[0]) + 1)
    ]


def parse_grid(rows: list[str]) -> int:
    if len(rows) != SIZE:
        raise BadInput("give three rows as arguments, such as 001 101 110")
    for row in rows:
        if len(row) != SIZE or set(row) - {"0", "1"}:
            raise BadInput(f"{row!a} is not a row; a row is three binary digits")
    return int("".join(rows), 2)


def format_grid(grid: int) -> str:
    bits = f"{grid:09b}"
    return "\n".join(bits[start : start + SIZE] for start in range(0, len(bits), SIZE))
