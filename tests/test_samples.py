"""What the samples are told. What they lose is in each suite, and `verify` tests it."""

from fnmatch import fnmatchcase

import pytest

from grader.suite.load import load, select
from support import SAMPLES, check, need

WHAT_IS_SAID = {
    "accepts-bad-width": ("wrong-output", "of the puzzle again, but it asked for the x-"),
    "crashes-at-width-4": ("crash", "segmentation fault"),
    "floods-after-bad-width": ("output-limit", "never stops printing"),
    "global-counter": ("rule-broken", "`nextLetter` at pa2.cpp line 6"),
    "uninitialised": ("memory-error", "a value was used before it was set, at pa2.cpp line 52"),
    "no-source": ("missing-file", "holds `report.txt`"),
    "pauses-after-grid": ("waiting-for-input", "one read too many"),
    "prints-bad-bytes": ("wrong-output", r"\x00"),
    "prints-junk": ("wrong-output", "is not a whole number"),
    "silent-after-bad-width": ("wrong-output", "read again without printing anything"),
    "sleeps-after-grid": ("time-limit", "did nothing for"),
    "spins-after-bad-width": ("time-limit", "still computing"),
    "starter-code": ("build-failed", "did not build"),
    "traceback-on-bad-key": ("crash", "KeyError"),
    "unflushed-prompts": ("wrong-output", "read input before it printed anything"),
}


@pytest.mark.parametrize("sample", WHAT_IS_SAID)
def test_the_first_failure_says_what_went_wrong(sample):
    need("g++", "valgrind")
    (path,) = SAMPLES.glob(f"*/{sample}")
    suite = load(path.parent.name)
    globs = suite.sample_failures.get(sample, ["memory/*"])
    first = next(case.id for case in suite.cases if any(fnmatchcase(case.id, g) for g in globs))
    (case,) = check(select(suite, (first,)), path).cases
    verdict, words = WHAT_IS_SAID[sample]
    assert case.verdict == verdict and words in case.message
