"""The rules of ShapeShifter. Students can read this file, so it holds no solver."""

Cell = tuple[int, int]

EVERY_CELL = frozenset((row, column) for row in range(3) for column in range(3))
_DRAWINGS = """1 11 1/1 11/10 01/11 111 1/1/1 10/11/01 110/011 11/11
111/010 10/11/10 01/11/01 011/111 11/11/11"""


def ones(rows: list[str]) -> frozenset[Cell]:
    return frozenset(
        (r, c) for r, row in enumerate(rows) for c, bit in enumerate(row) if bit == "1"
    )


def rows_of(cells: frozenset[Cell]) -> list[str]:
    return ["".join(str(int((r, c) in cells)) for c in range(3)) for r in range(3)]


SHAPES = {
    key: ones(drawing.split("/"))
    for key, drawing in zip("ABCDEFGHIJKLMNO", _DRAWINGS.split(), strict=True)
}


def placed(key: str, row: int, column: int) -> frozenset[Cell]:
    return frozenset((r + row, c + column) for r, c in SHAPES[key])
