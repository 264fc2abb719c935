"""check and grade."""

from contextlib import closing
from pathlib import Path

import click

from grader.cli.console import Status, progress, say, show, width
from grader.text import count, points

OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)
sandbox_option = click.option(
    "--sandbox",
    "sandbox_name",
    type=click.Choice(["auto", "bubblewrap", "landlock", "none"]),
    default="auto",
    help="By default, the best that works here.",
)


@click.command()
@click.argument("suite_name", metavar="SUITE")
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--case",
    "patterns",
    metavar="PATTERN",
    multiple=True,
    help="Only cases whose group/name matches this glob.",
)
@click.option("--junit", type=OUTPUT_FILE, help="Also write JUnit XML.")
@click.option("--json", "json_file", type=OUTPUT_FILE, help="Also write the result as JSON.")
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
    """Grade one submission: a file or a folder."""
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


@click.command()
@click.argument("suite_name", metavar="SUITE")
@click.argument("class_path", metavar="CLASS", type=click.Path(path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the results go.",
)
@click.option("--jobs", "-j", type=click.IntRange(1, 1024), help="Workers; by default one a core.")
@sandbox_option
@click.option("--fresh", is_flag=True, help="Run everything again, ignoring stored runs.")
@click.option("--scheduler", metavar="ADDRESS", help="Run the programs on this Dask cluster.")
def grade(
    suite_name: str,
    class_path: Path,
    out: Path,
    jobs: int | None,
    sandbox_name: str,
    fresh: bool,
    scheduler: str | None,
) -> Status:
    """Grade a folder of submissions. Run again, it redoes only what changed."""
    from grader.batch.cluster import on_cluster
    from grader.batch.grading import on_this_machine, report_class
    from grader.batch.job import Grading
    from grader.batch.outdir import OutDir, claimed
    from grader.intake.classes import find_submissions
    from grader.report.overview import case_rates
    from grader.run.sandboxes import choose_sandbox
    from grader.run.valgrind import require_if_scored
    from grader.suite.load import load

    suite = load(suite_name)
    submissions = find_submissions(class_path, suite, out)
    grading = Grading(suite, OutDir(out), fresh)
    if scheduler:
        graded = on_cluster(grading, submissions, sandbox_name, [class_path, out], scheduler)
    else:
        require_if_scored(suite)
        sandbox = choose_sandbox(sandbox_name, suite, [class_path, out], required=True)
        graded = on_this_machine(grading, submissions, sandbox, jobs)
    with claimed(out), closing(graded), progress("Grading", len(submissions)) as advance:
        report = report_class(grading, graded, advance)

    def shown(score: float | None) -> str:
        return "no score" if score is None else points(score, report.summaries[0].max_score)

    for summary in report.summaries:
        say(f"{shown(summary.score):>8}  {summary.id}")
    for change in report.changes:
        say(f"Changed: {change.id}, from {shown(change.before)} to {shown(change.after)}")
    for gone in report.departed:
        say(f"No longer in the class, so not in scores.csv: {gone}")
    for summary in report.summaries:
        if summary.attention:
            say(f"Look at {summary.id}: {summary.attention[0]}")
    for rate in [rate for rate in case_rates(suite, report.summaries) if rate.suspect][:5]:
        say(f"Look at the case {rate.case.id} ({rate.case.where}): few or none pass it.")
    ran = count(sum(summary.ran for summary in report.summaries), "case")
    say(f"Graded {count(len(submissions), 'submission')}; ran {ran}. See {out / 'index.html'}")
    return Status.NOT_JUDGED if any(s.score is None for s in report.summaries) else Status.OK


COMMANDS = (check, grade)
