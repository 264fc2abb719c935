"""`for`, `generate` and `$name`: one entry that stands for many."""

import ast
import operator
import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from grader.errors import suggestion
from grader.functions import describe_failure, load_function
from grader.suite import spec
from grader.text import quoted

Scope = dict[str, str]

_REFERENCE = re.compile(r"\$(?:(\$)|([A-Za-z_][A-Za-z0-9_]*)|\{([^}]*)\})")
_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


class VariableError(Exception):
    """The loader adds the file and line."""


def fill(text: str, scope: Scope) -> str:
    """Outside any `for` or `generate`, a dollar sign is just a dollar sign."""

    def value(match: re.Match[str]) -> str:
        if match[1]:
            return "$"
        name = (match[2] or match[3]).strip()
        return _look_up(name, scope) if name.isidentifier() else str(_calculate(name, scope))

    return _REFERENCE.sub(value, text) if scope and "$" in text else text


def _look_up(name: str, scope: Scope) -> str:
    if name not in scope:
        raise VariableError(
            f"there is no variable `{name}`. {suggestion(name, scope)} Write $$ for a dollar sign."
        )
    return scope[name]


def _calculate(expression: str, scope: Scope) -> int:
    def evaluate(node: ast.expr) -> int:
        if isinstance(node, ast.Constant) and isinstance(node.value, int):
            return node.value
        if isinstance(node, ast.Name):
            return int(_look_up(node.id, scope))
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return -evaluate(node.operand)
        if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
            value = _OPERATORS[type(node.op)](evaluate(node.left), evaluate(node.right))
            if abs(value) < 1 << 256:
                return value
        raise ValueError

    try:
        if len(expression) > 200:
            raise ValueError
        plain = re.sub(r"\b0+(?=[0-9])", "", expression.strip())
        return evaluate(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        raise VariableError(
            f"cannot work out {quoted(expression)}. Use whole numbers, variables and + - * // %."
        ) from None


def _values(given: str | list[str], scope: Scope) -> Iterator[str]:
    if isinstance(given, list):
        yield from (fill(item, scope) for item in given)
        return
    text = fill(given, scope)
    if ends := re.fullmatch(r"([-+*/%() 0-9]+)\.\.([-+*/%() 0-9]+)", text):
        low, high = (_calculate(end, scope) for end in ends.groups())
        yield from map(str, range(low, high + 1))
    elif re.fullmatch(r"[-\w]+ ?\.\. ?[-\w]+", text):
        raise VariableError(
            f"{quoted(text)} is not a range. Write it like 0..7 or 0..$n-1, or as a list."
        )
    else:
        yield text


def _product(values: spec.Values, scope: Scope, tick: Callable[[], None]) -> Iterator[Scope]:
    if not values:
        yield scope
        return
    name, *later = values
    if not name.isidentifier():
        raise VariableError(f"{quoted(name)} cannot name a variable. Use letters, digits and _.")
    for value in _values(values[name], scope):
        tick()
        yield from _product({key: values[key] for key in later}, scope | {name: value}, tick)


def _generated(generate: spec.Generate, folder: Path, scope: Scope) -> Iterator[Scope]:
    function = load_function(folder, generate.function)
    chance = random.Random(generate.seed)
    for number in range(1, generate.count + 1):
        try:
            values = function(chance)
        except (Exception, SystemExit) as error:
            raise VariableError(
                f"{generate.function} failed: {describe_failure(error, folder)}. Mend it."
            ) from None
        if not isinstance(values, dict):
            raise VariableError(f"{generate.function} must return a dict of variables.")
        yield scope | {"n": str(number)} | {str(key): str(value) for key, value in values.items()}


def scopes(
    entry: spec.Entry, folder: Path, outer: Scope, tick: Callable[[], None]
) -> Iterator[Scope]:
    """The variables of each copy of the entry. `tick` bounds the work."""
    rows = entry.each if isinstance(entry.each, list) else [entry.each or {}]
    for row in rows:
        for scope in _product(row, outer, tick):
            yield from _generated(entry.generate, folder, scope) if entry.generate else [scope]
