"""When an earlier run can stand in for a new one. A stale transcript would be a wrong grade."""

from collections import Counter

from grader.digests import digest
from grader.model import Case, Files, Obstacle, Program, Suite, Transcript, Value, Verdict
from grader.run.site import Site


class Kept(Value, frozen=True):
    transcript: Transcript
    guide: str = ""
    """For a guided transcript: a digest of what guided it."""


class Stored(Value, frozen=True):
    """One submission's runs, each under a digest of all that it depended on."""

    programs: dict[str, Program] = {}
    failed_builds: dict[str, Obstacle] = {}
    transcripts: dict[str, Kept] = {}


def build_key(files: Files, program: Program, suite: Suite, site: Site) -> str:
    settings = (suite.overlay, suite.build_limits, suite.programs if suite.overlay else ())
    return digest(site.identity(program.language), files, program, settings)


def run_keys(build: str, cases: list[Case], site: Site) -> dict[str, str]:
    """By case id. Cases with equal input each get a run of their own: a program may roll dice."""
    seen: Counter[str] = Counter()
    keys = {}
    for case in cases:
        sends = case.dialogue.sends if case.dialogue else None
        given = (case.args, case.files, case.input, sends)
        memcheck = case.memcheck and (case.memcheck, site.valgrind_identity())
        key = digest(build, given, case.limits, case.hidden, case.ending_judged, memcheck)
        seen[key] += 1
        keys[case.id] = f"{key}-{seen[key]}"
    return keys


def _guide(case: Case) -> str:
    return digest(case.dialogue, case.comparison, bool(case.checker), bool(case.writes))


def still_holds(kept: Kept, case: Case) -> bool:
    transcript = kept.transcript
    has_files = bool(transcript.limit) or set(case.writes) <= set(transcript.files)
    return has_files and (not transcript.guided or kept.guide == _guide(case))


def keep(transcript: Transcript, case: Case) -> Kept:
    return Kept(transcript, _guide(case) if transcript.guided else "")


def is_repeatable(outcome: Transcript | Obstacle) -> bool:
    """The wall clock runs out only on an overloaded machine, so that deserves another try."""
    settled = isinstance(outcome, Transcript) or outcome.verdict is Verdict.BUILD_FAILED
    return settled and outcome.limit != "wall"
