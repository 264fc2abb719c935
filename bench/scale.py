"""Time, the main process's memory, and the cost of a regrade, by class size."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

from common import BIN, make_class, make_suite, require_full_marks, warm_up


def grade(*arguments: Path | str) -> tuple[float, float]:
    """Seconds, and the main process's peak MB."""
    start, peak = time.perf_counter(), 0
    with subprocess.Popen([BIN / "grader", "grade", *arguments], stdout=subprocess.DEVNULL) as main:
        while main.poll() is None:
            rows = Path(f"/proc/{main.pid}/status").read_text().splitlines()
            peak = max([peak, *(int(row.split()[1]) for row in rows if row.startswith("VmHWM"))])
            time.sleep(0.02)
    return time.perf_counter() - start, peak / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[100, 300, 3000])
    parser.add_argument("--cases", type=int, default=84)
    options = parser.parse_args()
    warm_up()
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as name:
            root = Path(name)
            suite, _ = make_suite(root / "suite", options.cases)
            arguments = (suite, make_class(root / "class", size), "--out", root / "out")
            first, peak = grade(*arguments)
            require_full_marks(root / "out", size)
            again, _ = grade(*arguments)
        print(
            f"{size} submissions: {first:.1f} s, {first / size * 1000:.0f} ms each, {peak:.0f} MB; "
            f"again {again:.2f} s = {again / first:.3f} of the first",
            flush=True,
        )


if __name__ == "__main__":
    main()
