"""A regrade runs only what changed, and always equals a fresh grading."""

import os
import re
import shutil

import pytest

from grader.languages import BUILT_IN
from grader.run import speedups
from grader.run.build import Built, build
from grader.run.sandboxes import choose_sandbox
from grader.run.site import Site
from grader.run.sources import choose_program
from grader.run.workspace import workspace
from support import ROOT, SAMPLES, need, need_sandbox, results_in, write

SUITE = """
program: p
overlay: [course.h]
languages: {c: {flags: [-DBONUS=0]}, python: {}}
cases:
  - {name: piped, points: 1, args: [a], input: 2, files: {f: one}, output: "4"}
  - {name: typed, points: 2, dialogue: [send: 3, expect: "6"]}
  - {name: checked, input: 5, checker: c.f}
"""
CHECKER = """from grader.checkers import accept, reject
f = lambda case, run: accept() if '10' in run.output else reject('')
"""
DOUBLE_C = """#include <stdio.h>
#include "course.h"
int main(void) { int n; scanf("%d", &n); printf("%d", FACTOR * n + BONUS); fopen("log", "w"); }
"""
DOUBLE_PY = "print(2 * int(input())); open('log', 'w')"


@pytest.fixture
def graded(project):
    project.write_suite(SUITE, c_py=CHECKER, course_h="#define FACTOR 2")
    project.enrol({"ann/p.c": DOUBLE_C, "bob/p.py": DOUBLE_PY, "cy/p.c": "broken"})
    assert ran(project.grade()) == 6
    return project


def ran(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return int(re.search(r"ran (\d+) case", done.stdout)[1])


def regrade(project, *options, **keywords):
    done = project.grade(*options, **keywords)
    results = results_in(project.out)
    assert ran(project.grade("--fresh", *options, **keywords)) >= ran(done)
    assert results_in(project.out) == results
    return done


@pytest.mark.parametrize(
    ("file", "old", "new", "runs", "ann"),
    [
        ("suite/suite.yaml", "cases", "cases", 0, 4),
        ("suite/suite.yaml", "points: 2", "points: 7", 0, 9),
        ("suite/suite.yaml", "name: piped", "name: renamed", 0, 4),
        ("suite/suite.yaml", 'expect: "6"', 'expect: "7"', 0, 2),
        ("suite/suite.yaml", 'output: "4"', 'output: "5", compare: {tolerance: 1}', 0, 4),
        ("suite/c.py", "'10'", "'11'", 0, 3),
        ("suite/suite.yaml", "cases:", "cases:\n  - {name: new, input: 1, output: 2}", 2, 5),
        ("suite/suite.yaml", "input: 2", "input: 3", 2, 3),
        ("suite/suite.yaml", "send: 3", "send: 4", 2, 2),
        ("suite/suite.yaml", "args: [a]", "args: [b]", 2, 4),
        ("suite/suite.yaml", "f: one", "f: two", 2, 4),
        ("suite/suite.yaml", "input: 5", "input: 5, writes: [log]", 2, 4),
        ("suite/suite.yaml", "input: 5", "input: 5, hidden: true", 2, 4),
        ("suite/suite.yaml", "input: 5", "input: 5, limits: {output: 1 B}", 2, 3),
        ("suite/suite.yaml", "cases:", "build_limits: {time: 29}\ncases:", 6, 4),
        ("suite/suite.yaml", "BONUS=0", "BONUS=1", 3, 0),
        ("suite/course.h", "2", "3", 6, 0),
        ("class/ann/p.c", "FACTOR *", "FACTOR +", 3, 1),
        ("class/cy/p.c", "broken", DOUBLE_C, 3, 4),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_change_runs_just_what_it_affects(graded, file, old, new, runs, ann):
    path = graded.root / file
    before = path.stat()
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    done = regrade(graded)
    assert (ran(done), graded.scores()["ann"]) == (runs, ann)
    assert (f"ann, from 4 to {ann}" in done.stdout) == (ann != 4)


def test_another_sandbox_runs_everything(graded):
    need_sandbox("bubblewrap")
    assert ran(regrade(graded, "--sandbox", "none")) == 6


def test_another_compiler_runs_its_language(graded):
    tools = write(
        graded.root / "tools/bin", {"gcc": f'#!/bin/sh\nexec {shutil.which("gcc")} "$@"\n'}
    )
    (tools / "gcc").chmod(0o755)
    path = {"PATH": f"{tools}:{os.environ['PATH']}"}
    assert ran(graded.grade(env=path)) == 3
    write(tools, {"gcc": f'#!/bin/sh\nexec {shutil.which("gcc")} "$@" -UBONUS -DBONUS=1\n'})
    assert (ran(regrade(graded, env=path)), graded.scores()["ann"]) == (3, 0)


def test_another_version_of_the_grader_runs_everything(graded):
    copy = shutil.copytree(ROOT / "grader", graded.root / "next/grader")
    with (copy / "__init__.py").open("a") as version:
        version.write('__version__ = "99"\n')
    assert ran(graded.grade(env={"PYTHONPATH": str(copy.parent)})) == 6


def test_a_run_that_expected_text_guided_is_not_reused_for_other_text(project):
    suite = "program: p\nending: ignore\ncases: [{name: c, dialogue: [expect: %s]}]"
    project.enrol(
        {"ann.py": "import time\nprint('a', end='', flush=True)\ntime.sleep(1)\nprint('b')"}
    )
    for expected, runs in (("a", 1), ("a", 0), ("ab", 1)):
        project.write_suite(suite % expected)
        assert (ran(project.grade()), project.scores()["ann"]) == (runs, 1)


def test_damaged_or_missing_files_are_made_again(graded):
    before = results_in(graded.out)
    (graded.out / ".grader/runs/ann").write_bytes(b"junk")
    (graded.out / "results/bob.json").write_text("{}")
    (graded.out / "junit/cy.xml").unlink()
    assert ran(graded.grade()) == 3
    assert results_in(graded.out) == before and (graded.out / "junit/cy.xml").exists()


def test_our_own_errors_are_never_stored(project):
    project.write_suite(SUITE, c_py=CHECKER, course_h="#define FACTOR 2")
    project.enrol({"ann/p.c": DOUBLE_C})
    assert project.grade(env={"PATH": ""}).returncode == 3
    assert "ann, from no score to 4" in project.grade().stdout


def test_a_withdrawn_submission_is_named_and_its_result_kept(graded):
    shutil.rmtree(graded.class_ / "bob")
    assert "not in scores.csv: bob" in graded.grade().stdout and "bob" in graded.scores()


CORRECT = (SAMPLES / "lfill/correct-cpp/pa2.cpp").read_text()


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_precompiled_headers_change_neither_what_builds_nor_the_program(project, tmp_path, sandbox):
    need("g++", "objcopy")
    need_sandbox(sandbox)
    suite = project.load("program: p\ncases: [{name: c, exit: 0}]")
    (tmp_path / "headers").mkdir()
    walls = choose_sandbox(sandbox, suite)

    def outcome(source, headers):
        files = {"p.cpp": source.encode()}
        with workspace(walls) as space:
            built = build(
                files, choose_program(files, ("p",), suite), suite, space, Site(walls, headers)
            )
            if not isinstance(built, Built):
                return built
            strip = f"objcopy -S -R .note.gnu.build-id {space.stage}/.program {tmp_path}/stripped"
            assert os.system(strip) == 0
            return (tmp_path / "stripped").read_bytes()

    for source, builds in [
        (CORRECT, True),
        ("#include <iostream>\n" + CORRECT, True),
        ("#include <iostream>\nint main() { std::map<int, int> m; }", False),
        (CORRECT.replace("#include <iostream>", ""), False),
    ]:
        plain = outcome(source, None)
        assert outcome(source, tmp_path / "headers") == plain and isinstance(plain, bytes) == builds
    assert list(tmp_path.glob("headers/*/iostream.gch"))


def test_a_header_after_a_macro_is_not_precompiled(tmp_path):
    source = b"#define _GLIBCXX_DEBUG\n#include <iostream>\n"
    assert speedups.header_folder([source], BUILT_IN[1], tmp_path) is None
