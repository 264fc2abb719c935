"""Fingerprints, for telling whether stored work still holds."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

_ENCODER = msgspec.msgpack.Encoder(enc_hook=str, order="deterministic")


def digest(*parts: object) -> str:
    try:
        data = _ENCODER.encode(parts)
    except UnicodeEncodeError:
        # A file name that is not UTF-8.
        data = ascii(parts).encode()
    return hashlib.sha256(data).hexdigest()[:32]


@cache
def grader_digest() -> str:
    """Changes with any change to the grader, released or not."""
    files = sorted(Path(__file__).parent.rglob("*"))
    return digest(
        [path.read_bytes() for path in files if path.suffix in (".py", ".html", ".css", ".js")]
    )
