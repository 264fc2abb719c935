"""pytest, the Python functions, CI jobs and Gradescope."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
import yaml
from lxml import etree

import grader as api
from support import ADD_PY, ADDER, ROOT, grader, need, run, write

WRONG_PROMPT = ADD_PY.replace("Second", "2nd")


def test_the_python_functions(project):
    project.write_suite(ADDER)
    result = api.check(project.suite, project.submit({"add.py": WRONG_PROMPT}))
    assert (result.score, [case.name for case in result.cases]) == (1, ["asks", "case 2"])
    students = api.grade(project.suite, project.enrol({"ann.py": ADD_PY}), project.out)
    assert [(student.id, student.final) for student in students] == [("ann", 3)]
    with pytest.raises(api.InputError):
        api.check(project.suite, project.work, cases=["nothing"])


def test_pytest_gives_one_test_a_case(project):
    project.write_suite(ADDER + "      - {name: advice, points: 0, output: never}")
    project.submit({"add.py": WRONG_PROMPT})

    def last_line(*options):
        return run("pytest", "suite", *options, cwd=project.root).stdout.splitlines()[-1]

    assert "1 failed, 1 passed, 1 skipped" in last_line("--submission", "work", "--junitxml=r.xml")
    report = (project.root / "r.xml").read_text()
    assert len(etree.fromstring(report.encode()).findall(".//testcase")) == 3
    assert "2nd" in report and "forty" not in report
    assert "1 passed, 2 deselected" in last_line("--submission=work", "-k", "hidden")
    assert "1 failed in" in last_line("--submission=work", "-x")
    assert "no tests ran" in last_line()


def test_without_a_submission_the_plugin_loads_nothing(tmp_path):
    test = "import sys\ndef test_light():\n"
    test += "    assert 'grader.pytest_plugin' in sys.modules and 'grader.model' not in sys.modules"
    assert run("pytest", cwd=write(tmp_path, {"test_light.py": test})).returncode == 0


@pytest.mark.parametrize(
    ("mark", "status"), [("1", 0), ("1.01", 1), ("33%", 0), ("34%", 1), ("x", 2)]
)
def test_the_pass_mark(project, mark, status):
    arguments = (project.write_suite(ADDER), project.submit({"add.py": WRONG_PROMPT}))
    assert grader("check", *arguments, "--min-score", mark).returncode == status


def test_the_workflow_passes_actionlint():
    need("actionlint")
    done = subprocess.run(
        ["actionlint", ".github/workflows/example.yml"], cwd=ROOT, capture_output=True
    )
    assert done.returncode == 0, done.stdout


def bash(script, folder, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True
    )


def test_the_github_actions_steps(project):
    project.write_suite(ADDER)
    project.submit({"add.py": r"print('::error::forged\n##[error]%0A\n```\n<img src=x>'); input()"})
    steps = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    done = bash(
        "\n".join(step.get("run", "") for step in steps),
        project.root,
        RUNNER_TEMP=project.root,
        GITHUB_ACTION_PATH=ROOT,
        GITHUB_STEP_SUMMARY=project.root / "summary.md",
        SUITE="suite",
        SUBMISSION="work",
        MIN_SCORE="50%",
    )
    assert done.returncode == 1 and (project.root / "grader-junit.xml").exists(), done.stderr
    commands = [line for line in done.stdout.splitlines() if line.lstrip().startswith("::")]
    assert [line.split("::")[1] for line in commands] == [
        "error title=asks",
        "error title=hidden/case 2",
    ]
    assert "##[" not in done.stdout
    summary = (project.root / "summary.md").read_text().splitlines()
    assert all(line.startswith("    ") for line in summary if "<img" in line or "```" in line)
    assert summary[0].endswith("0 / 3")


def test_the_gitlab_job(project):
    project.write_suite(ADDER)
    project.submit({"add.py": ADD_PY})
    job = yaml.safe_load((ROOT / "examples/gitlab-ci.yml").read_text())["grade"]
    variables = job["variables"] | {"SUITE": project.suite, "GRADER_SOURCE": ROOT}
    done = bash("\n".join(job["script"]), project.work, **variables)
    assert done.returncode == 0 and (project.work / job["artifacts"]["reports"]["junit"]).exists()


NO_SANDBOX = """
from grader.run import sandboxes
sandboxes.why_unavailable = lambda name: "as on a kernel that has none"
"""


@pytest.fixture
def autograder():
    """Gradescope's layout, in a folder that any user can enter."""
    if os.geteuid() or sys.platform != "linux":
        pytest.skip("needs root, as Gradescope gives")
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


def test_a_gradescope_bundle_unpacked_and_run(project, autograder):
    project.write_suite(ADDER + "      - {name: advice, points: 0, output: never}")
    grader("bundle", project.suite, "--gradescope", "--out", project.root / "autograder.zip")
    with zipfile.ZipFile(project.root / "autograder.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(autograder / "source")
    shutil.copy(autograder / "source/run_autograder", autograder)
    setup = bash("bash source/setup.sh", autograder)
    assert setup.returncode == 0, setup.stderr

    def results(files):
        shutil.rmtree(autograder / "submission", ignore_errors=True)
        write(autograder / "submission", files)
        done = bash("bash run_autograder", autograder)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads((autograder / "results/results.json").read_text()), done.stdout

    nosy = f"""import os
assert os.getuid()
for path in ("source/suite/suite.yaml", "results/results.json"):
    assert not os.access("{autograder}/" + path, os.R_OK)
{ADD_PY}"""
    found, _ = results({"add.py": nosy})
    assert found["score"] == 3 and "forty" not in json.dumps(found)
    assert [(test.get("score"), test["visibility"]) for test in found["tests"]] == [
        (2, "visible"),
        (1, "after_published"),
        (None, "visible"),
    ]
    found, _ = results({"add.py": "def"})
    assert found["score"] == 0 and "SyntaxError" in found["output"]
    (packages,) = autograder.glob("venv/lib/*/site-packages")
    write(packages, {"no_sandbox.py": NO_SANDBOX, "zz.pth": "import no_sandbox"})
    found, printed = results({"add.py": nosy})
    assert found["score"] == 3 and "no sandbox" in printed
