"""play row0 row1 row2: apply each move on standard input and show the grid."""

import sys

from reference.console import BadInput, console_program, read_line
from reference.shapes import Move, format_grid, legal_moves, parse_grid


def parse_move(words: list[str]) -> Move:
    try:
        key, row, column = words[0], *map(int, words[1:])
    except ValueError:
        raise BadInput(f"{' '.join(words)!a} is not KEY ROWSHIFT COLSHIFT") from None
    for move in legal_moves(key):
        if (move.row, move.column) == (row, column):
            return move
    raise BadInput(f"{key} {row} {column} puts the shape off the grid")


def main() -> None:
    with console_program("play"):
        grid = parse_grid(sys.argv[1:])
        print(format_grid(grid), flush=True)
        for line in iter(read_line, ""):
            if line.strip():
                move = parse_move(line.split())
                grid ^= move.cells
                print(f"Processing Pattern:\n{format_grid(move.cells)}\n")
                print(f"Output\n{format_grid(grid)}\n", flush=True)


if __name__ == "__main__":
    main()
