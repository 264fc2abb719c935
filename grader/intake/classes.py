"""A class folder into its submissions."""

from pathlib import Path

from grader.errors import InputError
from grader.intake.contents import is_clutter
from grader.model import Submission, Suite
from grader.text import one_line


def single_submission(path: Path) -> Submission:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder. Check the path.")
    return Submission(
        one_line(path.resolve().name if path.is_dir() else path.stem), (path.resolve(),)
    )


def find_submissions(folder: Path, suite: Suite, out: Path) -> list[Submission]:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Give the folder that holds the submissions.")
    if out.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{out}: this is inside the class folder. Choose an --out outside it.")
    extensions = {end for language in suite.languages for end in language.extensions}
    by_id: dict[str, list[Submission]] = {}
    for path in sorted(folder.iterdir()):
        if not is_clutter(path.name) and (path.is_dir() or path.suffix.lower() in extensions):
            problem = "It is a link, and links are not followed." if path.is_symlink() else ""
            name = one_line(path.name if path.is_dir() else path.stem)
            by_id.setdefault(name.casefold(), []).append(Submission(name, (path,), problem))
    if not by_id:
        raise InputError(f"{folder}: no submissions here. Each is a subfolder or a source file.")
    return [
        same[0]
        if len(same) == 1
        else Submission(
            same[0].id, (), "Several entries share this id. Rename or remove all but one."
        )
        for same in by_id.values()
    ]
