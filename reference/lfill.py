"""lfill: cover a square, all but one cell, with L-shaped blocks."""

from collections.abc import Container, Iterator
from string import ascii_uppercase

from reference.console import BadInput, console_program, read_line

Grid = list[list[str]]
Cell = tuple[int, int]

HOLE = " "
# Each quadrant's (x, y) in half-widths, clockwise from the top left.
QUADRANTS = [(0, 0), (1, 0), (1, 1), (0, 1)]
MODE_PROMPT = (
    "0: Exit directly (for testing checkInput function), 1: Output Quadrant of the empty cell,\n"
    "2: Output without normalization (for student's debug only), 3: Output with normalization\n"
    "Enter the output mode: "
)


def typed_words() -> Iterator[str]:
    for line in iter(read_line, ""):
        yield from line.split()


def check_input(words: Iterator[str], prompt: str, valid: Container[int]) -> int:
    while True:
        print(prompt, end="", flush=True)
        word = next(words, None)
        print()
        if word is None:
            raise BadInput("the input ended before all four values were given")
        try:
            if int(word) in valid:
                return int(word)
        except ValueError:
            continue


def locate_quadrant(width: int, x: int, y: int) -> int:
    half = width // 2
    return QUADRANTS.index((x // half, y // half)) + 1


def fill_puzzle_recursive(
    grid: Grid, width: int, corner: Cell, taken: Cell, letters: Iterator[str]
) -> None:
    if width == 1:
        return
    half = width // 2
    left, top = corner
    taken_quadrant = locate_quadrant(width, taken[0] - left, taken[1] - top)
    letter = next(letters)
    for quadrant, (right, down) in enumerate(QUADRANTS, 1):
        x, y = taken
        if quadrant != taken_quadrant:
            x, y = left + half - 1 + right, top + half - 1 + down
            grid[y][x] = letter
        fill_puzzle_recursive(grid, half, (left + right * half, top + down * half), (x, y), letters)


def normalize_puzzle_map(grid: Grid) -> Grid:
    first_met = dict.fromkeys(cell for row in grid for cell in row if cell != HOLE)
    names = dict(zip(first_met, ascii_uppercase, strict=False))
    return [[names.get(cell, HOLE) for cell in row] for row in grid]


def print_grid(grid: Grid) -> None:
    print("  " + "".join(f"{x} " for x in range(len(grid))))
    for y, row in enumerate(grid):
        print(f"{y}:" + "".join(f"{cell} " for cell in row))


def main() -> None:
    with console_program("lfill"):
        words = typed_words()
        width = check_input(words, "Enter the width/height of the puzzle (2, 4, 8): ", (2, 4, 8))
        cell = f"coordinate of the empty cell (0-{width - 1}): "
        x = check_input(words, f"Enter the x-{cell}", range(width))
        y = check_input(words, f"Enter the y-{cell}", range(width))
        mode = check_input(words, MODE_PROMPT, range(4))
        if mode >= 1:
            print(f"Quadrant for the empty cell: {locate_quadrant(width, x, y)}")
        if mode >= 2:
            grid = [[HOLE] * width for _ in range(width)]
            fill_puzzle_recursive(grid, width, (0, 0), (x, y), iter(ascii_uppercase))
            print_grid(normalize_puzzle_map(grid) if mode == 3 else grid)


if __name__ == "__main__":
    main()
