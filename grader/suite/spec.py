"""The suite format. The loader and the JSON Schema both follow these classes."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from grader.document import Spec
from grader.model import Strictness

FORMAT = 1
RUN_KEYS = ("dialogue", "input", "output", "error", "writes", "answer")
RULE_KEYS = ("must_recurse", "no_globals", "banned_calls", "banned_includes")


def _about(description: str) -> Meta:
    return Meta(description=description)


def _shaped(pattern: str, *examples: str) -> Meta:
    return Meta(pattern=f"^(?:{pattern})$", examples=list(examples))


Points = Annotated[
    str,
    _shaped(
        r"[0-9]{1,9}(\.[0-9]{1,20})?|\.[0-9]{1,20}|[0-9]{1,30}/[1-9][0-9]{0,29}", "2", "0.5", "1/3"
    ),
]
Size = Annotated[
    str, _shaped(r"[0-9]{1,13}(\.[0-9]{1,9})? ?([kKmMgG]i?[bB]?|[bB])", "64 KB", "256 MB")
]
Seconds = Annotated[float, Meta(gt=0, le=3600)]
Tolerance = Annotated[float, Meta(ge=0, le=1e30)]
Function = Annotated[str, _shaped(r"[A-Za-z_]\w*\.[A-Za-z_]\w*", "checkers.is_sorted")]


class FromFile(Spec):
    """The contents of a file."""

    file: Annotated[str, _about("A path from the suite's folder.")]


class Expect(Spec):
    """What some output must be, where plain text does not say it."""

    text: Annotated[str | None, _about("The text itself.")] = None
    file: Annotated[str | None, _about("A file that holds the text.")] = None
    record: Annotated[bool, _about("`grader record` takes the text from the reference.")] = False
    pattern: Annotated[str | None, _about("A regular expression for all of the text.")] = None
    absent: Annotated[str | None, _about("A regular expression that must not occur.")] = None
    again: Annotated[bool | None, _about("Whether the turn repeats the one before.")] = None
    start: Annotated[str | None, _about("Judge from this pattern on.")] = msgspec.field(
        default=None, name="from"
    )
    until: Annotated[str | None, _about("Judge up to this pattern.")] = None


class Step(Spec):
    """One step of a dialogue."""

    expect: Annotated[str | Expect | None, _about("All that is printed up to the next read.")] = (
        None
    )
    send: Annotated[str | None, _about("A line to type once the program waits.")] = None
    eof: Annotated[bool, _about("End the input, as Ctrl-D does.")] = False


class Limits(Spec):
    """What one run may use."""

    time: Annotated[Seconds | None, _about("Seconds of CPU time.")] = None
    sleep: Annotated[Seconds | None, _about("Seconds asleep between two reads.")] = None
    memory: Size | None = None
    output: Size | None = None
    file_size: Size | None = None
    disk: Size | None = None
    processes: Annotated[int, Meta(ge=2, le=4096, description="Threads count too.")] | None = None


class Compare(Spec):
    """What comparison forgives."""

    case: Strictness | None = None
    spacing: Strictness | None = None
    order: Strictness | None = None
    trailing_spaces: Strictness | None = None
    blank_lines: Strictness | None = None
    tolerance: Tolerance | None = None
    relative_tolerance: Tolerance | None = None
    ignore_lines: Annotated[list[str] | None, _about("Patterns for whole lines to drop.")] = None


class Generate(Spec):
    """Cases whose variables come from a Python function."""

    function: Function
    count: Annotated[int, Meta(ge=1, le=10_000)]
    seed: int


class Language(Spec):
    """A new language, or changes to a built-in one."""

    extensions: list[Annotated[str, _shaped(r"\.[\w+]+", ".rs")]] | None = None
    build: Annotated[str | list[str] | None, _about("A command, or several.")] = None
    run: Annotated[str | None, _about("The command that starts the program.")] = None
    flags: Annotated[list[str] | None, _about("Stands for $flags in the commands.")] = None


class Settings(Spec):
    """The keys that pass down from the suite to its groups and cases."""

    program: Annotated[str | list[str] | None, _about("The source's name, or names.")] = None
    hidden: Annotated[bool | None, _about("Students see only a number and points.")] = None
    hint: Annotated[str | None, _about("Shown when the case fails.")] = None
    args: Annotated[list[str] | None, _about("Command-line arguments.")] = None
    files: Annotated[dict[str, str | FromFile] | None, _about("Files to give the program.")] = None
    exit: Annotated[int, Meta(ge=0, le=255, description="The exit status.")] | None = None
    ending: Annotated[
        Literal["judge", "ignore"] | None, _about("Whether a dialogue's program must end.")
    ] = None
    checker: Annotated[Function | None, _about("A function that judges the transcript.")] = None
    stop_early: Annotated[
        bool | None, _about("Skip a group's other cases if a sample of them all hit a limit.")
    ] = None
    memcheck: Annotated[
        Literal["true", "false", "leaks"] | None, _about("Also run C and C++ under valgrind.")
    ] = None
    limits: Limits | None = None
    compare: Compare | None = None


Values = dict[str, str | list[str]]


class Entry(Settings, kw_only=True):
    """A case, or with `cases` a group."""

    name: str
    points: Annotated[Points | None, _about("0 makes it advice.")] = None
    each: Annotated[Values | list[Values] | None, _about("Repeat for these values.")] = (
        msgspec.field(default=None, name="for")
    )
    generate: Generate | None = None
    cases: "list[Entry] | None" = None
    dialogue: Annotated[list[Step] | None, _about("A session on a terminal.")] = None
    input: Annotated[str | FromFile | None, _about("Piped, then end of input.")] = None
    output: Annotated[str | Expect | None, _about("Standard output.")] = None
    error: Annotated[str | Expect | None, _about("Standard error.")] = None
    writes: Annotated[
        dict[str, str | Expect] | list[str] | None, _about("Files the program must write.")
    ] = None
    answer: Annotated[str | Expect | None, _about("Text for the checker.")] = None
    must_recurse: Annotated[
        str | dict[str, str] | None, _about("`true`, a function's name, or names by language.")
    ] = None
    no_globals: Annotated[bool | None, _about("A source rule: no global variables.")] = None
    banned_calls: Annotated[list[str] | None, _about("Functions not to call.")] = None
    banned_includes: Annotated[list[str] | None, _about("Headers or modules not to use.")] = None


class Samples(Spec):
    """Sample submissions, and the scored cases that each should fail."""

    folder: Annotated[str, _about("A class folder. Whoever is not under `fail` gets full marks.")]
    fail: Annotated[dict[str, list[str]], _about("Globs of case ids, by submission id.")] = {}


class Suite(Settings, kw_only=True):
    """A suite of cases for console programs."""

    format: int = FORMAT
    title: str | None = None
    reference: Annotated[str | None, _about("A correct solution: a file or a folder.")] = None
    languages: Annotated[
        list[str] | dict[str, Language] | None, _about("The accepted languages.")
    ] = None
    overlay: Annotated[list[str] | None, _about("Files laid over the student's.")] = None
    build_limits: Limits | None = None
    samples: Samples | None = None
    cases: list[Entry]
