"""Valgrind's log, in a student's words."""

import re
from pathlib import PurePosixPath

from grader.judge.finding import Finding
from grader.model import Files, Verdict
from grader.text import from_output, printable

_KINDS = {
    r"uninitialised": "a value was used before it was set",
    r"Invalid (read|write)[^\n]*\n(?s:.*) free'd": "memory was used after it had been freed",
    r"Invalid read": "memory was read outside any array or object",
    r"Invalid write": "memory was written outside any array or object",
    r"Invalid free": "memory was freed twice, or was never allocated",
    r"Mismatched free": "memory was freed in the wrong way for how it was allocated",
    r"Source and destination overlap": "memory was copied onto itself",
    r"Jump to the invalid|unaddressable": "a bad pointer was used",
    r"(definitely|indirectly) lost in loss record": "memory was allocated and never freed",
}
_FRAME = re.compile(r"(?:at|by) 0x\w+: (.*) \((?:([^()]+):(\d+)|in ([^()]+))\)")


def memory_fault(log: bytes, files: Files) -> Finding | None:
    text = re.sub(r"(?m)^==\d+== ?", "", from_output(log))
    if "Memcheck, a memory error detector" not in text:
        return Finding(Verdict.MEMORY_ERROR, "The program kept the memory check from finishing.")
    own = {PurePosixPath(name).name.casefold(): name for name in files}
    faults = []
    for block in text.split("\n\n"):
        what = next((words for kind, words in _KINDS.items() if re.search(kind, block)), None)
        if what and (where := _first_own_frame(block, own)):
            faults.append((what, where))
    if not faults:
        return None
    (what, where), *others = dict.fromkeys(faults)
    notes = tuple(printable(f"Also: {what}, {where}.") for what, where in others[:3])
    return Finding(Verdict.MEMORY_ERROR, f"Memory check: {what}, {where}.", what, notes=notes)


def _first_own_frame(block: str, own: dict[str, str]) -> str | None:
    """None for an error inside the system's libraries alone."""
    for function, file, line, binary in _FRAME.findall(block):
        if file.casefold() in own:
            return f"at {own[file.casefold()]} line {line}"
        if function == "main" or (binary and not binary.startswith(("/usr/", "/lib"))):
            return f"in `{function.partition('(')[0]}`" + (f", line {line}" if line else "")
    return None
