"""What makes a suite a Gradescope autograder: two scripts, and this grader as a wheel."""

import base64
import hashlib
from importlib import metadata
from pathlib import Path

from grader.model import Files, Suite

_PACKAGE = Path(__file__).resolve().parents[1]
_COMPILERS = {"c": ("gcc", "gcc"), "cpp": ("g++", "g++"), "java": ("javac", "default-jdk-headless")}

_SETUP = """#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
missing=()
need() {{ command -v "$1" >/dev/null || missing+=("$2"); }}
{needs}
/usr/bin/python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
if ((${{#missing[@]}})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${{missing[@]}}"
fi
# An environment of its own: Gradescope's harness needs the system's Python as it is.
/usr/bin/python3 -m venv ../venv
../venv/bin/pip install ./grader-*.whl
"""
_RUN = """#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
# Students' code runs as an ordinary user, so this shuts it out even where no sandbox works.
mkdir -p results
chmod -R go-rwx source results submission
[ ! -e submission_metadata.json ] || chmod go-rwx submission_metadata.json
exec venv/bin/grader gradescope source/suite submission results/results.json
"""


def scripts(suite: Suite) -> Files:
    tools = [_COMPILERS[one.name] for one in suite.languages if one.name in _COMPILERS]
    tools += [("make", "make")] * any(
        step[0] == "make" for one in suite.languages for step in one.build
    )
    tools += [("valgrind", "valgrind")] * any(case.memcheck for case in suite.cases)
    needs = "\n".join(f"need {command} {package}" for command, package in tools)
    return {"setup.sh": _SETUP.format(needs=needs).encode(), "run_autograder": _RUN.encode()}


def own_wheel() -> tuple[str, Files]:
    """Its name and contents. An installed copy has no source tree to build one from."""
    installed = metadata.distribution("grader")
    info = f"grader-{installed.version}.dist-info"
    files = {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    files[f"{info}/METADATA"] = (installed.read_text("METADATA") or "").encode()
    files[f"{info}/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    files[f"{info}/entry_points.txt"] = b"[console_scripts]\ngrader = grader.cli:main\n"
    record = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"grader-{installed.version}-py3-none-any.whl", files


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
