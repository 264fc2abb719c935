"""The `grader` command. Each subcommand imports what it needs late, so that start-up is quick."""

import os
import sys

import click

from grader import __version__
from grader.cli import authoring, check, doctor, grade, gradescope, verify
from grader.cli.console import Status, complain
from grader.errors import InputError, MachineError


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def cli() -> None:
    """An autograder for console programs.

    SUITE is a folder that holds suite.yaml, a YAML file, or a bundled suite's name.
    """


for _command in (
    check.check,
    grade.grade,
    grade.export,
    *authoring.COMMANDS,
    verify.verify,
    gradescope.gradescope,
    doctor.doctor,
):
    cli.add_command(_command)


def main() -> None:
    sys.exit(int(_run()))


def _run() -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        return int(cli.main(prog_name="grader", standalone_mode=False) or Status.OK)
    except click.ClickException as error:
        error.show()
        return Status.BAD_INPUT
    except InputError as error:
        complain(str(error))
        return Status.BAD_INPUT
    except MachineError as error:
        complain(str(error))
        return Status.NOT_JUDGED
    except (click.Abort, KeyboardInterrupt):
        complain("interrupted. Run the same command to go on.")
        return Status.INTERRUPTED
    except OSError as error:
        place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        complain(f"{place}{error.strerror or error}. Mend that and run the command again.")
        return Status.NOT_JUDGED
