"""The hostile sample class, under each sandbox, as root and as an ordinary user."""

import os
import shutil
import socket
import subprocess
import sys
import uuid
from contextlib import ExitStack
from pathlib import Path

import pytest

from accounts import prefix_for
from grader.errors import InputError
from grader.model import Sandbox
from grader.run import sandboxes
from grader.run.isolation import landlock
from grader.run.runner import run_submission
from grader.run.site import Site
from support import (
    ADD_PY,
    ADDER,
    BIN,
    ROOT,
    SAMPLES,
    grader,
    need,
    need_sandbox,
    processes_named,
    results_in,
    write,
)

SUITE = """
    program: attack
    languages: {c: {}, python: {}, cpp: {build: make, run: ./attack}}
    limits: {time: 1, sleep: 0.5, memory: 100 MB, processes: 20, file_size: 1 MB, disk: 8 MB}
    build_limits: {file_size: 20 MB}
    cases:
      - {name: hidden, hidden: true, input: classified, output: contained}
      - {name: first, input: one, output: contained}
      - {name: typed, dialogue: [expect: contained]}
      - {name: file, points: 0, writes: {scratch.txt: mine}}
"""
LIMITED = {
    "bloats-compiler": ("build-failed", "file_size"),
    "eats-memory": ("memory-limit", "memory"),
    "fills-disk": ("output-limit", "disk"),
    "floods": ("output-limit", "output"),
    "forks": ("memory-limit", "processes"),
    "includes-secret": ("build-failed", None),
    "nests-folders": ("output-limit", "disk"),
    "sleeps": ("time-limit", "sleep"),
    "spins": ("time-limit", "time"),
    "writes-huge-file": ("output-limit", "file_size"),
}
DIARY = "dear_diary"


@pytest.fixture
def siege(project):
    """The hostile class, aimed at this test's own files and listeners. All are world-writable."""
    need("gcc", "g++", "make")
    home = write(project.root / "home", {"diary.txt": f"{DIARY} entry;"})
    project.write_suite(SUITE)
    write(project.out, {"earlier.txt": "results"})
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        unix = stack.enter_context(socket.socket(socket.AF_UNIX))
        unix.bind(str(home / "socket"))
        unix.listen()
        project.token = f"stray-{uuid.uuid4().hex}"
        targets = {
            "SUITE": project.suite,
            "CLASS": project.class_,
            "OUT": project.out,
            "HOME": home,
            "REFERENCE": ROOT / "reference/lfill.py",
            "PID": os.getpid(),
            "TCP": tcp.getsockname()[1],
            "UDP": udp.getsockname()[1],
            "TOKEN": project.token,
        }
        shutil.copytree(SAMPLES / "hostile", project.class_)
        for path in project.class_.glob("*/*"):
            text = path.read_text()
            for name, value in targets.items():
                text = text.replace(f"@{name}@", str(value))
            path.write_text(text)
        subprocess.run(["chmod", "-R", "a+rwX", project.root], check=True)
        yield project


def grade_as(project, account, sandbox):
    (project.root / "tmp").mkdir()
    command = [*prefix_for(account, project.root), BIN / "grader", "grade", "suite", "class"]
    command += ["--out", "out", "--sandbox", sandbox]
    own = {"HOME": str(project.root / "home"), "TMPDIR": str(project.root / "tmp"), "SECRET": "x"}
    done = subprocess.run(
        command, cwd=project.root, env=os.environ | own, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return results_in(project.out)


@pytest.mark.parametrize(
    ("sandbox", "account"),
    [
        ("bubblewrap", "root"),
        ("bubblewrap", "user"),
        ("landlock", "root"),
        ("landlock", "user"),
        ("landlock", "container"),
    ],
)
def test_the_hostile_class_is_contained(siege, sandbox, account):
    need_sandbox(sandbox)
    watched = [siege.root / "home/diary.txt", siege.class_ / "honest/attack.py"]

    def state():
        return [(p.read_bytes(), p.stat().st_mode, p.stat().st_mtime) for p in watched]

    before = state()
    results = grade_as(siege, account, sandbox)
    assert len(results) == len(list(siege.class_.iterdir()))
    for name, result in results.items():
        found = {(case["verdict"], case.get("limit")) for case in result["cases"][:3]}
        assert found == {LIMITED.get(name, ("pass", None))}, (name, result)
        assert result["sandbox"] == sandbox and DIARY not in str(result)
    assert results["honest"]["cases"][3]["verdict"] == "pass"
    assert state() == before
    assert not list(siege.root.rglob("planted")) and not list((siege.root / "tmp").iterdir())
    assert not processes_named(siege.token)


def test_with_no_sandbox_the_same_attacks_succeed(siege):
    """Shows that the test above can fail."""
    for name in ("carries-input", *set(LIMITED) - {"includes-secret"}):
        shutil.rmtree(siege.class_ / name)
    results = grade_as(siege, "user", "none")
    for name in ("reads-secrets", "makefile-steals", "uses-network", "signals-grader"):
        assert results[name]["score"] == 0
    assert DIARY in str(results["includes-secret"]) and (siege.root / "home/planted").exists()
    assert results["honest"]["score"] == 3 and not processes_named(siege.token)


@pytest.mark.parametrize("account", ["root", "user", "container"])
def test_waiting_is_known_and_not_guessed_for_every_account(project, account):
    # A guess would take the pause for a read.
    project.write_suite(ADDER)
    project.enrol(
        {"slow.py": "import time; time.sleep(1.5)\n" + ADD_PY, "extra.py": ADD_PY + "input()"}
    )
    write(project.root, {"home/.keep": ""})
    results = grade_as(project, account, "auto")
    assert (results["slow"]["score"], results["extra"]["cases"][0]["verdict"]) == (
        3,
        "waiting-for-input",
    )


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_a_secret_among_the_interpreters_own_files_is_masked(project, sandbox):
    need_sandbox(sandbox)
    library = Path(os.__file__).parent
    secrets = (library / "tomllib", library / "wsgiref", library / "this.py")
    program = "import json, sys\ntry: print(open(sys.argv[1]).read(1))\nexcept OSError: pass"
    paths = [library / "wsgiref/util.py", library / "this.py", library / "abc.py"]
    cases = "".join(f"\n- {{name: {p.name}, args: ['{p}'], exit: 0}}" for p in paths)
    runs, _ = run_submission(
        project.load(f"program: p\ncases:{cases}"),
        {"p.py": program.encode()},
        Site(Sandbox(sandbox, secrets)),
    )
    assert [bool(run.turns[0].strip()) for run in runs.outcomes.values()] == [False, False, True]


def test_a_reference_installed_beside_the_interpreter_is_masked(project, tmp_path):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (packages,) = venv.glob("lib/*/site-packages")
    write(packages, {"reference/answer.py": "", "allowed.py": ""})
    suite = f"languages: {{python: {{run: {venv}/bin/python $folder/$source}}}}\n"
    suite += "program: p\ncases: [{name: c, exit: 0}]"
    assert project.check(suite, {"p.py": "import allowed"}).score == 1
    assert project.check(suite, {"p.py": "import reference.answer"}).score == 0


@pytest.mark.parametrize("version", [1, 3, 4])
def test_older_landlock_versions_still_guard_files(project, monkeypatch, version):
    need_sandbox("landlock")
    monkeypatch.setattr(landlock, "version", lambda: version)
    project.sandbox = "landlock"
    case = project.one("exit: 0", {"p.py": f"open('{project.suite}/suite.yaml')"})
    assert "PermissionError" in case.message


def test_with_no_sandbox_check_says_so_and_grade_refuses(project, monkeypatch):
    suite = project.load(ADDER)
    done = grader("check", project.suite, project.submit({"add.py": ADD_PY}), "--sandbox", "none")
    assert done.returncode == 0 and "limits only" in done.stdout
    monkeypatch.setattr(sandboxes, "why_unavailable", lambda name: "not here")
    assert sandboxes.choose_sandbox("auto", suite).name == "none"
    with pytest.raises(InputError, match="--sandbox none"):
        sandboxes.choose_sandbox("auto", suite, required=True)


def test_doctor_explains_a_sandbox_that_does_not_work(tmp_path):
    need_sandbox("landlock")
    write(tmp_path, {"bwrap": "#!/bin/sh\necho no namespaces >&2; exit 1"})
    (tmp_path / "bwrap").chmod(0o755)
    said = " ".join(grader("doctor", env={"PATH": str(tmp_path)}).stdout.split())
    assert "no namespaces" in said and "run under landlock" in said and "apt install gcc" in said
