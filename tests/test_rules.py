import pytest

from grader.judge.rules.verdict import judge_rule
from grader.languages import BUILT_IN
from grader.model import Program, Rule
from support import grader, verdicts

LANGUAGES = {language.extensions[0][1:]: language for language in BUILT_IN}
KEPT, BROKEN, DOUBT = "pass", "rule-broken", "needs-review"
MAIN = "\nint main() { return f(3); }"
JAVA = "class P { %s public static void main(String[] a) { new P().f(3); } }"


def ruling(rule, extension, source, **others):
    files = {f"p.{extension}": source} | {n.replace("_", "."): text for n, text in others.items()}
    program = Program(LANGUAGES[extension], f"p.{extension}")
    return judge_rule(rule, {name: text.encode() for name, text in files.items()}, program, {})


@pytest.mark.parametrize(
    ("extension", "source", "verdict"),
    [
        ("c", "int f(int n) { return n ? f(n - 1) : 0; }" + MAIN, KEPT),
        (
            "c",
            "int f(int); int g(int n) { return f(n); } int f(int n) { return g(n); }" + MAIN,
            KEPT,
        ),
        ("c", 'int f(int n) { /* f(n) */ puts("f(n)"); }' + MAIN, BROKEN),
        ("c", "int f(int n) { return 0; } int g(int n) { return g(n); }" + MAIN, BROKEN),
        ("c", "int f(int n) {\n#if 0\nf(n);\n#endif\n}" + MAIN, BROKEN),
        ("c", "int f(int n) { int f = n; return f; }" + MAIN, BROKEN),
        ("c", "char *f(int n) { return f(n); }" + MAIN, KEPT),
        ("c", "#define AGAIN(n) f(n)\nint f(int n) { return AGAIN(n); }" + MAIN, DOUBT),
        ("c", "int f(int n) { int (*g)(int) = f; return g(n); }" + MAIN, DOUBT),
        ("c", "int g(int n) { return g(n); } int main() { qsort(0, 0, 0, g); }", KEPT),
        ("c", "int f(int n) { FOR i IN 1 TO n DO }}" + MAIN, DOUBT),
        (
            "cpp",
            "int f(int a, int b) { return a; } int f(int n) { return f(n, 1); }" + MAIN,
            BROKEN,
        ),
        ("cpp", "int f(double a) { return 0; } int f(int n) { return f(1.0); }" + MAIN, DOUBT),
        ("cpp", "int f(int n, int k = 0) { return f(n - 1, k); }" + MAIN, KEPT),
        ("cpp", "int f(int n) { return std::f(n); }" + MAIN, BROKEN),
        ("cpp", "int f(int n) { return list.f(n); }" + MAIN, BROKEN),
        ("cpp", "template <int K> int f(int n) { return f<K>(n); }" + MAIN, KEPT),
        ("cpp", "namespace a { int f(int n) { return a::f(n); } } int main() { a::f(1); }", KEPT),
        (
            "cpp",
            "struct S { int f(); }; int S::f() { this->f(); } int main() { S().f(); }",
            KEPT,
        ),
        ("cpp", "struct S { S() { f(); } void f() { f(); } }; int main() { S s; }", KEPT),
        (
            "cpp",
            "int main() { std::function<int(int)> f = [&](int n) { return f(n); }; f(1); }",
            KEPT,
        ),
        ("cpp", "int main() { auto f = [](auto me, int n) { me(me, n); }; f(f, 1); }", KEPT),
        ("py", "def f(n): return f(n)\nif __name__ == '__main__': f(1)", KEPT),
        ("py", "def f(n): return f(n)", BROKEN),
        ("py", "def f(n):\n  def g(): g()\n  g()\nf(1)", KEPT),
        ("py", "f = lambda n: f(n)\nf(1)", KEPT),
        ("py", "def f(n):\n  f = 0\n  return f\nf(1)", BROKEN),
        ("py", "def sort(a): a.sort()\nsort([])", BROKEN),
        ("py", "class A:\n  def f(self): self.f()\nA().f()", KEPT),
        ("py", "class A:\n  def len(self): len(self.a)\nA().len()", BROKEN),
        ("py", "class A(B):\n  def __init__(self): super().__init__()\nA()", BROKEN),
        ("py", "class A:\n  def f(self): self.left.f()\nA().f()", DOUBT),
        ("py", "def f(n): return map(f, n)\nf(1)", DOUBT),
        ("java", JAVA % "int f(int n) { return f(n); }", KEPT),
        ("java", JAVA % "static int f(int n) { return P.f(n); }", KEPT),
        (
            "java",
            JAVA % "int f(int n) { return f(n, 1); } int f(int a, int b) { return a; }",
            BROKEN,
        ),
        ("java", JAVA % "int f(int n) { return 0; } int g() { return g(); }", BROKEN),
    ],
)
def test_recursion(extension, source, verdict):
    assert ruling(Rule("must_recurse"), extension, source).verdict == verdict


def test_recursion_in_a_named_function_or_its_helper():
    rule = Rule("must_recurse", function={"*": "f"})
    helper = "int g(int n) { return g(n); }\n"
    assert ruling(rule, "c", helper + "int f(int n) { return g(n); }" + MAIN).verdict == KEPT
    elsewhere = ruling(rule, "c", helper + "int f(int n) {}\nint main() { g(f(1)); }")
    assert elsewhere.verdict == BROKEN and "p.c line 2" in elsewhere.message
    assert "no function named `f`" in ruling(rule, "c", helper + "int main() { g(1); }").message


def test_included_and_imported_files_count_and_strays_do_not():
    rule = Rule("must_recurse")
    assert ruling(rule, "c", '#include "f.h"' + MAIN, f_h="int f(int n) { f(n); }").verdict == KEPT
    assert ruling(rule, "py", "import m\nm.f()", m_py="def f(): f()").verdict == KEPT
    assert ruling(rule, "py", "pass", m_py="def f(): f()\nf()").verdict == BROKEN


@pytest.mark.parametrize(
    ("extension", "source", "verdict"),
    [
        *[
            ("cpp", source, KEPT)
            for source in [
                "const int A = 1, B[] = {2}; constexpr char const *C = 0; static int const D = 1;",
                'const char *const NAME = "a"; const char *const NAMES[] = {"a"};',
                "int f(int); char *g(void); void h(T); string i(string); int (*j(int))(int);",
                "struct S { int x; static const int N = 1; }; enum E { A }; typedef int T;",
                "int f() { static int calls; int local; }  // int commented;",
                "#if 0\nint old;\n#endif\nextern int errno;",
                'const std::string S("a"); const std::vector<int> V{1}; int (*const F)(int) = 0;',
                "struct P {}; int f(P); bool operator<(P, P); template <class T> T g(T t);",
            ]
        ],
        *[
            ("cpp", source, BROKEN)
            for source in [
                "int counter;",
                "static char map[8][8] = {};",
                'const char *name = "a";',
                'const char *names[] = {"a"};',
                "namespace a { namespace { int x; } }",
                "int f(int), x;",
                "int (*hook)(int);",
                "struct { int x; } state;",
                "struct S { static int n; }; int S::n = 0;",
                "const int N = 8; std::vector<int> v(N);",
                "std::vector<const char *> v(8);",
                "#ifndef GUARD\n#define GUARD\nint x;\n#endif",
                'extern "C" { int x; }',
            ]
        ],
        ("cpp", "typedef const int Fixed; Fixed x = 1;", DOUBT),
        ("cpp", "std::vector<int> v(UNKNOWN);", DOUBT),
        ("cpp", "#ifdef DEBUG\nint x;\n#endif", DOUBT),
        ("c", "int *const p = 0; const int n = 1; int f(void);", KEPT),
        ("c", "int n;", BROKEN),
        ("py", "SIZE = 8\nboard = []  # global board", KEPT),
        ("py", "def f():\n  global n", BROKEN),
        ("java", "class P { static final int N = 1; int own; interface I { int K = 1; } }", KEPT),
        ("java", "class P { private static int count; }", BROKEN),
    ],
)
def test_globals(extension, source, verdict):
    finding = ruling(Rule("no_globals"), extension, source)
    assert finding.verdict == verdict
    assert verdict == KEPT or f"p.{extension} line " in finding.message


@pytest.mark.parametrize(
    ("kind", "name", "extension", "source", "verdict"),
    [
        ("calls", "sort", "cpp", "int main() { std::sort(a, b); }", BROKEN),
        ("calls", "std::sort", "cpp", "int main() { sort(a, b); }", BROKEN),
        ("calls", "sort", "cpp", "void sort() {} int main() { sort(); /* std::sort() */ }", KEPT),
        ("calls", "sort", "cpp", "void sort() { std::sort(a, b); }", BROKEN),
        ("calls", "system", "c", '#define RUN system("x")\n', DOUBT),
        ("calls", "sort", "py", "a.sort()", BROKEN),
        ("calls", "sum", "py", "sum = 0\nprint(sum)", KEPT),
        ("calls", "sorted", "py", "f = sorted", DOUBT),
        ("calls", "os.system", "py", "platform.system()", KEPT),
        ("calls", "os.system", "py", "from os import system as s", BROKEN),
        ("calls", "Arrays.sort", "java", JAVA % "void f() { java.util.Arrays.sort(a); }", BROKEN),
        ("includes", "<algorithm>", "cpp", "#include <algorithm>\n", BROKEN),
        ("includes", "algorithm", "cpp", "// #include <algorithm>\n", KEPT),
        ("includes", "algorithm", "cpp", "#include <bits/stdc++.h>\n", DOUBT),
        ("includes", "os", "py", "from os.path import join", BROKEN),
        ("includes", "os", "py", "import osmosis", KEPT),
        ("includes", "java.util.Stack", "java", "import java.util.*; class P { Stack s; }", BROKEN),
        ("includes", "java.util.Stack", "java", "import java.util.*; class P { List s; }", KEPT),
    ],
)
def test_bans(kind, name, extension, source, verdict):
    assert ruling(Rule(f"banned_{kind}", (name,)), extension, source).verdict == verdict


SUITE = """program: p
cases: [{name: a, output: 0}, {name: b, output: 1}, {name: rule, no_globals: true}]
"""


def test_rules_earn_only_for_a_program_that_builds_and_passes_something(project):
    assert verdicts(project.check(SUITE, {"p.py": "pass"}))[2] == "not-run"
    assert verdicts(project.check(SUITE, {"p.py": "("}))[2] == "build-failed"
    assert project.check(SUITE, {"p.py": "print(1)"}).score == 2
    assert grader("check", project.suite, project.work, "--case", "rule").returncode == 0


def test_a_doubtful_rule_costs_nothing_and_is_listed(project):
    project.write_suite(SUITE)
    project.enrol(
        {"ann/p.c": '#ifdef DEBUG\nint x;\n#endif\n#include <stdio.h>\nint main() { puts("1"); }'}
    )
    done = project.grade()
    assert (done.returncode, project.scores()) == (0, {"ann": 2})
    assert "Look at ann: The program may use the global variable `x` at p.c line 2" in done.stdout
