"""`grader bundle`: the students' copy of a suite, or a Gradescope autograder."""

import ast
import io
import zipfile
from pathlib import Path

from msgspec.structs import replace

from grader.authoring import gradescope
from grader.errors import InputError
from grader.model import Files, Suite
from grader.storage import write_atomically, write_new_folder
from grader.suite.flatten import flatten
from grader.text import read_bytes


def for_students(suite: Suite, out: Path) -> int:
    """Gives the number of cases. Only what a visible case needs goes in, so nothing can leak."""
    visible = replace(suite, cases=tuple(case for case in suite.cases if not case.hidden))
    if not visible.cases:
        raise InputError(f"{suite.path}: every case is hidden, so there is nothing to hand out.")
    files = flatten(visible) | _checker_files(visible)
    if suite.reference:
        own = [suite.reference] if suite.reference.is_file() else suite.reference.rglob("*")
        needed = {(suite.folder / name).resolve() for name in files if name.endswith(".py")}
        if leaked := needed & {path.resolve() for path in own}:
            raise InputError(
                f"{min(leaked)}: a checker needs this part of the reference, which "
                "students must not get. "
                "Give the checker what it needs through `answer: {record: true}`."
            )
    if out.suffix.lower() == ".zip":
        write_atomically(out, zip_of({f"{out.stem}/{name}": data for name, data in files.items()}))
    else:
        write_new_folder(out, files)
    return len(visible.cases)


def for_gradescope(suite: Suite, out: Path) -> None:
    files = {
        f"suite/{name}": data for name, data in (flatten(suite) | _checker_files(suite)).items()
    }
    name, wheel = gradescope.own_wheel()
    write_atomically(out, zip_of(files | gradescope.scripts(suite) | {name: zip_of(wheel)}))


def _checker_files(suite: Suite) -> Files:
    """Each checker's file, and the neighbours that it imports."""
    pending = [case.checker.partition(".")[0] for case in suite.cases if case.checker]
    files: Files = {}
    while pending:
        name = f"{pending.pop()}.py"
        if name not in files and (suite.folder / name).is_file():
            files[name] = read_bytes(suite.folder / name)
            for node in ast.walk(ast.parse(files[name])):
                if isinstance(node, ast.ImportFrom) and node.level:
                    pending += (
                        [node.module] if node.module else [alias.name for alias in node.names]
                    )
    return files


def zip_of(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            info = zipfile.ZipInfo(name)
            info.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
