"""Folders that a student's program has written to, where nothing can be trusted."""

import os
import shutil
import stat
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from grader.model import Files, Limit, Limits

MOST_FILES = 10_000


def write_files(folder: Path, files: Files, owner: int | None) -> None:
    """The folder must be empty. Every file gets the same time, so `make` sees none as newer."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        path.chmod(0o755 if data.startswith(b"#!") else 0o644)
        os.utime(path, (1_000_000_000, 1_000_000_000))
        if owner is not None:
            for made in (Path(name), *Path(name).parents[:-1]):
                os.chown(folder / made, owner, owner)


def _plain_file(folder: Path, name: str) -> Path | None:
    """None unless it is an ordinary file reached through no link. No process may be alive."""
    path = folder
    try:
        for part in Path(name).parts:
            path /= part
            mode = path.lstat().st_mode
            if stat.S_ISLNK(mode) or part == "..":
                return None
    except OSError:
        return None
    return path if stat.S_ISREG(mode) else None


def read_plain_file(folder: Path, name: str, most: int) -> bytes | None:
    if path := _plain_file(folder, name):
        with suppress(PermissionError), path.open("rb") as file:
            return file.read(most)
    return None


def make_executable(folder: Path, name: str) -> None:
    """Under Landlock the linker's own chmod does nothing."""
    if path := _plain_file(folder, name):
        path.chmod(0o755)


def _sizes(folders: list[Path]) -> Iterator[int]:
    """The size of each file, and 0 for each folder. The program may be changing them meanwhile."""
    pending = [str(folder) for folder in folders]
    while pending:
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(pending.pop()) as listing:
            for entry in listing:
                with suppress(FileNotFoundError):
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
                        yield 0
                    else:
                        yield entry.stat(follow_symlinks=False).st_size


def limit_passed(folders: list[Path], limits: Limits) -> Limit | None:
    total = 0
    try:
        for entries, size in enumerate(_sizes(folders), 1):
            total += -(-size // 4096) * 4096
            if size > limits.file_size:
                return "file_size"
            if total > limits.disk or entries > MOST_FILES:
                return "disk"
    except OSError:
        # A folder that cannot be measured (locked, or absurdly deep) could hide any amount.
        return "disk"
    return None


def remove_tree(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except FileNotFoundError:
        pass
    except (OSError, RecursionError):
        # These two cope with any depth, and with folders that the program locked.
        for command in (["chmod", "-R", "u+rwX"], ["rm", "-rf"]):
            subprocess.run([*command, str(folder)], capture_output=True, check=False)


def empty(folder: Path) -> None:
    folder.chmod(0o755)
    with os.scandir(folder) as listing:
        entries = list(listing)
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            remove_tree(Path(entry.path))
        else:
            os.unlink(entry.path)
