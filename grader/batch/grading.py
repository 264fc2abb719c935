"""A whole class."""

import os
from collections.abc import Callable, Generator, Iterable
from functools import partial
from typing import NamedTuple

from grader.batch import store
from grader.batch.job import Grading
from grader.batch.pool import map_in_workers
from grader.digests import grader_digest
from grader.model import Sandbox, Submission
from grader.report.pages import index_page
from grader.report.scores import to_csv
from grader.report.summary import Summary
from grader.run.site import Site
from grader.run.workspace import sweep, temporary_folder
from grader.storage import write_atomically

_ENOUGH_FOR_HEADERS = 6


class ScoreChange(NamedTuple):
    id: str
    before: float | None
    after: float | None


class ClassReport(NamedTuple):
    summaries: list[Summary]
    changes: list[ScoreChange]
    departed: list[str]
    """Ids that the last grading had, and this class has not."""


def on_this_machine(
    grading: Grading, submissions: list[Submission], sandbox: Sandbox, jobs: int | None
) -> Generator[Summary, None, None]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    sweep()
    grader_digest()  # once, before the workers fork
    with temporary_folder() as headers:
        headers.chmod(0o755)
        site = Site(sandbox, headers if len(submissions) >= _ENOUGH_FOR_HEADERS else None)
        work = partial(grading.grade, site)
        yield from map_in_workers(work, submissions, jobs or cores or 1, grading.give_up)


def report_class(
    grading: Grading, graded: Iterable[Summary], advance: Callable[[], None]
) -> ClassReport:
    summaries = []
    for summary in graded:
        summaries.append(summary)
        advance()
    summaries.sort(key=lambda summary: summary.id)
    out = grading.out
    write_atomically(out.scores, to_csv(summaries))
    write_atomically(out.page, index_page(grading.suite, summaries))
    before = store.fetch(out.last_scores, dict[str, float | None]) or {}
    after = {summary.id: summary.score for summary in summaries}
    store.put(out.last_scores, after)
    changes = [
        ScoreChange(i, before[i], score)
        for i, score in after.items()
        if before.get(i, score) != score
    ]
    return ClassReport(summaries, changes, sorted(set(before) - set(after)))
