"""New suites: from a solution, or from pairs of input and output files."""

import re
from contextlib import suppress
from pathlib import Path

from grader.authoring.capture import capturing
from grader.errors import InputError
from grader.intake.contents import is_clutter
from grader.model import Files
from grader.run.workspace import temporary_folder
from grader.storage import write_new_folder
from grader.suite.load import load
from grader.suite.schema import json_schema
from grader.suite.writing import to_yaml
from grader.text import read_bytes, read_text

_SCHEMA_LINE = "# yaml-language-server: $schema=suite.schema.json\n"
_MOST_GUESSES = 8
_ROLE = re.compile(
    r"(?<![a-z])(?:(inputs?|in)|expected[-_ ]?out(?:put)?|outputs?|out|ans|answers?|expected)"
    r"(?![a-z])"
)


def _suite_files(top: dict[str, object]) -> Files:
    text = _SCHEMA_LINE + to_yaml({"format": 1, **top})
    return {"suite.yaml": text.encode(), "suite.schema.json": json_schema().encode()}


def init(solution: Path, out: Path, given: list[Path], args: tuple[str, ...]) -> None:
    """The first case is a run of the solution, with 1 typed at every read if that ends it."""
    top: dict[str, object] = {
        "title": solution.stem,
        "program": solution.stem,
        "reference": solution.name,
    }
    if args:
        top["args"] = list(args)
    if given:
        top["files"] = {path.name: {"file": path.name} for path in given}
    files = {path.name: read_bytes(path) for path in (solution, *given)}
    with temporary_folder() as draft:
        write_new_folder(
            draft, files | _suite_files(top | {"cases": [{"name": "draft", "exit": 0}]})
        )
        suite = load(draft)
        with capturing(suite, suite.cases[0]) as capture:
            first = {"name": "starts", **capture.entry()}
            with suppress(InputError):
                while capture.waiting and len(capture.sends) < _MOST_GUESSES:
                    capture.type("1")
            if capture.sends and not capture.waiting:
                first = {"name": "a first run", **capture.entry()}
    write_new_folder(out, files | _suite_files(top | {"cases": [first]}))


def import_pairs(folder: Path, program: str, out: Path) -> tuple[int, list[Path]]:
    """Gives the number of cases, and the files that were left out."""
    if not folder.is_dir():
        raise InputError(
            f"{folder}: no such folder. Give the one that holds the input and output files."
        )
    found: dict[str, tuple[list[Path], list[Path]]] = {}
    unpaired = []
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        if not path.is_file() or any(map(is_clutter, relative.parts)):
            continue
        name = relative.as_posix().lower()
        if roles := list(_ROLE.finditer(name)):
            key = " ".join(re.findall(r"[^\W_]+", _ROLE.sub(" ", name.removesuffix(".txt"))))
            found.setdefault(key, ([], []))[0 if roles[-1][1] else 1].append(path)
        else:
            unpaired.append(path)
    cases = []
    files: Files = {}
    for key in sorted(found, key=lambda key: re.sub(r"\d+", lambda n: n[0].zfill(20), key)):
        inputs, outputs = found[key]
        if len(inputs) != 1 or len(outputs) != 1:
            unpaired += inputs + outputs
            continue
        name = f"case {key}".strip() if not key or key[0].isdigit() else key
        stem = f"cases/{name.replace(' ', '-')}"
        files |= {
            f"{stem}.in": read_text(inputs[0]).encode(),
            f"{stem}.out": read_text(outputs[0]).encode(),
        }
        cases.append(
            {"name": name, "input": {"file": f"{stem}.in"}, "output": {"file": f"{stem}.out"}}
        )
    if not cases:
        raise InputError(
            f"{folder}: no pairs here. Name them like input1.txt and output1.txt, or "
            "1.in and 1.out."
        )
    write_new_folder(
        out, files | _suite_files({"title": program, "program": program, "cases": cases})
    )
    load(out)
    return len(cases), sorted(unpaired)
