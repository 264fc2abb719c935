"""A whole class, in parallel."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from grader.batch.single import check_submission
from grader.model import Submission, Suite
from grader.report.json_result import to_json
from grader.report.junit import to_junit
from grader.report.scores import to_csv
from grader.report.summary import Summary, summarise
from grader.storage import write_atomically


def _grade_one(suite: Suite, out: Path, submission: Submission) -> Summary:
    result = check_submission(suite, submission)
    write_atomically(out / "results" / f"{result.id}.json", to_json(result))
    write_atomically(out / "junit" / f"{result.id}.xml", to_junit(result))
    return summarise(result)


def grade_class(
    suite: Suite, submissions: list[Submission], out: Path, jobs: int, advance: Callable[[], None]
) -> list[Summary]:
    summaries = []
    with ProcessPoolExecutor(jobs) as pool:
        for summary in pool.map(partial(_grade_one, suite, out), submissions):
            summaries.append(summary)
            advance()
    write_atomically(out / "scores.csv", to_csv(summaries))
    return summaries
