"""Marking again, being killed, running twice at once, and running out of disk."""

import os
import random
import resource
import signal
import sqlite3
import subprocess
import sys
import time
import zlib
from contextlib import closing
from functools import partial

import pytest
from classroom import replayed, work
from downloads import FULL, finals, grade, published, refusal, results, succeed
from helpers import COURSE, ROOT, answers, copy_course, course, mistake, reference, variant, write_class

from autograder import grading
from autograder.errors import CourseError
from autograder.gradebook import database
from autograder.gradebook.decisions import override

RIGHT, WRONG = answers("hello"), answers("hello", softmax=mistake("softmax", "no-keepdims"))


@pytest.fixture
def two(tmp_path):
    return write_class(tmp_path / "class", {"ada": RIGHT, "bob": WRONG}), tmp_path / "out"


def command(submissions, out, *flags):
    return [
        sys.executable,
        *flags,
        "-m",
        "autograder",
        "grade",
        submissions,
        "--unit",
        "hello",
        "--out",
        out,
        "--no-search",
    ]


def test_only_what_changed_is_marked_again(two):
    submissions, out = two
    assert "Newly marked: 2" in grade(submissions, out)
    before = {name: (out / name).stat().st_ino for name in published(out)}
    idle = subprocess.run(command(*two, "-X", "importtime"), capture_output=True, text=True, cwd=ROOT)
    assert "Newly marked: 0" in idle.stdout
    imported = {line.split()[-1] for line in idle.stderr.splitlines()}
    assert "autograder.grading" in imported and not imported & {"autograder.marking.pool", "pytest"}
    assert before == {name: (out / name).stat().st_ino for name in published(out)}

    old = finals(out)["bob"]
    (submissions / "bob/softmax.py").write_text(reference("softmax") + "# mended\n")
    said = grade(submissions, out)
    assert "Newly marked: 1" in said and f"bob: hello {old:g} -> 12 (softmax" in said and "ada:" not in said
    assert (out / "feedback/ada.html").stat().st_ino == before["feedback/ada.html"]
    assert "# mended" in (out / "feedback/bob.html").read_text()


def test_a_broken_grader_gives_no_mark_and_a_mended_one_marks_again(two, tmp_path):
    submissions, out = two
    root = copy_course(tmp_path)
    grade(submissions, out, cwd=root)
    right = finals(out)
    grader = root / "solutions/unit1_hello/graders/test_readout.py"
    text = grader.read_text()
    grader.write_text(text + '\n\ndef test_broken(student):\n    """Broken."""\n    1 / 0\n')
    for _ in range(2):
        done = course("grade", submissions, "--unit", "hello", "--out", out, cwd=root)
        assert done.returncode == 2 and "readout" in done.stderr and "Newly marked: 2" in done.stdout
    ada = results(out)["ada"]
    assert (ada["score"], ada["exercises"]["readout"]["score"], ada["exercises"]["softmax"]["score"]) == (
        None,
        None,
        2,
    )
    grader.write_text(text)
    grade(submissions, out, cwd=root)
    assert finals(out) == right


def test_a_later_download_takes_nothing_away_unless_asked(two, tmp_path):
    submissions, out = two
    grade(submissions, out)
    succeed("override", "bob", "softmax", "2", "--reason", "Regrade", "--out", out)
    later = write_class(tmp_path / "later", {"ada": {}, "cy": {}})
    for units in (["--unit", "keras"], []):
        succeed("grade", later, "--out", out, *units)
        assert finals(out) == {"ada": FULL, "bob": FULL, "cy": 0}
    assert list(results(out)["ada"]["exercises"])[5:7] == ["predict", "embedding"]
    assert "earlier marks stand" in " ".join(results(out)["bob"]["attention"])
    succeed("override", "bob", "softmax", "none", "--out", out)
    succeed("grade", later, "--out", out, "--drop-absent")
    assert finals(out) == {"ada": 0, "cy": 0} and not (out / "feedback/bob.html").exists()


@pytest.mark.slow
def test_a_run_killed_twenty_times_ends_like_one_left_alone(tmp_path, open_folder, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(open_folder))  # a run killed outright cannot tidy up
    students = {
        f"s{n}": {k: f"{v}# {n}\n" for k, v in (RIGHT if n % 3 else WRONG).items()} for n in range(30)
    }
    submissions, out = write_class(tmp_path / "class", students), tmp_path / "out"
    started = time.monotonic()
    grade(submissions, tmp_path / "alone")
    span, moments, kills = time.monotonic() - started, random.Random(5), 0
    while kills < 20:
        run = subprocess.Popen(
            command(submissions, out), cwd=ROOT, stdout=subprocess.DEVNULL, start_new_session=True
        )
        try:
            assert run.wait(moments.uniform(0, span * 0.6)) == 0
        except subprocess.TimeoutExpired:
            os.killpg(run.pid, signal.SIGKILL)
            kills += run.wait() != 0
        else:
            # Leave the next run something to be killed in the middle of.
            assert published(out) == published(tmp_path / "alone")
            out, span = tmp_path / f"out{moments.random()}", span * 0.9
    grade(submissions, out)
    assert published(out) == published(tmp_path / "alone")


def test_an_interrupted_run_keeps_the_marks_that_it_had(two):
    def interrupt(stage, done, total):
        if stage == "Marking" and done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        grading.grade(COURSE, *two, [COURSE.unit("hello")], progress=interrupt)
    assert "Newly marked: 1" in grade(*two)


def test_two_runs_at_once_leave_one_whole_result(two):
    submissions, out = two
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    runs = [subprocess.Popen(command(*two), cwd=ROOT, **pipes) for _ in range(2)]
    errors = sorted(run.communicate()[1] for run in runs)
    assert errors[0] == "" and (errors[1] == "" or "Another command is using" in errors[1])
    assert finals(out)["ada"] == FULL
    with database.run_lock(out):
        assert "Another command is using" in refusal("grade", submissions, "--out", out)


@pytest.mark.parametrize("room", [0, 3000, 9000])
def test_a_full_disk_leaves_the_last_results_whole(tmp_path, room):
    submissions = write_class(tmp_path / "class", {f"student{n}": {} for n in range(20)})
    grade(submissions, out := tmp_path / "out")
    before = published(out)
    write_class(submissions, {"newcomer": {}})

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    done = subprocess.run(
        command(submissions, out, "-B"), cwd=ROOT, preexec_fn=fill, capture_output=True, text=True
    )
    assert done.returncode == 2 and done.stderr.startswith("error: The disk is full")
    assert published(out) == before
    grade(submissions, out)
    assert "newcomer" in results(out)


def test_a_newer_store_is_left_alone(room):
    room.grade({"ada": work()})
    with closing(sqlite3.connect(room.out / "store.sqlite")) as db:
        db.execute("PRAGMA user_version = 3")
    with pytest.raises(CourseError, match="format 3"):
        room.grade({"ada": work()})


DAMAGE = {
    "junk": lambda data: b"junk" * 100,
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a hole": lambda data: data[:8192] + bytes(len(data) - 16384) + data[-8192:],
    "deleted": lambda data: None,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_refused_and_its_copy_has_every_decision(room, damage):
    room.grade({"ada": work("readout")})
    room.decide(override, "ada", "readout", "1", "Made after the last run")
    store, before = room.out / "store.sqlite", published(room.out)
    damaged = DAMAGE[damage](store.read_bytes())
    store.unlink() if damaged is None else store.write_bytes(damaged)
    with pytest.raises(CourseError, match=r"Nothing was overwritten\. `course restore"):
        room.grade({"ada": work()})
    with pytest.raises(CourseError, match="course restore"):
        room.decide(override, "ada", "readout", "2", "why")
    assert published(room.out) == before and (store.read_bytes() if store.exists() else None) == damaged

    aside = database.restore(room.out)
    assert room.certain() == {"ada": 3} and (aside and aside.read_bytes()) == damaged


def test_a_decision_and_a_reader_do_not_wait_for_a_run(room, monkeypatch):
    room.grade({"ada": work("readout"), "bob": work()})

    def meanwhile(*arguments, **options):
        for result in replayed(*arguments, **options):
            said = succeed(
                "override", "ada", "readout", "1", "--reason", "why", "--out", room.out, cwd=room.root
            )
            assert "2 -> 3" in said and finals(room.out) == room.certain() == {"ada": 3, "bob": 4}
            yield result

    monkeypatch.setattr("autograder.marking.hand_ins.mark_hand_ins", meanwhile)
    assert room.grade({"bob": work("one_hot")}).marked == 1
    assert finals(room.out) == {"ada": 3, "bob": 2}


def test_each_attempts_files_are_kept_once(room):
    room.grade({"ada": work("readout"), "bob": work("readout")})
    room.grade({"ada": work()})
    with room.open() as book:
        kept = [book.store.work(attempt.work).modules["readout"].data for attempt in book.attempts("ada")]
        assert kept == [files["readout.py"].encode() for files in (work("readout"), work())]
        texts = [zlib.decompress(data) for (data,) in book.store.db.execute("SELECT data FROM files")]
        assert sum(b"def " in text for text in texts) == 3
    room.grade({"ada": {}}, drop_absent=True)
    with room.open() as book:
        assert book.store.db.execute("SELECT count(*) FROM files").fetchone() == (0,)


def test_trusting_one_download_does_not_run_an_earlier_one_unconfined(room):
    room.grade({"ada": work()})
    assert room.grade({"bob": work("readout")}, confined=False, again=True).marked == 1


def test_the_search_comes_after_the_grades_and_goes_on_where_it_stopped(tmp_path):
    slips = {"ada": {"+ b_y": "- b_y"}, "bob": {"+ b_y": "* b_y"}}
    students = {name: {"readout.py": variant("readout", edit)} for name, edit in slips.items()}
    run = partial(grading.grade, COURSE, write_class(tmp_path / "class", students), tmp_path / "out", jobs=1)
    totals = []

    def interrupt(stage, done, total):
        if "Finding" in stage:
            totals.append(total)
            if (done, total) == (1, 2):
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(progress=interrupt)
    before = finals(tmp_path / "out")
    assert run(progress=interrupt).marked == 0 and totals == [2, 2, 1, 1]
    assert finals(tmp_path / "out") == before
    for student, result in results(tmp_path / "out").items():
        readout = result["exercises"]["readout"]
        assert "+ b_y" in readout["fix"].splitlines()[readout["lines"][0] - 1]
        assert "<mark>" in (tmp_path / f"out/feedback/{student}.html").read_text()
