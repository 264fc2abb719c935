"""Reads a submission's files. It follows no link, opens no device, and changes nothing."""

import io
import os
import re
import stat
from pathlib import Path, PurePosixPath

from grader.intake import archives
from grader.intake.archives import Unreadable
from grader.model import Contents, Files, Submission
from grader.text import encoding_of, quoted, size

LARGEST_FILE = 8 << 20
LARGEST_SUBMISSION = 64 << 20
MOST_FILES = 2000
MOST_WITH_CLUTTER = 50_000
DEEPEST = 20
DEEPEST_ARCHIVE = 3

_CLUTTER = {"__macosx", "__pycache__", "node_modules", "thumbs.db", "desktop.ini", "venv"}
# Left-over build products would let a stale binary stand in for the source.
_BUILT_SUFFIXES = (".class", ".gch", ".o", ".obj", ".pch", ".pyc")
_BUILT_MAGIC = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90\x00")
_SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hpp", ".java", ".py")


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _CLUTTER


def read_contents(submission: Submission) -> Contents:
    if submission.problem:
        return Contents({}, problem=submission.problem)
    reader = _Reader(unpack_in_place=len(submission.parts) == 1)
    try:
        for name, path in submission.parts:
            reader.add_path(path, PurePosixPath(name))
    except Unreadable as problem:
        return Contents({}, problem=str(problem))
    except OSError as error:
        name = quoted(os.path.basename(error.filename or ""))
        return Contents({}, problem=f"{name} cannot be read: {error.strerror}.")
    return Contents(reader.files, (*submission.notes, *reader.notes[:10]))


class _Reader:
    def __init__(self, unpack_in_place: bool) -> None:
        self.unpack_in_place = unpack_in_place
        self.files: Files = {}
        self.folders: set[PurePosixPath] = set()
        self.notes: list[str] = []
        self.entries = self.with_clutter = self.total = 0

    def _count(self, name: PurePosixPath) -> bool:
        """Whether the entry is wanted."""
        wanted = not any(map(is_clutter, name.parts))
        self.entries += wanted
        self.with_clutter += 1
        if self.entries > MOST_FILES or self.with_clutter > MOST_WITH_CLUTTER:
            raise Unreadable(f"It holds more than {MOST_FILES:,} files.")
        if wanted and (len(name.parts) > DEEPEST or len(str(name)) > 900):
            raise Unreadable(f"Its folders are nested too deep; the limit is {DEEPEST}.")
        return wanted

    def _fits(self, name: PurePosixPath, length: int, *, packed: bool) -> bool:
        """A huge file on disk is just left out, but in an archive it counts."""
        is_archive = bool(archives.suffix_of(name.name))
        fits = is_archive or length <= LARGEST_FILE
        self.total += length if fits or packed else 0
        if self.total > LARGEST_SUBMISSION:
            raise Unreadable(f"It is larger than {size(LARGEST_SUBMISSION)}, once unpacked.")
        if not fits:
            self.notes.append(f"{quoted(str(name))} was left out: it is over {size(LARGEST_FILE)}.")
        return fits

    def add_path(self, path: Path, name: PurePosixPath) -> None:
        details = path.lstat()
        if stat.S_ISDIR(details.st_mode):
            with os.scandir(path) as listing:
                inner = (
                    (name / archives.readable_name(os.fsencode(e.name)), e.path) for e in listing
                )
                wanted = sorted(entry for entry in inner if self._count(entry[0]))
            for inner_name, inner_path in wanted:
                self.add_path(Path(inner_path), inner_name)
        elif not stat.S_ISREG(details.st_mode):
            self.notes.append(f"{quoted(str(name))} was left out: it is a link or a special file.")
        elif self._fits(name, details.st_size, packed=False):
            with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
                self._add(name, file.read(details.st_size), 0)

    def _add_archive(self, name: PurePosixPath, data: bytes, depth: int) -> None:
        if depth == DEEPEST_ARCHIVE:
            raise Unreadable(f"Its archives are nested more than {DEEPEST_ARCHIVE} deep.")
        alone = self.unpack_in_place and not depth and not self.with_clutter
        folder = name.parent if alone else name
        try:
            for member in archives.members(io.BytesIO(data), 4 * LARGEST_SUBMISSION):
                inner = folder / member.name
                if not self._count(inner):
                    continue
                if member.refusal:
                    raise Unreadable(member.refusal)
                if self._fits(inner, member.size, packed=True):
                    self._add(inner, member.read(), depth + 1)
        except Unreadable as problem:
            if str(problem).endswith("."):
                raise
            raise Unreadable(f"{quoted(name.name)} {problem}.") from None

    def _add(self, name: PurePosixPath, data: bytes, depth: int) -> None:
        if archives.suffix_of(name.name):
            self._add_archive(name, data, depth)
            return
        suffix = name.suffix.lower()
        if suffix in _BUILT_SUFFIXES or data.startswith(_BUILT_MAGIC):
            return
        data = _as_utf8(data, suffix) if suffix in _SOURCE_SUFFIXES else data
        self.folders.update(name.parents)
        in_the_way = name in self.folders or any(
            str(folder) in self.files for folder in name.parents
        )
        if in_the_way or self.files.setdefault(str(name), data) != data:
            raise Unreadable(f"It holds two different things named {quoted(str(name))}.")


def _as_utf8(source: bytes, suffix: str) -> bytes:
    """Source as the student's own editor and compiler saw it."""
    try:
        return source.decode(encoding_of(source)).encode()
    except UnicodeError:
        # gcc takes any bytes. javac and Python refuse a legacy code page, even in a comment.
        declared = suffix == ".py" and re.match(rb"(.*\n)?[ \t]*#.*coding[:=]", source)
        if suffix in (".java", ".py") and not declared:
            return source.decode("cp1252", errors="replace").encode()
        return source
