import shutil

import pytest

from support import grader, need, need_sandbox

C = "#include <stdlib.h>\nint main(void) {\n    int *p = malloc(4);\n    %s\n}"


@pytest.mark.parametrize(
    ("line", "mode", "said"),
    [
        ("if (*p) free(p);", "true", "a value was used before it was set, at p.c line 4"),
        ("p[1] = 0;", "true", "written outside any array or object, at p.c line 4"),
        ("free(p); return *p;", "true", "used after it had been freed, at p.c line 4"),
        ("p = 0;", "leaks", "never freed, at p.c line 3"),
        ("p = 0;", "true", ""),
        ("free(p);", "leaks", ""),
    ],
)
def test_faults_are_named_with_their_line(project, line, mode, said):
    need("valgrind")
    case = project.one(f"memcheck: {mode}", {"p.c": C % line})
    assert case.verdict == ("memory-error" if said else "pass") and said in case.message


def test_it_works_under_landlock_and_in_a_dialogue(project):
    need("valgrind")
    need_sandbox("landlock")
    project.sandbox = "landlock"
    source = '#include <stdio.h>\nint main(void) { int n; getchar(); printf("%d", n); }'
    assert (
        "p.c line 2" in project.one("memcheck: true, dialogue: [send: 1]", {"p.c": source}).message
    )


def test_a_language_with_no_such_faults_passes(project):
    need("valgrind")
    assert project.one("memcheck: true", {"p.py": "pass"}).verdict == "pass"


@pytest.mark.parametrize(
    ("points", "status", "said"), [(0, 0, "SKIPPED"), (1, 2, "apt install valgrind")]
)
def test_without_valgrind(project, points, status, said):
    project.submit({"p.c": C % ""})
    tools = project.root / "tools/bin"
    tools.mkdir(parents=True)
    (tools / "gcc").symlink_to(shutil.which("gcc"))
    project.write_suite(f"program: p\ncases: [{{name: c, memcheck: true, points: {points}}}]")
    done = grader("check", project.suite, project.work, env={"PATH": str(tools)})
    assert done.returncode == status and said in done.stdout + done.stderr
