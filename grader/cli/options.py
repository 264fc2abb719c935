"""What several commands take."""

from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

suite_argument = click.argument("suite_name", metavar="SUITE")
sandbox_option = click.option(
    "--sandbox",
    "sandbox_name",
    type=click.Choice(["auto", "bubblewrap", "landlock", "none"]),
    default="auto",
    help="By default, the best that works here.",
)
