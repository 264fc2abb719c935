"""grade and export: a class in, a gradebook out."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.console import Status, progress, say
from grader.cli.options import FILE, FOLDER, sandbox_option, suite_argument
from grader.errors import InputError
from grader.text import count

if TYPE_CHECKING:
    from grader.batch.grading import Course

_LMS = ["canvas", "moodle", "blackboard", "brightspace"]
_RECOGNISED = {"git": "a folder of git clones", "plain": "a plain class folder"}


@click.command()
@suite_argument
@click.argument("class_path", metavar="CLASS", type=click.Path(path_type=Path))
@click.option("--out", type=FOLDER, help="Where the results go. Required, except for --dry-run.")
@click.option("--jobs", "-j", type=click.IntRange(1, 1024), help="Workers; by default one a core.")
@click.option("--policy", type=FILE, help="Roster, deadline and adjustments; remembered for --out.")
@click.option(
    "--from",
    "layout",
    type=click.Choice([*_LMS, "gradescope", "git", "plain"], case_sensitive=False),
    help="What CLASS is, if it is not recognised rightly.",
)
@click.option("--dry-run", is_flag=True, help="Only show who was found, with which files.")
@click.option("--fresh", is_flag=True, help="Run everything again, ignoring stored runs.")
@click.option("--scheduler", metavar="ADDRESS", help="Run the programs on this Dask cluster.")
@sandbox_option
def grade(
    suite_name: str,
    class_path: Path,
    out: Path | None,
    jobs: int | None,
    policy: Path | None,
    layout: str | None,
    dry_run: bool,
    fresh: bool,
    scheduler: str | None,
    sandbox_name: str,
) -> Status:
    """Grade a class: a folder, or an LMS download. Run again, it redoes only what changed."""
    from grader.batch.grading import Options, grade_class, open_course
    from grader.report.class_text import class_lines
    from grader.suite.load import load

    if not out and not dry_run:
        raise click.UsageError("Missing option '--out'.")
    suite = load(suite_name)
    with open_course(suite, class_path, out, layout, policy) as course:
        _introduce(course)
        if dry_run or not out:
            _list_files(course)
            return Status.OK
        options = Options(jobs, sandbox_name, fresh, scheduler)
        with progress("Grading", len(course.class_.submissions)) as advance:
            ledger, before, summaries = grade_class(suite, course, out, options, advance)
    for line in class_lines(suite, ledger, before, summaries):
        say(line)
    ran = count(sum(summary.ran for summary in summaries), "case")
    say(f"Graded {count(len(summaries), 'submission')}; ran {ran}. See {out / 'index.html'}")
    return Status.OK if ledger.complete else Status.NOT_JUDGED


def _introduce(course: "Course") -> None:
    layout, submissions, _ = course.class_
    kind = _RECOGNISED.get(layout, f"a {layout.title()} download")
    say(f"{course.path} is {kind}, with {count(len(submissions), 'submission')}.")
    if course.policy.files:
        say(f"Policy: {course.policy.files[0]}")
    lateness = course.policy.lateness
    if lateness and not all(one.time or one.id in lateness.times for one in submissions):
        rule = (
            "Work that Canvas does not mark LATE is on time; other"
            if layout == "canvas"
            else "A student's"
        )
        say(f"It gives no submission times. {rule} work needs one in the policy's `times` file.")


def _list_files(course: "Course") -> None:
    from grader.intake.contents import read_contents

    for submission in course.class_.submissions:
        contents = read_contents(submission)
        when = (
            f"{submission.time:%Y-%m-%d %H:%M %Z}"
            if submission.time
            else "LATE" * bool(submission.marked_late)
        )
        say("  ".join(filter(None, [submission.id, submission.name, when.strip()])))
        names = sorted(contents.files)
        listing = ", ".join(names[:12]) + (f" and {len(names) - 12} more" if names[12:] else "")
        say(
            f"    Needs a human: {contents.problem}"
            if contents.problem
            else f"    {listing or 'no files'}"
        )
        for note in contents.notes:
            say(f"    {note}")
    for stray in course.class_.strays:
        say(f"Belongs to no student: {stray}")
    if roster := course.policy.roster:
        enrolled = {person.student for person in roster}
        for person in (person for person in roster if not person.student):
            say(f"No submission: {person.id}  {person.name}".rstrip())
        for submission in (one for one in course.class_.submissions if one.id not in enrolled):
            say(f"Not on the roster: {submission.id}")


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option("--to", "lms", required=True, type=click.Choice(_LMS, case_sensitive=False))
@click.option("--sheet", type=FILE, help="The LMS's own gradebook export; by default the roster.")
@click.option("--column", help="The assignment's name in the sheet.")
@click.option(
    "--scale/--no-scale", default=None, help="If the column's maximum is not the suite's."
)
@click.option("--out", type=FILE, help="By default DIR/LMS-upload.csv.")
def export(
    folder: Path,
    lms: str,
    sheet: Path | None,
    column: str | None,
    scale: bool | None,
    out: Path | None,
) -> Status:
    """Write the final scores in DIR as a file for an LMS to import."""
    from grader.batch.ledger import finished_ledger
    from grader.batch.outdir import OutDir
    from grader.course.sheet import read_sheet
    from grader.report.gradebooks import GRADEBOOKS, fill_in
    from grader.storage import write_atomically

    ledger = finished_ledger(OutDir(folder))
    table = read_sheet(sheet) if sheet else None
    if not table and ledger.roster:
        roster = read_sheet(Path(ledger.roster))
        table = roster if roster.columns(GRADEBOOKS[lms].needs) else None
    out = out or folder / f"{lms}-upload.csv"
    if table and out.resolve() == table.path.resolve():
        raise InputError(f"{out}: this is the sheet itself. Choose another --out.")
    done = fill_in(ledger, lms, table, column, scale)
    write_atomically(out, done.text)
    for student, why in done.left_out.items():
        say(f"No grade written for {student}: {why}.")
    say(f"Wrote {count(done.filled, 'grade')} into the column `{done.column}` of {out}")
    expected = ("no submission", "excused in the sheet")
    return (
        Status.OK if all(why in expected for why in done.left_out.values()) else Status.NOT_JUDGED
    )
