"""A suite's name or path into a Suite."""

from fnmatch import fnmatchcase
from fractions import Fraction
from pathlib import Path

import yaml
from msgspec.structs import replace

from grader.document import Document
from grader.errors import InputError, suggestion
from grader.functions import forget_functions
from grader.model import BUILD_LIMITS, Case, Files, Suite
from grader.suite import spec
from grader.suite.case import CaseBuilder, given, limits_from, overridden
from grader.suite.languages import languages_of
from grader.suite.maps import with_spots
from grader.suite.recorded import with_recorded_text
from grader.suite.variables import Scope, VariableError, scopes
from grader.text import quoted, read_bytes

BUNDLED = Path(__file__).resolve().parents[2] / "testcases"
MOST_CASES = 20_000


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/suite.yaml"))


def locate(suite: str | Path) -> Path:
    path = Path(suite)
    for name in ("suite.yaml", "suite.yml"):
        if (path / name).is_file():
            return path / name
    # A student's own program or folder may well bear the bundled suite's name.
    if str(suite) in bundled_names():
        return BUNDLED / suite / "suite.yaml"
    if path.is_file() and path.suffix.lower() in (".yaml", ".yml"):
        return path
    if path.suffix.lower() == ".zip":
        raise InputError(f"{suite}: if this is the suite, unzip it and give its folder.")
    raise InputError(
        f"{suite}: no suite here. The first argument is a folder that holds suite.yaml, "
        f"a YAML file, or a bundled suite: {', '.join(bundled_names())}."
    )


def load(suite: str | Path) -> Suite:
    return with_recorded_text(load_unrecorded(suite))


def load_unrecorded(suite: str | Path, text: str | None = None) -> Suite:
    """The suite as written: what it asks to have recorded has no text yet.

    `text` stands in for the file's own.
    """
    forget_functions()
    document = Document(locate(suite), text)
    _check_format(document)
    written = document.read(spec.Suite)
    folder = document.path.parent
    cases = _Expander(document).expand(written, _inherit(spec.Settings(), written), "", {})
    return Suite(
        path=document.path,
        title=written.title or folder.resolve().name,
        cases=tuple(with_spots(cases)),
        programs=tuple(dict.fromkeys(case.program for case in cases)),
        languages=languages_of(document, written),
        overlay=_overlay(document, written),
        build_limits=limits_from(BUILD_LIMITS, written.build_limits),
        reference=folder / written.reference if written.reference else None,
        samples=folder / written.samples.folder if written.samples else None,
        sample_failures=written.samples.fail if written.samples else {},
    )


def select(suite: Suite, patterns: tuple[str, ...]) -> Suite:
    """The cases whose ids match any of the globs. An exact id matches only itself."""
    ids = [case.id for case in suite.cases]
    chosen: set[str] = set()
    for pattern in patterns:
        matches = [pattern] if pattern in ids else [i for i in ids if fnmatchcase(i, pattern)]
        if not matches:
            shown = [c for c in suite.cases if not c.hidden]
            examples = {f"{c.group}/*" if c.group else c.id for c in shown} or {"*"}
            raise InputError(
                f"--case {quoted(pattern)} matches no case of {suite.path}. "
                + suggestion(pattern, examples)
            )
        chosen.update(matches)
    if not patterns:
        return suite
    cases = tuple(case for case in suite.cases if case.id in chosen)
    ruled = {case.program for case in cases if case.rule}
    others = (case for case in suite.cases if case.id not in chosen and not case.rule)
    witnesses = tuple(case for case in others if case.points and case.program in ruled)
    return replace(suite, cases=cases, witnesses=witnesses)


def _check_format(document: Document) -> None:
    """Comes first: a later format's new keys would otherwise be reported as misspelt."""
    if isinstance(document.root, yaml.MappingNode):
        for key, value in document.root.value:
            if key.value == "format" and value.value != str(spec.FORMAT):
                raise InputError(
                    f"{document.path}:{key.start_mark.line + 1}: this grader reads "
                    f"`format: {spec.FORMAT}` only. Correct the number, or upgrade the grader."
                )


def _inherit(outer: spec.Settings, inner: spec.Settings) -> spec.Settings:
    own = {k: v for k, v in given(inner).items() if k in spec.Settings.__struct_fields__}
    return replace(
        replace(outer, **own),
        limits=overridden(outer.limits or spec.Limits(), inner.limits),
        compare=overridden(outer.compare or spec.Compare(), inner.compare),
        files=(outer.files or {}) | (inner.files or {}),
    )


class _Expander:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.places: dict[str, str] = {}
        self.steps = 0

    def expand(
        self, parent: spec.Suite | spec.Entry, settings: spec.Settings, group: str, scope: Scope
    ) -> list[Case]:
        if not parent.cases:
            self.document.fail(parent, "cases", "`cases` is empty. Add a case.")
        cases: list[Case] = []
        for entry in parent.cases:
            try:
                copies = list(scopes(entry, self.document.path.parent, scope, self._tick))
                if not copies:
                    raise VariableError("`for` gives no cases. Check its ranges and lists.")
                self._tick(len(copies))
            except (VariableError, InputError) as error:
                self.document.fail(entry, "generate" if entry.generate else "for", str(error))
            for variables in copies:
                cases += self._copy(entry, _inherit(settings, entry), group, variables)
        return cases

    def _tick(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > 4 * MOST_CASES or len(self.places) >= MOST_CASES:
            raise VariableError(f"the suite has over {MOST_CASES:,} cases. Narrow the ranges.")

    def _copy(
        self, entry: spec.Entry, settings: spec.Settings, group: str, scope: Scope
    ) -> list[Case]:
        builder = CaseBuilder(self.document, entry, settings, scope)
        if entry.cases is None:
            return [self._register(builder.build(group, len(self.places) + 1), entry)]
        for key in (*spec.RUN_KEYS, *spec.RULE_KEYS):
            if getattr(entry, key) is not None:
                self.document.fail(entry, key, f"a group cannot have `{key}`. Move it to a case.")
        path = f"{group}/{builder.name()}" if group else builder.name()
        cases = self.expand(entry, settings, path, scope)
        if entry.points is None:
            return cases
        total, weight = Fraction(entry.points), sum(case.points for case in cases)
        if total and not weight:
            self.document.fail(entry, "points", "all its cases have 0 points. Give one a weight.")
        return [replace(case, points=total * case.points / (weight or 1)) for case in cases]

    def _register(self, case: Case, entry: spec.Entry) -> Case:
        if first := self.places.get(case.id):
            cure = "Put its variables in the name." if first == case.where else "Rename one."
            self.document.fail(
                entry, "name", f"{quoted(case.id)} is also the case at {first}. {cure}"
            )
        if len(self.places) >= MOST_CASES:
            self.document.fail(entry, "", f"the suite has over {MOST_CASES:,} cases. Split it.")
        self.places[case.id] = case.where
        return case


def _overlay(document: Document, written: spec.Suite) -> Files:
    """A file lands beside the student's source; so does what a folder holds."""
    files = {}
    try:
        for name in written.overlay or ():
            path = document.path.parent / name
            if path.is_dir():
                for inner in sorted(file for file in path.rglob("*") if file.is_file()):
                    files[inner.relative_to(path).as_posix()] = read_bytes(inner)
            else:
                files[path.name] = read_bytes(path)
    except InputError as error:
        document.fail(written, "overlay", str(error))
    return files
