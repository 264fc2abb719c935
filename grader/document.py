"""YAML into typed values: scalars stay as typed, and every error has its file and line."""

import math
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import msgspec
import yaml
from msgspec import inspect as types

from grader.errors import InputError, suggestion
from grader.text import quoted, read_text

T = TypeVar("T")

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 60
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_type_info: Callable[[type], types.Type] = cache(types.type_info)


class Spec(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The base of every class that describes a YAML format."""


class Document:
    """One YAML file. It remembers the line that each struct, and each of its keys, came from."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        self.path = path
        self.root = self._compose(read_text(path) if text is None else text)
        self._lines: dict[tuple[int, str], int] = {}
        # Aliases share their value, so nested aliases cannot blow up.
        self._converted: dict[tuple[int, int], Any] = {}
        self._merged: dict[int, dict[str, tuple[yaml.Node, yaml.Node]]] = {}

    def read(self, kind: type[T]) -> T:
        try:
            value: T = self._convert(self.root, _type_info(kind), "the file")
        except RecursionError:
            self._fail(self.root, "an alias contains itself. Write the value out.")
        return value

    def where(self, struct: object, key: str = "") -> str:
        line = self._lines.get((id(struct), key)) or self._lines.get((id(struct), ""), 1)
        return f"{self.path}:{line}"

    def fail(self, struct: object, key: str, message: str) -> NoReturn:
        raise InputError(f"{self.where(struct, key)}: {message}")

    def _fail(self, place: yaml.Node | yaml.Event, message: str) -> NoReturn:
        line = place.start_mark.line + 1 if place.start_mark else 1
        raise InputError(f"{self.path}:{line}: {message}")

    def _compose(self, text: str) -> yaml.Node:
        try:
            depth = 0
            # A first pass, since the C composer overflows its stack on deep nesting.
            for event in yaml.parse(text, _LOADER):
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if depth > _DEEPEST:
                    self._fail(event, f"nested more than {_DEEPEST} deep. Flatten it.")
                if (getattr(event, "tag", None) or "").startswith("!"):
                    self._fail(event, "YAML takes a leading `!` for a tag. Put the text in quotes.")
            root: yaml.Node | None = yaml.compose(text, _LOADER)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            cause = _likely_cause(text.split("\n")[max(0, line - 2) : line], str(error.problem))
            raise InputError(f"{self.path}:{line}: not valid YAML: {cause}") from None
        except (yaml.YAMLError, UnicodeError) as error:
            line = text.count("\n", 0, getattr(error, "position", 0)) + 1
            raise InputError(
                f"{self.path}:{line}: a control character is not allowed in YAML. "
                'Remove it, or write it as an escape in double quotes, such as "\\e".'
            ) from None
        if root is None:
            raise InputError(f"{self.path}:1: the file is empty. Check that it was saved.")
        return root

    def _convert(self, node: yaml.Node, kind: types.Type, label: str) -> Any:
        key = (id(node), id(kind))
        if key not in self._converted:
            self._converted[key] = self._convert_anew(node, kind, label)
        return self._converted[key]

    def _convert_anew(self, node: yaml.Node, kind: types.Type, label: str) -> Any:
        choices = _choices(kind)
        for choice, examples in choices:
            if isinstance(node, yaml.SequenceNode) and isinstance(choice, types.ListType):
                return [
                    self._convert(n, choice.item_type, f"an item of {label}") for n in node.value
                ]
            if isinstance(node, yaml.MappingNode) and isinstance(choice, types.DictType):
                return {
                    key: self._convert(value, choice.value_type, quoted(key))
                    for key, (_, value) in self._items(node).items()
                }
            if isinstance(node, yaml.MappingNode) and isinstance(choice, types.StructType):
                return self._struct(node, choice)
            if isinstance(node, yaml.ScalarNode) and _shape(choice) == "a single value":
                return self._scalar(node, choice, label, examples)
        if node.value == "" and isinstance(choices[0][0], types.StructType):
            return self._struct(node, choices[0][0])
        shapes = " or ".join(dict.fromkeys(_shape(choice) for choice, _ in choices))
        cure = "" if isinstance(node, yaml.ScalarNode) else " If it is text, put it in quotes."
        return self._fail(node, f"{label} must be {shapes}.{cure}")

    def _items(self, node: yaml.Node) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        if id(node) in self._merged:
            return self._merged[id(node)]
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self._fail(key, "a key must be plain text. Put it in quotes.")
            if key.value == "<<":
                for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if not isinstance(source, yaml.MappingNode):
                        self._fail(key, "`<<` merges keys and values. Give it an alias to some.")
                    merged = self._items(source) | merged
            elif key.value in own:
                first = own[key.value][0].start_mark.line + 1
                self._fail(key, f"{quoted(key.value)} is already on line {first}. Keep one.")
            else:
                own[key.value] = (key, value)
        return self._merged.setdefault(id(node), merged | own)

    def _struct(self, node: yaml.Node, kind: types.StructType) -> Any:
        fields = {field.encode_name: field for field in kind.fields}
        items = self._items(node)
        for name, (key, _) in items.items():
            if name not in fields:
                self._fail(key, f"unknown key {quoted(name)}. {suggestion(name, fields)}")
        for name, field in fields.items():
            if field.required and name not in items:
                self._fail(node, f"`{name}` is missing. Add it.")
        struct = kind.cls(
            **{
                fields[name].name: self._convert(value, fields[name].type, f"`{name}`")
                for name, (_, value) in items.items()
            }
        )
        self._lines[id(struct), ""] = node.start_mark.line + 1
        for name, (key, _) in items.items():
            self._lines[id(struct), name] = key.start_mark.line + 1
        return struct

    def _scalar(self, node: yaml.Node, kind: types.Type, label: str, examples: list[str]) -> Any:
        text: str = node.value
        wrong = f"{label} cannot be {quoted(text) if text else 'empty'}."
        if isinstance(kind, types.BoolType):
            if text.lower() not in _BOOLEANS:
                self._fail(node, f"{wrong} Write true or false.")
            return _BOOLEANS[text.lower()]
        if isinstance(kind, types.LiteralType):
            if text.lower() not in kind.values:
                self._fail(node, f"{wrong} {suggestion(text, map(str, kind.values))}")
            return text.lower()
        if isinstance(kind, types.IntType | types.FloatType):
            number = _number(text, kind)
            if number is None:
                self._fail(node, f"{wrong} Write {_describe_number(kind)}.")
            return number
        if (
            isinstance(kind, types.StrType)
            and kind.pattern
            and not re.fullmatch(kind.pattern, text)
        ):
            self._fail(node, f"{wrong} Write it like {' or '.join(map(quoted, examples))}.")
        return text


def _likely_cause(lines: list[str], problem: str) -> str:
    """`lines` ends with the one where the parser gave up."""
    nearby = "\n".join(lines)
    if re.search(r"(?m)^ *\t", nearby):
        return "a line is indented with a tab. Use spaces."
    if "\xa0" in nearby:
        return "there is a no-break space here or on the line before. Retype it as a plain space."
    if re.search(r"(?m)^```", nearby):
        return "``` belongs to Markdown. Remove those lines."
    return (
        f"{problem}. Check the indentation, and put quotes around text with `: `, `#` or brackets."
    )


def _choices(
    kind: types.Type, examples: list[str] | None = None
) -> list[tuple[types.Type, list[str]]]:
    if isinstance(kind, types.Metadata):
        return _choices(kind.type, (kind.extra_json_schema or {}).get("examples", examples))
    if isinstance(kind, types.UnionType):
        return [choice for member in kind.types for choice in _choices(member, examples)]
    return [] if isinstance(kind, types.NoneType) else [(kind, examples or [])]


def _shape(kind: types.Type) -> str:
    if isinstance(kind, types.ListType):
        return "a list, such as [a, b]"
    if isinstance(kind, types.DictType | types.StructType):
        return "keys with values"
    return "a single value"


def _number(text: str, kind: types.IntType | types.FloatType) -> float | None:
    try:
        number = int(text) if isinstance(kind, types.IntType) else float(text)
        if not math.isfinite(number):
            return None
    except (ValueError, OverflowError):
        return None
    too_low = (kind.ge is not None and number < kind.ge) or (
        kind.gt is not None and number <= kind.gt
    )
    return None if too_low or (kind.le is not None and number > kind.le) else number


def _describe_number(kind: types.IntType | types.FloatType) -> str:
    bounds = [("at least", kind.ge), ("more than", kind.gt), ("at most", kind.le)]
    noun = "a whole number" if isinstance(kind, types.IntType) else "a number"
    return ", ".join(
        [noun, *(f"{words} {bound:g}" for words, bound in bounds if bound is not None)]
    )
