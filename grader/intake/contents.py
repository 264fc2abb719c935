"""Reads a submission's files. It follows no link, opens no device, and changes nothing."""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from grader.model import Contents, Files, Submission
from grader.text import encoding_of, quoted, size

LARGEST_FILE = 8 << 20
LARGEST_SUBMISSION = 64 << 20
MOST_FILES = 2000
DEEPEST = 20

_CLUTTER = {"__macosx", "__pycache__", "node_modules", "thumbs.db", "desktop.ini", "venv"}
# Left-over build products would let a stale binary stand in for the source.
_BUILT_SUFFIXES = (".class", ".gch", ".o", ".obj", ".pch", ".pyc")
_BUILT_MAGIC = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90\x00")
_SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hpp", ".java", ".py")


class Unreadable(Exception):
    """The submission needs a human; the message says why."""


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _CLUTTER


def read_contents(submission: Submission) -> Contents:
    if submission.problem:
        return Contents({}, problem=submission.problem)
    reader = _Reader()
    try:
        for path in submission.paths:
            if path.is_dir():
                reader.add_folder(path, PurePosixPath())
            else:
                reader.add_file(path, PurePosixPath(path.name))
    except Unreadable as problem:
        return Contents({}, problem=str(problem))
    except OSError as error:
        name = quoted(os.path.basename(error.filename or ""))
        return Contents({}, problem=f"{name} cannot be read: {error.strerror}.")
    return Contents(reader.files, tuple(reader.notes[:10]))


class _Reader:
    def __init__(self) -> None:
        self.files: Files = {}
        self.notes: list[str] = []
        self.entries = 0
        self.total = 0

    def add_folder(self, folder: Path, inside: PurePosixPath) -> None:
        if len(inside.parts) > DEEPEST:
            raise Unreadable(f"Its folders are nested more than {DEEPEST} deep.")
        for entry in sorted(self._counted(folder), key=lambda entry: entry.name):
            if is_clutter(entry.name):
                continue
            if entry.is_dir(follow_symlinks=False):
                self.add_folder(Path(entry), inside / entry.name)
            else:
                self.add_file(Path(entry), inside / entry.name)

    def _counted(self, folder: Path) -> Iterator[os.DirEntry[str]]:
        with os.scandir(folder) as listing:
            for entry in listing:
                self.entries += 1
                if self.entries > MOST_FILES:
                    raise Unreadable(f"It holds more than {MOST_FILES:,} files.")
                yield entry

    def add_file(self, path: Path, name: PurePosixPath) -> None:
        details = path.lstat()
        if not stat.S_ISREG(details.st_mode):
            self.notes.append(f"{quoted(str(name))} was left out: it is a link or a special file.")
        elif details.st_size > LARGEST_FILE:
            self.notes.append(f"{quoted(str(name))} was left out: it is over {size(LARGEST_FILE)}.")
        else:
            with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
                self.add(name, file.read(LARGEST_FILE))

    def add(self, name: PurePosixPath, data: bytes) -> None:
        self.total += len(data)
        if self.total > LARGEST_SUBMISSION:
            raise Unreadable(f"It is larger than {size(LARGEST_SUBMISSION)}.")
        suffix = name.suffix.lower()
        if suffix not in _BUILT_SUFFIXES and not data.startswith(_BUILT_MAGIC):
            self.files[str(name)] = _as_utf8(data, suffix) if suffix in _SOURCE_SUFFIXES else data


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
