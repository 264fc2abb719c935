# An unknown key is an uncaught KeyError, which is a crash and no complaint.
import sys

DRAWN = "1 11 1/1 11/10 01/11 111 1/1/1 10/11/01 110/011 11/11 111/010 10/11/10 01/11/01 011/111 11/11/11"
SHAPES = dict(zip("ABCDEFGHIJKLMNO", (drawing.split("/") for drawing in DRAWN.split())))


def solve(zeros, keys):
    if not keys:
        return None if zeros else []
    shape = SHAPES[keys[0]]
    for r in range(4 - len(shape)):
        for c in range(4 - len(shape[0])):
            cells = {(r + i, c + j) for i, row in enumerate(shape) for j, b in enumerate(row) if b == "1"}
            rest = solve(zeros ^ cells, keys[1:])
            if rest is not None:
                return [f"{keys[0]} {r} {c}"] + rest


rows = sys.argv[1:]
if len(rows) != 3 or any(len(row) != 3 or row.strip("01") for row in rows):
    sys.exit("usage: shifter row0 row1 row2")
keys = sys.stdin.read().split()
moves = solve({(r, c) for r in range(3) for c in range(3) if rows[r][c] == "0"}, keys)
print("No solution." if moves is None else "\n".join(moves))
