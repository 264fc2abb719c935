"""A Gradescope export: a folder for each submission, and one YAML file that says whose it is."""

import base64
import re
from collections.abc import Iterator
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import yaml

from grader.errors import InputError
from grader.intake.attempts import Attempt
from grader.model import Part, Suite
from grader.text import read_text

METADATA = "submission_metadata.yml"


class _Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """Keeps scalars as typed, so that a student id keeps its leading zeros."""


_Loader.add_constructor(
    "!binary", lambda loader, node: base64.b64decode(node.value).decode(errors="replace")
)


def gradescope(entries: list[Path], suite: Suite) -> Iterator[Attempt]:
    by_name = {entry.name: entry for entry in entries}
    if METADATA not in by_name:
        return
    path = by_name[METADATA]
    # Exports have been seen with document-end lines between the entries.
    text = re.sub(r"(?m)^(\.\.\.|---)[ \t]*$", "", read_text(path, 512 << 20))
    if not text.strip():
        raise InputError(f"{METADATA}: the file is empty. Export the submissions again.")
    try:
        for name, record in yaml.load(text, _Loader).items():
            yield from _team(name, record, by_name.get(name), path)
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        cause = " ".join(str(error).split())[:200]
        raise InputError(
            f"{METADATA}: not as Gradescope writes it ({cause}). Export the submissions again."
        ) from None


def _team(label: str, record: Any, folder: Path | None, metadata: Path) -> Iterator[Attempt]:
    time = None
    if stamp := re.match(
        r"(\S{10})[ T](\d\d:\d\d:\d\d)\S*?\s*([-+]\d\d:\d\d)?$",
        _given(record, ":created_at").removesuffix("Z").strip(),
    ):
        time = datetime.fromisoformat(f"{stamp[1]}T{stamp[2]}{stamp[3] or '+00:00'}").astimezone(
            timezone.utc
        )
    for person in record[":submitters"]:
        yield Attempt(
            _given(person, ":sid") or _given(person, ":email") or label,
            _given(person, ":name"),
            label,
            time,
            parts=[Part("", folder)] if folder else [],
            entries=[metadata, folder] if folder else [metadata],
            problem="" if folder else "The export names this submission but lacks its folder.",
        )


def _given(record: Any, key: str) -> str:
    value: str = record.get(key, "").strip()
    return "" if value in ("~", "null") else value
