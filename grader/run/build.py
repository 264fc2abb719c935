"""Source files into something that runs."""

import os
import posixpath
from contextlib import closing
from functools import cache
from pathlib import Path, PurePosixPath
from string import Template
from typing import NamedTuple

from msgspec.structs import replace

from grader.errors import MachineError
from grader.languages import BUILT_IN, KNOWN_GOOD
from grader.model import (
    Files,
    Language,
    Limits,
    Obstacle,
    Program,
    Sandbox,
    Suite,
    Transcript,
    Verdict,
)
from grader.run import folders, sources
from grader.run.box import Box, Launch, SpawnerLost
from grader.run.piped import run_piped
from grader.run.tools import STUDENTS_PYTHON, add_students_python, is_tool, tools_of
from grader.run.workspace import Workspace, require_free_space, workspace
from grader.text import from_output, quoted

_EXECUTABLE = ".program"


class Built(NamedTuple):
    program: Program
    stage: Path
    folder: PurePosixPath
    """Where the build ran, from `stage`."""
    words: dict[str, list[str]]
    """The commands' variables, but for those that hold a path inside a box."""

    def command(self, template: tuple[str, ...], box: Box, limits: Limits) -> list[str]:
        folder = posixpath.normpath(f"{box.program_folder}/{self.folder}")
        words = self.words | {
            "folder": [folder],
            "program": [f"{folder}/{_EXECUTABLE}"],
            "memory": [str(limits.memory)],
            "python": [f"{box.program_folder}/{STUDENTS_PYTHON}"],
        }
        joined = {name: " ".join(values) for name, values in words.items()}
        argv: list[str] = []
        for word in template:
            whole = words.get(word[1:]) if word.startswith("$") else None
            argv += [Template(word).safe_substitute(joined)] if whole is None else whole
        if is_tool(template[0]):
            return [tools_of(self.program.language)[template[0]], *argv[1:]]
        return [posixpath.normpath(posixpath.join(folder, argv[0])), *argv[1:]]


def build(files: Files, program: Program, suite: Suite, space: Workspace) -> Built | Obstacle:
    """Raises MachineError if the fault is not the source's."""
    try:
        outcome = _build(files, program, suite, space)
    except SpawnerLost:
        raise MachineError("The sandbox was killed during the build. Grade again.") from None
    if isinstance(outcome, Obstacle):
        _blame_the_machine_if_due(program.language, suite, space, outcome)
    return outcome


def _build(files: Files, program: Program, suite: Suite, space: Workspace) -> Built | Obstacle:
    stage = space.stage
    tools = tools_of(program.language)
    files, source = sources.named_for_tools(files, program, suite)
    files = sources.with_overlay(files, source, suite.overlay)
    if source not in files:
        return Obstacle(Verdict.MISSING_FILE, f"{quoted(source)} is replaced by a course file.")
    folder = sources.build_folder(files, source)
    failures = []
    with closing(Box(space, tools, suite.build_limits.disk, building=True)) as box:
        for helpers in sources.helper_choices(files, replace(program, source=source), suite):
            folders.empty(stage)
            folders.write_files(stage, files, box.user)
            if "$python" in str((program.language.build, program.language.run)):
                add_students_python(stage)
            words = _words(files, program.language, folder, [source, *helpers])
            built = Built(replace(program, helpers=helpers), stage, folder, words)
            failure = _run_steps(built, box, suite.build_limits)
            if failure is None:
                return built
            failures.append(failure)
            if failure.limit:
                break
    own_name, used_name = PurePosixPath(program.source).name, PurePosixPath(source).name
    return replace(failures[0], log=failures[0].log.replace(f"{used_name}:", f"{own_name}:"))


def _words(
    files: Files, language: Language, folder: PurePosixPath, names: list[str]
) -> dict[str, list[str]]:
    relative = [posixpath.relpath(f"/{name}", f"/{folder}") for name in names]
    # A leading - or @ would make a file's name an option.
    safe = [f"./{name}" if name[0] in "-@" else name for name in relative]
    main_class = PurePosixPath(names[0]).stem
    if language.name == "java":
        from grader.syntax import java_main_class

        main_class = next(filter(None, (java_main_class(files[n]) for n in names)), main_class)
    return {
        "source": safe[:1],
        "sources": safe,
        "flags": list(language.flags),
        "class": [main_class.lstrip("-@")],
    }


def _run_steps(built: Built, box: Box, limits: Limits) -> Obstacle | None:
    language = built.program.language
    folder = f"{box.program_folder}/{built.folder}"
    for step in language.build:
        transcript = run_piped(box, Launch(built.command(step, box, limits), limits, folder))
        if transcript.ending != "exited" or transcript.status:
            log = _log(transcript, box, posixpath.normpath(folder))
            message = f"{quoted(built.program.source)} did not build."
            return Obstacle(Verdict.BUILD_FAILED, message, log, transcript.limit)
    if not is_tool(language.run[0]):
        made = os.path.relpath(built.command(language.run, box, limits)[0], box.program_folder)
        if not os.path.lexists(built.stage / made):
            return Obstacle(Verdict.BUILD_FAILED, f"The build made no file named {quoted(made)}.")
        folders.make_executable(built.stage, made)
    return None


def _log(transcript: Transcript, box: Box, folder: str) -> str:
    log = from_output((transcript.turns[0] + transcript.error)[:200_000])
    return log.replace(f"{folder}/", "").replace(f"{box.program_folder}/", "")


def _blame_the_machine_if_due(
    language: Language, suite: Suite, space: Workspace, failure: Obstacle
) -> None:
    if not failure.limit:
        require_free_space(space.folder)
    if any(language.name == known.name and language.build == known.build for known in BUILT_IN):
        # Flags may well need the instructor's files, which the known good program lacks.
        _prove_toolchain(
            replace(language, flags=()) if suite.overlay else language,
            suite.build_limits,
            space.sandbox,
        )


@cache
def _prove_toolchain(language: Language, limits: Limits, sandbox: Sandbox) -> None:
    name = f"Main{language.extensions[0]}"
    suite = Suite(Path(), "", (), (), (language,), build_limits=limits)
    with workspace(sandbox) as space:
        outcome = _build({name: KNOWN_GOOD[language.name]}, Program(language, name), suite, space)
    if isinstance(outcome, Obstacle):
        cause = (
            f"it hit the build's `{outcome.limit}` limit" if outcome.limit else outcome.log[:300]
        )
        raise MachineError(
            f"This machine cannot build even a trivial {language.name} program: {cause.strip()}"
        )
