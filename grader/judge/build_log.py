"""The part of a compiler's output that a student should read first."""

import re

from grader.text import printable

_ERROR = re.compile(r"\berror\b|undefined reference|multiple definition|Error\b|\*\*\*")
_DIAGNOSTIC = re.compile(r"\S.*?:\d+(:\d+)?: ")
_MOST_ERRORS = 3
_MOST_LINES = 18


def first_errors(log: str) -> str:
    """The first errors, each with its quoted source; warnings and notes are left out."""
    # Temporary objects have random names, which would make two equal failures look different.
    log = re.sub(r"\S*/cc\w{6}\.o:? ?", "", log)
    lines = [line[:300] for line in log.splitlines() if line.strip()]
    kept: list[str] = []
    if any(_DIAGNOSTIC.match(line) and _ERROR.search(line) for line in lines):
        errors, keeping = 0, False
        for line in lines:
            if _DIAGNOSTIC.match(line):
                keeping = bool(_ERROR.search(line)) and not re.search(r": (warning|note):", line)
                errors += keeping
            elif not line.startswith((" ", "\t")) and ".java:" not in log:
                keeping = False
            if keeping and errors <= _MOST_ERRORS:
                kept.append(line)
    return printable("\n".join((kept or lines)[:_MOST_LINES]))
