"""The compilers and interpreters on this machine."""

import os
import shutil
import sys
from pathlib import Path

from grader.errors import MachineError
from grader.languages import BUILT_IN
from grader.model import Language

PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
STUDENTS_PYTHON = ".python/bin/python3"

_SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")
_DEBIAN_PACKAGES = {"javac": "default-jdk", "java": "default-jdk"}


def find_tool(name: str) -> str:
    path = shutil.which(name)
    # A version manager's shim needs the user's environment, which programs do not get.
    if name in ("python", "python3") and "/shims/" in (path or ""):
        return PYTHON
    if path is None:
        raise MachineError(
            f"`{name}` is not installed on this machine. Install it "
            f"(on Debian or Ubuntu: apt install {_DEBIAN_PACKAGES.get(name, name)}) and run again."
        )
    return os.path.abspath(path)


def is_tool(word: str) -> bool:
    """Whether a command's first word names something installed, rather than something built."""
    return word.startswith("/") or not ("/" in word or "$" in word)


def tools_of(language: Language) -> dict[str, str]:
    """The path of every program that building and running need."""
    names = [command[0] for command in (*language.build, language.run)]
    if "make" in names:
        names += [known.build[0][0] for known in BUILT_IN if known.name == language.name]
    return {name: find_tool(name) for name in names if is_tool(name)}


def search_path(tools: dict[str, str]) -> str:
    folders = [os.path.dirname(path) for path in tools.values()]
    return ":".join(dict.fromkeys([*folders, *_SYSTEM_PATH]))


def add_students_python(stage: Path) -> None:
    """An empty virtual environment: what the machine has installed then changes no grade."""
    link = stage / STUDENTS_PYTHON
    link.parent.mkdir(parents=True)
    link.symlink_to(PYTHON)
    settings = f"home = {os.path.dirname(PYTHON)}\ninclude-system-site-packages = false\n"
    (link.parents[1] / "pyvenv.cfg").write_text(settings)
    for made in (link.parent, link.parents[1], link.parents[1] / "pyvenv.cfg"):
        made.chmod(0o755)
