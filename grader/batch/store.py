"""The disposable part of an output folder."""

import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from grader.storage import write_atomically

T = TypeVar("T")


def fetch(path: Path, kind: type[T]) -> T | None:
    try:
        return msgspec.msgpack.decode(zlib.decompress(path.read_bytes()), type=kind)
    except (OSError, zlib.error, msgspec.DecodeError, UnicodeError):
        return None


def put(path: Path, value: object) -> None:
    try:
        # Compression also brings a checksum, so a damaged file is never believed.
        write_atomically(path, zlib.compress(msgspec.msgpack.encode(value), 1))
    except UnicodeEncodeError:
        # A file name or compiler message that is not UTF-8; that one is simply run each time.
        path.unlink(missing_ok=True)
