"""Which row of a sheet is which student. Where that is in doubt, there is no match."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from grader.course.sheet import ID_HEADINGS, Row, Sheet

_FULL_NAME = ("student", "full name", "name", "student name", "vollständiger name")
_NAME_PARTS = ("first name", "last name", "surname")


class Person(NamedTuple):
    row: Row
    id: str
    """As the sheet has it."""
    name: str
    student: str | None
    """The submission's id, if there is one."""


def clean_id(cell: str) -> str:
    """Without Brightspace's `#`, Moodle's "Participant", or a spreadsheet's marks."""
    text = re.sub(r'^(?:#|\'|="(?=.*"$))|"$', "", cell.strip())
    return re.sub(r"^(?:[^\d@]+\s)?(\d+)(?:\.0+)?$", r"\1", text)


def find_id(text: str, ids: Mapping[str, str]) -> str | None:
    """`ids` comes from `id_index`."""
    key = clean_id(text).casefold()
    return (
        ids.get(text.strip().casefold())
        or ids.get(key)
        or ids.get(f"zeros {key.lstrip('0')}")
        or None
    )


def id_index(ids: Mapping[str, object]) -> dict[str, str]:
    """Also finds a number whose leading zeros a spreadsheet dropped, if just one student fits."""
    numbers = Counter(student.lstrip("0") for student in ids if student.isdigit())
    index = {
        f"zeros {s.lstrip('0')}": s for s in ids if s.isdigit() and numbers[s.lstrip("0")] == 1
    }
    return index | {student.casefold(): student for student in ids}


def _words(name: str) -> frozenset[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return frozenset(re.findall(r"[^\W_]+", plain.casefold()))


def match(sheet: Sheet, names: Mapping[str, str], layout: str) -> list[Person]:
    """`names` holds each submission's id, with the name that the download gave."""
    index = id_index(names)
    candidates = sheet.columns(ID_HEADINGS[1:]) or sheet.columns(ID_HEADINGS)
    if layout == "canvas":
        candidates = sheet.columns(["id"]) or candidates
    column = max(
        candidates, key=lambda at: sum(bool(find_id(r.cells[at], index)) for r in sheet.rows)
    )
    name_columns = sheet.columns(_FULL_NAME)[:1] or sheet.columns(_NAME_PARTS)
    people = []
    for row in sheet.rows:
        written = (clean_id(row.cells[at]) for at in (column, *candidates))
        if own := next(filter(None, written), ""):
            name = " ".join(" ".join(row.cells[at] for at in name_columns).split())
            people.append(Person(row, own, name, find_id(row.cells[column], index)))
    # `7` is not `007` if `007` has a row of its own.
    listed = {person.id for person in people}
    people = [
        p._replace(student=None) if p.id.isdigit() and p.id != p.student in listed else p
        for p in people
    ]
    if layout in ("moodle", "brightspace"):
        people = _by_name(sheet, people, names, layout)
    for at in sheet.columns(["grader id"]):
        told = {p.row.line: student for p in people if (student := find_id(p.row.cells[at], index))}
        people = [
            p._replace(
                student=told.get(p.row.line) or (None if p.student in told.values() else p.student)
            )
            for p in people
        ]
    return people


def _by_name(
    sheet: Sheet, people: list[Person], names: Mapping[str, str], layout: str
) -> list[Person]:
    """In these downloads the number may be a team's, or one that the gradebook never shows."""
    words = {student: _words(name) for student, name in names.items()}
    holders: dict[frozenset[str], list[str]] = {}
    for student, own in words.items():
        holders.setdefault(own, []).append(student)
    namesakes = Counter(_words(person.name) for person in people)
    identifiers = sheet.columns(["identifier", "id"])
    logins = sheet.columns(["username", "orgdefinedid"])
    teams = sheet.columns(["group", "gruppe"])
    team_names = {_words(person.row.cells[at]) for person in people for at in teams}

    def student_of(person: Person) -> str | None:
        own = _words(person.name)
        if person.student and words[person.student] not in team_names - {frozenset()}:
            theirs = words[person.student]
            # Under blind marking the download says "Participant", as the sheet's id does.
            anonymous = theirs <= _words(" ".join(person.row.cells[at] for at in identifiers))
            if not own or anonymous or own <= theirs or theirs <= own or len(own & theirs) > 1:
                return person.student
        if layout == "moodle":
            keys = [_words(person.row.cells[at]) for at in teams]
        else:
            keys = [own | _words(person.row.cells[at]) for at in logins]
            keys = [key for key in keys if key != own] + [own] * (namesakes[own] == 1)
        return next(
            (holders[key][0] for key in keys if key and len(holders.get(key, ())) == 1), None
        )

    return [person._replace(student=student_of(person)) for person in people]
