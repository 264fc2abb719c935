"""A whole class, in parallel."""

from collections.abc import Callable
from typing import NamedTuple

from grader.batch.outdir import OutDir
from grader.batch.pool import map_in_workers
from grader.batch.single import check_submission
from grader.judge.result import judge
from grader.model import Contents, Obstacle, Result, Runs, Sandbox, Submission, Suite, Verdict
from grader.report.json_result import to_json
from grader.report.junit import to_junit
from grader.report.scores import to_csv
from grader.report.summary import Summary, summarise
from grader.run.workspace import sweep
from grader.storage import write_atomically


class Grading(NamedTuple):
    suite: Suite
    sandbox: Sandbox
    out: OutDir

    def grade(self, submission: Submission) -> Summary:
        return self._write(check_submission(self.suite, submission, self.sandbox))

    def give_up(self, submission: Submission) -> Summary:
        death = Obstacle(Verdict.GRADER_ERROR, "The worker that graded this died, again and again.")
        runs = Runs({}, {case.id: death for case in self.suite.cases}, self.sandbox.name)
        return self._write(judge(self.suite, submission.id, Contents({}), runs))

    def _write(self, result: Result) -> Summary:
        write_atomically(self.out.result(result.id), to_json(result))
        write_atomically(self.out.junit(result.id), to_junit(result))
        return summarise(result)


def grade_class(
    grading: Grading, submissions: list[Submission], jobs: int, advance: Callable[[], None]
) -> list[Summary]:
    sweep()
    summaries = []
    for summary in map_in_workers(grading.grade, submissions, jobs, grading.give_up):
        summaries.append(summary)
        advance()
    summaries.sort(key=lambda summary: summary.id)
    write_atomically(grading.out.scores, to_csv(summaries))
    return summaries
