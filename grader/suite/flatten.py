"""A Suite back into YAML, with every case written out: no range, generator or recording is left."""

import shlex
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from grader.digests import digest
from grader.languages import BUILT_IN
from grader.model import (
    BUILD_LIMITS,
    Case,
    Comparison,
    Expectation,
    Files,
    Language,
    Limits,
    Rule,
    Suite,
)
from grader.suite import spec
from grader.suite.writing import to_yaml

Entry = dict[str, Any]

_SIZES = ("memory", "output", "file_size", "disk")


def flatten(suite: Suite) -> Files:
    """suite.yaml, and the files that it names, checkers apart."""
    files = {f"overlay/{name}": data for name, data in suite.overlay.items()}
    top: Entry = {"format": spec.FORMAT, "title": suite.title}
    if suite.languages != BUILT_IN:
        top["languages"] = {language.name: _language(language) for language in suite.languages}
    top |= _present(
        overlay=["overlay"] * bool(files), build_limits=_changes(suite.build_limits, BUILD_LIMITS)
    )
    entries = [_entry(case, files) for case in suite.cases]
    for key in ("program", "limits"):
        if key in entries[0] and all(entry.get(key) == entries[0][key] for entry in entries):
            for entry in entries:
                top[key] = entry.pop(key)
    top["cases"] = []
    for group, pairs in groupby(zip(suite.cases, entries, strict=True), lambda pair: pair[0].group):
        own = [entry for _, entry in pairs]
        top["cases"] += [{"name": group, "cases": own}] if group else own
    return files | {"suite.yaml": to_yaml(top).encode()}


def _present(**values: Any) -> Entry:
    return {key: value for key, value in values.items() if value not in (None, [], {}, ())}


def _changes(value: Struct, default: Struct) -> Entry:
    changed = {key: own for key, own in asdict(value).items() if own != getattr(default, key)}
    return {key: f"{own} B" if key in _SIZES else own for key, own in changed.items()}


def _language(language: Language) -> Entry:
    known = next((one for one in BUILT_IN if one.name == language.name), Language("", (), ()))
    changes = _changes(language, known)
    changes.pop("name", None)
    commands = {"run": shlex.join(language.run), "build": list(map(shlex.join, language.build))}
    return {key: commands.get(key, value) for key, value in changes.items()}


def _entry(case: Case, files: Files) -> Entry:
    entry = _present(
        name=case.name,
        points=str(case.points),
        program=case.program,
        hidden=case.hidden or None,
        hint=case.hint or None,
        limits=_changes(case.limits, Limits()),
    )
    entry |= _rule(case.rule) if case.rule else _run(case, files)
    values = {name: [_escaped(value)] for name, value in case.values.items() if name.isidentifier()}
    # Checkers and maps need the variables, and with those in scope a dollar sign must be doubled.
    return _escaped(entry) | {"for": values} if values else entry


def _escaped(value: Any) -> Any:
    if isinstance(value, dict):
        return {_escaped(key): _escaped(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_escaped(inner) for inner in value]
    return value.replace("$", "$$") if isinstance(value, str) else value


def _rule(rule: Rule) -> Entry:
    return {rule.kind: rule.names or rule.function or True}


def _run(case: Case, files: Files) -> Entry:
    given: Entry = {}
    for name, data in case.files.items():
        # Under its own name, so that students can use it by hand.
        path = f"files/{digest(data)[:8]}/{name}"
        files[path], given[name] = data, {"file": path}
    steps: list[Entry] = []
    if case.dialogue:
        for number, expected in enumerate(case.dialogue.expects):
            steps += [{"expect": _expectation(expected)}] * bool(expected)
            for line in case.dialogue.sends[number : number + 1]:
                steps.append({"eof": True} if line is None else {"send": line})
    judged = {name: _expectation(expected) for name, expected in case.writes.items() if expected}
    return _present(
        args=case.args,
        files=given,
        input=case.input or None,
        ending=None if case.ending_judged else "ignore",
        output=_expectation(case.output),
        error=_expectation(case.error),
        writes=judged or list(case.writes),
        exit=case.exit,
        checker=case.checker or None,
        answer=_expectation(case.answer),
        compare=_changes(case.comparison, Comparison()),
        memcheck=case.memcheck and case.memcheck.replace("errors", "true"),
        stop_early=None if case.stop_early else False,
    ) | ({"dialogue": steps} if case.dialogue else {})


def _expectation(expected: Expectation | None) -> str | Entry | None:
    if expected is None:
        return None
    keys = _changes(expected, Expectation(record=expected.record))
    if "start" in keys:
        keys["from"] = keys.pop("start")
    return expected.text if list(keys) == ["text"] else keys
