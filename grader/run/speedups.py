"""Quicker C++ builds. Whatever fails with them is built again without, so they reject nothing."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from grader.digests import digest
from grader.languages import BUILT_IN
from grader.model import Language
from grader.run.tools import search_path, tools_of

_CPP = next(language for language in BUILT_IN if language.name == "cpp")
# Only comments may come first: a macro or pragma could give the header another meaning.
_FIRST_INCLUDE = re.compile(
    rb"(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*(?!/))*\*/)*"
    rb"#include ?<(iostream|iomanip|fstream|sstream|string|vector|bits/stdc\+\+\.h)>"
)


def linker_flags(language: Language) -> list[str]:
    tools = search_path(tools_of(language))
    usable = language.build == _CPP.build and shutil.which("ld.gold", path=tools)
    return ["-fuse-ld=gold"] if usable and "-fuse-ld" not in str(language.flags) else []


def header_folder(sources: list[bytes], language: Language, headers: Path | None) -> Path | None:
    """A folder for the include path that holds the sources' first header, precompiled."""
    first = {found[1] if (found := _FIRST_INCLUDE.match(s[:20_000])) else None for s in sources}
    header = first.pop()
    if headers is None or language.build != _CPP.build or first or header is None:
        return None
    ready = headers / digest(header, language.flags)
    # One worker makes it; the others build without it meanwhile.
    with suppress(OSError, subprocess.SubprocessError):
        draft = ready.with_suffix(".draft")
        if not ready.exists():
            draft.mkdir()
            _precompile(header.decode(), language, draft)
            draft.rename(ready)
    return ready if ready.exists() else None


def _precompile(header: str, language: Language, folder: Path) -> None:
    tools = tools_of(language)
    target = folder / header
    target.parent.mkdir(exist_ok=True)
    (folder / ".first.hpp").write_text(f"#include <{header}>\n")
    trace = subprocess.run(
        [tools["g++"], "-g1", *language.flags, "-H", ".first.hpp", "-o", f"{target}.gch"],
        stdin=subprocess.DEVNULL,
        env={"PATH": search_path(tools), "LC_ALL": "C.UTF-8", "TMPDIR": str(folder)},
        cwd=folder,
        capture_output=True,
        timeout=300,
        check=True,
    ).stderr
    # A second #include of the header looks for its text beside the precompiled one.
    real = re.search(rb"^\. (/.*)", trace, re.MULTILINE)
    if real is None:
        raise FileNotFoundError(header)
    target.symlink_to(os.fsdecode(real[1]))
    for path in (folder, target.parent, Path(f"{target}.gch")):
        path.chmod(0o755)
