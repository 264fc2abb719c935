"""Expected beside actual, with the differing characters marked."""

import difflib
import re
import unicodedata
from itertools import groupby, zip_longest

from grader.compare import Line, by_value, lines, same_line
from grader.model import Comparison, DiffRow, Span
from grader.text import count, printable

MOST_ROWS = 200
_CONTEXT_ROWS = 8
_LONGEST_LINE = 240
_CONTEXT_CHARACTERS = 30

Pair = tuple[Line | None, Line | None]


def align(expected: str, actual: str, rules: Comparison) -> tuple[int, list[Pair]]:
    """Paired lines from a little before the first difference, and how many lines precede them."""
    wanted, found = lines(expected, rules), lines(actual, rules)
    if rules.order == "ignore":
        wanted, found = (
            sorted(side, key=lambda line: by_value(line.key)) for side in (wanted, found)
        )
    agreed = 0
    while agreed < min(len(wanted), len(found)) and same((wanted[agreed], found[agreed]), rules):
        agreed += 1
    skipped = max(0, agreed - _CONTEXT_ROWS)
    wanted, found = (
        wanted[skipped : skipped + MOST_ROWS + 1],
        found[skipped : skipped + MOST_ROWS + 1],
    )
    if len(wanted) == len(found) <= MOST_ROWS and rules.order == "exact":
        return skipped, list(zip(wanted, found, strict=True))
    matcher = difflib.SequenceMatcher(
        None, [line.key for line in wanted], [line.key for line in found], autojunk=False
    )
    pairs: list[Pair] = []
    for _, start, end, other_start, other_end in matcher.get_opcodes():
        pairs += zip_longest(wanted[start:end], found[other_start:other_end])
    return skipped, pairs


def same(pair: Pair, rules: Comparison) -> bool:
    wanted, found = pair
    return wanted is not None and found is not None and same_line(wanted.key, found.key, rules)


def rows(skipped: int, pairs: list[Pair], rules: Comparison) -> tuple[DiffRow, ...]:
    table = [_cut_row(count(skipped, "matching line"))] if skipped else []
    for pair in pairs[:MOST_ROWS]:
        wanted, found = (None if line is None else line.text for line in pair)
        if wanted is None or found is None or same(pair, rules):
            agree = same(pair, rules)
            table.append(DiffRow(agree, _whole(wanted, agree), _whole(found, agree)))
        else:
            table.append(DiffRow(False, *_marked(wanted, found)))
    return (*table, _cut_row("more lines")) if len(pairs) > MOST_ROWS else tuple(table)


def _cut_row(what: str) -> DiffRow:
    return DiffRow(True, (Span("cut", what),), (Span("cut", what),))


def _cut(characters: int) -> list[Span]:
    return [Span("cut", count(characters, "character"))] if characters > 0 else []


def _whole(text: str | None, agree: bool) -> tuple[Span, ...] | None:
    if text is None:
        return None
    span = Span("same" if agree else "differs", printable(text[:_LONGEST_LINE]))
    return (span, *_cut(len(text) - _LONGEST_LINE))


def first_difference(wanted: str, found: str) -> int:
    pairs = enumerate(zip(wanted, found, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(wanted), len(found)))


def _marked(wanted: str, found: str) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
    start = 0
    if max(len(wanted), len(found)) > _LONGEST_LINE:
        start = max(0, first_difference(wanted, found) - _CONTEXT_CHARACTERS)
    left, right = wanted[start : start + _LONGEST_LINE], found[start : start + _LONGEST_LINE]
    left_marks, right_marks = _marks(left, right)

    def spans(text: str, marks: list[bool], whole: str) -> tuple[Span, ...]:
        runs = groupby(zip(marks, text, strict=True), key=lambda pair: pair[0])
        middle = [
            Span("differs" if marked else "same", printable("".join(c for _, c in run)))
            for marked, run in runs
        ]
        return (*_cut(start), *middle, *_cut(len(whole) - start - len(text)))

    return spans(left, left_marks, wanted), spans(right, right_marks, found)


def _marks(left: str, right: str) -> tuple[list[bool], list[bool]]:
    matcher = difflib.SequenceMatcher(None, left, right, autojunk=False)
    left_marks, right_marks = [True] * len(left), [True] * len(right)
    for at, other_at, length in matcher.get_matching_blocks():
        left_marks[at : at + length] = right_marks[other_at : other_at + length] = [False] * length
    if matcher.ratio() < 0.6 and len(left) != len(right):
        # Unrelated lines: the few letters that they share mean nothing.
        return [True] * len(left), [True] * len(right)
    if len(left) == len(right):
        # In a grid or a table the column matters, so compare in place unless text has shifted.
        in_place = [a != b for a, b in zip(left, right, strict=True)]
        if sum(in_place) <= 2 * sum(left_marks) + 2:
            return in_place, in_place
    return left_marks, right_marks


def look_alikes(table: tuple[DiffRow, ...]) -> tuple[str, ...]:
    """Names the differing characters that the eye cannot tell from plain ones."""
    differing = "".join(
        span.text
        for row in table
        for span in (*(row.expected or ()), *(row.actual or ()))
        if span.kind == "differs"
    )
    unusual = list(dict.fromkeys(re.findall(r"[^\x00-\x7f]", differing)))[:3]
    return tuple(f"`{c}` is U+{ord(c):04X}, {unicodedata.name(c, 'unnamed')}." for c in unusual)
