"""Every case of a suite on one submission: what is reused, what runs, and what is cut short."""

from collections.abc import Callable
from contextlib import closing

from grader.errors import MachineError
from grader.model import Case, Files, Obstacle, Program, Runs, Suite, Transcript, Verdict
from grader.run import reuse
from grader.run.bench import Bench
from grader.run.reuse import Stored
from grader.run.site import Site
from grader.run.sources import choose_program

Outcome = Transcript | Obstacle

SAMPLE_SIZE = 5


def run_submission(
    suite: Suite, files: Files, site: Site, earlier: Stored | None = None
) -> tuple[Runs, Stored]:
    runner = _Runner(suite, files, site, earlier or Stored())
    for names in suite.programs:
        if cases := [case for case in suite.cases if case.program == names]:
            runner.run_program(names, cases)
    return Runs(runner.programs, runner.outcomes, site.sandbox.name, runner.ran), runner.kept


class _Runner:
    def __init__(self, suite: Suite, files: Files, site: Site, earlier: Stored) -> None:
        self.suite = suite
        self.files = files
        self.site = site
        self.earlier = earlier
        self.kept = Stored()
        self.programs: dict[tuple[str, ...], Program] = {}
        self.outcomes: dict[str, Outcome] = {}
        self.ran = 0

    def run_program(self, names: tuple[str, ...], cases: list[Case]) -> None:
        outcome: Program | Obstacle = choose_program(self.files, names, self.suite)
        if isinstance(outcome, Program):
            self.programs[names] = outcome
            try:
                with closing(Bench(self.files, outcome, self.suite, self.site)) as bench:
                    outcome = self._run_on(bench, cases)
            except (MachineError, OSError) as error:
                outcome = Obstacle(Verdict.GRADER_ERROR, f"{str(error).rstrip('.')}.")
        if isinstance(outcome, Obstacle):
            self.outcomes |= {case.id: outcome for case in cases}
        else:
            self.programs[names] = outcome

    def _run_on(self, bench: Bench, cases: list[Case]) -> Program | Obstacle:
        key = reuse.build_key(self.files, bench.program, self.suite, self.site)
        program = self.earlier.programs.get(key) or self.earlier.failed_builds.get(key)
        if program is None:
            built = bench.built()
            program = built if isinstance(built, Obstacle) else built.program
        if isinstance(program, Obstacle):
            if reuse.is_repeatable(program):
                self.kept.failed_builds[key] = program
            return program
        self.kept.programs[key] = program
        keys = reuse.run_keys(key, [case for case in cases if not case.rule], self.site)
        groups: dict[tuple[bool, str], list[Case]] = {}
        for case in sorted((c for c in cases if not c.rule), key=lambda case: case.hidden):
            groups.setdefault((case.hidden, case.group), []).append(case)
        for group in groups.values():
            self.outcomes |= _run_group(group, lambda c: self._outcome(bench, c, keys[c.id]))
        return program

    def _outcome(self, bench: Bench, case: Case, key: str) -> Outcome:
        kept = self.earlier.transcripts.get(key)
        if kept and reuse.still_holds(kept, case):
            self.kept.transcripts[key] = kept
            return kept.transcript
        outcome = bench.run(case)
        self.ran += 1
        if isinstance(outcome, Transcript) and reuse.is_repeatable(outcome):
            self.kept.transcripts[key] = reuse.keep(outcome, case)
        return outcome


def _run_group(cases: list[Case], run: Callable[[Case], Outcome]) -> dict[str, Outcome]:
    optional = [case for case in cases if case.stop_early]
    outcomes = {case.id: run(case) for case in cases if not case.stop_early}
    if len(optional) > SAMPLE_SIZE:
        last = len(optional) - 1
        sample = [optional[round(n * last / (SAMPLE_SIZE - 1))] for n in range(SAMPLE_SIZE)]
        outcomes |= {case.id: run(case) for case in sample}
        if all(outcome.limit for outcome in outcomes.values()):
            where = f"of `{cases[0].group}` " if cases[0].group and not cases[0].hidden else ""
            message = f"Cases {where}were not run: all {SAMPLE_SIZE} in a sample hit a limit."
            return {case.id: Obstacle(Verdict.NOT_RUN, message) for case in cases} | outcomes
    return outcomes | {case.id: run(case) for case in cases if case.id not in outcomes}
