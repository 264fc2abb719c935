import itertools
import random
import re
import signal
import subprocess

import pexpect
import pytest

from reference.shapes import ALL_ONES, SHAPES, legal_moves
from reference.shifter import GRIDS, dead_ends_before, place
from support import BIN, ROOT, run, shared


def tidy(text):
    return [line.rstrip() for line in text.splitlines() if line.strip()]


@pytest.mark.parametrize("number", range(1, 11))
def test_lfill_reproduces_the_course_cases(number):
    typed, wanted = (shared(f"course-cases/{n}{number}.txt") for n in ("input", "output"))
    assert tidy(run("lfill", input=typed.read_bytes().decode()).stdout) == tidy(wanted.read_text())


def test_lfill_reproduces_the_handouts_grids():
    block = shared("assignments/lfill.md").read_text().split("```")[3].strip("\n").splitlines()
    titles = list(re.finditer(r"(\d \d \d), mode (\d)", block[0]))
    assert len(titles) == 4
    for title in titles:
        width = int(title[1][0])
        wanted = [line[title.start() : title.start() + 2 * width + 2] for line in block[1:]]
        printed = run("lfill", input=f"{title[1]} {title[2]}\n").stdout
        assert tidy(printed)[-width - 1 :] == tidy("\n".join(wanted))


def test_lfill_asks_again_after_a_non_integer_and_stops_at_end_of_input():
    done = run("lfill", input="four\n")
    assert (done.stdout.count("Enter the width"), done.returncode) == (2, 1)
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("grid", "keys", "answer"),
    [
        ("001 101 110", "A E\nL\n", "A 0 0\nE 1 1\nL 0 1\n"),
        ("011 100 000", "M\nC\nC\nG\nA\n", "M 0 0\nC 0 1\nC 1 2\nG 0 0\nA 1 1\n"),
        ("000 000 000", "A\n", "No solution.\n"),
    ],
)
def test_shifter_examples(grid, keys, answer):
    assert run("shifter", *grid.split(), input=keys).stdout == answer


def test_shifter_finds_what_plain_backtracking_finds_first():
    chance = random.Random(1)
    for _ in range(300):
        keys, grid = chance.choices(list(SHAPES), k=4), chance.randrange(512)
        every = itertools.product(*map(legal_moves, keys))
        wins = (m for m in every if grid ^ m[0][3] ^ m[1][3] ^ m[2][3] ^ m[3][3] == ALL_ONES)
        first, dead = next(wins, None), GRIDS - {ALL_ONES}
        assert (grid in dead_ends_before(keys, dead)) == (first is None)
        assert first is None or place(keys, grid, dead) == list(first)


def test_shifter_solves_or_refutes_ten_thousand_shapes():
    moves = run("random_test", "--seed", 7, "--count", 10_000).stdout
    grid = tidy(run("play", "111", "111", "111", input=moves).stdout)[-3:]
    keys = " ".join(line[0] for line in moves.splitlines())
    answer = run("shifter", *grid, input=keys).stdout
    assert " ".join(line[0] for line in answer.splitlines()) == keys
    assert tidy(run("play", *grid, input=answer).stdout)[-3:] == ["111"] * 3
    assert run("shifter", *grid, input=keys + " A").stdout == "No solution.\n"


def test_play_and_the_shapes_match_the_handout():
    blocks = shared("assignments/shifter.md").read_text().split("```")
    assert run("play", "001", "101", "110", input="A 0 0\nE 1 1\n").stdout == blocks[3][1:]
    header, *rows = blocks[1].strip("\n").splitlines()
    for key, shape in SHAPES.items():
        at = header.index(key)
        assert [row[at:].split(" ")[0] for row in rows if row[at : at + 1].strip()] == shape


def test_random_test_repeats_with_a_seed():
    first, second = (run("random_test", "--seed", 3).stdout for _ in range(2))
    assert first == second and len(first.splitlines()) == 5


def test_the_lab_script(tmp_path):
    for name in ("shifter", "play", "random_test"):
        (tmp_path / name).symlink_to(BIN / name)
    done = run(ROOT / "reference/test_lab.sh", cwd=tmp_path)
    assert done.stdout.splitlines() == [f"Test {n} 111 111 111" for n in range(1, 20)]


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("shifter 111 111", ""),
        ("shifter 111 111 12", ""),
        ("shifter 111 111 111", "A Z"),
        ("play 111 111 111", "F 0 1"),
        ("play 111 111 111", "A 0"),
        ("play 111 111 111", "A x 0"),
        ("random_test --count x", ""),
        ("random_test --count -1", ""),
    ],
)
def test_bad_input_gets_one_line(command, typed):
    done = run(*command.split(), input=typed)
    assert done.returncode and len(done.stderr.splitlines()) == 1


def test_a_closed_pipe_and_ctrl_c_are_silent():
    piped = subprocess.run(
        f"{BIN}/random_test --count 99999 | head -1", shell=True, capture_output=True
    )
    assert piped.stderr == b""
    child = pexpect.spawn(str(BIN / "lfill"), echo=False)
    child.expect_exact("8): ")
    child.sendintr()
    assert b"Traceback" not in child.read()
    child.close()
    assert child.signalstatus == signal.SIGINT
