"""`grade` against a bare shell loop, and `check` against check50, interleaved in one run."""

import argparse
import statistics
import tempfile
from pathlib import Path

from common import BIN, CORES, make_class, make_suite, require_full_marks, timed, warm_up

LOOP = """#!/bin/sh
set -e
g++ "$1/pa2.cpp" -o "$2/$$.out"
for input in "$2"/*.in; do "$2/$$.out" < "$input" | diff - "${input%.in}.ans"; done
"""
CHECK50 = """import check50

@check50.check()
def compiles():
    "compiles"
    check50.run("g++ pa2.cpp -o pa2").exit(0, timeout=60)
"""
CHECK50_CASE = """
@check50.check(compiles)
def hole_{0}_{1}_{2}():
    "hole"
    run = check50.run("./pa2").stdin("{0}").stdin("{1}").stdin("{2}").stdin("3")
    run.stdout({3!r}, regex=False).exit(0)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--sandbox", default="auto")
    parser.add_argument("--check50", help="the check50 command, installed in its own environment")
    options = parser.parse_args()
    warm_up()
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        students, (suite, turns) = make_class(root / "class", 24), make_suite(root / "suite")
        (root / "loop").mkdir()
        (root / "loop/loop.sh").write_text(LOOP)
        (root / "checks").mkdir()
        (root / "checks/.cs50.yml").write_text("check50: true\n")
        checks = CHECK50
        for hole, printed in turns.items():
            stem = root / "loop" / "-".join(map(str, hole))
            stem.with_suffix(".in").write_text("".join(f"{value}\n" for value in (*hole, 3)))
            stem.with_suffix(".ans").write_text("\n".join(printed))
            checks += CHECK50_CASE.format(*hole, printed[-1])
        (root / "checks/__init__.py").write_text(checks)
        loop = f"ls -d class/* | xargs -P {CORES} -I@ sh loop/loop.sh @ loop"
        grader, sandbox = BIN / "grader", f"--sandbox={options.sandbox}"
        times: dict[str, list[float]] = {"loop": [], "grade": [], "check": [], "check50": []}
        for number in range(options.rounds):
            out = root / f"out{number}"
            times["loop"].append(timed("sh", "-c", loop, cwd=root))
            times["grade"].append(timed(grader, "grade", suite, students, "--out", out, sandbox))
            require_full_marks(out, 24)
            times["check"].append(timed(grader, "check", suite, students / "s0000", sandbox))
            if options.check50:
                command = (options.check50, "--dev", root / "checks", "-o", "ansi")
                times["check50"].append(timed(*command, cwd=students / "s0000"))
    median = {name: statistics.median(values) for name, values in times.items() if values}
    print(", ".join(f"{name} {seconds:.2f} s" for name, seconds in median.items()))
    print(f"grade / loop = {median['grade'] / median['loop']:.2f}")
    if options.check50:
        print(f"check50 / check = {median['check50'] / median['check']:.1f}")


if __name__ == "__main__":
    main()
