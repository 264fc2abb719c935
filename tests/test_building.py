import pytest

from support import grader, need, verdicts, write

HI = "program: hello\ncases: [{name: c, output: hi}]\n"
MAIN_C = '#include <stdio.h>\nint main(void) { puts("hi"); }\n'
USES_HELPER = "#include <stdio.h>\nconst char *word(void);\nint main(void) { puts(word()); }\n"
HELPER = 'const char *word(void) { return "hi"; }\n'
JAVA = "public class %s { public static void main(String[] a) { System.out.println(%s); } }"


@pytest.mark.parametrize(
    "files",
    [
        {"a/b/HELLO.C": MAIN_C},
        {"hello.c": USES_HELPER, "word.c": "/* int main() {} */" + HELPER, "test.c": MAIN_C},
        {"hello.c": USES_HELPER, "lib/word.c": HELPER},
        {
            "hello.c": USES_HELPER,
            "word.c": HELPER + "#if 0\nint main(void) { return 0; }\n#endif\n",
        },
        {"hello.c": '#include "word.c"\n' + USES_HELPER, "word.c": HELPER},
        {"hello.c": HELPER, "main.c": USES_HELPER},
        {"hello.c": MAIN_C, "notes.c": "not C at all"},
        {"hello.c": MAIN_C, "old/hello.c": "an earlier draft"},
        {"hello.c": MAIN_C.encode("utf-16")},
        {"hello.c": USES_HELPER, "-o word.c": HELPER},
        {"hello.py": "import word", "word.py": "print('hi')"},
        {"hello.py": "# café\nprint('hi')".encode("cp1252")},
        {"hello.java": (JAVA % ("Hello", '"hi"')).encode("utf-8-sig")},
        {
            "Hello.java": JAVA % ("Hello", "Word.HI"),
            "Word.java": 'class Word { static String HI = "hi"; }',
            "HelloTest.java": "import org.junit.Test; class HelloTest {}",
        },
    ],
    ids=lambda files: "+".join(files),
)
def test_submissions_as_students_hand_them_in(project, files):
    assert verdicts(project.check(HI, files)) == ["pass"]


def test_the_only_source_is_used_and_that_is_said(project):
    result = project.check(HI, {"alice.java": JAVA % ("Hello", '"hi"'), "notes.txt": ""})
    assert result.score == 1 and "`alice.java`" in result.notes[0]


def test_no_guess_is_made_between_sources(project):
    assert verdicts(project.check(HI, {"a.c": MAIN_C, "b.c": MAIN_C})) == ["missing-file"]
    result = project.check(HI, {"hello.c": MAIN_C, "hello.py": "print('ho')"})
    assert (verdicts(result), result.score) == (["needs-review"], None)


def test_each_group_can_have_its_own_program(project):
    suite = "cases: [{name: a, program: one, output: 1}, {name: b, program: two, output: 2}]"
    assert project.check(suite, {"one.py": "print(1)", "two.py": "print(2)"}).score == 2
    assert verdicts(project.check(suite, {"one.py": "print(1)"})) == ["pass", "missing-file"]


def test_a_suite_restricts_overrides_and_extends_the_languages(project):
    assert verdicts(project.check(HI + "languages: [c]", {"hello.py": "print('hi')"})) == [
        "missing-file"
    ]
    flagged = HI + """languages: {c: {flags: ['-DWORD="hi"']}}"""
    assert project.check(flagged, {"hello.c": MAIN_C.replace('"hi"', "WORD")}).score == 1
    shell = HI + "languages: {shell: {extensions: [.sh], run: sh $folder/$source}}"
    assert project.check(shell, {"hello.sh": "echo hi"}).score == 1


def test_make_ignores_a_stale_binary(project):
    need("make")
    files = {
        "Makefile": b"hello: src/hello.c\n\tgcc -o hello src/hello.c\n",
        "src/hello.c": MAIN_C,
        "hello": b"\xcf\xfa\xed\xfe built on a Mac",
    }
    assert project.check(HI + "languages: {c: {build: make, run: ./hello}}", files).score == 1
    (case,) = project.check(HI + "languages: {c: {build: make, run: ./other}}", files).cases
    assert case.verdict == "build-failed" and "`other`" in case.message


def test_instructor_files_are_laid_over_the_students(project):
    files = {"sub/hello.c": HELPER, "sub/driver.c": MAIN_C.replace("hi", "cheat")}
    assert project.check(HI + "overlay: [driver.c]", files, driver_c=USES_HELPER).score == 1


@pytest.mark.parametrize(
    ("name", "source", "shown"),
    [
        ("Hello.CPP", "int f() {}\nint main() { return x; }", "Hello.CPP:2:"),
        ("hello.c", USES_HELPER, "undefined reference to `word'"),
        ("hello.py", "print('hi'", "line 1"),
        ("hello.java", JAVA % ("Hello", "x"), "hello.java:1: error"),
    ],
)
def test_a_failed_build_shows_its_first_error(project, name, source, shown):
    (case,) = project.check(HI, {name: source}).cases
    assert case.verdict == "build-failed" and shown in case.evidence.log
    assert "warning" not in case.evidence.log and "/tmp" not in case.evidence.log


def test_a_missing_or_broken_compiler_is_our_error(project, tmp_path):
    arguments = ("check", project.write_suite(HI), project.submit({"hello.c": MAIN_C}))
    missing = grader(*arguments, env={"PATH": str(tmp_path / "tools/bin")})
    assert missing.returncode == 3 and "`gcc` is not installed" in missing.stdout
    write(tmp_path, {"tools/bin/gcc": "#!/bin/sh\necho no cc1; exit 1"})
    (tmp_path / "tools/bin/gcc").chmod(0o755)
    broken = grader(*arguments, env={"PATH": str(tmp_path / "tools/bin")})
    assert broken.returncode == 3 and "cannot build even" in broken.stdout
