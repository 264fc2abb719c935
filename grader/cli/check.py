"""check: one submission."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.console import Status, say, show, width
from grader.cli.options import FILE, sandbox_option, suite_argument

if TYPE_CHECKING:
    from grader.model import Result


@click.command()
@suite_argument
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--case",
    "patterns",
    metavar="PATTERN",
    multiple=True,
    help="Only cases whose group/name matches this glob.",
)
@click.option("--junit", type=FILE, help="Also write JUnit XML.")
@click.option("--json", "json_file", type=FILE, help="Also write the result as JSON.")
@click.option("--show-hidden", is_flag=True, help="Show hidden cases in full.")
@click.option("--min-score", metavar="N[%]", help="The pass mark; by default full marks.")
@click.option("--github", is_flag=True, help="Also write GitHub annotations and a job summary.")
@click.option("--watch", "watching", is_flag=True, help="Check again on every save.")
@sandbox_option
def check(
    suite_name: str,
    path: Path,
    patterns: tuple[str, ...],
    junit: Path | None,
    json_file: Path | None,
    show_hidden: bool,
    min_score: str | None,
    github: bool,
    watching: bool,
    sandbox_name: str,
) -> Status:
    """Grade one submission: a file, a folder or an archive."""
    import grader
    from grader.report import json_result, terminal
    from grader.storage import write_atomically
    from grader.suite.load import locate

    if min_score and not re.fullmatch(r"[0-9]+(\.[0-9]+)?%?", min_score):
        raise click.BadParameter(
            "give points, such as 60, or a share, such as 60%.", param_hint="--min-score"
        )

    def once() -> Status:
        result = grader.check(
            suite_name, path, cases=patterns, show_hidden=show_hidden, sandbox=sandbox_name
        )
        command = ["grader", "check", suite_name, str(path), *["--show-hidden"] * show_hidden]
        show(terminal.render(result, command, width()))
        if json_file:
            write_atomically(json_file, json_result.to_json(result))
        if junit:
            from grader.report.junit import to_junit

            write_atomically(junit, to_junit(result))
        if github:
            _tell_github(result, path)
        return _status(result, min_score)

    if watching:
        from grader.cli.watch import watch

        watch(once, [path, locate(suite_name)], [file for file in (junit, json_file) if file])
    return once()


def _tell_github(result: "Result", path: Path) -> None:
    from grader.report.github import annotations, job_summary

    # The one place where we mean the runner to obey what is printed.
    for line in annotations(result, path):
        click.echo(line)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(summary, "a", encoding="utf-8") as file:
            file.write(job_summary(result))


def _status(result: "Result", min_score: str | None) -> Status:
    if result.score is None:
        return Status.NOT_JUDGED
    passed = result.full_marks
    if min_score:
        mark = float(min_score.rstrip("%")) * (result.max_score / 100 if "%" in min_score else 1)
        passed = result.score >= mark - 1e-9
        say(f"That {'meets' if passed else 'is below'} the pass mark of {min_score}.")
    return Status.OK if passed else Status.FAULT_FOUND
