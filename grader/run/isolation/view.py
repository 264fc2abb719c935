"""The part of this machine's files that a program may read."""

import os
import sys
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

_SYSTEM = ("usr", "bin", "sbin", "lib", "lib32", "lib64", "libx32", "nix/store")
_SETTINGS = ("alternatives", "ld.so.cache", "java*", "crypto-policies")
_STANDARD_FOLDERS = {"bin", "sbin", "lib", "lib64", "libexec", "include", "share", "local"}
_OUR_ROOT = Path(__file__).resolve().parents[3]
_ANSWERS = ("reference", "testcases", "submissions", ".git")


class View(NamedTuple):
    roots: tuple[Path, ...]
    masked: tuple[Path, ...]
    """Secrets that happen to lie inside a root."""


@lru_cache(maxsize=32)
def view_for(tools: tuple[str, ...], secrets: tuple[Path, ...]) -> View:
    private = [Path(os.path.realpath(path)) for path in (*secrets, Path(os.path.expanduser("~")))]
    roots = [path for name in _SYSTEM if (path := Path("/", name)).exists()]
    roots += sorted(path for pattern in _SETTINGS for path in Path("/etc").glob(pattern))
    wanted = [Path(sys.base_prefix).resolve()]
    wanted += [_prefix(Path(p), private) for tool in tools for p in (tool, os.path.realpath(tool))]
    for path in sorted(set(wanted)):
        if not any(path.is_relative_to(root) for root in roots):
            roots.append(path)
    hidden = {*private, Path("/usr/src"), *(_OUR_ROOT / name for name in _ANSWERS)}
    for prefix in (*roots, Path("/usr/local")):
        for packages in prefix.glob("lib*/python3*/*-packages"):
            hidden |= {packages.resolve() / name for name in _ANSWERS}
    masked: list[Path] = []
    for path in sorted(hidden):
        inside = [root for root in roots if root in path.parents]
        needed = path.name in _STANDARD_FOLDERS and path.parent in (*inside, Path("/usr/local"))
        if inside and not needed and path.exists() and not set(masked) & set(path.parents):
            masked.append(path)
    return View(tuple(roots), tuple(masked))


def _prefix(tool: Path, private: list[Path]) -> Path:
    """The installation that a tool belongs to, unless that is a place for the user's own things."""
    prefix = tool.parent.parent
    personal = prefix.name in ("", ".local") or prefix in private or prefix in Path.home().parents
    return prefix if tool.parent.name == "bin" and not personal else tool
