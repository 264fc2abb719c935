"""Source files into something that runs."""

import os
import posixpath
from contextlib import closing
from pathlib import Path, PurePosixPath
from string import Template
from typing import NamedTuple

from msgspec.structs import replace

from grader.errors import MachineError
from grader.languages import BUILT_IN, KNOWN_GOOD
from grader.model import (
    Files,
    Language,
    Limit,
    Obstacle,
    Program,
    Suite,
    Transcript,
    Verdict,
)
from grader.run import folders, sources, speedups
from grader.run.box import Box, Launch, SpawnerLost
from grader.run.piped import run_piped
from grader.run.site import Site
from grader.run.tools import STUDENTS_PYTHON, add_students_python, is_tool, tools_of
from grader.run.workspace import Workspace, require_free_space, workspace
from grader.text import from_output, printable, quoted

_EXECUTABLE = ".program"
# A compiler outlives the helper that hit the limit, and clears away the evidence.
_REPORTED_LIMITS: dict[str, Limit] = {
    "File size limit exceeded": "file_size",
    "virtual memory exhausted": "memory",
    ": out of memory allocating": "memory",
}


class Built(NamedTuple):
    program: Program
    space: Workspace
    folder: PurePosixPath
    """Where the build ran, from the stage."""
    tools: dict[str, str]
    words: dict[str, list[str]]
    """The commands' variables, but for those that hold a path inside a box."""

    def command(self, template: tuple[str, ...], box: Box) -> list[str]:
        folder = posixpath.normpath(f"{box.program_folder}/{self.folder}")
        words = self.words | {
            "folder": [folder],
            "program": [f"{folder}/{_EXECUTABLE}"],
            "memory": [str(box.limits.memory)],
            "python": [f"{box.program_folder}/{STUDENTS_PYTHON}"],
        }
        joined = {name: " ".join(values) for name, values in words.items()}
        argv: list[str] = []
        for word in template:
            whole = words.get(word[1:]) if word.startswith("$") else None
            argv += [Template(word).safe_substitute(joined)] if whole is None else whole
        if is_tool(template[0]):
            return [self.tools[template[0]], *argv[1:]]
        return [posixpath.normpath(posixpath.join(folder, argv[0])), *argv[1:]]


def build(
    files: Files, program: Program, suite: Suite, space: Workspace, site: Site
) -> Built | Obstacle:
    """Raises MachineError if the fault is not the source's."""
    try:
        outcome = _build(files, program, suite, space, site.headers)
        if isinstance(outcome, Obstacle):
            if not outcome.limit:
                require_free_space(space.folder)
            _prove_toolchain(program.language, suite, site)
    except SpawnerLost:
        raise MachineError("The sandbox was killed during the build. Grade again.") from None
    return outcome


def _build(
    files: Files, program: Program, suite: Suite, space: Workspace, headers: Path | None
) -> Built | Obstacle:
    language, tools = program.language, tools_of(program.language)
    files, source = sources.named_for_tools(files, program, suite)
    files = sources.with_overlay(files, source, suite.overlay)
    if source not in files:
        return Obstacle(Verdict.MISSING_FILE, f"{quoted(source)} is replaced by a course file.")
    folder = sources.build_folder(files, source)
    choices = sources.helper_choices(files, replace(program, source=source), suite)
    texts = [files[name] for name in (source, *choices[0])]
    precompiled = speedups.header_folder(texts, language, headers)
    linker = speedups.linker_flags(language)
    failures = []
    with closing(Box(space, tools, suite.build_limits, building=True, headers=precompiled)) as box:

        def attempt(helpers: tuple[str, ...], flags: list[str]) -> Built | Obstacle:
            folders.empty(space.stage)
            folders.write_files(space.stage, files, box.user)
            if "$python" in str((language.build, language.run)):
                add_students_python(space.stage)
            words = _words(files, language, folder, [source, *helpers])
            words["flags"] += flags
            built = Built(replace(program, helpers=helpers), space, folder, tools, words)
            return _run_steps(built, box) or built

        for helpers in choices:
            quick = linker + ["-I", str(precompiled)] * bool(precompiled and helpers == choices[0])
            outcome = attempt(helpers, quick)
            if isinstance(outcome, Obstacle) and quick and not outcome.limit:
                outcome = attempt(helpers, [])
            if isinstance(outcome, Built):
                return outcome
            failures.append(outcome)
            if outcome.limit:
                break
    own_name, used_name = PurePosixPath(program.source).name, PurePosixPath(source).name
    log = printable(failures[0].log.replace(f"{used_name}:", f"{own_name}:"))
    return replace(failures[0], log=log)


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


def _run_steps(built: Built, box: Box) -> Obstacle | None:
    language = built.program.language
    folder = f"{box.program_folder}/{built.folder}"
    for step in language.build:
        transcript = run_piped(box, Launch(built.command(step, box), folder))
        if transcript.ending != "exited" or transcript.status:
            log = _log(transcript, box, posixpath.normpath(folder))
            message = f"{quoted(built.program.source)} did not build."
            reported = (limit for words, limit in _REPORTED_LIMITS.items() if words in log)
            limit = transcript.limit or next(reported, None)
            return Obstacle(Verdict.BUILD_FAILED, message, log, limit)
    if not is_tool(language.run[0]):
        made = os.path.relpath(built.command(language.run, box)[0], box.program_folder)
        if not os.path.lexists(built.space.stage / made):
            return Obstacle(Verdict.BUILD_FAILED, f"The build made no file named {quoted(made)}.")
        folders.make_executable(built.space.stage, made)
    return None


def _log(transcript: Transcript, box: Box, folder: str) -> str:
    log = from_output((transcript.turns[0] + transcript.error)[:200_000])
    return log.replace(f"{folder}/", "").replace(f"{box.program_folder}/", "")


def _prove_toolchain(language: Language, suite: Suite, site: Site) -> None:
    """Before a student is blamed, the same command must build a program known to be good."""
    built_in = any(language.name == one.name and language.build == one.build for one in BUILT_IN)
    if not built_in or language in site.proven:
        return
    name = f"Main{language.extensions[0]}"
    # Flags may well need the instructor's files, which this program lacks.
    program = Program(replace(language, flags=()) if suite.overlay else language, name)
    with workspace(site.sandbox) as space:
        files = {name: KNOWN_GOOD[language.name]}
        outcome = _build(files, program, replace(suite, overlay={}), space, None)
    if isinstance(outcome, Obstacle):
        cause = (
            f"it hit the build's `{outcome.limit}` limit" if outcome.limit else outcome.log[:300]
        )
        raise MachineError(
            f"This machine cannot build even a trivial {language.name} program: {cause.strip()}"
        )
    site.proven.add(language)
