"""JUnit XML that passes Jenkins' schema and reads well in GitLab."""

from xml.etree import ElementTree

from junit_xml import TestCase, TestSuite

from grader.model import CaseResult, Result, Verdict
from grader.report.terminal import plain_details
from grader.report.views import UNGROUPED, by_group
from grader.text import points


def to_junit(result: Result) -> bytes:
    root = ElementTree.Element("testsuites", name=f"{result.title}: {result.id}")
    for name, cases in by_group(result.cases).items():
        properties = {
            "points": points(sum(case.points for case in cases)),
            "max_points": points(sum(case.max_points for case in cases)),
            "score": "" if result.score is None else points(result.score, result.max_score),
            "max_score": points(result.max_score),
        }
        suite = TestSuite(name, [_test_case(result.id, c) for c in cases], properties=properties)
        element = suite.build_xml_doc()
        # The library always writes `disabled`, and an unrounded time; the schema allows neither.
        del element.attrib["disabled"]
        element.set("time", f"{sum(case.seconds for case in cases):.3f}")
        for test, case in zip(element.iter("testcase"), cases, strict=True):
            test.set("time", f"{case.seconds:.3f}")
        root.append(element)
    for total in ("tests", "failures", "errors"):
        root.set(total, str(sum(int(element.attrib[total]) for element in root)))
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _test_case(submission_id: str, case: CaseResult) -> TestCase:
    # Jenkins splits the class name at its last dot; GitLab drops cases whose class and name repeat.
    group = (case.group or UNGROUPED).replace(".", "\N{ONE DOT LEADER}")
    earned = f"Points: {points(case.points, case.max_points)} / {points(case.max_points)}"
    test = TestCase(case.name, classname=f"{submission_id}.{group}", stdout=earned)
    if case.verdict is Verdict.PASS:
        return test
    # GitLab shows the element's text and never its `message`, so the text repeats it.
    text = f"{plain_details(case)}\n\n{earned}"
    if case.unjudged:
        test.add_error_info(case.message, text, case.verdict.value)
    elif case.failed and case.max_points:
        test.add_failure_info(case.message, text, case.verdict.value)
    else:
        test.add_skipped_info(case.message, text)
    return test
