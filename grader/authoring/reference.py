"""A suite's reference solution, as a submission."""

from typing import NoReturn

from grader.errors import InputError, MachineError
from grader.intake.classes import single_submission
from grader.intake.contents import read_contents
from grader.judge.build_log import first_errors
from grader.model import Files, Obstacle, Suite, Verdict


def reference_files(suite: Suite) -> Files:
    if suite.reference is None:
        raise InputError(
            f"{suite.path}: no `reference`. Add `reference: PATH` to a correct solution."
        )
    if not suite.reference.exists():
        raise InputError(
            f"{suite.path}: the reference {suite.reference} does not exist. Correct it."
        )
    contents = read_contents(single_submission(suite.reference))
    if contents.problem:
        raise InputError(f"{suite.reference}: {contents.problem}")
    if "__init__.py" not in contents.files:
        return contents.files
    # A Python package imports itself by its folder's name.
    return {
        f"{suite.reference.resolve().name}/{name}": data for name, data in contents.files.items()
    }


def refuse(obstacle: Obstacle) -> NoReturn:
    if obstacle.verdict is Verdict.GRADER_ERROR:
        raise MachineError(obstacle.message)
    raise InputError(
        f"the reference cannot run. {obstacle.message}\n{first_errors(obstacle.log)}".strip()
    )
