"""What the tests share."""

import csv
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import textwrap
import time
import zipfile
from pathlib import Path

import psutil
import pytest

from grader.batch.ledger import make_ledger
from grader.batch.single import check_path
from grader.course.policy import Policy
from grader.course.standing import standing_of
from grader.intake.classes import Class
from grader.model import Submission
from grader.report.summary import summarise
from grader.run.sandboxes import why_unavailable
from grader.suite.load import load

ROOT = Path(__file__).resolve().parents[1]
BIN = Path(sys.executable).parent
SAMPLES = ROOT / "submissions"

ADDER = """
    program: add
    cases:
      - name: asks
        points: 2
        dialogue:
          - expect: "First: "
          - send: 2
          - expect: "Second: "
          - send: 3
          - expect: "Sum: 5"
      - name: secrets
        hidden: true
        cases:
          - name: forty-one and one
            dialogue: [send: 41, send: 1, expect: "Sum: 42"]
"""
ADD_PY = 'print("Sum:", int(input("First: ")) + int(input("Second: ")))\n'


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"needs ../shared/{name}")
    return path


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"needs {program}")


def need_for(names):
    for suffix, compiler in {".c": "gcc", ".cpp": "g++", ".java": "javac"}.items():
        if any(str(name).lower().endswith(suffix) for name in names):
            need(compiler)


def run(program, *args, env=None, **options):
    if "input" not in options:
        options["stdin"] = subprocess.DEVNULL
    done = subprocess.run(
        [BIN / program, *map(str, args)],
        capture_output=True,
        text=True,
        errors="replace",
        timeout=900,
        env=os.environ | (env or {}),
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def grader(*args, **options):
    return run("grader", *args, **options)


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)
    return folder


def need_sandbox(name):
    if name != "none" and (reason := why_unavailable(name)):
        pytest.skip(f"needs {name}: {reason}")


def check(suite, path, sandbox="auto"):
    return check_path(suite, path, sandbox)


def results_in(out):
    return {path.stem: json.loads(path.read_text()) for path in (out / "results").glob("*.json")}


def verdicts(result):
    return [case.verdict.value for case in result.cases]


class Project:
    """A suite, a submission and a class in a temporary folder."""

    def __init__(self, root):
        self.root = root
        self.sandbox = "auto"
        self.suite, self.work, self.class_, self.out = (
            root / name for name in ("suite", "work", "class", "out")
        )

    def write_suite(self, text, **others):
        """`checkers_py=...` also writes checkers.py."""
        files = {".".join(name.rsplit("_", 1)): content for name, content in others.items()}
        return write(self.suite, {"suite.yaml": text, **files})

    def load(self, text, **others):
        return load(self.write_suite(text, **others))

    def submit(self, files):
        need_for(files)
        shutil.rmtree(self.work, ignore_errors=True)
        self.work.mkdir()
        return write(self.work, files)

    def check(self, text, files, **others):
        return check(self.load(text, **others), self.submit(files), self.sandbox)

    def one(self, case, files, **others):
        """Judges one case, given as the inside of a YAML flow mapping."""
        (result,) = self.check(f"program: p\ncases:\n- {{name: c, {case}}}", files, **others).cases
        return result

    def enrol(self, files):
        need_for(files)
        return write(self.class_, files)

    def grade(self, *options, **keywords):
        return grader("grade", self.suite, self.class_, "--out", self.out, *options, **keywords)

    def scores(self):
        return {name: result["score"] for name, result in results_in(self.out).items()}


def processes_named(token):
    return [p for p in psutil.process_iter(["cmdline"]) if token in (p.info["cmdline"] or ())]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def hear_ctrl_c():
    """Tests that run in the background inherit an ignored Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def class_of(suite, results):
    summaries = [
        summarise(r, standing_of(Submission(r.id, ()), r.score, "v", Policy())) for r in results
    ]
    standings = [summary.standing for summary in summaries]
    return make_ledger(suite, Class("plain", [], []), Policy(), standings, None), summaries


def zipped(files, **options):
    """A name may be a ZipInfo."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, **options) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def table(path):
    return list(csv.DictReader(path.read_text().splitlines()))
