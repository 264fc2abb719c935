"""A real Dask scheduler and two workers, on loopback."""

import json
import socket
import subprocess
import uuid
from contextlib import ExitStack

import psutil
import pytest

from support import ADD_PY, ADDER, BIN, grader, processes_named, results_in, wait_until

pytest.importorskip("distributed")


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:

        def dask(*words):
            command = [BIN / "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
            process = stack.enter_context(
                subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
            )
            stack.callback(process.kill)
            return process

        file = tmp_path / "scheduler.json"
        web = ("--dashboard-address", "127.0.0.1:0")
        dask("scheduler", "--port", "0", "--scheduler-file", file, *web)
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        options = ("--nthreads", "1", "--no-nanny", "--local-directory", tmp_path, *web)
        yield address, [dask("worker", address, *options) for _ in range(2)]


def test_scores_equal_a_local_run_though_a_worker_is_killed(project, cluster):
    address, workers = cluster
    token = f"slow-{uuid.uuid4().hex}"
    slow = f"import subprocess; subprocess.run(['{token}', '0.7'], executable='/bin/sleep')\n"
    project.write_suite(ADDER)
    project.enrol({f"s{n}.py": slow + ADD_PY.replace("+", "+-*"[n % 3]) for n in range(8)})
    project.enrol({"broken.c": "int main( {"})
    command = [BIN / "grader", "grade", "suite", "class", "--out", "out", "--scheduler", address]
    with subprocess.Popen(command, cwd=project.root, stdout=subprocess.PIPE, text=True) as run:
        victim = psutil.Process(workers[0].pid)
        wait_until(lambda: results_in(project.out))
        wait_until(lambda: set(processes_named(token)) & set(victim.children(recursive=True)))
        victim.kill()
        run.communicate(timeout=300)
    assert run.returncode == 0
    local = project.root / "local"
    assert grader("grade", project.suite, project.class_, "--out", local).returncode == 0
    assert results_in(project.out) == results_in(local) and len(results_in(local)) == 9
    assert "ran 0 cases" in project.grade("--scheduler", address).stdout


@pytest.mark.parametrize("address", ["nonsense://", "tcp://127.0.0.1:{port}"])
def test_an_address_where_no_scheduler_answers(project, address):
    project.write_suite(ADDER)
    project.enrol({"a.py": ADD_PY})
    with socket.create_server(("127.0.0.1", 0)) as silent:
        done = project.grade("--scheduler", address.format(port=silent.getsockname()[1]))
    assert done.returncode == 2 and "Check the address" in done.stderr
