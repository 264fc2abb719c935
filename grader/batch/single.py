"""One submission, from its path to its Result."""

from grader.intake.contents import read_contents
from grader.judge.result import judge
from grader.model import Result, Runs, Sandbox, Submission, Suite
from grader.run.runner import run_submission


def check_submission(suite: Suite, submission: Submission, sandbox: Sandbox) -> Result:
    contents = read_contents(submission)
    runs = Runs({}, {}, sandbox.name)
    if not contents.problem:
        runs = run_submission(suite, contents.files, sandbox)
    return judge(suite, submission.id, contents, runs)
