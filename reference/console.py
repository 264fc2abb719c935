"""What every reference program does when things go wrong."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class BadInput(Exception):
    """An argument or a line of input that the program cannot use."""


@contextmanager
def console_program(name: str) -> Iterator[None]:
    # End as a C program would on a closed pipe or Ctrl-C: silently.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    except BadInput as problem:
        sys.exit(f"{name}: {problem}")


def read_line() -> str:
    """The next line of input, or "" at its end. Stray bytes are not an error here."""
    return sys.stdin.buffer.readline().decode(errors="replace") if sys.stdin else ""
