# Correct, in Python, with input() and exit().
MENU = (
        "0: Exit directly (for testing checkInput function), 1: Output Quadrant of the empty cell,\n"
        "2: Output without normalization (for student's debug only), 3: Output with normalization\n"
        "Enter the output mode: "
)


def ask(prompt, allowed):
    value = int(input(prompt))
    return value if value in allowed else ask(prompt, allowed)


def tile(size, left, top, hole):
    if size == 1:
        return []
    half, centre, blocks = size // 2, [], []
    for dx, dy in (0, 0), (1, 0), (1, 1), (0, 1):
        l, t = left + dx * half, top + dy * half
        taken = hole
        if not (l <= hole[0] < l + half and t <= hole[1] < t + half):
            taken = (left + half - 1 + dx, top + half - 1 + dy)
            centre.append(taken)
        blocks += tile(half, l, t, taken)
    return [centre] + blocks


width = ask("Enter the width/height of the puzzle (2, 4, 8): ", (2, 4, 8))
x = ask(f"Enter the x-coordinate of the empty cell (0-{width - 1}): ", range(width))
y = ask(f"Enter the y-coordinate of the empty cell (0-{width - 1}): ", range(width))
mode = ask(MENU, range(4))
if mode == 0:
    exit()
print("Quadrant for the empty cell:", [[1, 2], [4, 3]][2 * y // width][2 * x // width])
if mode > 1:
    blocks = tile(width, 0, 0, (x, y))
    if mode == 3:
        blocks.sort(key=lambda block: min((r, c) for c, r in block))
    letter = {cell: chr(65 + n) for n, block in enumerate(blocks) for cell in block}
    print(" ", *range(width))
    for r in range(width):
        print(f"{r}:" + " ".join(letter.get((c, r), " ") for c in range(width)))
