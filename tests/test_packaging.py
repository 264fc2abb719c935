import shutil
import subprocess
import sys

import pytest

from support import ROOT, SAMPLES, need, run


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_outside_the_checkout(tmp_path, source):
    need("git", "g++")
    clone = tmp_path / "clone"
    ignored = shutil.ignore_patterns(".*", "results", "dist", "__pycache__")
    shutil.copytree(ROOT, clone, ignore=ignored)
    if source == "wheel":
        call(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, clone)
        (requirement,) = tmp_path.glob("*.whl")
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        for step in (["init"], ["add", "."], [*identity, "commit", "-m", "test"]):
            call("git", *step, cwd=clone)
        requirement = f"git+file://{clone}"
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    scripts = tmp_path / "venv/bin"
    call(scripts / "pip", "install", requirement)
    shutil.rmtree(clone)
    shutil.copy(SAMPLES / "lfill/correct-cpp/pa2.cpp", tmp_path)
    done = run(scripts / "grader", "check", "lfill", "pa2.cpp", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert run(scripts / "grader", "record", "play", cwd=tmp_path).stdout == "Nothing changed.\n"
    assert run(scripts / "test_lab.sh", cwd=scripts).stdout.count("111 111 111") == 19
