"""Writing files so that a reader sees the old one or the new one, never half of either."""

import os
from pathlib import Path

from grader.errors import InputError, MachineError

PARTIAL = ".partial"


def write_atomically(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            # Such as /dev/stdout, which a rename would replace.
            path.write_bytes(data)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{os.getpid()}{PARTIAL}")
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise MachineError(
            f"{path}: cannot be written ({error.strerror}). Mend that and run the command again."
        ) from None


def write_new_folder(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: this already exists. Remove it, or choose another --out.")
    for name, data in files.items():
        write_atomically(folder / name, data)
