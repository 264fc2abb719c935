"""Which of a submission's files make up the program."""

from pathlib import PurePosixPath

from grader.model import Files, Language, Obstacle, Program, Suite, Verdict
from grader.text import quoted


def _language_of(name: str, suite: Suite) -> Language | None:
    suffix = PurePosixPath(name).suffix.lower()
    return next((language for language in suite.languages if suffix in language.extensions), None)


def _is_named(path: str, name: str) -> bool:
    file = PurePosixPath(path.casefold())
    return name.casefold() in (file.stem, file.name)


def choose_program(files: Files, names: tuple[str, ...], suite: Suite) -> Program | Obstacle:
    sources = {name: one for name in sorted(files) if (one := _language_of(name, suite))}
    named = [path for path in sources if any(_is_named(path, name) for name in names)]
    if named:
        depth = min(path.count("/") for path in named)
        nearest = [path for path in named if path.count("/") == depth]
        if len({files[path] for path in nearest}) > 1:
            return Obstacle(
                Verdict.NEEDS_REVIEW,
                f"{' and '.join(map(quoted, nearest[:4]))} could each be the program. "
                "Keep one of them and grade again.",
            )
        others = ", ".join(quoted(path) for path in named[:5] if path != nearest[0])
        note = f"Graded {quoted(nearest[0])}, not {others}." if others else ""
        return Program(sources[nearest[0]], nearest[0], note=note)
    taken = [name for program in suite.programs for name in program]
    spare = [
        path
        for path in sources
        if not any(_is_named(path, name) for name in taken)
        and PurePosixPath(path).name not in suite.overlay
    ]
    if len(spare) == 1:
        note = (
            f"No file is named {_wanted(names)}, so the only source, {quoted(spare[0])}, was used."
        )
        return Program(sources[spare[0]], spare[0], note=note)
    endings = ", ".join(language.extensions[0] for language in suite.languages)
    found = ", ".join(map(quoted, sorted(files)[:6])) + (" and more" if len(files) > 6 else "")
    return Obstacle(
        Verdict.MISSING_FILE,
        f"No source file is named {_wanted(names)} ({endings}). "
        + (f"The submission holds {found}." if files else "The submission is empty."),
    )


def _wanted(names: tuple[str, ...]) -> str:
    return " or ".join(map(quoted, names))


def build_folder(files: Files, source: str) -> PurePosixPath:
    """The source's folder, or the nearest one above it with a Makefile."""
    makefiles = {
        path.parent for name in files if (path := PurePosixPath(name)).name.lower() == "makefile"
    }
    parents = PurePosixPath(source).parents
    return next((folder for folder in parents if folder in makefiles), parents[0])


def with_overlay(files: Files, source: str, overlay: Files) -> Files:
    folder = build_folder(files, source)
    laid = {str(folder / name): data for name, data in overlay.items()}
    # Also drops what would shadow a file of ours: another letter case, or a folder of that name.
    taken = {name.casefold() for name in laid}
    if "makefile" in map(str.lower, overlay):
        taken.add(str(folder / "gnumakefile").casefold())
    needed_folders = {str(parent) for name in laid for parent in PurePosixPath(name).parents}
    own = {
        name: data
        for name, data in files.items()
        if not any(str(p).casefold() in taken for p in (name, *PurePosixPath(name).parents))
        and name not in needed_folders
    }
    return own | laid


def helper_choices(files: Files, program: Program, suite: Suite) -> list[tuple[str, ...]]:
    """Sets of other sources to build with, likeliest first. A stray file must not fail a build."""
    language, source = program.language, program.source
    if not any("$sources" in command for command in language.build):
        return [()]
    others = [n for n in sorted(files) if n != source and _language_of(n, suite) == language]
    if not others:
        return [()]
    from grader import syntax

    folder = build_folder(files, source)
    ours = {str(folder / name) for name in suite.overlay}
    mains = [name for name in others if syntax.has_main(files[name], language.name)]
    plain = [name for name in others if name not in mains]
    driver = []
    if mains and not syntax.has_main(files[source], language.name):
        driver = ([name for name in mains if name in ours] or mains)[:1]
    if language.name == "java":
        used = _mentioned(files, [source, *driver], plain)
    else:
        included = _included(files, [source, *driver])
        plain = [name for name in plain if PurePosixPath(name).name.casefold() not in included]
        stems = {PurePosixPath(name).stem for name in included}
        used = [name for name in plain if PurePosixPath(name).stem.casefold() in stems]
    required = [name for name in plain if name in ours]
    beside = [n for n in plain if PurePosixPath(n).parent == PurePosixPath(source).parent]
    choices = [[*driver, *required, *chosen] for chosen in (used, beside, plain)]
    return list(dict.fromkeys(tuple(dict.fromkeys(choice)) for choice in choices))


def _included(files: Files, start: list[str]) -> set[str]:
    """The base names of all that these files, and the sources beside their headers, include."""
    from grader import syntax

    found: set[str] = set()
    pending, seen = list(start), set(start)
    while pending:
        for include in syntax.includes(files[pending.pop()]):
            wanted = PurePosixPath(include.casefold())
            found.add(wanted.name)
            new = {name for name in files if _is_named(name, wanted.stem)} - seen
            pending += sorted(new)
            seen |= new
    return found


def _mentioned(files: Files, start: list[str], candidates: list[str]) -> list[str]:
    """The Java files whose class these files name, directly or through each other."""
    from grader import syntax

    used: list[str] = []
    pending = list(start)
    while pending:
        tree = syntax.parse(files[pending.pop()], "java")
        words = {syntax.text(node) for node in syntax.find(tree, "identifier", "type_identifier")}
        new = [n for n in candidates if n not in used and PurePosixPath(n).stem in words]
        used += new
        pending += new
    return used


def named_for_tools(files: Files, program: Program, suite: Suite) -> tuple[Files, str]:
    """The files, with the source under a name that its compiler accepts; and that name."""
    path = PurePosixPath(program.source)
    name = path.stem + path.suffix.lower()
    if program.language.name == "java":
        from grader import syntax

        name = f"{syntax.java_public_class(files[program.source]) or path.stem}.java"
    elif "makefile" in map(str.lower, suite.overlay):
        # The instructor's Makefile knows only the name that the suite asked for.
        known = [n for names in suite.programs for n in names if _is_named(program.source, n)]
        name = PurePosixPath((known or suite.programs[0])[0]).stem + path.suffix.lower()
    elif any(step[0] == "make" for step in program.language.build):
        name = path.name
    renamed = str(path.with_name(name))
    if renamed in files or len(name.encode()) > 200:
        return files, program.source
    return {renamed if n == program.source else n: data for n, data in files.items()}, renamed
