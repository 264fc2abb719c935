"""Runs every case of a suite on one submission."""

from contextlib import closing

from msgspec.structs import replace

from grader.errors import MachineError
from grader.model import Case, Files, Obstacle, Program, Runs, Sandbox, Suite, Transcript, Verdict
from grader.run import folders
from grader.run.box import Box, Launch, SpawnerLost
from grader.run.build import Built, build
from grader.run.dialogue import run_dialogue
from grader.run.piped import run_piped
from grader.run.sources import choose_program
from grader.run.tools import tools_of
from grader.run.workspace import Workspace, require_free_space, workspace
from grader.text import to_input

Outcome = Transcript | Obstacle

SAMPLE_SIZE = 5


def run_submission(suite: Suite, files: Files, sandbox: Sandbox) -> Runs:
    programs: dict[tuple[str, ...], Program] = {}
    outcomes: dict[str, Outcome] = {}
    for names in suite.programs:
        cases = [case for case in suite.cases if case.program == names]
        if not cases:
            continue
        chosen = choose_program(files, names, suite)
        if isinstance(chosen, Obstacle):
            outcomes |= {case.id: chosen for case in cases}
            continue
        programs[names] = chosen
        try:
            with workspace(sandbox) as space:
                outcomes |= _run_program(suite, cases, files, chosen, space)
        except (MachineError, OSError) as error:
            ours = Obstacle(Verdict.GRADER_ERROR, f"{str(error).rstrip('.')}.")
            outcomes |= {case.id: ours for case in cases}
    return Runs(programs, outcomes, sandbox.name)


def _run_program(
    suite: Suite, cases: list[Case], files: Files, program: Program, space: Workspace
) -> dict[str, Outcome]:
    built = build(files, program, suite, space)
    if isinstance(built, Obstacle):
        return {case.id: built for case in cases}
    outcomes: dict[str, Outcome] = {}
    # Hidden cases come last, in a sandbox of their own, so nothing of them reaches a visible one.
    for hidden in (False, True):
        groups: dict[str, list[Case]] = {}
        for case in cases:
            if case.hidden == hidden:
                groups.setdefault(case.group, []).append(case)
        with closing(_Bench(built, space)) as bench:
            for group in groups.values():
                outcomes |= _run_group(group, bench)
    return outcomes


def _run_group(cases: list[Case], bench: "_Bench") -> dict[str, Outcome]:
    optional = [case for case in cases if case.stop_early]
    outcomes = {case.id: bench.run(case) for case in cases if not case.stop_early}
    if len(optional) > SAMPLE_SIZE:
        last = len(optional) - 1
        sample = [optional[round(n * last / (SAMPLE_SIZE - 1))] for n in range(SAMPLE_SIZE)]
        outcomes |= {case.id: bench.run(case) for case in sample}
        if all(outcome.limit for outcome in outcomes.values()):
            where = f"of `{cases[0].group}` " if cases[0].group and not cases[0].hidden else ""
            message = f"Cases {where}were not run: all {SAMPLE_SIZE} in a sample hit a limit."
            return {case.id: Obstacle(Verdict.NOT_RUN, message) for case in cases} | outcomes
    return outcomes | {case.id: bench.run(case) for case in cases if case.id not in outcomes}


class _Bench:
    """Keeps one sandbox open for case after case."""

    def __init__(self, built: Built, space: Workspace) -> None:
        self.built = built
        self.space = space
        self.box: Box | None = None
        self.disk = 0

    def run(self, case: Case) -> Outcome:
        for _ in range(2):
            if self.box is None or self.disk != case.limits.disk:
                self.close()
                self.disk = case.limits.disk
                tools = tools_of(self.built.program.language)
                self.box = Box(self.space, tools, self.disk, building=False)
            try:
                return self._run_in(self.box, case)
            except SpawnerLost:
                self.close()
        return Obstacle(Verdict.CRASH, "The program killed the process that had started it.")

    def _run_in(self, box: Box, case: Case) -> Transcript:
        box.reset_scratch(case.files)
        if not box.namespaced:
            require_free_space(box.scratch)
        command = self.built.command(self.built.program.language.run, box, case.limits)
        launch = Launch([*command, *case.args], case.limits)
        if case.dialogue:
            transcript = run_dialogue(box, launch, case, case.dialogue)
        else:
            transcript = run_piped(box, launch, to_input(case.input))
        if transcript.limit or not case.writes:
            return transcript
        most = case.limits.file_size
        files = {name: folders.read_plain_file(box.scratch, name, most) for name in case.writes}
        return replace(transcript, files=files)

    def close(self) -> None:
        if self.box:
            self.box.close()
        self.box = None
