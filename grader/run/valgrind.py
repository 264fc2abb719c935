"""The memory check: a second run of a case, under valgrind."""

import shutil

from msgspec.structs import replace

from grader.errors import InputError
from grader.model import Case, Language, Limits, Suite

LOG = ".memcheck"


def find_valgrind() -> str | None:
    return shutil.which("valgrind")


def applies(case: Case, language: Language) -> bool:
    return bool(case.memcheck) and language.name in ("c", "cpp")


def require_if_scored(suite: Suite) -> None:
    scored = next((case for case in suite.cases if case.memcheck and case.points), None)
    if scored and not find_valgrind():
        raise InputError(
            f"{scored.where}: this memory check earns points, but valgrind is not installed. "
            "Install it (apt install valgrind), or give the case `points: 0`."
        )


def command(valgrind: str, case: Case) -> list[str]:
    leaks = "full" if case.memcheck == "leaks" else "no"
    return [valgrind, f"--log-file={LOG}", "--vgdb=no", f"--leak-check={leaks}", "--num-callers=30"]


def roomy(limits: Limits) -> Limits:
    """Valgrind is tens of times slower. The first run has held the program to its real limits."""
    return replace(limits, time=15 + 30 * limits.time, memory=2 * limits.memory + (1 << 30))
