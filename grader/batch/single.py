"""One submission, from its path to its Result."""

from grader.intake.contents import read_contents
from grader.judge.result import judge
from grader.model import Result, Sandbox, Submission, Suite
from grader.run.runner import run_submission
from grader.run.site import Site


def check_submission(suite: Suite, submission: Submission, sandbox: Sandbox) -> Result:
    contents = read_contents(submission)
    runs, _ = run_submission(suite, contents.files, Site(sandbox))
    return judge(suite, submission.id, contents, runs)
