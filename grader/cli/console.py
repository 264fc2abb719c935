"""All that the commands print goes through here."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum

import click

from grader.text import printable


class Status(IntEnum):
    OK = 0
    FAULT_FOUND = 1
    BAD_INPUT = 2
    NOT_JUDGED = 3
    INTERRUPTED = 130


# CI runners obey a line that starts with `::`, and `##[` or `##vso[` anywhere.
_CI_COMMAND = re.compile(
    r"^((?:\s|\x1b\[[0-9;]*m)*:)(?=:)|(##(?:vso|teamcity)?)(?=\[)", re.MULTILINE
)


def width() -> int:
    return max(60, min(shutil.get_terminal_size().columns, 120)) if sys.stdout.isatty() else 80


def harmless_in_ci(text: str) -> str:
    return _CI_COMMAND.sub(r"\g<0>\\", text)


def show(lines: Iterable[str], *, err: bool = False, end: str = "\n") -> None:
    """The lines may hold our colours, but their text must already be printable."""
    text = harmless_in_ci("\n".join(lines)) + end
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    try:
        click.echo(text, nl=False, err=err, color=False if plain else None)
    except BrokenPipeError:
        # The reader has seen enough; the exit status still tells the result.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2 if err else 1)


def say(text: str) -> None:
    show([printable(text)])


def complain(message: str) -> None:
    show([f"grader: {printable(message)}"], err=True)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, and nothing in a log."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=total, label=label, show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        yield lambda: bar.update(1)
