"""A run as it would have looked in a terminal."""

import shlex
from pathlib import PurePosixPath

from grader.model import Case, Event, EventKind, Transcript
from grader.text import count, from_output, printable

_MOST_LINES = 200
_LONGEST_LINE = 400


def session(case: Case, transcript: Transcript, until_turn: int | None) -> tuple[Event, ...]:
    program = PurePosixPath(case.program[0]).stem
    events = [Event("command", printable(shlex.join([program, *case.args])))]
    for name, data in list(case.files.items())[:5]:
        events += _labelled(f"given the file {name}, which holds", "printed", from_output(data))
    if case.dialogue is None:
        events += _labelled("piped to its input", "piped", case.input)
        events += _clipped("printed", from_output(transcript.turns[0]))
        events += _labelled("on standard error", "error", from_output(transcript.error))
        return tuple(events)
    turns = transcript.turns if until_turn is None else transcript.turns[: until_turn + 1]
    for number, turn in enumerate(turns):
        text = from_output(turn)
        if number:
            line = case.dialogue.sends[number - 1]
            events += _clipped("typed", "^D\n" if line is None else line.removesuffix("\n") + "\n")
        events += _clipped("printed", text)
    if len(turns) < len(transcript.turns) or transcript.ending == "waiting":
        events.append(Event("remark", "waits for input"))
    return tuple(events)


def _labelled(label: str, kind: EventKind, text: str) -> list[Event]:
    return [Event("remark", printable(label)), *_clipped(kind, text)] if text else []


def _clipped(kind: EventKind, text: str) -> list[Event]:
    """The start of the text. What is cut is told in a remark, never in the text itself."""
    lines = text.replace("\r\n", "\n").split("\n")
    kept = lines[:_MOST_LINES]
    for number, line in enumerate(kept):
        if len(line) > _LONGEST_LINE:
            kept[number:] = [line[:_LONGEST_LINE]]
            break
    shown = "\n".join(kept)
    events = [Event(kind, printable(shown))] if shown else []
    rest = len("\n".join(lines)) - len(shown)
    return events + ([Event("remark", count(rest, "more character"))] if rest else [])
