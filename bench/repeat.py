"""Grades the sample classes again and again, on a loaded machine, and compares every verdict."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from common import BIN, CORES, ROOT, timed, warm_up

# Ends with this script, which holds its standard input, or else after four hours.
LOAD = """import select, time
end = time.time() + 4 * 3600
while time.time() < end and not select.select([0], [], [], 0)[0]:
    sum(range(10**6))
"""


def verdicts(suite: str) -> dict[tuple[str, str, str], str]:
    with tempfile.TemporaryDirectory() as out:
        jobs = f"--jobs={3 * CORES}"
        timed(BIN / "grader", "grade", suite, ROOT / "submissions" / suite, "--out", out, jobs)
        results = [json.loads(path.read_text()) for path in Path(out).glob("results/*.json")]
    return {
        (f"{suite}/{result['id']}", case["group"], case["name"]): case["verdict"]
        for result in results
        for case in result["cases"]
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    warm_up()
    loads = [
        subprocess.Popen([sys.executable, "-c", LOAD], stdin=subprocess.PIPE) for _ in range(CORES)
    ]
    first, differences = None, 0
    for number in range(1, rounds + 1):
        found = verdicts("lfill") | verdicts("shifter") | verdicts("play")
        first = first or found
        changed = [(key, first[key], found[key]) for key in first if first[key] != found[key]]
        differences += len(changed)
        print(f"round {number}: {len(found)} verdicts, {len(changed)} differ", *changed, flush=True)
    for load in loads:
        load.communicate()
    sys.exit(bool(differences))


if __name__ == "__main__":
    main()
