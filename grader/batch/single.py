"""One submission, from its path to its Result."""

from pathlib import Path

from msgspec.structs import replace

from grader.intake.classes import single_submission
from grader.intake.contents import read_contents
from grader.judge.result import judge
from grader.model import UNEARNED, Result, Sandbox, Submission, Suite
from grader.run.runner import run_submission
from grader.run.sandboxes import choose_sandbox
from grader.run.site import Site
from grader.run.valgrind import require_if_scored


def check_submission(suite: Suite, submission: Submission, sandbox: Sandbox) -> Result:
    contents, site = read_contents(submission), Site(sandbox)
    runs, kept = run_submission(suite, contents.files, site)
    result = judge(suite, submission.id, contents, runs)
    # One witness is mostly enough, so try that before all of them.
    for witnesses in (suite.witnesses[:1], suite.witnesses):
        if witnesses and any(case.cause == UNEARNED for case in result.cases):
            wider = replace(suite, cases=suite.cases + witnesses)
            runs, kept = run_submission(wider, contents.files, site, kept)
            result = judge(suite, submission.id, contents, runs)
    return result


def check_path(suite: Suite, path: Path, sandbox_name: str = "auto") -> Result:
    submission = single_submission(path)
    require_if_scored(suite)
    sandbox = choose_sandbox(sandbox_name, suite, [path.resolve().parent])
    return check_submission(suite, submission, sandbox)
