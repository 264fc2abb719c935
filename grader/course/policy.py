"""policy.yaml, and the sheets that it names. The grader only ever reads them."""

from collections.abc import Mapping
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from typing import Annotated, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Meta

from grader.course.matching import Person, find_id, id_index, match
from grader.course.sheet import read_sheet
from grader.course.times import TimeError, parse_duration, parse_time
from grader.digests import digest
from grader.document import Document, Spec
from grader.errors import InputError, suggestion
from grader.text import one_line, quoted, read_bytes

Amount = Annotated[
    str, Meta(pattern=r"^[0-9]{1,6}(\.[0-9]+)? ?(%|points?)$", examples=["10%", "5 points"])
]
Points = Annotated[float, Meta(ge=-1e6, le=1e6)]

_TIME_HEADINGS = (
    "submitted",
    "submitted at",
    "submission time",
    "submission timestamp",
    "last modified (submission)",
    "timestamp",
    "time",
    "date",
)


class Adjustment(Spec):
    id: str
    comment: str
    points: Points | None = None
    score: Annotated[float, Meta(ge=0, le=1e6)] | None = None


class _Written(Spec):
    format: Annotated[int, Meta(ge=1, le=1)] = 1
    roster: str | None = None
    deadline: str | None = None
    timezone: str | None = None
    grace: str | None = None
    penalty_per_day: Amount | None = None
    max_penalty: Amount | None = None
    times: str | None = None
    extensions: dict[str, str] = {}
    adjustments: list[Adjustment] = []


class Lateness(NamedTuple):
    deadline: datetime
    grace: timedelta
    per_day: float
    cap: float
    extensions: dict[str, datetime]
    times: dict[str, datetime]


class Policy(NamedTuple):
    files: tuple[Path, ...] = ()
    """The policy itself first, then what else the final scores depend on."""
    roster_path: Path | None = None
    roster: list[Person] | None = None
    lateness: Lateness | None = None
    adjustments: Mapping[str, list[Adjustment]] = {}


def fingerprint(files: tuple[Path, ...]) -> str:
    return digest([read_bytes(path, 64 << 20) for path in files])


def load_policy(path: Path, names: dict[str, str], layout: str, max_score: float) -> Policy:
    """`names` holds each submission's id and name."""
    document = Document(path)
    written = document.read(_Written)
    roster_path = path.parent / written.roster if written.roster else None
    roster = match(read_sheet(roster_path), names, layout) if roster_path else None
    everyone = names | {person.id: person.name for person in roster or () if not person.student}
    index = id_index(everyone)

    def known(text: str, owner: object, key: str) -> str:
        student = find_id(text, index)
        if student is None:
            document.fail(
                owner, key, f"no student has the id {quoted(text)}. `--dry-run` lists the ids."
            )
        return student

    adjustments: dict[str, list[Adjustment]] = {}
    for adjustment in written.adjustments:
        own = adjustments.setdefault(known(adjustment.id, adjustment, "id"), [])
        if (adjustment.points is None) == (adjustment.score is None):
            document.fail(
                adjustment, "", "give either `points` to add, or a `score` to use instead."
            )
        if adjustment.score is not None and any(other.score is not None for other in own):
            document.fail(adjustment, "score", "this student already has a `score`. Keep one.")
        own.append(adjustment)
    extensions = {
        known(student, written, "extensions"): text for student, text in written.extensions.items()
    }
    lateness = _lateness(document, written, extensions, names, layout, max_score)
    files = (path, path.parent / written.times) if written.times else (path,)
    return Policy(files, roster_path, roster, lateness, adjustments)


def _lateness(
    document: Document,
    written: _Written,
    extensions: dict[str, str],
    names: dict[str, str],
    layout: str,
    max_score: float,
) -> Lateness | None:
    if written.deadline is None:
        for key in ("grace", "penalty_per_day", "max_penalty", "times", "extensions"):
            if getattr(written, key):
                document.fail(written, key, f"`{key}` needs a `deadline`. Add one.")
        return None
    zone = _zone(document, written)

    def due(text: str, key: str) -> datetime:
        try:
            return parse_time(text, zone, end_of_minute=True)
        except TimeError as error:
            document.fail(written, key, str(error))

    def amount(text: str) -> float:
        number = float(text.rstrip("% points"))
        return number * max_score / 100 if text.endswith("%") else number

    deadline, grace = due(written.deadline, "deadline"), parse_duration(written.grace or "0 s")
    if grace is None:
        document.fail(written, "grace", "`grace` needs a unit. Write it like `15 minutes`.")
    return Lateness(
        deadline,
        grace,
        amount(written.penalty_per_day or "0%"),
        amount(written.max_penalty or "100%"),
        {
            student: due(text, "extensions")
            if (more := parse_duration(text)) is None
            else deadline + more
            for student, text in extensions.items()
        },
        _times(document.path.parent / written.times, zone, names, layout) if written.times else {},
    )


def _zone(document: Document, written: _Written) -> tzinfo:
    zones = {name.casefold(): name for name in available_timezones()}
    if written.timezone is None:
        document.fail(written, "deadline", "add the course's `timezone`, such as America/New_York.")
    if written.timezone.casefold() not in zones:
        close = suggestion(written.timezone, zones.values())
        cure = close if len(close) < 80 else "Write it like America/New_York."
        document.fail(written, "timezone", f"{quoted(written.timezone)} is not a time zone. {cure}")
    return ZoneInfo(zones[written.timezone.casefold()])


def _times(path: Path, zone: tzinfo, names: dict[str, str], layout: str) -> dict[str, datetime]:
    sheet = read_sheet(path)
    columns = sheet.columns(_TIME_HEADINGS)
    if not columns:
        raise InputError(f"{path}: no column of times. Head one with `submitted`.")
    times: dict[str, datetime] = {}
    for person in match(sheet, names, layout):
        cell = person.row.cells[columns[0]].strip()
        if person.student and cell not in ("", "-"):
            try:
                time = parse_time(cell, zone)
            except TimeError as error:
                raise InputError(f"{path}:{person.row.line}: {error}") from None
            if times.setdefault(person.student, time) != time:
                who = one_line(person.student)
                raise InputError(
                    f"{path}:{person.row.line}: {who} already has another time. Keep one."
                )
    return times
