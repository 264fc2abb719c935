"""check: one submission."""

from pathlib import Path

import click

from grader.cli.console import Status, show, width
from grader.cli.options import FILE, sandbox_option, suite_argument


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
@click.option("--watch", "watching", is_flag=True, help="Check again on every save.")
@sandbox_option
def check(
    suite_name: str,
    path: Path,
    patterns: tuple[str, ...],
    junit: Path | None,
    json_file: Path | None,
    show_hidden: bool,
    watching: bool,
    sandbox_name: str,
) -> Status:
    """Grade one submission: a file, a folder or an archive."""
    from grader.batch.single import check_path
    from grader.report import json_result, terminal, views
    from grader.storage import write_atomically
    from grader.suite.load import load, locate, select

    def once() -> Status:
        result = check_path(select(load(suite_name), patterns), path, sandbox_name)
        result = result if show_hidden else views.for_students(result)
        command = ["grader", "check", suite_name, str(path), *["--show-hidden"] * show_hidden]
        show(terminal.render(result, command, width()))
        if json_file:
            write_atomically(json_file, json_result.to_json(result))
        if junit:
            from grader.report.junit import to_junit

            write_atomically(junit, to_junit(result))
        if result.score is None:
            return Status.NOT_JUDGED
        return Status.OK if result.full_marks else Status.FAULT_FOUND

    if watching:
        from grader.cli.watch import watch

        watch(once, [path, locate(suite_name)], [file for file in (junit, json_file) if file])
    return once()
