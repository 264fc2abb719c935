"""Real programs on a real terminal."""

import json

import pytest

from grader.run import processes
from support import ADD_PY, ADDER, verdicts

C = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"


def c_adder(wait="", headers="", start=""):
    return f"""{C}{headers}
static int ask(const char *prompt) {{
    char line[20] = "";
    printf("%s", prompt); fflush(stdout); {wait};
    return read(0, line, 19) > 0 ? atoi(line) : 0;
}}
int main(void) {{ {start}; int a = ask("First: "); printf("Sum: %d\\n", a + ask("Second: ")); }}
"""


EPOLL = (
    "int e = epoll_create(1); struct epoll_event v = {EPOLLIN}; epoll_ctl(e, EPOLL_CTL_ADD, 0, &v);"
)
READERS = {
    "read": {"add.c": c_adder()},
    "slow start": {"add.c": c_adder(start="usleep(300000)")},
    "select": {"add.c": c_adder("fd_set s; FD_ZERO(&s); FD_SET(0, &s); select(1, &s, 0, 0, 0)")},
    "poll": {
        "add.c": c_adder("struct pollfd p = {0, POLLIN}; poll(&p, 1, -1)", "#include <poll.h>")
    },
    "epoll": {"add.c": c_adder(EPOLL + "epoll_wait(e, &v, 1, -1)", "#include <sys/epoll.h>")},
    "timed epoll": {
        "add.c": c_adder(EPOLL + "while (epoll_wait(e, &v, 1, 9000) < 1)", "#include <sys/epoll.h>")
    },
    "non-dumpable": {"add.c": c_adder("", "#include <sys/prctl.h>", "prctl(PR_SET_DUMPABLE, 0)")},
    "in a child": {"add.c": c_adder("", "#include <sys/wait.h>", "if (fork()) return !wait(0)")},
    "input": {"add.py": ADD_PY},
    "readline": {"add.py": "import readline\n" + ADD_PY},
    "in a thread": {
        "add.py": f"import threading\nthreading.Thread(target=lambda: {ADD_PY}).start()"
    },
    "scanner": {
        "Add.java": """public class Add { public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            System.out.print("First: "); int a = in.nextInt();
            System.out.print("Second: "); System.out.println("Sum: " + (a + in.nextInt())); } }"""
    },
}


@pytest.fixture(params=["kernel", "fallback"])
def detection(request, monkeypatch):
    """The fallback is what a machine without /proc gets."""
    if request.param == "fallback":
        monkeypatch.setattr(processes, "HAS_PROC", False)


@pytest.mark.parametrize("style", READERS)
def test_every_way_of_reading_is_recognised(project, style, detection):
    assert verdicts(project.check(ADDER, READERS[style])) == ["pass", "pass"]


def test_a_pause_inside_a_prompt_is_not_taken_for_waiting(project):
    slow = c_adder(wait='usleep(200000); printf(" "); fflush(stdout)')
    assert verdicts(project.check(ADDER, {"add.c": slow})) == ["pass", "pass"]


def test_a_misspelt_prompt_derails_nothing_else(project, detection):
    result = project.check(ADDER, {"add.py": ADD_PY.replace("First", "Frist")})
    assert verdicts(result) == ["wrong-output", "pass"]


def test_one_read_too_many_is_not_a_time_limit(project, detection):
    result = project.check(ADDER, {"add.py": ADD_PY + "input()"})
    assert verdicts(result) == ["waiting-for-input"] * 2


def test_ending_before_a_send(project, detection):
    assert verdicts(project.check(ADDER, {"add.py": "input('First: ')"})) == ["ended-early"] * 2


@pytest.mark.parametrize(
    "afterwards", ["input()", "while True: pass", "__import__('time').sleep(9)"]
)
def test_an_ignored_ending_stops_the_program(project, afterwards):
    case = project.one(
        "ending: ignore, dialogue: [expect: hi]", {"p.py": f"print('hi')\n{afterwards}"}
    )
    assert case.verdict == "pass"


ECHO = {"p.py": "import sys\nprint(ascii(sys.stdin.buffer.readline()))"}


@pytest.mark.parametrize("length", [0, 1000, 1001, 2000, 4095, 4096, 100_000])
def test_a_long_line_arrives_whole(project, length):
    line = "x" * length
    steps = json.dumps([{"send": line}, {"expect": ascii(f"{line}\n".encode())}])
    assert project.one(f"dialogue: {steps}", ECHO).verdict == "pass"


def test_control_keys_are_just_bytes(project):
    line = "a\x03\x13\x11\x15\x17\x16\x1a\x1c\x7f\x08\r\x00b"
    steps = json.dumps([{"send": line}, {"expect": ascii(f"{line}\n".encode())}]).replace(
        "\x7f", r"\x7f"
    )
    assert project.one(f"dialogue: {steps}", ECHO).verdict == "pass"


@pytest.mark.parametrize("typed", [True, False])
def test_large_input_flows_while_the_program_prints(project, typed):
    text = json.dumps("".join(f"line {n}\n" for n in range(20_000)))
    case = f"input: {text}, output: {text}"
    if typed:
        case = f"dialogue: [send: {text}, expect: {text}, eof: true]"
    cat = C + "int main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }"
    assert project.one(case, {"p.c": cat}).verdict == "pass"


def test_end_of_input_holds_for_every_further_read(project):
    program = "import os\nprint([os.read(0, 9) for _ in range(4)])"
    steps = """[send: a, eof: true, expect: "[b'a\\\\n', b'', b'', b'']"]"""
    assert project.one(f"dialogue: {steps}", {"p.py": program}).verdict == "pass"
    endless = {"p.py": "import os\nwhile True: os.read(0, 9)"}
    assert project.one(f"dialogue: {steps}", endless).verdict == "waiting-for-input"


def test_a_dialogue_sees_both_streams_in_order_and_output_only_one(project):
    program = {"p.py": "import os\nos.write(1, b'a\\n'); os.write(2, b'b\\n'); os.write(1, b'c')"}
    exact = "compare: {blank_lines: exact}"
    assert project.one(rf'{exact}, dialogue: [expect: "a\nb\nc"]', program).verdict == "pass"
    assert project.one(r'output: "a\nc", error: b', program).verdict == "pass"
    assert "standard error" in project.one("error: x", program).message


def test_no_output_is_lost_at_exit(project):
    suite = "program: p\ncases:\n"
    suite += "- {name: $i, for: {i: 1..300}, dialogue: [expect: {pattern: 'x{9000}'}]}"
    program = C + "int main(void) { for (int i = 0; i < 9000; i++) putchar('x'); }"
    assert project.check(suite, {"p.c": program}).score == 300


def test_the_program_has_a_controlling_terminal(project):
    program = "print(open('/dev/tty').readline(), open('/dev/stdin').readline())"
    steps = r'[send: a, send: b, expect: "a\n b"]'
    assert project.one(f"dialogue: {steps}", {"p.py": program}).verdict == "pass"


def test_exit_statuses_and_crashes(project):
    fails = {"p.py": "print('hi'); exit(3)"}
    assert project.one("output: hi", fails).verdict == "pass"
    assert project.one("output: hi, exit: 0", fails).verdict == "wrong-exit"
    assert project.one("output: hi", {"p.py": "print('hi'); 1 / 0"}).verdict == "crash"
    aborts = C + 'int main(void) { puts("hi"); fflush(stdout); abort(); }'
    assert project.one("output: hi", {"p.c": aborts}).verdict == "crash"


def test_files_given_and_written(project):
    case = "files: {data/in.txt: abc}, writes: {out.txt: ABC}"
    upper = "open('out.txt', 'w').write(open('data/in.txt').read().upper())"
    assert project.one(case, {"p.py": upper}).verdict == "pass"
    assert "`out.txt`" in project.one(case, {"p.py": upper.replace("upper", "lower")}).message
    assert "did not write" in project.one(case, {"p.py": "pass"}).message


def test_a_hang_in_one_case_leaves_the_others(project):
    suite = (
        "program: p\nlimits: {time: 0.5}\ncases: [{name: $i, for: {i: 1..3}, args: [$i], exit: 0}]"
    )
    result = project.check(suite, {"p.py": "import sys\nwhile sys.argv[1] == '2': pass"})
    assert verdicts(result) == ["pass", "time-limit", "pass"]
