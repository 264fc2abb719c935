import csv
import json

import pexpect
import pytest
from lxml import etree

from support import ADD_PY, ADDER, BIN, grader, shared


def test_check_exit_statuses(project):
    suite = project.write_suite(ADDER + "      - {name: advice, points: 0, output: never}\n")
    right = project.submit({"add.py": ADD_PY})
    assert grader("check", suite, right).returncode == 0
    assert grader("check", suite, right, "--case", "nothing").returncode == 2
    assert grader("check", suite, "no-such-file.py").returncode == 2
    assert grader("check", "no-such-suite", right).returncode == 2
    assert grader("check", suite).returncode == 2
    wrong = grader("check", suite, project.submit({"add.py": ADD_PY.replace("+", "*")}))
    assert wrong.returncode == 1
    assert "│ First: «2»" in wrong.stdout and "! │ Sum: 5" in wrong.stdout
    assert wrong.stdout.endswith("Score: 0 / 3\n")


def test_a_hidden_case_is_only_a_number_with_its_points(project, tmp_path):
    files = [tmp_path / "result.json", tmp_path / "result.xml"]
    command = [
        "check",
        project.write_suite(ADDER),
        project.submit({"add.py": "1 / (int(input()) - 41)"}),
    ]
    command += ["--json", files[0], "--junit", files[1]]
    for text in [
        grader(*command).stdout.replace(str(tmp_path), ""),
        *(f.read_text() for f in files),
    ]:
        assert not any(secret in text for secret in ("forty", "secrets", "«41»", "Zero", "crash"))
    assert json.loads(files[0].read_text())["cases"][1]["name"] == "case 2"
    assert "forty-one" in grader(*command, "--show-hidden").stdout


def test_grade_writes_scores_json_and_valid_junit(project):
    schema = etree.XMLSchema(file=str(shared("junit-10.xsd")))
    project.write_suite(
        ADDER + "      - {name: v1.0, cases: [{name: advice, points: 0, output: never}]}"
    )
    project.enrol(
        {
            "007.py": ADD_PY,
            "=cmd/add.py": r"import os; os.write(1, b'\xff\0\x1b[31m]]><x>\xef\xbf\xbe')",
            "twin.py": ADD_PY,
            "Twin/add.py": ADD_PY,
        }
    )
    assert project.grade().returncode == 3
    rows = list(csv.reader((project.out / "scores.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:3] for row in rows] == [
        ["id", "score", "max_score"],
        ["007", "3", "3"],
        ["'=cmd", "0", "3"],
        ["Twin", "", "3"],
    ]
    reports = {path.stem: etree.parse(path) for path in (project.out / "junit").iterdir()}
    for report in reports.values():
        schema.assertValid(report)
    kinds = {
        name: [len(report.findall(f".//{kind}")) for kind in ("failure", "error", "skipped")]
        for name, report in reports.items()
    }
    assert kinds == {"007": [0, 0, 1], "=cmd": [2, 0, 1], "Twin": [0, 2, 1]}
    assert reports["007"].find(".//system-out").text == "Points: 2 / 2"
    assert r"\xff\x00\x1b[31m]]><x>\ufffe" in reports["=cmd"].find(".//failure").text
    assert all(case.get("classname").count(".") == 1 for case in reports["007"].iter("testcase"))


@pytest.mark.parametrize("on_terminal", [True, False])
def test_the_progress_bar_is_for_terminals_only(project, on_terminal):
    project.write_suite(ADDER)
    project.enrol({"a.py": ADD_PY, "b.py": ADD_PY})
    if on_terminal:
        assert b"2/2" in pexpect.run(f"{BIN}/grader grade suite class --out out", cwd=project.root)
    else:
        assert "\r" not in project.grade().stderr
