"""`check --watch`: again on every save."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NoReturn

import click

from grader.cli.console import complain, say
from grader.errors import InputError
from grader.intake.contents import is_clutter

_PERIOD = 0.25


def watch(check: Callable[[], object], paths: list[Path], outputs: list[Path]) -> NoReturn:
    """Polls, which also works on network drives and under WSL."""
    ignored = {path.resolve() for path in outputs}
    while True:
        seen = _state(paths, ignored)
        if sys.stdout.isatty():
            click.clear()
        try:
            check()
        except InputError as error:
            complain(str(error))
        say("\nWatching for changes. Press Ctrl-C to stop.")
        while _state(paths, ignored) == seen:
            time.sleep(_PERIOD)
        # An editor may save in several steps.
        time.sleep(_PERIOD)


def _state(paths: list[Path], ignored: set[Path]) -> dict[Path, tuple[int, int]]:
    files = [path.resolve() for path in paths if not path.is_dir()]
    for path in paths:
        for folder, subfolders, names in islice(os.walk(path.resolve()), 500):
            subfolders[:] = [name for name in subfolders if not is_clutter(name)]
            files += [Path(folder, name) for name in names if not is_clutter(name)]
    state = {}
    for file in set(files) - ignored:
        with suppress(OSError):
            state[file] = (file.stat().st_mtime_ns, file.stat().st_size)
    return state
