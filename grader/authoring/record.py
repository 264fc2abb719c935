"""`grader record`: expected output from the reference."""

from typing import NamedTuple, NoReturn

from msgspec.structs import replace

from grader.authoring.reference import reference_files, refuse
from grader.compare import judged_part
from grader.errors import InputError
from grader.judge.transcripts import judge_transcript
from grader.model import Case, Expectation, Obstacle, Runs, Sandbox, Suite, Transcript, Verdict
from grader.run.runner import run_submission
from grader.run.site import Site
from grader.storage import write_atomically
from grader.suite.recorded import (
    Recording,
    format_recordings,
    inputs_digest,
    map_expectations,
    read_recordings,
    recordings_path,
    slots_to_record,
)
from grader.text import from_output, quoted


class Change(NamedTuple):
    case_id: str
    old: Recording | None
    new: Recording | None


def record(suite: Suite, sandbox: Sandbox) -> list[Change]:
    """Writes nothing unless the reference passes every case that it is asked about."""
    new = fresh_recordings(suite, sandbox)
    try:
        old = read_recordings(suite)
    except InputError as error:
        raise InputError(f"{error} Or delete that file, and record again.") from None
    found = changes(old, new)
    if found:
        write_atomically(recordings_path(suite), format_recordings(new))
    return found


def changes(old: dict[str, Recording], new: dict[str, Recording]) -> list[Change]:
    pairs = [Change(case_id, old.get(case_id), new.get(case_id)) for case_id in new | old]
    return [change for change in pairs if change.old != change.new]


def fresh_recordings(suite: Suite, sandbox: Sandbox) -> dict[str, Recording]:
    cases = tuple(case for case in suite.cases if slots_to_record(case))
    if not cases:
        return {}
    runs, _ = run_submission(replace(suite, cases=cases), reference_files(suite), Site(sandbox))
    return {case.id: _recording(suite, case, runs) for case in cases}


def _recording(suite: Suite, case: Case, runs: Runs) -> Recording:
    def fails(why: str) -> NoReturn:
        raise InputError(
            f"{case.where}: nothing recorded: the reference fails {quoted(case.id)}. {why}"
        )

    transcript = runs.outcomes[case.id]
    if isinstance(transcript, Obstacle):
        refuse(transcript)
    printed = _by_slot(transcript)
    parts = {
        slot: judged_part(from_output(printed.get(slot) or b""), expectation, case.comparison)
        for slot, expectation in slots_to_record(case).items()
    }
    text = {slot: part or "" for slot, part in parts.items()}

    def filled(slot: str, expectation: Expectation) -> Expectation:
        return replace(expectation, text=text[slot]) if expectation.record else expectation

    language = runs.programs[case.program].language
    finding = judge_transcript(map_expectations(case, filled), transcript, language, suite.folder)
    if finding.verdict is not Verdict.PASS:
        fails(finding.message)
    for slot, part in parts.items():
        if part is None:
            fails(f"Its `from` pattern is not in the {slot}.")
        if any("\udc80" <= character <= "\udcff" for character in part):
            fails(f"Its {slot} is not UTF-8 text. Use a checker for that.")
    return Recording(inputs=inputs_digest(case), text=text)


def _by_slot(transcript: Transcript) -> dict[str, bytes | None]:
    return {
        **{f"turn {number}": turn for number, turn in enumerate(transcript.turns, 1)},
        **{f"file {name}": data for name, data in transcript.files.items()},
        "output": transcript.turns[0],
        "error": transcript.error,
        "answer": transcript.turns[-1],
    }
