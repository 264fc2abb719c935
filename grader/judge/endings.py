"""Limits and crashes, in a student's words."""

import re
import signal

from grader.judge.finding import Finding
from grader.judge.mismatch import sentence
from grader.model import Case, Language, Limit, Limits, Transcript, Verdict
from grader.text import from_output, quoted, size

_OUT_OF_MEMORY = re.compile(r"std::bad_alloc|MemoryError")
_SIGNALS = {
    "SIGSEGV": "crashed with a segmentation fault: it used memory that is not its own, "
    "through a bad index or pointer, or a recursion that never ends",
    "SIGBUS": "crashed with a bus error: it used a bad pointer",
    "SIGFPE": "crashed with an arithmetic error, usually a division or % by zero",
    "SIGILL": "crashed on an illegal instruction, often from a function that ends with no `return`",
    "SIGTRAP": "crashed on a trap, often from a function that ends with no `return`",
    "SIGABRT": "aborted",
}
_ABORTS = {
    r"terminate called after throwing an instance of '(.*)'": "crashed on an uncaught {}",
    r"Assertion [`'](.*)' failed": "stopped on the failed assertion {}",
    r"stack (smashing) detected": "crashed because it wrote past the end of a local array",
    r"(double free|free\(\): |malloc\(\): |munmap_chunk|corrupted )": "crashed because it freed "
    "memory twice, or wrote outside a block that it had allocated",
}


def limit_finding(
    limit: Limit, limits: Limits, lead: str = "", who: str = "the program"
) -> Finding:
    verdict, what = {
        "time": (
            Verdict.TIME_LIMIT,
            f"was still computing after {limits.time:g} s of CPU time; look for an endless loop",
        ),
        "sleep": (
            Verdict.TIME_LIMIT,
            f"did nothing for {limits.sleep:g} s: it neither read input nor ended",
        ),
        "wall": (Verdict.TIME_LIMIT, "ran for far too long without ending"),
        "memory": (Verdict.MEMORY_LIMIT, f"needed more than {size(limits.memory)} of memory"),
        "processes": (
            Verdict.MEMORY_LIMIT,
            f"started more than {limits.processes} processes or threads",
        ),
        "output": (
            Verdict.OUTPUT_LIMIT,
            f"printed more than {size(limits.output)}; look for a loop that never stops printing",
        ),
        "file_size": (Verdict.OUTPUT_LIMIT, f"wrote a file of more than {size(limits.file_size)}"),
        "disk": (
            Verdict.OUTPUT_LIMIT,
            f"wrote over {size(limits.disk)} to disk, or too many files",
        ),
    }[limit]
    return Finding(verdict, sentence(lead, f"{who} {what}."), limit, limit=limit)


def abnormal_ending(
    case: Case, transcript: Transcript, language: Language, lead: str
) -> Finding | None:
    if transcript.limit:
        return limit_finding(transcript.limit, case.limits, lead)
    if not transcript.status or (transcript.ending == "exited" and transcript.status == case.exit):
        return None
    complaints = from_output(
        (transcript.turns[-1] if case.dialogue else transcript.error)[-100_000:]
    )
    if transcript.ending == "signalled":
        what = _signal_words(transcript.status, complaints)
    elif language.crash and (errors := re.findall(language.crash, complaints, re.MULTILINE)):
        what = f"crashed with {quoted(errors[-1].strip(), 120)}"
    else:
        return None
    if _OUT_OF_MEMORY.search(what):
        return limit_finding("memory", case.limits, lead)
    cause = re.sub(r":.*|\d+", "", what)
    return Finding(Verdict.CRASH, sentence(lead, f"the program {what}."), cause)


def _signal_words(number: int, complaints: str) -> str:
    name = next((known.name for known in signal.Signals if known == number), f"signal {number}")
    if name == "SIGILL" and complaints.startswith("cannot be started: "):
        return f"could not be started: {quoted(complaints.partition(': ')[2].strip())}"
    if name == "SIGABRT":
        for pattern, words in _ABORTS.items():
            if found := re.search(pattern, complaints[-2000:]):
                return words.format(quoted(found[1]))
    return _SIGNALS.get(name, f"was killed by {name}")
