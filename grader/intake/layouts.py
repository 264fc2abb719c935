"""How each LMS names the entries of its download. Entries that fit no pattern are passed over."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from pathlib import Path, PurePosixPath

from grader.intake import archives
from grader.intake.attempts import Attempt
from grader.model import Part, Suite
from grader.text import encoding_of

_CANVAS = re.compile(
    r"(?:(?P<early>LATE_)?anon_(?P<anon>[A-Za-z0-9]{5})|(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>\d+))"
    r"_(?:(?P<file_id>\d+)_(?P<file>.+)|(?:text|link)\.html)"
)
_UPLOAD_COUNTER = re.compile(
    r"(?: ?\(\d+\)|-\d{1,3}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=\.[^.]+$|$)"
)
_MOODLE = re.compile(
    r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_(?P<kind>[a-z]+)(?:_(?P<file>.*))?"
)
_BLACKBOARD = re.compile(
    r"(?P<front>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>(?:(?! - ).)*\d{4}(?:(?! - ).)*)"
    r"(?: - (?P<file>.+))?"
)
_BRIGHTSPACE_TIME = re.compile(r"(.*\d{4}),? (\d{1,2})[:_. ]?(\d\d)\s?([AP]M)?", re.IGNORECASE)


def name_of(entry: Path) -> str:
    return archives.readable_name(os.fsencode(entry.name))


def _matching(pattern: re.Pattern[str], entries: list[Path]) -> list[tuple[Path, re.Match[str]]]:
    return [(entry, found) for entry in entries if (found := pattern.fullmatch(name_of(entry)))]


def _shared_start(names: list[str], separator: str) -> str:
    """The leading words that all the names have, each with its separator."""
    columns = zip(*(name.split(separator)[:-1] for name in names), strict=False)
    return "".join(words[0] + separator for words in takewhile(lambda w: len(set(w)) == 1, columns))


def stem_of(name: str) -> str:
    suffix = archives.suffix_of(name)
    return name[: -len(suffix)] if suffix else PurePosixPath(name).stem


def plain(entries: list[Path], suite: Suite) -> Iterator[Attempt]:
    extensions = {end for language in suite.languages for end in language.extensions}
    for entry in entries:
        name = name_of(entry)
        if entry.is_dir():
            yield Attempt(name, label=name, parts=[Part("", entry)], entries=[entry])
        elif entry.suffix.lower() in extensions or archives.suffix_of(name):
            yield Attempt(stem_of(name), label=name, parts=[Part(name, entry)], entries=[entry])


def git(entries: list[Path], suite: Suite) -> Iterator[Attempt]:
    """A clone's dates are its author's to choose, so they are not used."""
    clones = [entry for entry in entries if entry.is_dir()]
    assignment = _shared_start([name_of(clone) for clone in clones], "-")
    for attempt in plain(clones, suite):
        attempt.name = attempt.id.removeprefix(assignment)
        yield attempt


def canvas(entries: list[Path], suite: Suite) -> Iterator[Attempt]:
    students: dict[str, list[tuple[Path, re.Match[str]]]] = {}
    for entry, found in _matching(_CANVAS, entries):
        students.setdefault(found["id"] or found["anon"], []).append((entry, found))
    for student, own in students.items():
        uploads = sorted(
            (int(found["file_id"]), found["file"], entry) for entry, found in own if found["file"]
        )
        # A file id never repeats, so these are names that merely look like Canvas's.
        if len({file_id for file_id, _, _ in uploads}) == len(uploads):
            yield Attempt(
                student,
                own[0][1]["name"] or "",
                marked_late=any(found["late"] or found["early"] for _, found in own),
                parts=_without_counters([Part(name, entry) for _, name, entry in uploads], suite),
                entries=[entry for entry, _ in own],
            )


def _without_counters(uploads: list[Part], suite: Suite) -> list[Part]:
    """Oldest first. `pa2-1.cpp` was `pa2.cpp`, but `part-1.py` beside `part-2.py` is just that."""
    programs = {PurePosixPath(name).stem.casefold() for names in suite.programs for name in names}
    extensions = tuple(end for language in suite.languages for end in language.extensions)
    restored = [_UPLOAD_COUNTER.sub("", upload.name) for upload in uploads]
    files: dict[str, Path] = {}
    for (name, path), original in zip(uploads, restored, strict=True):
        resent = stem_of(original).casefold() in programs or (
            archives.suffix_of(original) and any(upload.name == original for upload in uploads)
        )
        unique = restored.count(original) == 1 or resent
        if stem_of(name).casefold() in programs or not unique:
            original = name
        # A header or data file may really have been named so; a spare copy does no harm.
        if not (name.lower().endswith(extensions) or archives.suffix_of(original)):
            files[name] = path
        files[original] = path
    return [Part(name, path) for name, path in files.items()]


def moodle(entries: list[Path], suite: Suite) -> Iterator[Attempt]:
    for entry, found in _matching(_MOODLE, entries):
        parts = [Part(found["file"] or "", entry)] * (found["kind"] == "file")
        yield Attempt(found["id"], found["name"], parts=parts, entries=[entry])


def blackboard(entries: list[Path], suite: Suite) -> Iterator[Attempt]:
    matches = _matching(_BLACKBOARD, entries)
    people: dict[str, tuple[str, str]] = {}
    originals: dict[str, str] = {}
    for entry, found in matches:
        if not found["file"] and entry.is_file() and not entry.is_symlink():
            with entry.open("rb") as file:
                data = file.read(1 << 20)
            receipt = data.decode(encoding_of(data), errors="replace").replace("\r", "")
            who = re.match(r"\s*[^:\n]*: *(.*?) *\(([^()\n]+)\) *$", receipt, re.MULTILINE)
            if who and found["front"].endswith(f"_{who[2]}"):
                people[found["front"]] = (who[2], who[1])
            for original, stored in re.findall(
                r"Original filename: (.+)\n\s*Filename: (.+)", receipt
            ):
                # A student's comment is in the receipt too, and must not rename anyone else's file.
                if stored.startswith(entry.stem) and (
                    base := re.split(r"[/\\]", original)[-1].strip(". ")
                ):
                    originals[stored] = base[-100:].replace("\0", "")
    # Titles and user names can both hold `_`. A receipt tells where one ends; else, what all share.
    titles = [front.removesuffix(user) for front, (user, _) in people.items()]
    title = titles[0] if titles else _shared_start([found["front"] for _, found in matches], "_")
    for entry, found in matches:
        user, name = people.get(found["front"], (found["front"].removeprefix(title), ""))
        parts = [Part(originals.get(name_of(entry), found["file"]), entry)] if found["file"] else []
        time = _parse_time(found["time"], "%Y-%m-%d-%H-%M-%S")
        yield Attempt(user, name, found["time"], time, parts=parts, entries=[entry])


def brightspace(entries: list[Path], suite: Suite) -> Iterator[Attempt]:
    for entry, found in _matching(_BRIGHTSPACE, entries):
        time = None
        if clock := _BRIGHTSPACE_TIME.fullmatch(found["time"]):
            # The hour is split off first: left unpadded, strptime reads `105 PM` as 22:05.
            day = re.sub(r"[,.]", "", clock[1]).replace("Sept ", "Sep ")
            hours = "%I:%M%p" if clock[4] else "%H:%M"
            days = ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y")
            time = _parse_time(
                f"{day} {clock[2]}:{clock[3]}{clock[4] or ''}", *(f"{d} {hours}" for d in days)
            )
        name = found["file"] or ("" if entry.is_dir() else entry.name)
        yield Attempt(
            found["id"],
            found["name"],
            found["time"],
            time,
            parts=[Part(name, entry)],
            entries=[entry],
        )


def _parse_time(text: str, *forms: str) -> datetime | None:
    for form in forms:
        with suppress(ValueError):
            return datetime.strptime(text, form)
    return None
