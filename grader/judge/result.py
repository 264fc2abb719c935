"""Findings into points."""

from fractions import Fraction

from grader.judge.build_log import first_errors
from grader.judge.endings import limit_finding
from grader.judge.finding import Finding
from grader.judge.memcheck import memory_fault
from grader.judge.session import session
from grader.judge.transcripts import judge_transcript
from grader.model import (
    RESULT_FORMAT,
    UNEARNED,
    Case,
    CaseResult,
    Contents,
    Evidence,
    Obstacle,
    Result,
    Rule,
    Runs,
    Suite,
    Transcript,
    Verdict,
)
from grader.text import one_line, printable


def judge(suite: Suite, submission_id: str, contents: Contents, runs: Runs) -> Result:
    """Of the suite's witnesses, `runs` need hold only those that were run."""
    judged = [case for case in (*suite.cases, *suite.witnesses) if case.id in runs.outcomes]
    findings = {case.id: _of_outcome(suite, case, contents, runs) for case in judged}
    for case in suite.cases:
        if contents.problem:
            findings[case.id] = Finding(Verdict.NEEDS_REVIEW, contents.problem)
        elif case.rule and case.id not in findings:
            findings[case.id] = _of_rule(suite, case, case.rule, contents, runs, findings)
    cases = tuple(_case_result(case, findings[case.id], runs) for case in suite.cases)
    earned = [case.points for case, result in zip(suite.cases, cases, strict=True) if result.points]
    notes = [*contents.notes, *(program.note for program in runs.programs.values())]
    return Result(
        format=RESULT_FORMAT,
        id=submission_id,
        score=None if any(case.unjudged for case in cases) else float(sum(earned, Fraction())),
        max_score=suite.max_score,
        cases=cases,
        sandbox=runs.sandbox,
        title=one_line(suite.title),
        notes=tuple(dict.fromkeys(filter(None, notes))),
    )


def _of_outcome(suite: Suite, case: Case, contents: Contents, runs: Runs) -> Finding:
    outcome = runs.outcomes[case.id]
    if isinstance(outcome, Obstacle):
        message = outcome.message
        if outcome.limit:
            message += (
                " " + limit_finding(outcome.limit, suite.build_limits, who="the compiler").message
            )
        return Finding(outcome.verdict, message, log=first_errors(outcome.log), limit=outcome.limit)
    if outcome.memory_log is not None and (
        fault := memory_fault(outcome.memory_log, contents.files)
    ):
        return fault
    return judge_transcript(case, outcome, runs.programs[case.program].language, suite.folder)


def _of_rule(
    suite: Suite,
    case: Case,
    rule: Rule,
    contents: Contents,
    runs: Runs,
    findings: dict[str, Finding],
) -> Finding:
    from grader.judge.rules.verdict import judge_rule

    finding = judge_rule(rule, contents.files, runs.programs[case.program], suite.overlay)
    scored = [
        findings.get(other.id)
        for other in (*suite.cases, *suite.witnesses)
        if other.points and not other.rule and other.program == case.program
    ]
    works = not scored or any(one and one.verdict is Verdict.PASS for one in scored)
    if finding.verdict is not Verdict.RULE_BROKEN and not works:
        return Finding(
            Verdict.NOT_RUN, "Source rules count once the program passes a scored case.", UNEARNED
        )
    if finding.verdict is Verdict.NEEDS_REVIEW:
        return finding._replace(
            message=f"{finding.message} The points stand unless staff object.", earns=True
        )
    return finding


def _case_result(case: Case, finding: Finding, runs: Runs) -> CaseResult:
    outcome = runs.outcomes.get(case.id)
    transcript = outcome if isinstance(outcome, Transcript) else None
    passed = finding.verdict is Verdict.PASS
    evidence = None
    if not passed:
        tried = transcript or finding.verdict is Verdict.RULE_BROKEN
        evidence = Evidence(
            session=session(case, transcript, finding.turn) if transcript else (),
            diff=finding.diff,
            notes=finding.notes,
            log=finding.log,
            hint=printable(case.hint) if tried else "",
        )
    return CaseResult(
        name=case.name,
        group=case.group,
        verdict=finding.verdict,
        points=float(case.points) if passed or finding.earns else 0,
        max_points=float(case.points),
        message=one_line(finding.message),
        number=case.number,
        hidden=case.hidden,
        limit=finding.limit,
        cause=one_line(finding.cause),
        evidence=None if evidence == Evidence() else evidence,
        spot=case.spot,
        seconds=transcript.seconds if transcript else 0,
    )
