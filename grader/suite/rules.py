"""An entry's source rule."""

from grader.document import Document
from grader.errors import suggestion
from grader.model import Rule
from grader.suite import spec
from grader.text import quoted

_LANGUAGES = ("c", "cpp", "java", "python")


def rule_of(document: Document, entry: spec.Entry) -> Rule | None:
    rules = [key for key in spec.RULE_KEYS if getattr(entry, key) is not None]
    if not rules:
        return None
    key, value = rules[0], getattr(entry, rules[0])
    for other in (*rules[1:], *spec.RUN_KEYS):
        if getattr(entry, other) is not None:
            document.fail(entry, other, f"`{key}` is a case of its own. Move `{other}` to another.")
    if not value or str(value).lower() in ("false", "no", "off"):
        document.fail(
            entry, key, f"this `{key}` judges nothing. Give it a value, or remove the case."
        )
    if entry.banned_calls:
        return Rule("banned_calls", tuple(name.removesuffix("()") for name in entry.banned_calls))
    if entry.banned_includes:
        return Rule("banned_includes", tuple(entry.banned_includes))
    if entry.no_globals:
        return Rule("no_globals")
    names = {"*": value} if isinstance(value, str) else value
    for language in names.keys() - {"*", *_LANGUAGES}:
        document.fail(
            entry, key, f"{quoted(language)} has no rules. {suggestion(language, _LANGUAGES)}"
        )
    return Rule(
        "must_recurse",
        function={k: v for k, v in names.items() if v.lower() not in ("true", "yes", "on")},
    )
