from fractions import Fraction

import pytest

from grader.errors import InputError
from grader.suite.load import load, select
from support import ADDER, write

HEAD = "program: p\ncases:\n"


def test_scalars_stay_as_typed(project):
    suite = project.load(HEAD + "- {name: no, args: [011, no, 1.10, 12:30, ~, 0x1F], output: 1e3}")
    (case,) = suite.cases
    assert (case.name, case.output.text) == ("no", "1e3")
    assert case.args == ("011", "no", "1.10", "12:30", "~", "0x1F")


def test_points_are_shared_out_exactly_and_settings_pass_down(project):
    suite = project.load("""
        program: p
        limits: {time: 3}
        cases:
          - name: g
            points: 10
            hidden: yes
            limits: {memory: 1.5 MB}
            cases:
              - {name: a, exit: 0}
              - {name: b, exit: 0, points: 2, program: q, hidden: false}
              - {name: c, exit: 0, points: 0}
          - {name: h, cases: [{name: a, exit: 0, points: 0.1}]}
    """)
    assert [c.points for c in suite.cases] == [Fraction(10, 3), Fraction(20, 3), 0, Fraction(1, 10)]
    first, second = suite.cases[:2]
    assert (first.id, first.hidden, first.limits.time, first.limits.memory) == (
        "g/a",
        True,
        3,
        3 << 19,
    )
    assert (second.program, second.hidden) == (("q",), False)


def test_for_expands_over_ranges_lists_and_rows(project):
    suite = project.load("""
        program: p
        cases:
          - {name: "$n-$i", for: {n: [1, 02], i: 0..$n-1}, output: "$$${i + 1}"}
          - {name: $a, for: [{a: x}, {a: [y, z]}], output: $5}
          - {name: plain, output: $HOME $$}
    """)
    assert [(case.name, case.output.text) for case in suite.cases] == [
        *[("1-0", "$1"), ("02-0", "$1"), ("02-1", "$2")],
        *[("x", "$5"), ("y", "$5"), ("z", "$5"), ("plain", "$HOME $$")],
    ]


def test_generated_cases_follow_their_seed(project):
    def outputs(seed):
        suite = project.load(
            HEAD
            + f"- {{name: $n, output: $x, generate: {{function: g.f, count: 3, seed: {seed}}}}}",
            g_py="def f(chance): return {'x': chance.random()}",
        )
        return [case.output.text for case in suite.cases]

    assert outputs(1) == outputs(1) != outputs(2)
    assert len(set(outputs(1))) == 3


@pytest.mark.parametrize(
    ("cases", "line", "words"),
    [
        ("- name: a\n  ouput: x", 4, "Did you mean `output`?"),
        ("- name: a\n  output: x\n  output: y", 5, "already on line 4"),
        ("- {name: a, exit: 0}\n- {name: a, exit: 0}", 4, "is also the case at"),
        ("- {name: a, exit: 0, for: {x: 1..2}}", 3, "Put its variables in the name"),
        ("- name: a\n  input: x", 3, "judges nothing"),
        ("- name: a\n  dialogue: [send: 1]", 3, "judges nothing"),
        ("- name: a\n  dialogue:\n  - expect: a\n  - expect: b", 6, "two `expect`s"),
        ("- name: a\n  dialogue:\n  - expect: a\n    send: b", 5, "a step is one"),
        ("- name: a\n  dialogue: [eof: true, send: 1]", 4, "after `eof`"),
        ("- name: a\n  dialogue: [expect: a]\n  input: x", 5, "for piped cases"),
        ("- name: a\n  output: {pattern: '('}", 4, "not a regular expression"),
        ("- name: a\n  output: Sum: 5", 4, "put quotes"),
        ("- name: a\n\toutput: x", 4, "a tab"),
        ("- name: a\n  output:\xa0x\n  exit: 0", 5, "no-break space"),
        ("- name: a\n  output: [1, 2]", 4, "put it in quotes"),
        ("- name: a\n  output: !hello there", 4, "tag"),
        ("- name: a\n  exit: 0\n  points: -1", 5, "Write it like `2`"),
        ("- name: a\n  exit: 0\n  limits: {memory: 64}", 5, "`64 KB`"),
        ("- name: a\n  exit: 0\n  limits: {time: nan}", 5, "more than 0"),
        ("- name: a\n  exit: 0\n  files: {../x: y}", 5, "inside the case's own folder"),
        ("- name: a\n  output: $widht\n  for: {width: 1}", 4, "Did you mean `width`?"),
        ("- name: a$x\n  exit: 0\n  for: {x: 1..99999999999}", 5, "over 20,000 cases"),
        ("- name: a\n  checker: none.such", 4, "none.py does not exist"),
        ("- name: a\n  output: {file: gone.txt}", 4, "gone.txt"),
        ("- name: a\n  output: {record: true}", 3, "grader record"),
        ("- name: a\n  cases: []", 4, "is empty"),
        ("- &a {name: a, cases: [*a]}", 2, "contains itself"),
        ("- {name: a, exit: 0}\nformat: 2", 4, "upgrade"),
        ("- {name: a, exit: 0}\nlanguages: [pyhton]", 4, "Did you mean `python`?"),
        ("- {name: a, exit: 0}\nlanguages: {c: {build: cc $sorces}}", 4, "`sources`"),
        ("- " + "[" * 99_999, 3, "nest"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_errors_name_the_file_the_line_and_the_cure(project, cases, line, words):
    with pytest.raises(InputError) as error:
        project.load(HEAD + cases)
    place = f"suite.yaml:{line}:" if "itself" not in words else "suite.yaml:"
    assert place in str(error.value) and words in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_suite_saved_on_windows_is_the_same_suite(project, encoding):
    text = HEAD + "- name: é\n  output: |\n    a\n    b\n"
    clean = project.load(text)
    write(project.suite, {"suite.yaml": text.replace("\n", "\r\n").encode(encoding)})
    assert load(project.suite) == clean


def test_case_patterns(project):
    suite = project.load(HEAD + "- {name: g, cases: [{name: '[a]', exit: 0}, {name: a, exit: 0}]}")
    assert [case.name for case in select(suite, ("g/[a]",)).cases] == ["[a]"]
    assert len(select(suite, ("g/*",)).cases) == 2
    with pytest.raises(InputError, match="matches no case") as error:
        select(project.load(ADDER), ("secret",))
    assert "secrets" not in str(error.value).partition("suite.yaml")[2]
