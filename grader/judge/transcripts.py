"""One case and its transcript into a finding.

The order of blame: a limit or crash; the first wrong turn; the ending; streams and files; the
checker; the exit status.
"""

from pathlib import Path

from grader.compare import meets
from grader.judge.checker import ask_checker
from grader.judge.endings import abnormal_ending
from grader.judge.finding import PASS, Finding
from grader.judge.mismatch import Spot, asking, explain, sentence
from grader.model import Case, Dialogue, Language, Transcript, Verdict
from grader.text import from_output, quoted


def judge_transcript(
    case: Case, transcript: Transcript, language: Language, folder: Path
) -> Finding:
    finding = (
        abnormal_ending(case, transcript, language, _lead(case, len(transcript.turns) - 1))
        or (_dialogue_fault(case, case.dialogue, transcript) if case.dialogue else None)
        or _stream_fault(case, transcript)
        or (ask_checker(folder, case, transcript) if case.checker else PASS)
    )
    if finding is PASS and case.exit is not None and transcript.status != case.exit:
        message = f"The program ended with exit status {transcript.status} instead of {case.exit}."
        return Finding(Verdict.WRONG_EXIT, message)
    return finding


def _lead(case: Case, turn: int) -> str:
    if not case.dialogue or turn == 0:
        return ""
    line = case.dialogue.sends[turn - 1]
    if line is None:
        return "After the input was ended with Ctrl-D, "
    return f"After {quoted(line, 30)} was typed, " if line else "After Enter was pressed, "


def _dialogue_fault(case: Case, dialogue: Dialogue, transcript: Transcript) -> Finding | None:
    turns = [from_output(turn) for turn in transcript.turns]
    last = len(turns) - 1
    ending = _ending_fault(case, dialogue, transcript, turns[-1])
    for number, text in enumerate(turns):
        expected = dialogue.expects[number]
        previous = turns[number - 1] if number else ""
        if expected is None or meets(text, expected, case.comparison, previous):
            continue
        before = dialogue.expects[number - 1] if number else None
        spot = Spot(
            lead=_lead(case, number),
            previous=previous,
            expected_before=before.text if before else None,
            then_read=number < last or transcript.ending in ("waiting", "stopped"),
            first=number == 0,
        )
        fault = explain(text, expected, case.comparison, spot)._replace(turn=number)
        if number < last or ending is None:
            return fault
        return ending._replace(diff=fault.diff, notes=fault.notes)
    return ending


def _ending_fault(
    case: Case, dialogue: Dialogue, transcript: Transcript, text: str
) -> Finding | None:
    last = len(transcript.turns) - 1
    lead = _lead(case, last)
    if last < len(dialogue.sends):
        expected, line = dialogue.expects[last], dialogue.sends[last]
        should = "waited for more input" if line is None else f"read {quoted(line, 30)}"
        if expected and expected.text and not meets(text, expected, case.comparison):
            should = f"{asking(expected.text)} and {should}"
        message = f"the program ended, but it should have {should}."
        return Finding(Verdict.ENDED_EARLY, sentence(lead, message), "ended early")
    if transcript.ending == "waiting":
        if None in dialogue.sends:
            message = "the program kept on reading; it should stop at the end of its input."
        else:
            message = (
                "the program waited for more input when it should have ended: one read too many."
            )
        return Finding(Verdict.WAITING_FOR_INPUT, sentence(lead, message), "waiting")
    return None


def _stream_fault(case: Case, transcript: Transcript) -> Finding | None:
    streams = [
        (case.output, transcript.turns[0], Spot()),
        (case.error, transcript.error, Spot("On standard error, ")),
    ]
    for name, wanted in case.writes.items():
        written = transcript.files.get(name)
        if written is None:
            return Finding(
                Verdict.WRONG_OUTPUT, f"The program did not write the file {quoted(name)}."
            )
        streams.append(
            (wanted, written, Spot(f"In the file {quoted(name)}, ", "the program wrote"))
        )
    for expected, data, spot in streams:
        text = from_output(data)
        if expected and not meets(text, expected, case.comparison):
            return explain(text, expected, case.comparison, spot)
    return None
