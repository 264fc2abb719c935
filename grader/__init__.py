"""An autograder for console programs. `check` and `grade` do what those commands do."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import InputError, MachineError

if TYPE_CHECKING:
    from grader.model import Result, Standing

__version__ = "1.0.0"
__all__ = ["InputError", "MachineError", "check", "grade"]


def check(
    suite: str | Path,
    submission: str | Path,
    *,
    cases: Iterable[str] = (),
    show_hidden: bool = False,
    sandbox: str = "auto",
) -> Result:
    """Grades one submission. `cases` holds globs of case ids; by default all cases run."""
    from grader.batch.single import check_path
    from grader.report.views import for_students
    from grader.suite.load import load, select

    patterns = (cases,) if isinstance(cases, str) else tuple(cases)
    result = check_path(select(load(suite), patterns), Path(submission), sandbox)
    return result if show_hidden else for_students(result)


def grade(
    suite: str | Path,
    submissions: str | Path,
    out: str | Path,
    *,
    policy: str | Path | None = None,
    jobs: int | None = None,
    fresh: bool = False,
    sandbox: str = "auto",
) -> list[Standing]:
    """Grades a class, writes the reports to `out`, and gives each student's scores."""
    from grader.batch.grading import Options, grade_class, open_course
    from grader.suite.load import load

    loaded, rules = load(suite), Path(policy) if policy else None
    with open_course(loaded, Path(submissions), Path(out), None, rules) as course:
        report = grade_class(loaded, course, Path(out), Options(jobs, sandbox, fresh), lambda: None)
    return list(report.ledger.students)
