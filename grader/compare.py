"""Whether printed text meets an expectation, forgiving only what the suite forgives."""

import re
from collections import deque
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from grader.deadline import TookTooLong, cpu_bound
from grader.model import Comparison, Expectation

# Digit runs are bounded so that a hostile number costs nothing to read.
_NUMBER = re.compile(
    r"([-+]?(?:[0-9]{1,400}(?:\.[0-9]{1,400})?|\.[0-9]{1,400})(?:[eE][-+]?[0-9]{1,4})?)"
)
_SECONDS_FOR_A_PATTERN = 2
_SPACES = re.compile(r"[ \t]+")


class Line(NamedTuple):
    key: str
    """The line as it is compared."""
    text: str
    """The line as it was printed, less what is never shown."""


def lines(text: str, rules: Comparison) -> list[Line]:
    kept = []
    for line in text.replace("\r\n", "\n").split("\n"):
        bare = line.rstrip(" \t")
        if not bare and rules.blank_lines == "ignore":
            continue
        if rules.ignore_lines and any(_regex(p, rules).fullmatch(bare) for p in rules.ignore_lines):
            continue
        key = shown = bare if rules.trailing_spaces == "ignore" else line
        if rules.spacing == "ignore":
            key = _SPACES.sub(" ", key).strip(" ")
        kept.append(Line(key.casefold() if rules.case == "ignore" else key, shown))
    return kept


def same_line(expected: str, actual: str, rules: Comparison) -> bool:
    """Compares two keys."""
    if expected == actual:
        return True
    if rules.tolerance is None and rules.relative_tolerance is None:
        return False
    wanted, found = _NUMBER.split(expected), _NUMBER.split(actual)
    return wanted[::2] == found[::2] and all(
        _close(Decimal(a), Decimal(b), rules)
        for a, b in zip(wanted[1::2], found[1::2], strict=True)
    )


def _close(expected: Decimal, actual: Decimal, rules: Comparison) -> bool:
    # Decimal, since in binary 0.31 - 0.30 is more than 0.01.
    absolute = Decimal(str(rules.tolerance or 0))
    relative = Decimal(str(rules.relative_tolerance or 0)) * abs(expected)
    return abs(expected - actual) <= max(absolute, relative)


def _keys(text: str, rules: Comparison) -> list[str]:
    return [line.key for line in lines(text, rules)]


# The same prompts and answers come up for case after case, and student after student.
_short_keys = lru_cache(maxsize=4096)(_keys)


def same_text(expected: str, actual: str, rules: Comparison) -> bool:
    if expected == actual:
        return True
    wanted, found = (
        _short_keys(t, rules) if len(t) < 500 else _keys(t, rules) for t in (expected, actual)
    )
    if wanted == found:
        return True
    if len(wanted) != len(found):
        return False
    if rules.order == "exact":
        return all(same_line(a, b, rules) for a, b in zip(wanted, found, strict=True))
    if rules.tolerance is None and rules.relative_tolerance is None:
        return sorted(wanted) == sorted(found)
    return _can_pair(sorted(wanted, key=by_value), sorted(found, key=by_value), rules)


def by_value(key: str) -> tuple[list[str], list[Decimal]]:
    """A sort key that brings lines with nearly the same numbers together."""
    parts = _NUMBER.split(key)
    return parts[::2], [Decimal(number) for number in parts[1::2]]


def _can_pair(wanted: list[str], found: list[str], rules: Comparison) -> bool:
    """Bipartite matching: "close to" is not transitive, so sorting alone can miss a pairing."""
    owner = {i: i for i in range(len(wanted)) if same_line(wanted[i], found[i], rules)}
    for start in [i for i in range(len(wanted)) if i not in owner]:
        reached_by: dict[int, tuple[int, int | None]] = {}
        queue: deque[tuple[int, int | None]] = deque([(start, None)])
        free: int | None = None
        while queue and free is None:
            row, held = queue.popleft()
            for column, line in enumerate(found):
                if column not in reached_by and same_line(wanted[row], line, rules):
                    reached_by[column] = (row, held)
                    if column not in owner:
                        free = column
                        break
                    queue.append((owner[column], column))
        if free is None:
            return False
        while free is not None:
            owner[free], free = reached_by[free]
    return True


def _regex(pattern: str, rules: Comparison) -> re.Pattern[str]:
    return re.compile(pattern, re.MULTILINE | (re.IGNORECASE if rules.case == "ignore" else 0))


def _find(
    pattern: str, text: str, rules: Comparison, start: int = 0, *, whole: bool = False
) -> re.Match[str] | None:
    """A pattern that backtracks without end on some output has not matched it."""
    regex = _regex(pattern, rules)
    try:
        with cpu_bound(_SECONDS_FOR_A_PATTERN):
            return regex.fullmatch(text) if whole else regex.search(text, start)
    except TookTooLong:
        return None


def judged_part(text: str, expectation: Expectation, rules: Comparison) -> str | None:
    """The part between `from` and `until`; None if `from` is not there."""
    text = text.replace("\r\n", "\n")
    begin = search_from = 0
    if expectation.start is not None:
        found = _find(expectation.start, text, rules)
        if not found:
            return None
        begin, search_from = found.span()
    end = _find(expectation.until, text, rules, search_from) if expectation.until else None
    return text[begin : end.start() if end else None]


def forbidden_text(part: str, expectation: Expectation, rules: Comparison) -> str | None:
    found = _find(expectation.absent, part, rules) if expectation.absent else None
    return found[0] if found else None


def repeats(text: str, previous: str, rules: Comparison) -> bool:
    return bool(text.strip()) and same_text(previous, text, rules)


def meets(text: str, expectation: Expectation, rules: Comparison, previous: str = "") -> bool:
    """`previous` is the turn before, for `again`."""
    part = judged_part(text, expectation, rules)
    if part is None or forbidden_text(part, expectation, rules) is not None:
        return False
    if expectation.again is not None and repeats(text, previous, rules):
        return expectation.again
    if expectation.text is not None:
        return same_text(expectation.text, part, rules)
    if expectation.pattern is not None:
        tidy = [line.text for line in lines(part, rules)]
        if rules.spacing == "ignore":
            tidy = [_SPACES.sub(" ", line).strip(" ") for line in tidy]
        forms = dict.fromkeys(["\n".join(tidy), part])
        return any(_find(expectation.pattern, form, rules, whole=True) for form in forms)
    return not expectation.again
