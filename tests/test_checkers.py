import pytest

from support import grader

CHECKER = """
from grader.checkers import accept, integer, lines, reject

def factor(case, transcript):
    (line,) = lines(transcript.output, 1)
    number = integer(line, 2, int(case.input) - 1)
    return reject(f"{number} is no factor.") if int(case.input) % number else accept()

def buggy(case, transcript):
    return [][0]

def forgetful(case, transcript):
    pass
"""


@pytest.mark.parametrize(
    ("printed", "verdict"),
    [(b"3", "pass"), (b"4", "pass")]
    + [(junk, "wrong-output") for junk in (b"5", b"12", b"", b"\xff", b"3\n4", b"9" * 5000)],
    ids=lambda value: str(value)[:12],
)
def test_any_right_answer_passes_and_junk_is_the_students_fault(project, printed, verdict):
    program = {"p.py": f"import os; os.write(1, {printed!r})"}
    assert project.one("input: 12, checker: c.factor", program, c_py=CHECKER).verdict == verdict


@pytest.mark.parametrize(("name", "words"), [("buggy", "c.py, line 9"), ("forgetful", "NoneType")])
def test_a_checkers_bug_is_ours(project, name, words):
    case = project.one(f"checker: c.{name}", {"p.py": ""}, c_py=CHECKER)
    assert case.verdict == "grader-error" and words in case.message


RECORDED = """
    program: p
    reference: p.py
    cases:
      - {name: piped, input: 2, output: {record: true}, writes: {log: {record: true}}}
      - {name: typed, dialogue: [send: 3, expect: {record: true, from: "="}]}
"""
DOUBLE = "n = int(input()); print('twice =', 2 * n); open('log', 'w').write(str(n))"


def test_record_says_what_changed_and_grading_needs_no_reference(project):
    suite = project.write_suite(RECORDED, p_py=DOUBLE)
    assert "2 added" in grader("record", suite).stdout
    assert "Nothing changed" in grader("record", suite).stdout
    project.write_suite(RECORDED, p_py=DOUBLE.replace("twice", "double"))
    changed = grader("record", suite).stdout
    assert "changed: piped\n    -twice = 4\n    +double = 4" in changed and "typed" not in changed
    (suite / "p.py").unlink()
    assert [c.verdict for c in project.check(RECORDED, {"p.py": DOUBLE}).cases] == [
        "wrong-output",
        "pass",
    ]


def test_output_recorded_for_other_input_is_refused(project):
    grader("record", project.write_suite(RECORDED, p_py=DOUBLE))
    project.write_suite(RECORDED.replace("input: 2", "input: 5"))
    done = grader("check", project.suite, project.suite / "p.py")
    assert done.returncode == 2 and "recorded for other input" in done.stderr


def test_nothing_is_recorded_from_a_reference_that_crashes(project):
    done = grader("record", project.write_suite(RECORDED, p_py=DOUBLE + "; 1 / 0"))
    assert done.returncode == 2 and "ZeroDivisionError" in done.stderr
    assert not (project.suite / "suite.recorded.yaml").exists()
