"""The members of a zip or tar archive, with nothing in it trusted."""

import bz2
import gzip
import io
import lzma
import re
import stat
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from grader.text import size

_TAR = (".tar.gz", ".tar.bz2", ".tar.xz", ".tgz", ".tar")
_UNSUPPORTED = (".rar", ".7z", ".zipx", ".tar.zst", ".gz", ".dmg")
SUFFIXES = (".zip", *_TAR, *_UNSUPPORTED)
_DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    RuntimeError,
    OverflowError,
)


class Unreadable(Exception):
    """A human must look; the message says why."""


class Member(NamedTuple):
    name: PurePosixPath
    """For a path that escapes, the part before it does."""
    size: int
    read: Callable[[], bytes]
    refusal: str
    """Why it must not be unpacked, if so."""


def suffix_of(name: str) -> str | None:
    return next((suffix for suffix in SUFFIXES if name.lower().endswith(suffix)), None)


def readable_name(raw: bytes) -> str:
    """macOS writes UTF-8 without saying so; Windows writes a code page, and does not say which."""
    try:
        return unicodedata.normalize("NFC", raw.decode())
    except UnicodeDecodeError:
        return raw.decode("cp437")


def members(file: IO[bytes], most_bytes: int) -> Iterator[Member]:
    """The files, not the folders. The content tells the kind, since names are often wrong."""
    start = file.read(512)
    file.seek(0)
    try:
        if start.startswith(b"PK"):
            yield from _zip_members(file)
        elif start[257:262] == b"ustar" or start.startswith(tuple(_DECOMPRESSORS)):
            opener = next(
                (f for magic, f in _DECOMPRESSORS.items() if start.startswith(magic)), None
            )
            yield from _tar_members(_Bounded(opener(file) if opener else file, most_bytes))
        else:
            raise Unreadable("is not a zip or tar archive that can be opened")
    except _DAMAGE:
        raise Unreadable("is a damaged archive") from None


_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda file: gzip.GzipFile(fileobj=file),
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}


def _member(raw_name: bytes, length: int, read: Callable[[], bytes], refusal: str) -> Member:
    written = readable_name(raw_name).replace("\\", "/")
    parts = PurePosixPath(written).parts
    if written.startswith("/") or re.match(r"[A-Za-z]:/", written):
        parts, refusal = (), "holds a path that leads outside it"
    elif ".." in parts:
        parts, refusal = parts[: parts.index("..")], "holds a path that leads outside it"
    elif (
        not parts or len(parts) > 50 or "\0" in written or any(len(p.encode()) > 240 for p in parts)
    ):
        parts, refusal = (
            tuple(part[:50].replace("\0", "") for part in parts[:3]),
            "holds an unusable name",
        )

    def guarded() -> bytes:
        try:
            return read()
        except _DAMAGE:
            raise Unreadable("is a damaged archive") from None

    return Member(PurePosixPath(*parts), length, guarded, refusal)


def _zip_members(file: IO[bytes]) -> Iterator[Member]:
    with zipfile.ZipFile(file) as archive:

        def read(info: zipfile.ZipInfo) -> bytes:
            with archive.open(info) as stream:
                return stream.read(info.file_size + 1)

        for info in archive.infolist():
            if info.filename.endswith(("/", "\\")):
                continue
            refusal = ""
            if info.flag_bits & 1:
                refusal = "is encrypted"
            elif stat.S_ISLNK(info.external_attr >> 16):
                refusal = "holds a link"
            elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                # Python lacks Deflate64, and cannot bound what bzip2 or LZMA in a zip expand to.
                refusal = "uses an unsupported compression method"
            raw = info.filename.encode("utf-8" if info.flag_bits & 0x800 else "cp437", "replace")
            yield _member(raw, info.file_size, partial(read, info), refusal)


class _Bounded(io.RawIOBase):
    """Skipping a tar member means unpacking it, so the bound is on the stream itself."""

    def __init__(self, stream: IO[bytes] | io.BufferedIOBase, most: int) -> None:
        self.stream, self.most, self.seen = stream, most, 0

    def read(self, count: int = -1, /) -> bytes:
        data = self.stream.read(count)
        self.seen += len(data)
        if self.seen > self.most:
            raise Unreadable(f"unpacks to more than {size(self.most)}")
        return data


def _tar_members(stream: _Bounded) -> Iterator[Member]:
    with tarfile.open(fileobj=stream, mode="r|", encoding="utf-8") as archive:

        def read(info: tarfile.TarInfo) -> bytes:
            content = archive.extractfile(info)
            return content.read() if content else b""

        for info in archive:
            if not info.isdir():
                refusal = "" if info.isfile() else "holds a link or a special file"
                raw = info.name.encode(errors="surrogateescape")
                yield _member(raw, info.size, partial(read, info), refusal)
    # tarfile takes a stream that was cut short for its end; the checksum after it does not.
    while stream.read(1 << 20):
        pass
