"""Each sample submission loses what its fault deserves, and nothing else."""

from fnmatch import fnmatchcase
from functools import cache

import pytest

from grader.suite.load import bundled_names, load
from support import SAMPLES, check, need, need_for

WHAT_IS_SAID = {
    "accepts-bad-width": ("wrong-output", "of the puzzle again, but it asked for the x-"),
    "crashes-at-width-4": ("crash", "segmentation fault"),
    "floods-after-bad-width": ("output-limit", "never stops printing"),
    "global-counter": ("rule-broken", "`nextLetter` at pa2.cpp line 6"),
    "uninitialised": ("memory-error", "a value was used before it was set, at pa2.cpp line 51"),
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
suite_named = cache(load)


@pytest.mark.parametrize(
    "path",
    [path for name in bundled_names() for path in sorted((SAMPLES / name).iterdir())],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_sample(path):
    need_for([path, *path.rglob("*")])
    need("valgrind")
    suite = suite_named(path.parent.name)
    result = check(suite, path)
    globs = suite.sample_failures.get(path.stem, [])
    scored = [case for case in result.cases if case.max_points]
    lost = [case for case in scored if not case.points]
    assert [case.id for case in lost] == [
        case.id for case in scored if any(fnmatchcase(case.id, glob) for glob in globs)
    ]
    assert result.score == pytest.approx(sum(case.points for case in scored))
    if path.stem.startswith("correct"):
        assert {case.verdict.value for case in result.cases} == {"pass"}
    if path.stem in WHAT_IS_SAID:
        verdict, words = WHAT_IS_SAID[path.stem]
        first = next(case for case in result.cases if case.failed)
        assert first.verdict == verdict and words in first.message
