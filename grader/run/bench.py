"""Runs the cases of one program, building it and opening a sandbox only if some case needs them."""

from contextlib import ExitStack

from msgspec.structs import replace

from grader.model import Case, Files, Limits, Obstacle, Program, Suite, Transcript, Verdict
from grader.run import folders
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
