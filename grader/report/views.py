"""The ways of looking at a Result that several reports share."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from grader.model import CaseResult, Result, Verdict

UNGROUPED = "cases"
_SECRET_FREE = (Verdict.BUILD_FAILED, Verdict.MISSING_FILE)
_NOT_ABOUT_THE_INPUT = (Verdict.PASS, Verdict.SKIPPED, Verdict.NEEDS_REVIEW, Verdict.GRADER_ERROR)


class GroupScore(NamedTuple):
    name: str
    points: float
    max_points: float
    passed: int
    cases: int


class Failure(NamedTuple):
    """Cases that seem to fail for one reason."""

    example: CaseResult
    cases: list[CaseResult]


def top_group(case: CaseResult) -> str:
    return case.group.partition("/")[0] or UNGROUPED


def by_group(cases: Iterable[CaseResult]) -> dict[str, list[CaseResult]]:
    groups: dict[str, list[CaseResult]] = {}
    for case in cases:
        groups.setdefault(top_group(case), []).append(case)
    return groups


def group_scores(result: Result) -> list[GroupScore]:
    return [
        GroupScore(
            name,
            sum(case.points for case in cases),
            sum(case.max_points for case in cases),
            sum(case.verdict is Verdict.PASS for case in cases),
            len(cases),
        )
        for name, cases in by_group(result.cases).items()
    ]


def failures(result: Result) -> list[Failure]:
    """One for each cause, with its smallest case. Those that cost points come first."""
    alike: dict[tuple[str, ...], list[CaseResult]] = {}
    for case in result.cases:
        if case.verdict is not Verdict.PASS:
            where = top_group(case) if case.verdict is Verdict.WRONG_OUTPUT else ""
            alike.setdefault((case.verdict, where, case.cause or case.message), []).append(case)
    found = [Failure(min(cases, key=_size), cases) for cases in alike.values()]
    return sorted(
        found, key=lambda f: (not f.example.max_points, f.example.verdict is Verdict.NOT_RUN)
    )


def _size(case: CaseResult) -> tuple[bool, int]:
    session = case.evidence.session if case.evidence else ()
    return not case.max_points, sum(len(event.text) for event in session)


def for_students(result: Result) -> Result:
    """The result with each hidden case reduced to its number and points."""
    return replace(result, cases=tuple(_veiled(c) if c.hidden else c for c in result.cases))


def _veiled(case: CaseResult) -> CaseResult:
    name = f"case {case.number}"
    if case.verdict in _SECRET_FREE:
        return replace(case, name=name, group="hidden", spot=None)
    # Even the kind of failure is withheld: a program could pick it to spell out the input.
    verdict = case.verdict if case.verdict in _NOT_ABOUT_THE_INPUT else Verdict.WRONG_OUTPUT
    message = {Verdict.PASS: "", Verdict.WRONG_OUTPUT: "A hidden case failed."}.get(
        verdict, "A hidden case could not be judged."
    )
    return CaseResult(
        name, "hidden", verdict, case.points, case.max_points, message, case.number, hidden=True
    )
