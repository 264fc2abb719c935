"""A suite's `languages` into the table that the runner uses."""

import re

from msgspec.structs import replace

from grader.document import Document
from grader.errors import suggestion
from grader.languages import BUILT_IN, VARIABLES, command
from grader.model import Language
from grader.suite import spec
from grader.text import quoted

_SHELL_SYNTAX = {"&&", "||", "|", ";", ">", "<", ">>", "2>&1"}


def languages_of(document: Document, written: spec.Suite) -> tuple[Language, ...]:
    if written.languages is None:
        return BUILT_IN
    if not written.languages:
        document.fail(written, "languages", "`languages` is empty. Name one, or remove the key.")
    built_in = {language.name: language for language in BUILT_IN}
    table = []
    for spelt in written.languages:
        name = spelt.lower().replace("c++", "cpp")
        changes = (
            written.languages[spelt] if isinstance(written.languages, dict) else spec.Language()
        )
        if name not in built_in and not (changes.extensions and changes.run):
            document.fail(
                written,
                "languages",
                f"{quoted(spelt)} is not built in, so it needs `extensions` and `run`. "
                + suggestion(name, built_in),
            )
        table.append(_changed(document, built_in.get(name, Language(name, (), ())), changes))
    return tuple(table)


def _changed(document: Document, language: Language, changes: spec.Language) -> Language:
    if changes.extensions is not None:
        language = replace(language, extensions=tuple(e.lower() for e in changes.extensions))
    if changes.flags is not None:
        language = replace(language, flags=tuple(changes.flags))
    if changes.run is not None:
        language = replace(language, run=_command(document, changes, "run", changes.run))
    if changes.build is not None:
        lines = [changes.build] if isinstance(changes.build, str) else changes.build
        steps = tuple(_command(document, changes, "build", line) for line in lines)
        language = replace(language, build=steps)
    return language


def _command(document: Document, owner: spec.Language, key: str, line: str) -> tuple[str, ...]:
    try:
        words = command(line)
    except ValueError as error:
        document.fail(owner, key, f"{quoted(line)} cannot be read ({error}). Check its quotes.")
    if not words or "\0" in line:
        document.fail(owner, key, f"`{key}` must be a command. Write one, or remove the key.")
    if _SHELL_SYNTAX & set(words):
        document.fail(
            owner, key, "no shell runs this command. Use a list of commands, or sh -c '...'."
        )
    for name in re.findall(r"\$\{?([a-z]+)", line.replace("$$", "")):
        if name not in VARIABLES:
            document.fail(
                owner, key, f"there is no variable `{name}`. {suggestion(name, VARIABLES)}"
            )
    return words
