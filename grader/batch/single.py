"""One submission, from its path to its Result."""

from grader.intake.contents import read_contents
from grader.judge.result import judge
from grader.model import Result, Runs, Submission, Suite
from grader.run.runner import run_submission


def check_submission(suite: Suite, submission: Submission) -> Result:
    contents = read_contents(submission)
    runs = Runs({}, {}) if contents.problem else run_submission(suite, contents.files)
    return judge(suite, submission.id, contents, runs)
