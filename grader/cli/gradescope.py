"""What a bundle's run_autograder calls. Each bundle carries its own grader, so this is private."""

from pathlib import Path

import click

from grader.cli.console import Status, show
from grader.cli.options import FILE, FOLDER, suite_argument
from grader.errors import MachineError


@click.command(hidden=True)
@suite_argument
@click.argument("submission", type=FOLDER)
@click.argument("results", type=FILE)
def gradescope(suite_name: str, submission: Path, results: Path) -> Status:
    from grader.batch.single import check_submission
    from grader.intake.classes import single_submission
    from grader.model import Verdict
    from grader.report import terminal
    from grader.report.gradescope import to_results_json
    from grader.run.sandboxes import choose_sandbox, file_modes_protect
    from grader.storage import write_atomically
    from grader.suite.load import load

    suite = load(suite_name)
    sandbox = choose_sandbox("auto", suite, [results.parent, submission])
    if sandbox.name == "none" and not file_modes_protect(suite):
        raise MachineError("no sandbox works here, and programs cannot run as an ordinary user.")
    result = check_submission(suite, single_submission(submission), sandbox)
    # Only staff see what is printed.
    show(terminal.render(result, ["grader", "check", "SUITE", "SUBMISSION", "--show-hidden"]))
    if any(case.verdict is Verdict.GRADER_ERROR for case in result.cases):
        # With no results, Gradescope reports its autograder's failure rather than a zero.
        return Status.NOT_JUDGED
    write_atomically(results, to_results_json(result))
    return Status.OK
