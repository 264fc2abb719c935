"""One entry, with its settings and variables, into one Case."""

import re
from fractions import Fraction
from pathlib import PurePosixPath
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from grader.document import Document
from grader.errors import InputError
from grader.functions import load_function
from grader.model import Case, Comparison, Dialogue, Expectation, Limits
from grader.suite import spec
from grader.suite.rules import rule_of
from grader.suite.variables import Scope, VariableError, fill
from grader.text import quoted, read_bytes, read_text, to_input

Base = TypeVar("Base", bound=msgspec.Struct)

_UNITS = {"b": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}
_MEMCHECKS: dict[str, Literal["errors", "leaks"] | None] = {
    "true": "errors",
    "leaks": "leaks",
    "false": None,
}
_PIPED_ONLY = ("input", "output", "error")


def given(struct: msgspec.Struct | None) -> dict[str, object]:
    return {k: v for k, v in asdict(struct).items() if v is not None} if struct else {}


def overridden(base: Base, changes: msgspec.Struct | None) -> Base:
    return replace(base, **given(changes))


def limits_from(base: Limits, written: spec.Limits | None) -> Limits:
    changes = given(written)
    for name, value in changes.items():
        if isinstance(value, str) and (parts := re.match(r"([0-9.]+) ?(.)", value)):
            changes[name] = min(int(float(parts[1]) * _UNITS[parts[2].lower()]), 1 << 40)
    return replace(base, **changes)


class CaseBuilder:
    def __init__(
        self, document: Document, entry: spec.Entry, settings: spec.Settings, scope: Scope
    ) -> None:
        self.document = document
        self.folder = document.path.parent
        self.entry = entry
        self.settings = settings
        self.scope = scope

    def build(self, group: str, number: int) -> Case:
        entry, settings = self.entry, self.settings
        rule = rule_of(self.document, entry)
        case = Case(
            name=self.name(),
            group=group,
            number=number,
            where=self.document.where(entry),
            points=Fraction(entry.points or 1),
            program=self._program(),
            limits=limits_from(Limits(), settings.limits),
            comparison=self._comparison(),
            hidden=bool(settings.hidden),
            hint=self._text(settings.hint or "", entry, "hint").strip(),
            args=tuple(self._text(arg, entry, "args") for arg in settings.args or ()),
            files=self._files(),
            input=self._input(),
            dialogue=None if entry.dialogue is None else self._dialogue(entry.dialogue),
            output=self._expectation(entry.output, entry, "output"),
            error=self._expectation(entry.error, entry, "error"),
            writes=self._writes(),
            answer=self._expectation(entry.answer, entry, "answer"),
            exit=settings.exit,
            ending_judged=entry.dialogue is None or settings.ending != "ignore",
            stop_early=settings.stop_early is not False,
            checker=self._checker(),
            memcheck=None if rule else _MEMCHECKS[settings.memcheck or "false"],
            rule=rule,
            values=self.scope,
        )
        if not rule:
            self._check(case)
        return case

    def name(self) -> str:
        name = self._text(self.entry.name, self.entry, "name").strip()
        if not name or not name.isprintable():
            self.document.fail(self.entry, "name", "a name must be one line of plain text.")
        return name

    def _check(self, case: Case) -> None:
        entry, fail = self.entry, self.document.fail
        if case.dialogue and (keys := [k for k in _PIPED_ONLY if getattr(entry, k) is not None]):
            fail(entry, keys[0], f"`{keys[0]}` is for piped cases. In a dialogue, use steps.")
        if any("\0" in arg for arg in case.args) or sum(map(len, case.args)) > 30_000:
            fail(
                entry, "args", "arguments cannot hold NUL or exceed 30,000 characters. Use `input`."
            )
        if case.answer and not case.checker:
            fail(entry, "answer", "only a checker reads `answer`. Add `checker`, or use `output`.")
        if case.exit is not None and not case.ending_judged:
            fail(
                entry, "exit", "`exit` needs the ending to be judged. Drop it, or `ending: ignore`."
            )
        if sum(map(len, case.files.values())) > case.limits.disk or any(
            len(data) > case.limits.file_size for data in case.files.values()
        ):
            fail(entry, "files", "these files are past the case's `disk` or `file_size`. Raise it.")
        expects = case.dialogue.expects if case.dialogue else (case.output, case.error)
        if not (
            any(expects) or case.writes or case.checker or case.memcheck or case.exit is not None
        ):
            fail(
                entry,
                "name",
                f"{quoted(case.name)} judges nothing. "
                "Give it an `expect` step, `output`, `error`, `writes`, `exit` or `checker`.",
            )

    def _text(self, text: str, owner: object, key: str) -> str:
        try:
            return fill(text, self.scope)
        except VariableError as error:
            self.document.fail(owner, key, str(error))

    def _program(self) -> tuple[str, ...]:
        program = self.settings.program
        names = [program] if isinstance(program, str) else program
        if not names or not all(name and name.isprintable() and "/" not in name for name in names):
            self.document.fail(
                self.entry,
                "program",
                "`program` must name the source file, such as `program: add`.",
            )
        return tuple(self._text(name, self.entry, "program") for name in names)

    def _comparison(self) -> Comparison:
        written = self.settings.compare
        patterns = (written and written.ignore_lines) or ()
        ignored = tuple(self._pattern(pattern, self.entry, "compare") for pattern in patterns)
        return replace(overridden(Comparison(), written), ignore_lines=ignored)

    def _checker(self) -> str:
        if self.settings.checker:
            try:
                load_function(self.folder, self.settings.checker)
            except InputError as error:
                self.document.fail(self.entry, "checker", str(error))
        return self.settings.checker or ""

    def _read(self, name: str, owner: object) -> str:
        try:
            return read_text(self.folder / self._text(name, owner, "file"))
        except InputError as error:
            self.document.fail(owner, "file", str(error))

    def _input(self) -> str:
        written = self.entry.input
        if isinstance(written, spec.FromFile):
            return self._read(written.file, written)
        return self._text(written or "", self.entry, "input")

    def _file_name(self, name: str, key: str) -> str:
        path = PurePosixPath(self._text(name, self.entry, key))
        if not path.parts or path.is_absolute() or ".." in path.parts or "\0" in str(path):
            self.document.fail(
                self.entry, key, f"{quoted(name)} must be a path inside the case's own folder."
            )
        return str(path)

    def _files(self) -> dict[str, bytes]:
        files = {}
        for name, source in (self.settings.files or {}).items():
            if isinstance(source, str):
                data = to_input(self._text(source, self.entry, "files"))
            else:
                try:
                    data = read_bytes(self.folder / self._text(source.file, source, "file"))
                except InputError as error:
                    self.document.fail(source, "file", str(error))
            files[self._file_name(name, "files")] = data
        return files

    def _writes(self) -> dict[str, Expectation | None]:
        written = self.entry.writes or {}
        items = dict.fromkeys(written) if isinstance(written, list) else written
        return {
            self._file_name(name, "writes"): self._expectation(content, self.entry, "writes")
            for name, content in items.items()
        }

    def _pattern(self, pattern: str, owner: object, key: str) -> str:
        pattern = self._text(pattern, owner, key)
        try:
            re.compile(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            self.document.fail(
                owner,
                key,
                f"{quoted(pattern)} is not a regular expression ({error}). "
                "Put a backslash before a special character that stands for itself.",
            )
        return pattern

    def _expectation(
        self, written: str | spec.Expect | None, owner: object, key: str
    ) -> Expectation | None:
        if written is None:
            return None
        if isinstance(written, str):
            return Expectation(text=self._text(written, owner, key))
        sources = [k for k in ("text", "file", "pattern") if getattr(written, k) is not None]
        sources += ["record"] * written.record
        if len(sources) > 1:
            self.document.fail(
                written, sources[1], f"give `{sources[0]}` or `{sources[1]}`, not both."
            )
        if not sources and not written.absent and written.again is None:
            self.document.fail(
                written, "", "this judges nothing. Add `text`, `file`, `record` or `pattern`."
            )
        if written.again is not None and key != "expect":
            self.document.fail(written, "again", "`again` is for dialogues. Remove it.")

        def pattern(value: str | None, name: str) -> str | None:
            return None if value is None else self._pattern(value, written, name)

        text = None if written.text is None else self._text(written.text, written, "text")
        return Expectation(
            text=text if written.file is None else self._read(written.file, written),
            pattern=pattern(written.pattern, "pattern"),
            absent=pattern(written.absent, "absent"),
            again=written.again,
            start=pattern(written.start, "from"),
            until=pattern(written.until, "until"),
            record=written.record,
        )

    def _dialogue(self, steps: list[spec.Step]) -> Dialogue:
        fail = self.document.fail
        sends: list[str | None] = []
        expects: list[Expectation | None] = [None]
        for step in steps:
            if (step.expect is not None) + (step.send is not None) + step.eof != 1:
                fail(
                    step, "", "a step is one `expect`, `send` or `eof: true`. Start each with `- `."
                )
            if step.expect is not None:
                if expects[-1]:
                    fail(step, "", "two `expect`s in a row. Join them: one covers a whole turn.")
                expects[-1] = expectation = self._expectation(step.expect, step, "expect")
                if expectation and expectation.again is not None and not sends:
                    fail(step, "", "the first turn has none before it. Remove `again`.")
                continue
            if None in sends:
                fail(step, "", "nothing can be typed after `eof`. Move that step to the end.")
            line = None if step.send is None else self._text(step.send, step, "send")
            if line and "\x04" in line:
                fail(step, "send", "Ctrl-D cannot be typed as text. Use the step `eof: true`.")
            sends.append(line)
            expects.append(None)
        return Dialogue(tuple(sends), tuple(expects))
