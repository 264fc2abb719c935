"""A whole class, from its download to its reports."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from grader.batch.cluster import on_cluster
from grader.batch.job import Grading
from grader.batch.ledger import make_ledger, read_ledger
from grader.batch.outdir import OutDir, claimed
from grader.batch.pool import map_in_workers
from grader.course.policy import Policy, load_policy
from grader.digests import grader_digest
from grader.errors import InputError
from grader.intake.classes import Class, find_class
from grader.model import Ledger, Sandbox, Submission, Suite
from grader.report.pages import index_page
from grader.report.scores import to_csv
from grader.report.summary import Summary
from grader.run.sandboxes import choose_sandbox
from grader.run.site import Site, shared_site
from grader.run.valgrind import require_if_scored
from grader.run.workspace import temporary_folder
from grader.storage import write_atomically

_ENOUGH_FOR_HEADERS = 6


class Options(NamedTuple):
    jobs: int | None = None
    sandbox: str = "auto"
    fresh: bool = False
    scheduler: str | None = None


class Course(NamedTuple):
    path: Path
    class_: Class
    policy: Policy


class ClassReport(NamedTuple):
    ledger: Ledger
    before: Ledger | None
    summaries: list[Summary]


@contextmanager
def open_course(
    suite: Suite, path: Path, out: Path | None, layout: str | None, policy_path: Path | None
) -> Iterator[Course]:
    """With no policy given, the one that `out` was last graded under still holds."""
    if out and out.resolve().is_relative_to(path.resolve()):
        raise InputError(f"{out}: this is inside the class folder. Choose an --out outside it.")
    before = read_ledger(OutDir(out).ledger) if out and not policy_path else None
    if before and before.policy_files:
        policy_path = Path(before.policy_files[0])
        if not policy_path.exists():
            raise InputError(
                f"{policy_path}: {out} was graded under this policy, which is gone. Give --policy."
            )
    with temporary_folder() as spare:
        class_ = find_class(path, suite, spare, layout)
        names = {submission.id: submission.name for submission in class_.submissions}
        policy = (
            load_policy(policy_path, names, class_.layout, suite.max_score)
            if policy_path
            else Policy()
        )
        yield Course(path, class_, policy)


def grade_class(
    suite: Suite, course: Course, out: Path, options: Options, advance: Callable[[], None]
) -> ClassReport:
    grading = Grading(suite, OutDir(out), course.policy, options.fresh)
    submissions, private = course.class_.submissions, [course.path, out]
    if options.scheduler:
        graded = on_cluster(grading, submissions, options.sandbox, private, options.scheduler)
    else:
        require_if_scored(suite)
        sandbox = choose_sandbox(options.sandbox, suite, private, required=True)
        graded = _on_this_machine(grading, submissions, sandbox, options.jobs)
    with claimed(out) as folder, closing(graded):
        before = read_ledger(folder.ledger)
        folder.unfinished.touch()
        summaries = []
        for summary in graded:
            summaries.append(summary)
            advance()
        summaries.sort(key=lambda summary: summary.id)
        ledger = make_ledger(
            suite, course.class_, course.policy, [s.standing for s in summaries], before
        )
        write_atomically(folder.scores, to_csv(ledger, summaries))
        write_atomically(folder.page, index_page(suite, ledger, summaries))
        write_atomically(folder.ledger, msgspec.json.format(msgspec.json.encode(ledger)) + b"\n")
        folder.unfinished.unlink()
    return ClassReport(ledger, before, summaries)


def cores() -> int:
    return (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    ) or 1


def _on_this_machine(
    grading: Grading, submissions: list[Submission], sandbox: Sandbox, jobs: int | None
) -> Generator[Summary, None, None]:
    grader_digest()  # once, before the workers fork
    with shared_site(sandbox) as site:
        work = partial(
            grading.grade, site if len(submissions) >= _ENOUGH_FOR_HEADERS else Site(sandbox)
        )
        yield from map_in_workers(work, submissions, jobs or cores(), grading.give_up)
