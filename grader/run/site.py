"""What one grading has learnt about the machine that it runs on."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from grader.digests import digest, grader_digest
from grader.languages import BUILT_IN
from grader.model import Language, Sandbox
from grader.run.tools import PYTHON, tools_of
from grader.run.valgrind import find_valgrind
from grader.run.workspace import sweep, temporary_folder

_BEHIND_GCC = ("as", "ld", "ld.gold")


class Site:
    """Lives for one grading only, so that a long-lived process notices a changed compiler."""

    def __init__(self, sandbox: Sandbox, headers: Path | None = None) -> None:
        self.sandbox = sandbox
        self.headers = headers
        """A folder for precompiled headers, if there are enough builds to pay for them."""
        self.proven: set[Language] = set()
        self._identities: dict[Language, str] = {}

    def valgrind_identity(self) -> tuple[object, ...]:
        return _file_identity(find_valgrind() or "")

    def identity(self, language: Language) -> str:
        """Changes when anything outside the suite and the submission could change a run."""
        if language not in self._identities:
            tools = tools_of(language)
            paths = [*tools.values(), PYTHON]
            if language.name in ("c", "cpp"):
                paths += filter(None, map(shutil.which, _BEHIND_GCC))
            # These two change whenever a library or a Python package is installed.
            paths.append("/etc/ld.so.cache")
            for tool in tools.values():
                paths += map(str, sorted(Path(tool).parent.parent.glob("lib/python3*/*-packages")))
            compilers = {known.build[0][0] for known in BUILT_IN} - {"javac"}
            self._identities[language] = digest(
                grader_digest(),
                self.sandbox.name,
                os.uname().machine,
                [_file_identity(path) for path in paths],
                [_version(path) for name, path in tools.items() if name in compilers],
            )
        return self._identities[language]


def _file_identity(path: str) -> tuple[object, ...]:
    with suppress(OSError):
        details = os.stat(path)
        return os.path.realpath(path), details.st_size, details.st_mtime_ns
    return (path,)


def _version(compiler: str) -> bytes:
    """A wrapper such as ccache stays the same file when the compiler behind it changes."""
    with suppress(OSError, subprocess.TimeoutExpired):
        command = [compiler, "--version"]
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60
        ).stdout
    return b""


@contextmanager
def shared_site(sandbox: Sandbox) -> Iterator[Site]:
    """For many builds: it has a place for precompiled headers."""
    sweep()
    with temporary_folder() as headers:
        headers.chmod(0o755)
        yield Site(sandbox, headers)
