"""Runs the cases of one program, building it and opening a sandbox only if some case needs them."""

from contextlib import ExitStack, closing

from msgspec.structs import replace

from grader.errors import MachineError
from grader.model import Case, Files, Limits, Obstacle, Program, Suite, Transcript, Verdict
from grader.run import folders, valgrind
from grader.run.box import Box, Launch, SpawnerLost
from grader.run.build import Built, build
from grader.run.dialogue import run_dialogue
from grader.run.piped import run_piped
from grader.run.site import Site
from grader.run.workspace import require_free_space, workspace
from grader.text import to_input


class Bench:
    def __init__(self, files: Files, program: Program, suite: Suite, site: Site) -> None:
        self.files = files
        self.program = program
        self.suite = suite
        self.site = site
        self._cleanup = ExitStack()
        self._built: Built | Obstacle | None = None
        self._box: Box | None = None
        self._box_is_for: tuple[bool, Limits] | None = None
        self._command: list[str] = []

    def built(self) -> Built | Obstacle:
        if self._built is None:
            space = self._cleanup.enter_context(workspace(self.site.sandbox))
            self._cleanup.callback(self._close_box)
            self._built = build(self.files, self.program, self.suite, space, self.site)
        return self._built

    def run(self, case: Case) -> Transcript | Obstacle:
        built = self.built()
        if isinstance(built, Obstacle):
            return built
        outcome = self._run_plain(built, case)
        if (
            isinstance(outcome, Obstacle)
            or outcome.limit
            or not valgrind.applies(case, self.program.language)
        ):
            return outcome
        try:
            return replace(outcome, memory_log=_memory_log(built, case))
        except (MachineError, SpawnerLost) as error:
            verdict = Verdict.GRADER_ERROR if case.points else Verdict.SKIPPED
            return Obstacle(verdict, f"The memory check was not run: {str(error).rstrip('.')}.")

    def _run_plain(self, built: Built, case: Case) -> Transcript | Obstacle:
        # A sandbox that has seen a hidden case never runs a visible one.
        if self._box_is_for != (case.hidden, case.limits):
            self._close_box()
            self._box_is_for = (case.hidden, case.limits)
        for _ in range(2):
            if self._box is None:
                self._box = Box(built.space, built.tools, case.limits, building=False)
                self._command = built.command(self.program.language.run, self._box)
            try:
                return _run_in(self._box, self._command, case)
            except SpawnerLost:
                self._close_box()
        return Obstacle(Verdict.CRASH, "The program killed the process that had started it.")

    def _close_box(self) -> None:
        if self._box:
            self._box.close()
        self._box = None

    def close(self) -> None:
        self._cleanup.close()


def _run_in(box: Box, command: list[str], case: Case) -> Transcript:
    box.reset_scratch(case.files)
    if not box.namespaced:
        require_free_space(box.scratch)
    launch = Launch([*command, *case.args])
    if case.dialogue:
        transcript = run_dialogue(box, launch, case, case.dialogue)
    else:
        transcript = run_piped(box, launch, to_input(case.input))
    if transcript.limit or not case.writes:
        return transcript
    most = case.limits.file_size
    files = {name: folders.read_plain_file(box.scratch, name, most) for name in case.writes}
    return replace(transcript, files=files)


def _memory_log(built: Built, case: Case) -> bytes:
    tool = valgrind.find_valgrind()
    if tool is None:
        raise MachineError("valgrind is not installed")
    tools, limits = built.tools | {"valgrind": tool}, valgrind.roomy(case.limits)
    with closing(Box(built.space, tools, limits, building=False)) as box:

        def log_of(command: list[str], case: Case) -> bytes:
            _run_in(box, [*valgrind.command(tool, case), *command], case)
            return folders.read_plain_file(box.scratch, valgrind.LOG, 256 << 10) or b""

        log = log_of(built.command(built.program.language.run, box), case)
        if b"HEAP SUMMARY" not in log and (b"Memcheck" not in log or b"algrind:" in log):
            trivial = replace(case, args=(), dialogue=None)
            if b"HEAP SUMMARY" not in log_of(["/bin/sh", "-c", ":"], trivial):
                raise MachineError("valgrind does not work on this machine")
            return b""
    return log
