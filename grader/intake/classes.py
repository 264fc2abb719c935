"""A class folder or download into its submissions. Every entry is assigned, or else listed."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.intake import archives, layouts
from grader.intake.attempts import Attempt, latest, safe_id
from grader.intake.contents import is_clutter
from grader.intake.gradescope import METADATA, gradescope
from grader.intake.unpack import unpack_class
from grader.model import Part, Submission, Suite
from grader.text import one_line

LAYOUTS: dict[str, Callable[[list[Path], Suite], Iterator[Attempt]]] = {
    "gradescope": gradescope,
    "moodle": layouts.moodle,
    "blackboard": layouts.blackboard,
    "brightspace": layouts.brightspace,
    "canvas": layouts.canvas,
    "git": layouts.git,
    "plain": layouts.plain,
}


class Class(NamedTuple):
    layout: str
    submissions: list[Submission]
    strays: list[str]
    """The entries that belong to no one."""


def single_submission(path: Path) -> Submission:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder. Check the path.")
    if path.is_dir():
        return Submission(safe_id(path.resolve().name), (Part("", path.resolve()),))
    name = layouts.name_of(path)
    return Submission(safe_id(layouts.stem_of(name)), (Part(name, path.resolve()),))


def find_class(path: Path, suite: Suite, spare: Path, layout: str | None = None) -> Class:
    """An archive is unpacked into `spare`, which must outlive the grading."""
    if not path.is_dir() and not (path.is_file() and archives.suffix_of(path.name)):
        raise InputError(
            f"{path}: no such folder or archive. Give the one that holds the submissions."
        )
    downloads = [path] if path.is_file() else _entries(path)
    # Brightspace splits a large class into several downloads.
    packed = path.is_file() or (
        bool(downloads) and all(" Download " in d.name and d.suffix == ".zip" for d in downloads)
    )
    refused: dict[Path, str] = {}
    for download in downloads if packed else ():
        refused |= unpack_class(download, spare)
    entries = _unwrapped(spare if packed else path, suite, packed)
    layout = layout or _recognise(entries, suite) or "plain"
    attempts = list(LAYOUTS[layout](entries, suite))
    if not attempts:
        raise InputError(
            f"{path}: no {layout} submissions here. In a plain class, each is a subfolder, "
            "an archive or a source file; for one program, use `grader check`."
        )
    reasons = {entry: why for place, why in refused.items() for entry in (place, *place.parents)}
    for attempt in attempts:
        for entry in attempt.entries:
            link = "It is a link, and links are not followed." if entry.is_symlink() else ""
            attempt.problem = attempt.problem or link or one_line(reasons.get(entry, ""))
    claimed = {entry for attempt in attempts for entry in attempt.entries}
    if layout == "brightspace":
        claimed |= {entry for entry in entries if entry.name == "index.html"}
    strays = [one_line(layouts.name_of(entry)) for entry in entries if entry not in claimed]
    return Class(layout, latest(attempts), strays)


def _entries(folder: Path) -> list[Path]:
    return sorted(entry for entry in folder.iterdir() if not is_clutter(entry.name))


def _unwrapped(folder: Path, suite: Suite, packed: bool) -> list[Path]:
    """Looks inside a lone folder if it wraps the class, rather than being its only student."""
    outer = entries = _entries(folder)
    while (
        len(entries) == 1
        and entries[0].is_dir()
        and not entries[0].is_symlink()
        and not _recognise(entries, suite)
    ):
        entries = _entries(entries[0])
    return entries if packed or _recognise(entries, suite) else outer


def _recognise(entries: list[Path], suite: Suite) -> str | None:
    if any(entry.name == METADATA for entry in entries):
        return "gradescope"
    for name in ("moodle", "blackboard", "brightspace", "canvas"):
        fitting = {entry for attempt in LAYOUTS[name](entries, suite) for entry in attempt.entries}
        if fitting and 2 * len(fitting) >= len(entries):
            return name
    folders = [entry for entry in entries if entry.is_dir()]
    clones = sum((folder / ".git").exists() for folder in folders)
    loose = len(list(layouts.plain(entries, suite))) > len(folders)
    return "git" if 2 * clones > len(folders) and not loose else None
