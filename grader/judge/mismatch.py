"""Says in one sentence how output differs from what was expected. It knows no assignment."""

import re
from typing import NamedTuple

from grader.compare import forbidden_text, judged_part, lines, repeats, same_text
from grader.judge import diff
from grader.judge.finding import Finding
from grader.model import Comparison, Expectation, Verdict
from grader.text import quoted

_REQUEST = re.compile(
    r"(?:please )?(?:enter|input|type|choose|select|give) (.{1,50}?)\s*(?:[(\[].*)?[:?>]?", re.I
)


class Spot(NamedTuple):
    """Where some output stands in a run."""

    lead: str = ""
    """How a sentence about it starts, such as "After `3` was typed, "."""
    subject: str = "the program printed"
    previous: str = ""
    """What the program printed in the turn before."""
    expected_before: str | None = None
    then_read: bool = False
    first: bool = False


def sentence(lead: str, rest: str) -> str:
    return f"{lead}{rest}" if lead else rest[0].upper() + rest[1:]


def last_line(text: str) -> str:
    return text.rstrip().rpartition("\n")[2].strip()


def asking(prompt: str) -> str:
    """A prompt in the words of a sentence: "asked for the width", else the prompt itself."""
    request = _REQUEST.fullmatch(last_line(prompt))
    if request and request[1].isprintable():
        return f"asked for {request[1]}"
    is_prompt = prompt.rstrip().endswith((":", "?", ">"))
    first, _, more = prompt.strip().partition("\n")
    return (
        f"printed {quoted(last_line(prompt)) if is_prompt else quoted(first) + '...' * bool(more)}"
    )


def explain(text: str, expected: Expectation, rules: Comparison, spot: Spot) -> Finding:
    """The text is known not to meet the expectation."""
    part = judged_part(text, expected, rules)
    actual = text if part is None else part
    wanted = spot.previous if expected.again and expected.text is None else expected.text
    skipped, pairs = diff.align(wanted, actual, rules) if wanted is not None else (0, [])
    table = diff.rows(skipped, pairs, rules)
    cause, message = _words(text, part, expected, wanted, rules, spot) or _first_wrong_line(
        [pair for pair in pairs if not diff.same(pair, rules)], spot
    )
    return Finding(
        Verdict.WRONG_OUTPUT, sentence(spot.lead, message), cause, table, diff.look_alikes(table)
    )


def _words(
    text: str,
    part: str | None,
    expected: Expectation,
    wanted: str | None,
    rules: Comparison,
    spot: Spot,
) -> tuple[str, str] | None:
    """The cause and the sentence, where there is more to say than that a line differs."""
    if part is not None and (banned := forbidden_text(part, expected, rules)) is not None:
        return (
            "forbidden",
            f"{spot.subject} {quoted(last_line(banned))}, which should not be there.",
        )
    should_repeat = bool(expected.again) or bool(
        wanted and spot.expected_before and same_text(spot.expected_before, wanted, rules)
    )
    again = " again" if should_repeat else ""
    if spot.then_read and not text.strip() and (wanted or "x").strip():
        should = f"; it should have {asking(wanted)}{again}" if wanted else ""
        if spot.first:
            return "read first", f"the program read input before it printed anything{should} first."
        return "silent read", f"the program read again without printing anything{should}."
    repeated = repeats(text, spot.previous, rules)
    if repeated and not should_repeat and spot.then_read:
        should = f"have {_doing(wanted)}" if wanted and wanted.strip() else "have moved on"
        return "asked again", f"the program {asking(text)} again, but it should {should}."
    if should_repeat and wanted and not repeated and _last(wanted, rules) != _last(text, rules):
        did = asking(text) if text.strip() else "printed nothing"
        if did != asking(wanted):
            return "went on", f"the program should have {asking(wanted)} again, but it {did}."
    if part is None:
        start = (wanted or "").lstrip("\n").partition("\n")[0] or expected.start or ""
        return "missing part", f"{spot.subject} nothing like {quoted(start)}."
    if wanted is None:
        shown = quoted(part.strip()) if part.strip() else "nothing"
        if expected.pattern is None:
            return "not repeated", f"{spot.subject} {shown}, but it should have repeated itself."
        return (
            "pattern",
            f"{spot.subject} {shown}, which does not fit {quoted(expected.pattern, 120)}.",
        )
    return None


def _doing(wanted: str) -> str:
    return asking(wanted) if _REQUEST.fullmatch(last_line(wanted)) else "moved on"


def _last(text: str, rules: Comparison) -> str:
    return "".join(line.key for line in lines(text.rstrip(), rules)[-1:])


def _first_wrong_line(wrong: list[diff.Pair], spot: Spot) -> tuple[str, str]:
    wanted, found = wrong[0] if wrong else (None, None)
    if wanted is None:
        extra = quoted(found.text) if found and found.text else "a blank line"
        return "extra line", f"{spot.subject} {extra}, which was not expected."
    if found is None:
        missing = f"the line {quoted(wanted.text)}" if wanted.text else "a blank line or a newline"
        return "missing line", f"{missing} was missing from what {spot.subject}."
    start = max(0, diff.first_difference(wanted.text, found.text) - 50)
    cut = "..." if start else ""
    found_text, wanted_text = (cut + quoted(line.text[start:], 70) for line in (found, wanted))
    # Rows of a table differ from case to case, but the words of a prompt or a label do not.
    cause = " ".join(["wrong line", *re.findall(r"[^\W\d]{3,}", wanted.text[:200])[:6]])
    return cause, f"{spot.subject} {found_text} instead of {wanted_text}."
