import json
import zipfile

import jsonschema
import pexpect
import pytest
import yaml
from msgspec.structs import replace

from grader.suite.load import bundled_names, load
from support import ADD_PY, ADDER, BIN, ROOT, SAMPLES, grader, need, shared, write


@pytest.mark.parametrize("solution", [ADD_PY, "print('hello')", "while input('> ') != 'q': pass"])
def test_init_makes_a_sound_suite_that_an_empty_program_fails(project, solution):
    write(project.root, {"add.py": solution})
    assert grader("init", "add.py", "--out", "suite", cwd=project.root).returncode == 0
    assert grader("verify", project.suite).returncode == 0
    assert grader("check", project.suite, project.submit({"add.py": ""})).returncode == 1
    assert grader("init", "add.py", "--out", "suite", cwd=project.root).returncode == 2


HAND_WRITTEN = """# A comment on top
program:   add
cases:
- name: first   # and beside
  output: |
    a
  # and below

# This belongs to the next key.
reference: add.py
"""


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_typed_session_is_appended_and_the_rest_stays(project, encoding, line_end):
    project.write_suite(HAND_WRITTEN.replace("\n", line_end).encode(encoding), add_py=ADD_PY)
    typist = pexpect.spawn(str(BIN / "grader"), ["add", str(project.suite), "typed"], timeout=120)
    for prompt, line in (("First: ", "007"), ("Second: ", "2")):
        typist.expect_exact(prompt)
        typist.sendline(line)
    typist.expect_exact("Added")
    assert typist.wait() == 0
    added = """
- name: typed
  dialogue:
    - expect: "First: "
    - send: 007
    - expect: "Second: "
    - send: 2
    - expect: "Sum: 9"
"""
    expected = HAND_WRITTEN.replace("below\n", f"below\n{added}").replace("\n", line_end)
    assert (project.suite / "suite.yaml").read_bytes().decode(encoding) == expected
    assert grader("add", project.suite, "typed", input="1\n2\n").returncode == 2


@pytest.mark.parametrize(
    ("solution", "sends", "ending_judged"),
    [
        ("import sys; print(len(sys.stdin.read()))", ("a", None), True),
        ("while 1: input('> ')", ("a",), False),
    ],
)
def test_ctrl_d_is_kept_only_if_the_solution_copes(project, solution, sends, ending_judged):
    project.write_suite(HAND_WRITTEN, add_py=solution)
    assert grader("add", project.suite, "typed", input="a\n").returncode == 0
    case = load(project.suite).cases[-1]
    assert (case.dialogue.sends, case.ending_judged) == (sends, ending_judged)
    assert grader("check", project.suite, project.suite, "--case", "typed").returncode == 0


def test_the_course_cases_import_as_they_are_and_miss_the_off_by_one(project):
    need("g++")
    assert (
        "10 cases"
        in grader(
            "import", shared("course-cases"), "--program", "pa2", "--out", project.suite
        ).stdout
    )
    for sample, status in (("correct-cpp", 0), ("off-by-one", 0), ("missing-newline", 1)):
        assert grader("check", project.suite, SAMPLES / "lfill" / sample).returncode == status


def test_import_pairs_files_by_name_and_reports_the_rest(project):
    names = [
        "10.in",
        "10.ans",
        "2.IN",
        "2.out",
        "input/main.txt",
        "output/main.txt",
        "3.in",
        "notes.md",
    ]
    folder = write(project.root / "pairs", {name: name for name in names})
    said = grader("import", folder, "--program", "p", "--out", project.suite).stdout
    assert "3.in" in said and "notes.md" in said
    pairs = [(case.input, case.output.text) for case in load(project.suite).cases]
    assert pairs == [("2.IN", "2.out"), ("10.in", "10.ans"), ("input/main.txt", "output/main.txt")]


def test_the_schema_accepts_our_suites_and_rejects_a_misspelt_key():
    schema = json.loads(grader("schema").stdout)
    for path in [*ROOT.glob("testcases/*/suite.yaml"), *ROOT.glob("examples/*/suite.yaml")]:
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(ADDER.replace("send", "snd")), schema)


SECRETIVE = r"""
    program: add
    reference: add.py
    overlay: [course.txt]
    languages: {python: {flags: [-B]}, sh: {extensions: [.sh], run: sh $source, build: ["true"]}}
    limits: {memory: 2 GB}
    cases:
      - name: g
        points: 10
        cases:
          - name: costs $$$n
            generate: {function: makers.pair, count: 2, seed: 987654}
            files: {data: "$$$a"}
            input: "$a\n1\n"
            output: {record: true, from: 'Sum.*$', until: x}
            compare: {tolerance: 0.000001, ignore_lines: [a$]}
          - {name: hush, hidden: true, input: "31337\n1\n", output: {record: true}}
      - {name: checked, checker: c.f, ending: ignore, dialogue: [], writes: [x], points: 0}
      - {name: rule, banned_calls: [eval], hint: "no: eval"}
"""


def meaning(case):
    expectations = {"output": case.output and replace(case.output, record=False)}
    return replace(case, where="", number=0, **expectations)


def test_a_bundle_keeps_the_visible_cases_and_nothing_else(project):
    project.write_suite(
        SECRETIVE,
        add_py=ADD_PY,
        course_txt="given",
        makers_py="def pair(chance): return {'a': chance.randrange(9)}",
        c_py="from .shared import f",
        shared_py="def f(case, transcript): ...",
        answers_txt="31338",
    )
    grader("record", project.suite)
    assert grader("bundle", project.suite, "--out", project.root / "copy.zip").returncode == 0
    with zipfile.ZipFile(project.root / "copy.zip") as archive:
        everything = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
        archive.extractall(project.root)
    assert not any(s in everything for s in (b"hush", b"3133", b"987654", b"makers", b"int(input"))
    original, copy = load(project.suite), load(project.root / "copy")
    assert list(map(meaning, copy.cases)) == [meaning(c) for c in original.cases if not c.hidden]
    assert (copy.languages, copy.overlay) == (original.languages, original.overlay)


def test_a_checker_that_imports_the_reference_cannot_be_bundled(project):
    suite = "program: p\nreference: p.py\ncases: [{name: c, checker: c.f}]"
    project.write_suite(suite, p_py="f = print", c_py="from .p import f")
    done = grader("bundle", project.suite, "--out", project.out)
    assert done.returncode == 2 and not project.out.exists()


@pytest.mark.parametrize("name", bundled_names())
def test_our_own_suites_survive_bundling(project, name):
    grader("bundle", name, "--out", project.out)
    before, after = (
        [(c.id, c.points, c.spot, c.rule) for c in load(s).cases] for s in (name, project.out)
    )
    assert before == after
