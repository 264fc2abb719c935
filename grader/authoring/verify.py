"""`grader verify`: tests of the suite itself."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from grader.authoring.record import changes, fresh_recordings
from grader.authoring.reference import reference_files
from grader.batch.grading import cores
from grader.batch.pool import map_in_workers
from grader.errors import MachineError
from grader.intake.classes import find_class
from grader.intake.contents import read_contents
from grader.judge.result import judge
from grader.judge.transcripts import judge_transcript
from grader.model import Case, Contents, Runs, Submission, Suite, Transcript, Verdict
from grader.run.runner import run_submission
from grader.run.site import Site
from grader.run.workspace import temporary_folder
from grader.suite.load import BUNDLED
from grader.suite.recorded import read_recordings
from grader.text import count, quoted

_NOT_AN_ANSWER = {
    "empty output": b"",
    "junk": b"qzx \xff\x00 wvk\n",
    "a huge number": b"9" * 5000 + b"\n",
}


class Check(NamedTuple):
    claim: str
    problems: list[str]
    skipped: str = ""


def recordings_check(unrecorded: Suite, site: Site) -> Check:
    stale = changes(read_recordings(unrecorded), fresh_recordings(unrecorded, site.sandbox))
    problems = [
        f"{quoted(change.case_id)} is out of date, or was never recorded. Run `grader record`."
        for change in stale
    ]
    return Check("Recorded output is what the reference prints", problems)


def checks(suite: Suite, site: Site) -> Iterator[Check]:
    contents = Contents(reference_files(suite))
    runs, _ = run_submission(suite, contents.files, site)
    for outcome in runs.outcomes.values():
        if not isinstance(outcome, Transcript) and outcome.verdict is Verdict.GRADER_ERROR:
            raise MachineError(outcome.message)
    result = judge(suite, "reference", contents, runs)
    failed = [f"{quoted(c.id)}: {c.message}" for c in result.cases if c.failed or c.unjudged]
    yield Check("The reference passes every case", failed)
    first, second = _transcripts(runs), _transcripts(run_submission(suite, contents.files, site)[0])
    unsteady = [
        c for c in suite.cases if c.id in first and _seen(first[c.id]) != _seen(second.get(c.id))
    ]
    yield Check("It runs alike twice", [f"{quoted(case.id)} ran differently." for case in unsteady])
    tight = [
        f"{quoted(case.id)} takes {first[case.id].cpu:.2f} s of {case.limits.time:g} "
        "s. Raise `time`."
        for case in suite.cases
        if case.id in first
        and min(first[case.id].cpu, second.get(case.id, first[case.id]).cpu) > case.limits.time / 2
    ]
    yield Check("It needs at most half of each time limit", tight)
    with_checker = [case for case in suite.cases if case.checker and case.id in first]
    faults = [
        fault
        for case in with_checker
        for fault in _checker_faults(suite, case, first[case.id], runs)
    ]
    yield Check(
        "No checker accepts junk or crashes on it",
        faults,
        "" if with_checker else "there are no checkers",
    )
    yield _samples_check(suite, site)


def _transcripts(runs: Runs) -> dict[str, Transcript]:
    return {
        key: outcome for key, outcome in runs.outcomes.items() if isinstance(outcome, Transcript)
    }


def _seen(transcript: Transcript | None) -> Transcript | None:
    return transcript and replace(transcript, seconds=0, cpu=0, memory_log=None, guided=False)


def _checker_faults(suite: Suite, case: Case, right: Transcript, runs: Runs) -> Iterator[str]:
    text = b"".join([right.turns[-1], *(data or b"" for data in right.files.values())])
    near_misses = {
        "plain words": b"qzx wvk\n-1 x\n",
        "blank lines": b" \n\n",
        "half an answer": text[: len(text) // 2],
        "letters for digits": re.sub(rb"\d", b"x", text),
        "huge numbers": re.sub(rb"\d+", b"9" * 30, text),
        "negative numbers": re.sub(rb"\d+", b"-77", text),
    }
    for kind, junk in (_NOT_AN_ANSWER | near_misses).items():
        wrong = _with_junk(case, right, junk)
        if wrong == right:
            continue
        finding = judge_transcript(case, wrong, runs.programs[case.program].language, suite.folder)
        if finding.verdict is Verdict.GRADER_ERROR:
            yield f"{quoted(case.id)}, given {kind}: {finding.message}"
            return
        if finding.verdict is Verdict.PASS and kind in _NOT_AN_ANSWER:
            yield f"{quoted(case.id)}: {case.checker} accepts {kind}."
            return


def _with_junk(case: Case, right: Transcript, junk: bytes) -> Transcript:
    """Junk takes the place of all that only the checker judges."""
    expects = case.dialogue.expects if case.dialogue else (case.output,)
    turns = tuple(
        turn if expected else junk for turn, expected in zip(right.turns, expects, strict=False)
    )
    files = {name: data if case.writes.get(name) else junk for name, data in right.files.items()}
    error = right.error if case.error or case.output or not right.error else junk
    return replace(right, turns=turns, files=files, error=error)


def _samples_check(suite: Suite, site: Site) -> Check:
    claim = "Each sample loses exactly what it should"
    if suite.samples is None:
        return Check(claim, [], "the suite names no `samples`")
    if not suite.samples.is_dir() and suite.path.is_relative_to(BUNDLED):
        return Check(claim, [], "the samples are not installed")

    with temporary_folder() as spare:
        samples = find_class(suite.samples, suite, spare, "plain").submissions
        absent = suite.sample_failures.keys() - {sample.id for sample in samples}
        answers = map_in_workers(
            partial(_sample_faults, suite, site),
            samples,
            cores(),
            lambda one: [f"{one.id}: its worker died."],
        )
        problems = sorted(fault for answer in answers for fault in answer)
    return Check(
        claim, [f"There is no sample named {quoted(name)}." for name in sorted(absent)] + problems
    )


def _sample_faults(suite: Suite, site: Site, submission: Submission) -> list[str]:
    contents = read_contents(submission)
    result = judge(suite, submission.id, contents, run_submission(suite, contents.files, site)[0])
    if result.score is None:
        return [f"{submission.id}: {next(case.message for case in result.cases if case.unjudged)}"]
    globs = suite.sample_failures.get(submission.id, [])
    scored = {case.id: case for case in result.cases if case.max_points}
    matches = {glob: {i for i in scored if i == glob or fnmatchcase(i, glob)} for glob in globs}
    should = set().union(*matches.values())
    lost = {case_id for case_id, case in scored.items() if not case.points}
    found = [
        f"{submission.id}: {quoted(glob)} matches no scored case."
        for glob in globs
        if not matches[glob]
    ]
    for ids, what in (
        (lost - should, "fails {}, which it should pass"),
        (should - lost, "passes {}, which it should fail"),
    ):
        if ids:
            more = f" and {count(len(ids) - 1, 'more case')}" if len(ids) > 1 else ""
            first = scored[min(ids)]
            claim = what.format(quoted(first.id) + more)
            found.append(f"{submission.id} {claim}. {first.message}".strip())
    return found
