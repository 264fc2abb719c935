"""One submission's share of a grading: read it, run it, judge it, write it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from grader.batch import store
from grader.batch.outdir import OutDir
from grader.course.policy import Policy
from grader.course.standing import standing_of
from grader.digests import digest, grader_digest
from grader.intake.contents import read_contents
from grader.judge.result import judge
from grader.model import Contents, Obstacle, Result, Runs, Standing, Submission, Suite, Verdict
from grader.report.json_result import to_json
from grader.report.junit import to_junit
from grader.report.pages import feedback_page
from grader.report.summary import Summary, summarise
from grader.run.reuse import Stored
from grader.run.runner import run_submission
from grader.run.site import Site
from grader.storage import write_atomically


class Job(NamedTuple):
    submission: Submission
    contents: Contents
    earlier: Stored


class Grading(NamedTuple):
    suite: Suite
    out: OutDir
    policy: Policy
    fresh: bool

    def prepare(self, submission: Submission) -> Job:
        earlier = None if self.fresh else store.fetch(self.out.runs(submission.id), Stored)
        return Job(submission, read_contents(submission), earlier or Stored())

    def grade(self, site: Site, submission: Submission) -> Summary:
        job = self.prepare(submission)
        return self.finish(job, *run_submission(self.suite, job.contents.files, site, job.earlier))

    def finish(self, job: Job, runs: Runs, kept: Stored) -> Summary:
        """Judging is never reused: it is cheap, and a checker may depend on anything."""
        if self.fresh or kept != job.earlier:
            store.put(self.out.runs(job.submission.id), kept)
        result = judge(self.suite, job.submission.id, job.contents, runs)
        version = digest(job.contents.files, job.contents.problem)
        standing = standing_of(job.submission, result.score, version, self.policy)
        self._write(result, standing)
        return summarise(result, standing, runs.ran)

    def give_up(self, submission: Submission) -> Summary:
        death = Obstacle(Verdict.GRADER_ERROR, "The worker that graded this died, again and again.")
        runs = Runs({}, {case.id: death for case in self.suite.cases}, "none")
        return self.finish(Job(submission, read_contents(submission), Stored()), runs, Stored())

    def _write(self, result: Result, standing: Standing) -> None:
        """The other reports follow from the JSON, so they are drawn only when it changes."""
        json = to_json(result)
        json_path, stamp_path = self.out.result(result.id), self.out.stamp(result.id)
        views: dict[Path, Callable[[], str | bytes]] = {
            self.out.junit(result.id): lambda: to_junit(result),
            self.out.feedback(result.id): lambda: feedback_page(result, standing, self.suite.name),
        }
        stamp = digest(grader_digest(), self.suite.name, standing, json)
        if (
            not self.fresh
            and store.fetch(stamp_path, str) == stamp
            and all(path.exists() for path in (json_path, *views))
            and json_path.read_bytes() == json
        ):
            return
        stamp_path.unlink(missing_ok=True)
        for path, draw in views.items():
            write_atomically(path, draw())
        write_atomically(json_path, json)
        store.put(stamp_path, stamp)
