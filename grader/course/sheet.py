"""A CSV file as an LMS or a spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.text import encoding_of, quoted, read_bytes

ID_HEADINGS = (
    "grader id",
    "id",
    "identifier",
    "username",
    "user name",
    "user id",
    "userid",
    "orgdefinedid",
    "sid",
    "student id",
    "sis user id",
    "sis login id",
    "id number",
    "student repository name",
    "github username",
    "email",
    "email address",
)
_SEPARATORS = ",;\t|"
_HEADING_WITHIN = 30


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    path: Path
    headings: list[str]
    rows: list[Row]

    def columns(self, names: Iterable[str]) -> list[int]:
        """In the order of `names`, however the headings are spaced or capitalised."""
        keys = [heading_key(heading) for heading in self.headings]
        return [at for name in names for at, key in enumerate(keys) if key == heading_key(name)]


def heading_key(heading: str) -> str:
    return re.sub(r"[\s_\-\ufeff]+", "", unicodedata.normalize("NFKC", heading)).casefold()


def read_sheet(path: Path) -> Sheet:
    data = read_bytes(path, 64 << 20)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path}: this is a workbook. Save it as CSV.")
    try:
        text = data.decode(encoding_of(data))
    except UnicodeError:
        text = data.decode("cp1252", errors="replace")
    text = re.sub(r"\r+\n|\r", "\n", text.rstrip("\x1a\0"))
    known = set(map(heading_key, ID_HEADINGS))
    found = []
    for separator in _SEPARATORS:
        for start, line in enumerate(text.split("\n", _HEADING_WITHIN)[:_HEADING_WITHIN]):
            cells = [cell.strip().strip('"') for cell in line.split(separator)]
            if known & set(map(heading_key, cells)):
                found.append((sum(map(bool, cells)), -start, separator))
    if not found:
        raise InputError(
            f"{path}: no column of student ids. Head one with `id`, `username` or `email`, "
            "or use the LMS's own gradebook export."
        )
    _, start, separator = max(found)
    return _parse(path, text.split("\n", -start)[-1], -start, separator)


def _parse(path: Path, text: str, skipped: int, separator: str) -> Sheet:
    padded = f'{separator} "' in text
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=padded)
    try:
        headings = next(reader)
        rows = [Row(skipped + reader.line_num, cells) for cells in reader if "".join(cells).strip()]
    except csv.Error as error:
        raise InputError(
            f"{path}:{skipped + reader.line_num}: {error}. Save it again as CSV."
        ) from None
    while not headings[-1].strip():
        headings.pop()
    if text.count('"') % 2 and rows and "\n" in rows[-1].cells[-1]:
        raise InputError(
            f"{path}: a quotation mark is never closed, and hides the last rows. Close it."
        )
    for line, cells in rows:
        if extra := "".join(cells[len(headings) :]).strip():
            raise InputError(
                f"{path}:{line}: {quoted(extra)} is past the last heading. "
                f"Put quotes around a cell that holds {quoted(separator)}."
            )
        cells[:] = (cells + [""] * len(headings))[: len(headings)]
    return Sheet(path, headings, [row for row in rows if row.cells != headings])
