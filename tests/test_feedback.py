"""What a student reads in the terminal."""

import os
import re
import subprocess

import pexpect
import pytest

from support import ADD_PY, ADDER, BIN, SAMPLES, grader, hear_ctrl_c, need, write


def printed(project, expected, program):
    project.write_suite(
        "program: p\ncases: [{name: c, output: {file: e.txt}}]", e_txt=expected.encode()
    )
    return grader("check", project.suite, project.submit({"p.py": program})).stdout


def test_many_failures_show_one_case_a_count_and_a_map():
    need("g++")
    said = grader("check", "lfill", SAMPLES / "lfill/off-by-one", "--case", "tiling/*").stdout
    assert said.count("FAILED") == 1 and "and 7 more cases like it" in said
    assert said.count(" . . . . X . . .\n") == 8 and "tiling, width 4" not in said
    assert all(len(line) <= 80 or str(SAMPLES) in line for line in said.splitlines())


def test_the_smallest_failing_case_is_the_one_shown(project):
    suite = "program: p\ncases: [{name: n$n, for: {n: [50, 2, 9]}, args: [$n], output: x}]"
    program = "import sys; print('y' * int(sys.argv[1]))"
    assert (
        "FAILED n2 "
        in grader("check", project.write_suite(suite), project.submit({"p.py": program})).stdout
    )


def test_the_command_to_run_a_case_alone_works_when_pasted(project):
    name = "it's [a] $HOME `case` * with a name long enough to need another line!"
    suite = f'program: p\ncases: [{{name: "{name}", output: x}}, {{name: other, output: y}}]'
    work = write(project.root / "my work", {"p.py": "print('y')"})
    said = grader("check", project.write_suite(suite), work).stdout
    pasted = re.search(r"alone:\n(.*?)\n\n", said, re.DOTALL)[1]
    environment = os.environ | {"PATH": f"{BIN}:{os.environ['PATH']}"}
    again = subprocess.run(["bash", "-c", pasted], env=environment, capture_output=True, text=True)
    assert again.returncode == 1 and again.stdout.endswith("Score: 0 / 1\n")


@pytest.mark.parametrize(
    ("expected", "actual", "shown"),
    [
        ("a b", "a  b", "a ·b"),
        ("a b", "a\tb", "a→b"),
        ("a b", "a\xa0b", r"a\xa0b"),
        ("max", "m\N{CYRILLIC SMALL LETTER A}x", "U+0430, CYRILLIC SMALL LETTER A"),
        ("red", "\x1b[31mred", r"\x1b[31mred"),
        (
            "A A B\nA C B",
            "A A B\nA D B",
            "! │ A C B            │ A D B\n        ^                  ^",
        ),
        (
            "x" * 5000 + "a",
            "x" * 5000 + "b",
            "(after 4,970 characters)\n   printed │ " + "x" * 30 + "b",
        ),
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_the_difference_is_visible(project, expected, actual, shown):
    assert shown in printed(project, expected, f"print({actual!a})")


def test_a_flood_gives_a_small_report_that_shows_its_start(project):
    for lines in (100_000, 1_000_000):
        said = printed(project, "right", f"for n in range({lines}): print('w', n)")
        assert "│ w 0\n" in said and len(said) < 30_000


def test_output_cannot_command_a_ci_runner(project):
    said = printed(
        project, "x", r"print('::error::a\n##[error]b\n' + 'word ' * 7 + '::stop-commands::c')"
    )
    assert "##[" not in said and not re.search(r"^\s*::", said, re.MULTILINE)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("volatile int z = 0; return 7 / z;", "division"),
        ("std::vector<int>().at(1);", "uncaught `std::out_of_range`"),
        ("assert(1 + 1 == 3);", "failed assertion `1 + 1 == 3`"),
        ("int *volatile p = new int; delete p; delete p;", "freed memory twice"),
        ("return main() + 1;", "recursion that never ends"),
    ],
)
def test_each_kind_of_crash_has_its_own_words(project, body, said):
    source = f"#include <cassert>\n#include <vector>\nint main() {{ {body} }}"
    case = project.one("exit: 0", {"p.cpp": source})
    assert case.verdict == "crash" and said in case.message


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_is_for_terminals_that_want_it(project, no_color, coloured):
    command = f"{BIN}/grader check {project.write_suite(ADDER)} {project.submit({'add.py': ''})}"
    screen = pexpect.run(command, env=os.environ | {"NO_COLOR": no_color, "TERM": "xterm"})
    assert (b"\x1b[" in screen) == coloured


def test_watch_checks_again_on_save(project):
    arguments = [
        "check",
        str(project.write_suite(ADDER)),
        str(project.submit({"add.py": "("})),
        "--watch",
    ]
    watcher = pexpect.spawn(str(BIN / "grader"), arguments, timeout=120, preexec_fn=hear_ctrl_c)
    watcher.expect_exact("Score: 0 / 3")
    write(project.work, {"add.py": ADD_PY})
    watcher.expect_exact("Score: 3 / 3")
    watcher.expect_exact("Watching")
    watcher.sendintr()
    watcher.expect(pexpect.EOF)
    assert watcher.wait() == 130


def test_a_java_main_that_cannot_start_is_said(project):
    case = project.one(
        "output: x", {"P.java": "class P { public static int main(String[] a) { return 0; } }"}
    )
    assert case.verdict == "crash" and "Main method" in case.message
