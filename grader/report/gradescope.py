"""Gradescope's results.json."""

import json

from grader.model import CaseResult, Result
from grader.report.terminal import plain_details
from grader.report.views import failures, for_students


def to_results_json(result: Result) -> str:
    result = for_students(result)
    examples = {failure.example.number: failure for failure in failures(result)}
    remarks = list(result.notes)
    for failure in examples.values():
        if len(failure.cases) == len(result.cases):
            remarks.append(plain_details(failure.example))
    document = {
        "score": result.score or 0,
        "output": "\n".join(remarks),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "tests": [_test(case, in_full=case.number in examples) for case in result.cases],
    }
    return json.dumps(document, indent=1) + "\n"


def _test(case: CaseResult, *, in_full: bool) -> dict[str, object]:
    # With a status and no score, a test is informational, as advice is.
    scores = {"score": case.points, "max_score": case.max_points} if case.max_points else {}
    return {
        "number": str(case.number),
        "name": case.id if case.max_points else f"{case.id} (advice)",
        **scores,
        "status": "failed" if case.failed or case.unjudged else "passed",
        "output": plain_details(case) if in_full else case.message,
        "visibility": "after_published" if case.hidden else "visible",
    }
