"""The errors that users see, in place of a traceback."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """A suite, path or option that cannot be used. The message names the cause and the cure."""


class MachineError(Exception):
    """This machine cannot do its part: a missing compiler, say. Never the student's fault."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The likely meant word, or else all of them, as a sentence."""
    by_lower_case = {choice.lower(): choice for choice in known}
    close = difflib.get_close_matches(word.lower(), by_lower_case, n=1)
    if close:
        return f"Did you mean `{by_lower_case[close[0]]}`?"
    return f"Use one of: {', '.join(sorted(by_lower_case.values()))}."
