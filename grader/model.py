"""The frozen values that pass from suite and intake, through run and judge, to the reports."""

from datetime import datetime
from enum import Enum
from fractions import Fraction
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

Files = dict[str, bytes]
"""File contents by relative path, with `/` between folders."""


class Value(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


# What a suite asks for


class Limits(Value, frozen=True):
    time: float = 2.0
    sleep: float = 5.0
    memory: int = 512 << 20
    output: int = 1 << 20
    file_size: int = 16 << 20
    disk: int = 64 << 20
    processes: int = 64


BUILD_LIMITS = Limits(time=30, sleep=10, memory=2 << 30, file_size=128 << 20, disk=256 << 20)

Strictness = Literal["exact", "ignore"]


class Comparison(Value, frozen=True):
    case: Strictness = "exact"
    spacing: Strictness = "exact"
    order: Strictness = "exact"
    trailing_spaces: Strictness = "ignore"
    blank_lines: Strictness = "ignore"
    tolerance: float | None = None
    relative_tolerance: float | None = None
    ignore_lines: tuple[str, ...] = ()


class Expectation(Value, frozen=True):
    text: str | None = None
    pattern: str | None = None
    absent: str | None = None
    again: bool | None = None
    start: str | None = None
    until: str | None = None
    record: bool = False


class Dialogue(Value, frozen=True):
    """Turn `n` is what the program prints before `sends[n]`; the last turn follows them all."""

    sends: tuple[str | None, ...]
    """A line to type, or None for end of input."""
    expects: tuple[Expectation | None, ...]


class Language(Value, frozen=True):
    name: str
    extensions: tuple[str, ...]
    run: tuple[str, ...]
    build: tuple[tuple[str, ...], ...] = ()
    flags: tuple[str, ...] = ()
    crash: str = ""
    """What the runtime prints for an uncaught error, where that ends with a status, no signal."""


class Rule(Value, frozen=True):
    kind: Literal["must_recurse", "no_globals", "banned_calls", "banned_includes"]
    names: tuple[str, ...] = ()
    function: dict[str, str] = {}
    """The function that must recurse, by language; `*` stands for any language."""


class Spot(Value, frozen=True):
    """A case's place on a pass/fail map."""

    panel: str
    across: str
    x: str
    down: str
    y: str


class Case(Value, frozen=True):
    name: str
    group: str
    number: int
    where: str
    points: Fraction
    program: tuple[str, ...]
    limits: Limits
    comparison: Comparison
    hidden: bool = False
    hint: str = ""
    args: tuple[str, ...] = ()
    files: Files = {}
    input: str = ""
    dialogue: Dialogue | None = None
    output: Expectation | None = None
    error: Expectation | None = None
    writes: dict[str, Expectation | None] = {}
    answer: Expectation | None = None
    exit: int | None = None
    ending_judged: bool = True
    stop_early: bool = True
    checker: str = ""
    memcheck: Literal["errors", "leaks"] | None = None
    rule: Rule | None = None
    values: dict[str, str] = {}
    spot: Spot | None = None

    @property
    def id(self) -> str:
        return f"{self.group}/{self.name}" if self.group else self.name


class Suite(Value, frozen=True):
    path: Path
    title: str
    cases: tuple[Case, ...]
    programs: tuple[tuple[str, ...], ...]
    """Every program's accepted names, also when only some cases are selected."""
    languages: tuple[Language, ...]
    overlay: Files = {}
    build_limits: Limits = BUILD_LIMITS
    witnesses: tuple[Case, ...] = ()
    """Cases left out of a selection, of which one must pass for a selected rule to count."""
    reference: Path | None = None
    samples: Path | None = None
    sample_failures: dict[str, list[str]] = {}

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def max_score(self) -> float:
        return float(sum((case.points for case in self.cases), Fraction()))

    @property
    def name(self) -> str:
        """What a student who has a copy of the suite would call it."""
        return self.folder.resolve().name if self.path.stem == "suite" else self.path.name


# What a student handed in


class Part(NamedTuple):
    """A file under the name that the student gave it, or a folder under no name."""

    name: str
    path: Path


class Submission(Value, frozen=True):
    id: str
    parts: tuple[Part, ...]
    problem: str = ""
    """Why a human must look before it can be graded."""
    name: str = ""
    time: datetime | None = None
    """With no zone, it is in the course's."""
    marked_late: bool | None = None
    notes: tuple[str, ...] = ()


class Contents(Value, frozen=True):
    files: Files
    notes: tuple[str, ...] = ()
    problem: str = ""


# What running it showed


class Verdict(str, Enum):
    PASS = "pass"
    WRONG_OUTPUT = "wrong-output"
    WRONG_EXIT = "wrong-exit"
    WAITING_FOR_INPUT = "waiting-for-input"
    ENDED_EARLY = "ended-early"
    CRASH = "crash"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    MEMORY_ERROR = "memory-error"
    RULE_BROKEN = "rule-broken"
    BUILD_FAILED = "build-failed"
    MISSING_FILE = "missing-file"
    NOT_RUN = "not-run"
    SKIPPED = "skipped"
    NEEDS_REVIEW = "needs-review"
    GRADER_ERROR = "grader-error"


Limit = Literal["time", "sleep", "wall", "memory", "output", "file_size", "disk", "processes"]


class Transcript(Value, frozen=True):
    turns: tuple[bytes, ...]
    """What was printed between reads. With piped input, one turn: standard output."""
    ending: Literal["exited", "signalled", "waiting", "stopped", "limit"]
    status: int = 0
    """The exit status, or the signal's number."""
    limit: Limit | None = None
    error: bytes = b""
    files: dict[str, bytes | None] = {}
    memory_log: bytes | None = None
    seconds: float = 0
    cpu: float = 0
    guided: bool = False
    """Whether the expected text decided when to type or to stop."""


class Obstacle(Value, frozen=True):
    """Why a program, or one case of it, has no transcript."""

    verdict: Verdict
    message: str
    log: str = ""
    limit: Limit | None = None


class Program(Value, frozen=True):
    """The files of a submission that make up one program."""

    language: Language
    source: str
    helpers: tuple[str, ...] = ()
    note: str = ""


SandboxName = Literal["bubblewrap", "landlock", "none"]


class Sandbox(Value, frozen=True):
    name: SandboxName
    secrets: tuple[Path, ...] = ()
    """Kept out of sight even if they lie among the system's own files."""


class Runs(Value, frozen=True):
    programs: dict[tuple[str, ...], Program]
    outcomes: dict[str, Transcript | Obstacle]
    sandbox: SandboxName
    ran: int = 0
    """How many cases were run, rather than taken from an earlier grading."""


# What the judge made of it


class Span(Value, frozen=True):
    """A piece of a line. A `cut` stands for text left out, and its own text says how much."""

    kind: Literal["same", "differs", "cut"]
    text: str


class DiffRow(Value, frozen=True):
    same: bool
    expected: tuple[Span, ...] | None
    actual: tuple[Span, ...] | None


EventKind = Literal["command", "printed", "typed", "piped", "error", "remark"]


class Event(Value, frozen=True):
    kind: EventKind
    text: str


class Evidence(Value, frozen=True):
    """What a student needs to see of a failure. All its text is printable."""

    session: tuple[Event, ...] = ()
    diff: tuple[DiffRow, ...] = ()
    notes: tuple[str, ...] = ()
    log: str = ""
    hint: str = ""


class CaseResult(Value, frozen=True):
    name: str
    group: str
    verdict: Verdict
    points: float
    max_points: float
    message: str
    number: int = 0
    hidden: bool = False
    limit: Limit | None = None
    cause: str = ""
    """Alike for failures that one mistake is likely to explain."""
    evidence: Evidence | None = None
    spot: Spot | None = None
    seconds: float = 0

    @property
    def id(self) -> str:
        return f"{self.group}/{self.name}" if self.group else self.name

    @property
    def unjudged(self) -> bool:
        """Whether this case leaves the submission without a score."""
        return self.verdict is Verdict.GRADER_ERROR or (
            self.verdict is Verdict.NEEDS_REVIEW and self.points < self.max_points
        )

    @property
    def failed(self) -> bool:
        """Whether the student's work fell short here, be it for points or as advice."""
        return self.verdict not in _NOT_THE_STUDENTS_FAULT


_NOT_THE_STUDENTS_FAULT = {
    Verdict.PASS,
    Verdict.SKIPPED,
    Verdict.NEEDS_REVIEW,
    Verdict.GRADER_ERROR,
}


RESULT_FORMAT = 1
UNEARNED = "unearned"
"""The cause of a rule that does not count because nothing else passes."""


class Result(Value, frozen=True):
    format: int
    id: str
    score: float | None
    max_score: float
    cases: tuple[CaseResult, ...]
    sandbox: SandboxName
    title: str = ""
    notes: tuple[str, ...] = ()

    @property
    def full_marks(self) -> bool:
        return self.score is not None and all(c.points == c.max_points for c in self.cases)


# What the course made of that


class Standing(Value, frozen=True):
    id: str
    name: str
    version: str
    """A digest of the submitted files; empty if there was no submission."""
    score: float | None
    penalty: float | None
    adjustment: float
    final: float | None
    submitted: str = ""
    days_late: int | None = 0
    remarks: tuple[str, ...] = ()
    """For the student."""
    attention: tuple[str, ...] = ()
    """For staff."""


class Ledger(Value, frozen=True):
    format: int
    title: str
    max_score: float
    layout: str
    students: tuple[Standing, ...]
    strays: tuple[str, ...] = ()
    policy_files: tuple[str, ...] = ()
    policy_digest: str = ""
    roster: str = ""
    adjusted_for: dict[str, str] = {}
    """The version of the submission that each adjustment was made for."""

    @property
    def complete(self) -> bool:
        """A plain folder may hold notes, but a stray in a download may be someone's work."""
        graded = all(student.final is not None for student in self.students if student.version)
        return graded and (not self.strays or self.layout in ("plain", "git"))
