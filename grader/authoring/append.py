"""Adds a case to a suite's text, and leaves every other line as it was."""

import textwrap
from pathlib import Path

import yaml

from grader.errors import InputError
from grader.storage import write_atomically
from grader.suite.writing import to_yaml
from grader.text import encoding_of, read_bytes


def with_case(path: Path, text: str, entry: dict[str, object]) -> str:
    lines = text.split("\n")
    indent, end = _end_of_cases(path, text)
    # Comments that are indented under the last case belong to it.
    while (
        end < len(lines) and lines[end].lstrip().startswith("#") and lines[end].index("#") > indent
    ):
        end += 1
    added = textwrap.indent(to_yaml([entry]), " " * indent, lambda line: line != "\n")
    return "\n".join([*lines[:end], "", added.rstrip("\n"), *(lines[end:] or [""])])


def _end_of_cases(path: Path, text: str) -> tuple[int, int]:
    """The column of the list's dashes, and the first line after its last item."""
    depth, indent, end, key = 0, None, 0, ""
    for event in yaml.parse(text, yaml.BaseLoader):
        closes = isinstance(event, yaml.CollectionEndEvent)
        depth += isinstance(event, yaml.CollectionStartEvent) - closes
        first, last = event.start_mark, event.end_mark
        if first is None or last is None:
            continue
        if indent is not None and depth == 1:
            return indent, end
        if (
            isinstance(event, yaml.SequenceStartEvent)
            and (depth, key) == (2, "cases")
            and not event.flow_style
        ):
            row = text.split("\n")[last.line]
            indent = len(row) - len(row.lstrip())
        if last.index > first.index:
            end = last.line + (last.column > 0)
        key = event.value if isinstance(event, yaml.ScalarEvent) and depth == 1 else ""
    raise InputError(
        f"{path}: `cases` is in brackets. Write it with one `- ` a case, so that one can be added."
    )


def save_like_before(path: Path, text: str) -> None:
    """With the file's own encoding and line ends."""
    before = read_bytes(path)
    encoding = encoding_of(before)
    line_end = "\r\n" if "\r\n" in before.decode(encoding) else "\n"
    write_atomically(path.resolve(), text.replace("\n", line_end).encode(encoding))
