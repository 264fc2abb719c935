"""Bytes into text, and text into something safe to show."""

import codecs
import re
import unicodedata
from pathlib import Path

from grader.errors import InputError

_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_BEYOND_PLAIN = re.compile(r"[^\t\n -~]")


def encoding_of(data: bytes) -> str:
    """The Unicode encoding that the data announces; UTF-8 if it announces none."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:64:2], data[1:64:2]
    if len(odd) > 1 and all(even) and not any(odd):
        return "utf-16-le"
    if len(odd) > 1 and all(odd) and not any(even):
        return "utf-16-be"
    return "utf-8"


def read_bytes(path: Path, most: int = 16 << 20) -> bytes:
    """A file of the user's own, up to `most` bytes."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is not a file. Give the path of a file.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read ({cause}). Check the path.") from None
    if len(data) > most:
        raise InputError(f"{path}: larger than the limit of {size(most)}. Make it smaller.")
    return data


def read_text(path: Path, most: int = 16 << 20) -> str:
    """A text file of the user's own, however it was saved, with plain line ends."""
    data = read_bytes(path, most)
    try:
        return re.sub(r"\r+\n?" if b"\r\r\n" in data else r"\r\n?", "\n", _decode(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: this is not UTF-8. Save the file as UTF-8.") from None


def _decode(data: bytes) -> str:
    return data.decode(encoding_of(data))


def from_output(data: bytes) -> str:
    """A program's bytes as text. Nothing is lost, so two different outputs never compare equal."""
    return data.decode(errors="surrogateescape")


def to_input(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def printable(text: str) -> str:
    """Text with visible escapes for all that could act on a terminal or break XML."""
    return _BEYOND_PLAIN.sub(lambda match: _escape(match[0]), text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def _escape(character: str) -> str:
    code = ord(character)
    if 0xDC80 <= code <= 0xDCFF:
        return f"\\x{code - 0xDC00:02x}"
    if unicodedata.category(character)[0] not in "CZ":
        return character
    return character.encode("unicode_escape").decode()


def quoted(text: str, most: int = 60) -> str:
    """Text for the inside of a sentence. The cut mark stands outside the quotes."""
    return f"`{one_line(text[:most])}`" + ("..." if len(text) > most else "")


def size(byte_count: int) -> str:
    for unit, factor in (("GB", 1 << 30), ("MB", 1 << 20), ("KB", 1 << 10)):
        if byte_count >= factor:
            return f"{byte_count / factor:.4g} {unit}"
    return f"{byte_count} bytes"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def points(value: float, out_of: float | None = None) -> str:
    """Points to two decimals. Less than `out_of` is never rounded up to look like it."""
    shown = round(value, 2)
    if out_of is not None and value < out_of - 1e-9 and shown >= round(out_of, 2) > 0:
        shown = round(out_of, 2) - 0.01
    return f"{shown + 0:.2f}".rstrip("0").rstrip(".")
