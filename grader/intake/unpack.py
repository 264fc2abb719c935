"""A whole class's archive into a temporary folder. One bad member affects only its owner."""

from pathlib import Path

from grader.errors import InputError
from grader.intake import archives
from grader.intake.contents import LARGEST_SUBMISSION, is_clutter
from grader.text import size

LARGEST_CLASS = 4 << 30
MOST_MEMBERS = 500_000


def unpack_class(archive: Path, folder: Path) -> dict[Path, str]:
    """Gives what was refused, and why. An empty file stands in for each, so that it is listed."""
    refused: dict[Path, str] = {}
    total = 0
    try:
        with archive.open("rb") as file:
            for number, member in enumerate(archives.members(file, LARGEST_CLASS)):
                total += min(member.size, LARGEST_SUBMISSION)
                if total > LARGEST_CLASS or number >= MOST_MEMBERS:
                    raise archives.Unreadable(
                        f"holds more than {size(LARGEST_CLASS)} or {MOST_MEMBERS:,} files"
                    )
                parts = member.name.parts
                if ".git" in parts and not any(map(is_clutter, parts[: parts.index(".git")])):
                    folder.joinpath(*parts[: parts.index(".git") + 1]).mkdir(
                        parents=True, exist_ok=True
                    )
                if not any(map(is_clutter, parts)):
                    path = folder / member.name if parts else folder / f"unsafe entry {number + 1}"
                    if refusal := _write(member, path):
                        refused[path] = f"Its part of {archive.name} {refusal}."
    except archives.Unreadable as problem:
        raise InputError(
            f"{archive}: this {problem}. Download it again, or unpack it yourself."
        ) from None
    return refused


def _write(member: archives.Member, path: Path) -> str:
    refusal, data = member.refusal, b""
    if member.size > LARGEST_SUBMISSION:
        refusal = f"holds a file of more than {size(LARGEST_SUBMISSION)}"
    try:
        data = b"" if refusal else member.read()
    except archives.Unreadable:
        refusal = "is damaged"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(data)
    except (FileExistsError, NotADirectoryError):
        if not path.is_file() or path.read_bytes() != data:
            return refusal or "holds two different things of one name"
    return refusal
