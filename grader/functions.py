"""A suite's own Python: its checkers and generators."""

import hashlib
import importlib
import sys
import traceback
import types
from collections.abc import Callable
from functools import cache
from pathlib import Path

from grader.errors import InputError, suggestion


def load_function(folder: Path, name: str) -> Callable[..., object]:
    """`name` is `file.function`."""
    module_name, function_name = name.split(".")
    path = folder / f"{module_name}.py"
    if not path.is_file():
        raise InputError(f"{path} does not exist. `{name}` names a function in that file.")
    # Cached bytecode would litter the folder, and misses an edit made within the same second.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        module = importlib.import_module(f"{_package(folder)}.{module_name}")
    except (Exception, SystemExit) as error:
        raise InputError(
            f"{path} cannot be loaded: {describe_failure(error, folder)}. Mend it."
        ) from None
    finally:
        sys.dont_write_bytecode = before
    functions: dict[str, Callable[..., object]] = {
        key: value for key, value in vars(module).items() if callable(value)
    }
    if function_name not in functions:
        hint = suggestion(function_name, functions) if functions else "Add it."
        raise InputError(f"{path} has no function `{function_name}`. {hint}")
    return functions[function_name]


@cache
def _package(folder: Path) -> str:
    """A package of its own for each folder, so that two suites can each have a `checkers.py`."""
    name = "grader_suite_" + hashlib.sha256(bytes(folder.resolve())).hexdigest()[:16]
    package = types.ModuleType(name)
    package.__path__ = [str(folder.resolve())]
    sys.modules[name] = package
    return name


def forget_functions() -> None:
    """Makes the next load read the files again."""
    _package.cache_clear()
    for name in [name for name in sys.modules if name.startswith("grader_suite_")]:
        del sys.modules[name]
    importlib.invalidate_caches()


def describe_failure(error: BaseException, folder: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).parent == folder.resolve()]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"
