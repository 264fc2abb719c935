"""Findings into points."""

from fractions import Fraction

from grader.judge.build_log import first_errors
from grader.judge.endings import limit_finding
from grader.judge.finding import Finding
from grader.judge.session import session
from grader.judge.transcripts import judge_transcript
from grader.model import (
    RESULT_FORMAT,
    Case,
    CaseResult,
    Contents,
    Evidence,
    Obstacle,
    Result,
    Runs,
    Suite,
    Transcript,
    Verdict,
)
from grader.text import one_line, printable


def judge(suite: Suite, submission_id: str, contents: Contents, runs: Runs) -> Result:
    cases = tuple(
        _case_result(case, _finding(suite, case, contents, runs), runs) for case in suite.cases
    )
    earned = [case.points for case, result in zip(suite.cases, cases, strict=True) if result.points]
    notes = [*contents.notes, *(program.note for program in runs.programs.values())]
    return Result(
        format=RESULT_FORMAT,
        id=submission_id,
        score=None if any(case.unjudged for case in cases) else float(sum(earned, Fraction())),
        max_score=float(sum((case.points for case in suite.cases), Fraction())),
        cases=cases,
        sandbox=runs.sandbox,
        title=one_line(suite.title),
        notes=tuple(dict.fromkeys(filter(None, notes))),
    )


def _finding(suite: Suite, case: Case, contents: Contents, runs: Runs) -> Finding:
    if contents.problem:
        return Finding(Verdict.NEEDS_REVIEW, contents.problem)
    outcome = runs.outcomes[case.id]
    if isinstance(outcome, Obstacle):
        message = outcome.message
        if outcome.limit:
            message += (
                " " + limit_finding(outcome.limit, suite.build_limits, who="the compiler").message
            )
        return Finding(outcome.verdict, message, log=first_errors(outcome.log), limit=outcome.limit)
    return judge_transcript(case, outcome, runs.programs[case.program].language, suite.folder)


def _case_result(case: Case, finding: Finding, runs: Runs) -> CaseResult:
    outcome = runs.outcomes.get(case.id)
    transcript = outcome if isinstance(outcome, Transcript) else None
    passed = finding.verdict is Verdict.PASS
    evidence = None
    if not passed and (transcript or finding.log):
        evidence = Evidence(
            session=session(case, transcript, finding.turn) if transcript else (),
            diff=finding.diff,
            notes=finding.notes,
            log=finding.log,
            hint=printable(case.hint) if transcript else "",
        )
    return CaseResult(
        name=case.name,
        group=case.group,
        verdict=finding.verdict,
        points=float(case.points) if passed else 0,
        max_points=float(case.points),
        message=one_line(finding.message),
        number=case.number,
        hidden=case.hidden,
        limit=finding.limit,
        cause=one_line(finding.cause),
        evidence=evidence,
        seconds=transcript.seconds if transcript else 0,
    )
