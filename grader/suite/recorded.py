"""Expected output that `grader record` keeps in a file beside the suite."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader.document import Document, Spec
from grader.errors import InputError
from grader.model import Case, Expectation, Suite
from grader.suite import spec
from grader.suite.writing import to_yaml
from grader.text import quoted


class Recording(Spec):
    inputs: str
    """A digest of all that the text depends on, so that text for older inputs is never used."""
    text: dict[str, str]


class Recordings(Spec):
    format: int
    cases: dict[str, Recording]


def recordings_path(suite: Suite) -> Path:
    return suite.path.with_name(f"{suite.path.stem}.recorded.yaml")


def read_recordings(suite: Suite) -> dict[str, Recording]:
    path = recordings_path(suite)
    if not path.exists():
        return {}
    document = Document(path)
    recordings = document.read(Recordings)
    if recordings.format != spec.FORMAT:
        document.fail(recordings, "format", "a newer grader wrote this. Upgrade the grader.")
    return recordings.cases


def format_recordings(cases: dict[str, Recording]) -> str:
    header = "# Written by `grader record` from the reference. Review it, and commit it.\n"
    return header + to_yaml(Recordings(format=spec.FORMAT, cases=cases))


def map_expectations(case: Case, change: Callable[[str, Expectation], Expectation]) -> Case:
    """The case with `change` applied to each expectation, which it gets with its slot's name."""

    def each(slot: str, expectation: Expectation | None) -> Expectation | None:
        return expectation and change(slot, expectation)

    dialogue = case.dialogue and replace(
        case.dialogue,
        expects=tuple(each(f"turn {n}", e) for n, e in enumerate(case.dialogue.expects, 1)),
    )
    return replace(
        case,
        dialogue=dialogue,
        output=each("output", case.output),
        error=each("error", case.error),
        answer=each("answer", case.answer),
        writes={name: each(f"file {name}", e) for name, e in case.writes.items()},
    )


def slots_to_record(case: Case) -> dict[str, Expectation]:
    slots: dict[str, Expectation] = {}
    map_expectations(case, lambda slot, expectation: slots.setdefault(slot, expectation))
    return {slot: expectation for slot, expectation in slots.items() if expectation.record}


def inputs_digest(case: Case) -> str:
    # Stored in users' files: what goes in here, and in which order, must never change.
    parts = [[slot, e.start, e.until] for slot, e in slots_to_record(case).items()]
    sends = case.dialogue.sends if case.dialogue else None
    inputs = [case.args, case.input, sends, sorted(case.files.items()), sorted(parts)]
    return hashlib.sha256(msgspec.json.encode(inputs)).hexdigest()[:12]


def with_recorded_text(suite: Suite) -> Suite:
    if not any(map(slots_to_record, suite.cases)):
        return suite
    recordings = read_recordings(suite)
    return replace(suite, cases=tuple(_filled(suite, case, recordings) for case in suite.cases))


def _filled(suite: Suite, case: Case, recordings: dict[str, Recording]) -> Case:
    slots = slots_to_record(case)
    if not slots:
        return case
    recording = recordings.get(case.id)
    if not recording or recording.inputs != inputs_digest(case) or set(slots) - set(recording.text):
        state = "was recorded for other input" if recording else "has no recorded output yet"
        raise InputError(
            f"{case.where}: {quoted(case.id)} {state}. Run: grader record {suite.path}"
        )
    return map_expectations(
        case, lambda slot, e: replace(e, text=recording.text[slot]) if e.record else e
    )
