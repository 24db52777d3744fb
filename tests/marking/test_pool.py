"""Many judges: on this machine's cores, and on a Dask cluster."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from helpers import COURSE, ROOT, answers, course, grade, variant, write_class

from autograder.core.records import File, Work
from autograder.marking.hand_ins import mark_hand_ins
from benchmarks.classes import make_class

pytestmark = pytest.mark.xdist_group("pool")
STUDENTS = {
    student: {f"{id}.py": text for id, text in hand_in.items()}
    for student, hand_in in make_class(COURSE, COURSE.units[0], 75, seed=1)[0].items()
}
OPTIONS = ("--unit", "hello", "--no-search")
LOOP = {"readout.py": variant("readout", "while True:\n    pass")}


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pool")
    return folder / "class", grade(folder, STUDENTS, *OPTIONS)


def start(*args, **options):
    command = [sys.executable, "-P", "-m", "autograder", "grade", *OPTIONS, *map(str, args)]
    return psutil.Popen(
        command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, **options
    )


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def running(process):
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.slow
def test_runaways_and_a_busy_machine_change_no_other_mark(alone, tmp_path):
    bodies = (
        "while True:\n    pass",
        "import os\nos.abort()",
        "hoard = []\nwhile True:\n    hoard.append(np.ones(10**7))",
    )
    runaways = {
        f"runaway{n}": {"readout.py": variant("readout", f"{bodies[n % 3]}  # {n}")} for n in range(9)
    }
    busy = [
        subprocess.Popen([sys.executable, "-c", "import time\nwhile time.process_time() < 60: pass"])
        for _ in range(2)
    ]
    try:
        results = grade(tmp_path, STUDENTS | runaways, *OPTIONS)
    finally:
        for process in busy:
            process.kill()
            process.wait()
    assert {student: results[student] for student in STUDENTS} == alone[1]


def test_the_judges_and_their_workers_give_way_to_other_commands(tmp_path):
    run = start(write_class(tmp_path / "class", {"ann": LOOP}), "--out", tmp_path / "marks")

    def busiest():
        with suppress(psutil.Error):
            family = run.children(recursive=True)
            forks = [each for each in family if each.ppid() != run.pid]
            looping = [each for each in forks if "warm_parent" in str(each.cmdline())]
            if any(each.cpu_times().user > 0.3 for each in looping):
                return [each.nice() for each in forks]

    niceness = wait_for(busiest)
    assert run.wait(120) == 0 and min(niceness) >= 5


@pytest.mark.slow
def test_a_head_start_before_tensorflow_changes_no_mark(monkeypatch):
    unit = COURSE.unit("scan")
    texts = answers("scan", combine_steps=variant("combine_steps", "return None"))
    work = Work({name.removesuffix(".py"): File(name, text.encode()) for name, text in texts.items()})
    monkeypatch.setattr("autograder.marking.hand_ins.HEAD_START", 1)
    marks = dict(mark_hand_ins(COURSE, [unit], [("early", work), ("late", work)], processes=1))
    assert list(marks["early"].items()) == list(marks["late"].items())
    assert list(marks["early"]) == [exercise.id for exercise in unit.exercises]
    assert [name for name, verdict in marks["early"].items() if verdict.status != "passed"] == [
        "combine_steps"
    ]


@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_an_interrupted_run_leaves_no_process_or_folder(tmp_path, how):
    students = {f"s{n}": {"readout.py": LOOP["readout.py"] + f"# {n}"} for n in range(40)}
    (scratch := tmp_path / "tmp").mkdir()
    environment = os.environ | {"TMPDIR": str(scratch)}
    run = start(
        write_class(tmp_path / "class", students),
        "--out",
        tmp_path / "marks",
        env=environment,
        start_new_session=True,
    )

    def looping():
        with suppress(psutil.Error):
            family = run.children(recursive=True)
            forks = [
                each for each in family if each.ppid() != run.pid and "warm_parent" in str(each.cmdline())
            ]
            return any(each.cpu_times().user > 0.3 for each in forks) and family

    family = wait_for(looping)
    if how == "ctrl-c":
        os.killpg(run.pid, signal.SIGINT)
    else:
        run.kill()
    assert "Traceback" not in run.communicate(timeout=60)[1]
    wait_for(lambda: not any(map(running, family)) and not list(scratch.iterdir()))


@pytest.mark.slow
def test_a_cluster_gives_the_same_marks_when_a_worker_is_killed(alone, tmp_path):
    from distributed import Client

    file = tmp_path / "scheduler.json"
    local = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        file,
    ]

    def dask(*args):
        environment = os.environ | {"TMPDIR": str(tmp_path)}
        return psutil.Popen(
            [sys.executable, "-m", "dask", *args, *local],
            cwd=tmp_path,
            env=environment,
            stderr=subprocess.DEVNULL,
        )

    processes = [
        dask("scheduler", "--port", "0"),
        *(dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)),
    ]
    try:
        with Client(scheduler_file=file, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            run = start(alone[0], "--out", tmp_path / "marks", "--scheduler", client.scheduler.address)

            def busy():
                done = client.run(lambda dask_worker: dask_worker.state.executed_count)
                return min(done.values()) >= 4 or run.poll() is not None

            wait_for(busy)
            assert run.poll() is None, run.stderr.read()
            processes[1].kill()
            assert run.wait(120) == 0, run.stderr.read()
            wait_for(lambda: not processes[2].children())
            wait_for(lambda: len(list(tmp_path.glob("course-*/solutions"))) == 1)  # the killed worker's
    finally:
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
            process.wait()
    results = json.loads((tmp_path / "marks/results.json").read_text())["students"]
    assert {student: each["exercises"] for student, each in results.items()} == alone[1]


def test_a_mistyped_scheduler_gets_one_line(alone, tmp_path):
    done = course("grade", alone[0], "--out", tmp_path, "--scheduler", "nonsense://127.0.0.1:1")
    assert done.returncode == 2 and "No Dask scheduler" in done.stderr and "Traceback" not in done.stderr
