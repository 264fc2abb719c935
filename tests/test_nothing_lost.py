import os
import signal
import subprocess
import uuid

import psutil
import pytest

from support import (
    ADD_PY,
    ADDER,
    BIN,
    check,
    hear_ctrl_c,
    need,
    need_sandbox,
    processes_named,
    verdicts,
    wait_until,
    write,
)

NAMES = ["a", "b", "c-slow", "d"]


@pytest.fixture
def start(project):
    """Starts a grading, and returns once two results are written and the third is under way."""
    project.token = f"stray-{uuid.uuid4().hex}"
    daemon = f"""import os, time
if os.fork() == 0:
    os.setsid()
    os.execv("/bin/sleep", ["{project.token}", "60"])
time.sleep(2)
"""
    project.write_suite(ADDER)
    project.enrol({f"{name}.py": daemon * ("slow" in name) + ADD_PY for name in NAMES})
    (project.root / "tmp").mkdir()
    started = []

    def begin(*options):
        command = [BIN / "grader", "grade", "suite", "class", "--out", "out", "-j", "1", *options]
        environment = os.environ | {"TMPDIR": str(project.root / "tmp")}
        started.append(
            subprocess.Popen(
                command,
                cwd=project.root,
                env=environment,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                start_new_session=True,
                preexec_fn=hear_ctrl_c,
            )
        )
        wait_until(lambda: processes_named(project.token))
        return started[-1]

    yield begin
    for process in started:
        process.kill()
        process.communicate()


def finished(project):
    return project.scores() == dict.fromkeys(NAMES, 3) and (project.out / "scores.csv").exists()


def test_ctrl_c_stops_cleanly_and_the_same_command_finishes(project, start):
    process = start()
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait() == 130 and b"Traceback" not in process.stderr.read()
    assert project.scores() == {"a": 3, "b": 3}
    assert not processes_named(project.token) and not list((project.root / "tmp").iterdir())
    assert project.grade().returncode == 0 and finished(project)


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
@pytest.mark.parametrize("kill", [os.kill, os.killpg])
def test_kill_9_leaves_no_process_and_the_same_command_finishes(project, start, sandbox, kill):
    need_sandbox(sandbox)
    kill(start("--sandbox", sandbox).pid, signal.SIGKILL)
    wait_until(lambda: not processes_named(project.token), seconds=30)
    assert project.grade("--sandbox", sandbox).returncode == 0 and finished(project)


def test_a_dead_worker_is_replaced(project, start):
    process = start()
    (worker,) = psutil.Process(process.pid).children()
    worker.kill()
    assert process.wait() == 0 and finished(project)


def test_a_job_that_always_kills_its_worker_costs_no_one_else(project):
    checker = "import os\nfrom grader.checkers import accept\n"
    checker += "def f(case, transcript): return os._exit(1) if transcript.output else accept()"
    project.write_suite("program: p\ncases: [{name: c, checker: c.f}]", c_py=checker)
    project.enrol({"fatal.py": "print(1)", "fine.py": "pass"})
    assert project.grade().returncode == 3 and project.scores() == {"fatal": None, "fine": 1}


def test_a_second_run_on_one_folder_is_refused(project, start):
    process = start()
    process.send_signal(signal.SIGSTOP)
    second = project.grade()
    process.send_signal(signal.SIGCONT)
    assert second.returncode == 2 and "another run" in second.stderr
    assert process.wait() == 0 and finished(project)


@pytest.mark.parametrize("full", ["out", "tmp"])
def test_after_a_full_disk_the_same_command_finishes(project, full):
    need("unshare", "mount")
    need_sandbox("bubblewrap")
    project.write_suite(ADDER)
    add_c = '#include <stdio.h>\nint main() { int a, b; printf("First: "); scanf("%d", &a);'
    add_c += ' printf("Second: "); scanf("%d", &b); printf("Sum: %d", a + b); }'
    project.enrol({f"s{number}.c": add_c for number in range(4)})
    grade = f"TMPDIR=$PWD/tmp {BIN}/grader grade suite class --out out >&2; echo $?"
    script = f"""mkdir out tmp; mount -t tmpfs -o size=12k none {full}; {grade}
        cat out/results/* | grep -c build-failed
        mount -o remount,size=99m {full}; {grade}; cut -d, -f2 out/scores.csv"""
    done = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script], cwd=project.root, capture_output=True, text=True
    )
    assert done.stdout.split() == ["3", "0", "0", "score", "3", "3", "3", "3"], done.stderr
    assert "Traceback" not in done.stderr


def test_other_peoples_files_in_the_output_folder_are_kept(project):
    project.write_suite(ADDER)
    project.enrol({"a.py": ADD_PY})
    write(project.out, {"scores.csv": "my own marks", "thesis.txt": "years of work"})
    assert project.grade().returncode == 2
    (project.out / "scores.csv").rename(project.out / "marks.csv")
    assert project.grade().returncode == 0
    assert (project.out / "thesis.txt").read_text() == "years of work"
    assert (project.out / "marks.csv").read_text() == "my own marks"


def test_links_pipes_and_huge_files_are_left_alone(project, tmp_path):
    work = project.submit({"add.py": ADD_PY})
    write(tmp_path, {"other/secret.py": "x"})
    (work / "link.py").symlink_to(tmp_path / "other/secret.py")
    (work / "folder").symlink_to(tmp_path / "other")
    os.mkfifo(work / "pipe.py")
    with (work / "huge.txt").open("wb") as huge:
        huge.truncate(1 << 36)
    before = sorted((p.name, p.lstat().st_mtime_ns) for p in work.iterdir())
    result = check(project.load(ADDER), work)
    assert verdicts(result) == ["pass", "pass"] and len(result.notes) == 4
    assert sorted((p.name, p.lstat().st_mtime_ns) for p in work.iterdir()) == before
