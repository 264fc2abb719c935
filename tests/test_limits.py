from collections import Counter

import pytest

from grader.judge import checker
from grader.suite.load import load
from support import check, need_sandbox, verdicts

SWEEP = """
    program: p
    limits: {output: 1 KB}
    cases:
      - name: g
        cases: [{name: $i, for: {i: 1..21}, args: [$i], exit: 0}]
"""


def floods_when(condition):
    return {"p.py": f"import sys\ni = int(sys.argv[1])\nprint('x' * 9999 * ({condition}))"}


def test_a_group_stops_early_only_if_its_whole_sample_hits_a_limit(project):
    assert Counter(verdicts(project.check(SWEEP, floods_when("True")))) == {
        "output-limit": 5,
        "not-run": 16,
    }
    assert project.check(SWEEP, floods_when("i != 11")).score == 1
    assert project.check(SWEEP, floods_when("i < 20")).score == 2
    assert "not-run" not in verdicts(
        project.check(SWEEP + "    stop_early: false", floods_when("True"))
    )


def test_a_student_whose_cases_were_not_run_is_listed(project):
    project.write_suite(SWEEP)
    project.enrol({"ann/p.py": floods_when("True")["p.py"]})
    done = project.grade()
    assert done.returncode == 0 and "ann: Cases of `g` were not run" in done.stdout


def test_hanging_on_every_lfill_case_costs_few_runs(project):
    suite = load("lfill")
    result = check(
        suite, project.submit({"pa2.cpp": "int main() { for (volatile int i = 1; i;); }"})
    )
    allowed = [
        suite.cases[c.number - 1].limits.time for c in result.cases if c.verdict == "time-limit"
    ]
    assert result.score == 0 and 0 < sum(allowed) <= 25


@pytest.mark.parametrize(
    "files",
    [
        {"p.py": "x = bytearray(1 << 40)"},
        {"p.cpp": "#include <vector>\nint main() { std::vector<char> v(1L << 40); }"},
        {"P.java": "class P { public static void main(String[] a) { a = new String[1 << 29]; } }"},
    ],
    ids=["python", "cpp", "java"],
)
def test_one_huge_allocation_is_a_memory_limit(project, files):
    assert project.one("exit: 0", files).verdict == "memory-limit"


def test_a_limit_on_the_compiler_is_said(project):
    source = '#include <regex>\n#include <future>\nint main() { std::regex r("a"); }'
    suite = "program: p\nbuild_limits: {memory: 80 MB}\ncases: [{name: c, exit: 0}]"
    (case,) = project.check(suite, {"p.cpp": source}).cases
    assert (case.verdict, case.limit) == (
        "build-failed",
        "memory",
    ) and "The compiler" in case.message


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_addresses_junk_and_hashes_are_the_same_every_time(project, sandbox):
    need_sandbox(sandbox)
    project.sandbox = sandbox
    junk = """#include <stdio.h>
        #include <stdlib.h>
        int main(void) { long unset; printf("%p %p %p %lx", &unset, malloc(1), puts, unset); }"""
    hashes = "import os; print(hash('a'), {'a', 'b', 'c'}, id(object()), sorted(os.environ))"
    for files in ({"p.c": junk}, {"p.py": hashes}):
        assert len({project.one("output: x", files).evidence.session for _ in range(3)}) == 1


def test_a_pattern_or_checker_that_never_finishes_stops_no_grading(project, monkeypatch):
    assert (
        project.one("output: {pattern: '(x+)+y'}", {"p.py": "print('x' * 60)"}).verdict
        == "wrong-output"
    )
    monkeypatch.setattr(checker, "CHECKER_SECONDS", 0.2)
    endless = "def f(case, transcript):\n    for _ in range(10**10): pass"
    assert project.one("checker: c.f", {"p.py": ""}, c_py=endless).verdict == "grader-error"
