"""Runs every case of a suite on one submission."""

import tempfile
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from grader.errors import MachineError
from grader.model import Case, Files, Obstacle, Program, Runs, Suite, Transcript, Verdict
from grader.run import folders
from grader.run.box import Box, Launch
from grader.run.build import Built, build
from grader.run.dialogue import run_dialogue
from grader.run.piped import run_piped
from grader.run.sources import choose_program
from grader.run.tools import search_path, tools_of
from grader.text import to_input


def run_submission(suite: Suite, files: Files) -> Runs:
    programs: dict[tuple[str, ...], Program] = {}
    outcomes: dict[str, Transcript | Obstacle] = {}
    for names in suite.programs:
        cases = [case for case in suite.cases if case.program == names]
        chosen = choose_program(files, names, suite)
        if isinstance(chosen, Obstacle):
            outcomes |= {case.id: chosen for case in cases}
            continue
        programs[names] = chosen
        workspace = Path(tempfile.mkdtemp(prefix="grader-"))
        try:
            built = build(files, chosen, suite, Path(tempfile.mkdtemp(dir=workspace)))
            if isinstance(built, Obstacle):
                outcomes |= {case.id: built for case in cases}
                continue
            path = search_path(tools_of(chosen.language))
            with closing(Box(built.stage, path, building=False)) as box:
                outcomes |= {case.id: run_case(box, built, case) for case in cases}
        except MachineError as error:
            outcomes |= {case.id: Obstacle(Verdict.GRADER_ERROR, str(error)) for case in cases}
        finally:
            folders.remove_tree(workspace)
    return Runs(programs, outcomes)


def run_case(box: Box, built: Built, case: Case) -> Transcript:
    box.reset_scratch(case.files)
    command = built.command(built.program.language.run, box, case.limits)
    launch = Launch([*command, *case.args], case.limits)
    if case.dialogue:
        transcript = run_dialogue(box, launch, case, case.dialogue)
    else:
        transcript = run_piped(box, launch, to_input(case.input))
    most = case.limits.file_size
    files = {name: folders.read_plain_file(box.scratch, name, most) for name in case.writes}
    return replace(transcript, files=files) if files else transcript
