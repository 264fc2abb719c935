"""The class and the suite that the benchmarks share: L-fill's 84 mode-3 dialogues."""

import compileall
import json
import os
import platform
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BIN = Path(sys.executable).parent
CORES = len(os.sched_getaffinity(0))
HOLES = [(width, x, y) for width in (2, 4, 8) for x in range(width) for y in range(width)]


def make_class(folder: Path, size: int) -> Path:
    """Correct C++ programs that all differ, in their source and once compiled."""
    source = (ROOT / "submissions/lfill/correct-cpp/pa2.cpp").read_text()
    for number in range(size):
        (folder / f"s{number:04}").mkdir(parents=True)
        own = f"{source}\nint student{number}() {{ return {number}; }}\n"
        (folder / f"s{number:04}/pa2.cpp").write_text(own)
    return folder


def dialogues(program: Path) -> dict[tuple[int, int, int], list[str]]:
    """The five turns that a correct program prints for each hole."""
    found = {}
    for hole in HOLES:
        typed = "".join(f"{value}\n" for value in (*hole, 3))
        printed = subprocess.run([program], input=typed, capture_output=True, text=True).stdout
        *prompts, rest = printed.split(": \n", 4)
        found[hole] = [*(f"{prompt}: " for prompt in prompts), rest]
    return found


def make_suite(
    folder: Path, cases_wanted: int = len(HOLES)
) -> tuple[Path, dict[tuple[int, int, int], list[str]]]:
    """Every turn is judged, and so is the ending."""
    folder.mkdir()
    program = folder / "program"
    source = ROOT / "submissions/lfill/correct-cpp/pa2.cpp"
    subprocess.run(["g++", source, "-o", program], check=True)
    turns = dialogues(program)
    program.unlink()
    cases = []
    for hole, printed in turns.items():
        steps = [{"expect": printed[0]}]
        for value, text in zip((*hole, 3), printed[1:], strict=True):
            steps += [{"send": str(value)}, {"expect": text}]
        cases.append({"name": "-".join(map(str, hole)), "dialogue": steps})
    (folder / "suite.yaml").write_text(
        json.dumps({"program": "pa2", "cases": cases[:cases_wanted]}, indent=1)
    )
    return folder, turns


def timed(*command: object, cwd: Path | None = None) -> float:
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def require_full_marks(out: Path, size: int) -> None:
    rows = [row.split(",") for row in (out / "scores.csv").read_text().splitlines()[1:]]
    if len(rows) != size or any(row[1] != row[2] for row in rows):
        sys.exit(f"{out}: a correct program lost points")


def warm_up() -> None:
    # An installed copy has its bytecode; a checkout may not.
    compileall.compile_dir(ROOT / "grader", quiet=1)
    print(f"{CORES} cores, {platform.platform()}, Python {platform.python_version()}")
