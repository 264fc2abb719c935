import pytest

from grader.suite.load import bundled_names
from support import ROOT, grader, need, need_for, write

SOUND = {
    "suite.yaml": """
        program: p
        reference: p.py
        cases:
          - {name: a, input: 1, output: {record: true}}
          - {name: b, input: 4, checker: c.even}
        samples: {folder: samples, fail: {odd: [b]}}
    """,
    "p.py": "print(2 * int(input()))",
    "c.py": """
        from grader.checkers import accept, integer, reject
        def even(case, transcript):
            return reject("odd") if integer(transcript.output.strip()) % 2 else accept()
    """,
    "samples/right.py": "print(int(input()) << 1)",
    "samples/odd.py": "print(int(input()) + 1)",
}


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("p.py", "", "", ""),
        ("p.py", "2 *", "4 *", "`a` is out of date"),
        ("suite.yaml", "input: 1", "input: 3", "`a` is out of date"),
        ("p.py", "2 *", "1 +", "FAILED  The reference passes"),
        ("p.py", "print", "import os; os.write(2, os.urandom(9)); print", "ran differently"),
        (
            "p.py",
            "print",
            "import time\nwhile time.process_time() < 1.2: pass\nprint",
            "Raise `time`",
        ),
        ("c.py", "integer(transcript.output.strip())", "int(transcript.output)", "ValueError"),
        (
            "c.py",
            "integer(transcript.output.strip()) % 2",
            "'5' in transcript.output",
            "accepts empty",
        ),
        ("suite.yaml", "[b]", "[a]", "odd fails `b`, which it should pass"),
        (
            "suite.yaml",
            "odd: [b]",
            "odd: [b], right: [a]",
            "right passes `a`, which it should fail",
        ),
        ("suite.yaml", "odd: [b]", "odd: [b], gone: [a]", "no sample named `gone`"),
    ],
    ids=lambda text: text[:20],
)
def test_verify_finds_each_kind_of_problem(project, file, old, new, said):
    grader("record", write(project.suite, SOUND))
    write(project.suite, {file: SOUND[file].replace(old, new)})
    done = grader("verify", project.suite)
    assert done.returncode == bool(said) and said in done.stdout


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("p.py", "n = int(input())\nprint('big' if n > 5 else 'small')"),
        (
            "p.c",
            '#include <stdio.h>\nint main() { int n; scanf("%d", &n); puts(n > 5 ? '
            '"big" : "small"); }',
        ),
        (
            "p.cpp",
            "#include <iostream>\nint n; int main() { std::cin >> n; std::cout << (n > 5 "
            '? "big" : "small"); }',
        ),
        (
            "P.java",
            "class P { public static void main(String[] a) { int n = new "
            "java.util.Scanner(System.in)"
            '.nextInt();\nSystem.out.println(n > 5 ? "big" : "small"); } }',
        ),
    ],
    ids=["python", "c", "cpp", "java"],
)
def test_mutation_lists_what_no_case_catches(project, name, source):
    need_for([name])
    cases = "[{name: a, input: 1, output: small}, {name: b, input: 6, output: big}]"
    write(
        project.suite,
        {name: source, "suite.yaml": f"program: p\nreference: {name}\ncases: {cases}"},
    )
    said = grader("verify", project.suite, "--mutate").stdout
    assert "catch 1 of 2 mutants" in said and f"{name}:2:" in said and "`>` as `>=`" in said


@pytest.mark.parametrize("suite", [*bundled_names(), "examples/expenses"])
def test_our_own_suites_are_sound(suite):
    """This is also where each sample is shown to lose what it should, and nothing else."""
    need("g++", "javac", "valgrind")
    done = grader("verify", suite, cwd=ROOT)
    assert done.returncode == 0 and "ok      Each sample" in done.stdout, done.stdout
