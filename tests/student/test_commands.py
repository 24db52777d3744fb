"""A student's commands, in a copy of the course that has no solutions."""

import os
import signal
import subprocess
import sys
import zipfile

import pytest
from helpers import COURSE, answers, copy_course, course, mistake, reference, stub, variant


@pytest.fixture
def workspace(tmp_path):
    return copy_course(tmp_path, secrets=False)


def write(workspace, **texts):
    for id, text in texts.items():
        (workspace / "exercises" / COURSE.exercises[id].folder / f"{id}.py").write_text(text)


def solve(workspace, unit):
    write(workspace, **{name.removesuffix(".py"): text for name, text in answers(unit).items()})


def said(done):
    return " ".join(done.stdout.split())


def test_a_new_student_is_pointed_to_the_lesson(workspace):
    done = course("check", cwd=workspace)
    assert done.returncode == 1
    assert "lesson.md" in done.stdout and "one_hot.py" in done.stdout


@pytest.mark.parametrize("workers", ["fork", "spawn"])
def test_a_mistake_is_named_without_the_solutions(workspace, workers):
    write(workspace, softmax=mistake("softmax", "whole-array"))
    done = course("check", "Softmax.py", cwd=workspace / "exercises", env={"COURSE_WORKERS": workers})
    assert done.returncode == 1
    assert "Called softmax(" in done.stdout and "sums over the whole array" in said(done)


@pytest.mark.parametrize("workers", ["fork", "spawn"])
def test_an_endless_loop_is_stopped_at_its_line(workspace, workers):
    write(workspace, readout=variant("readout", "while True:\n    h = h + 1"))
    assert (
        "readout.py, line"
        in course("check", "readout", cwd=workspace, env={"COURSE_WORKERS": workers}).stdout
    )


def test_an_exception_shows_the_students_line_and_output(workspace):
    write(workspace, readout=variant("readout", "print('\\x1b[2Jhere')\nreturn h @ wrong_name"))
    done = course("check", "readout", cwd=workspace)
    assert "NameError" in done.stdout and "return h @ wrong_name" in done.stdout
    assert "\\x1b[2Jhere" in done.stdout


def test_a_helper_above_the_unit_is_found_and_packed_and_a_lock_file_is_not(workspace):
    (workspace / "exercises/mine.py").write_text(reference("softmax"))
    (workspace / "exercises/unit1_hello/.#softmax.py").symlink_to("nobody@nowhere")
    write(workspace, softmax="from exercises.mine import softmax", one_hot=reference("one_hot"))
    done = course("check", "softmax", cwd=workspace)
    assert done.returncode == 0 and "edit exercises/unit1_hello/rnn_step.py" in done.stdout
    course("pack", cwd=workspace)
    assert "exercises/mine.py" in zipfile.ZipFile(workspace / "hand-in.zip").namelist()


def test_a_failed_prerequisite_comes_first(workspace):
    write(workspace, rnn_step=mistake("rnn_step", "no-bias"), rnn_forward=reference("rnn_forward"))
    done = course("check", "rnn_forward", cwd=workspace)
    assert "Fix rnn_step first" in done.stdout and "edit exercises/unit1_hello/rnn_step.py" in done.stdout


def test_a_finished_unit_passes_lists_draws_and_packs(workspace):
    solve(workspace, "hello")
    done = course("check", cwd=workspace)
    assert done.returncode == 0 and "course show hello" in done.stdout and "embedding.py" in done.stdout
    assert "(6/6)" in course("list", cwd=workspace).stdout
    write(workspace, readout=mistake("readout", "no-bias"))
    assert "XX readout" in course("list", cwd=workspace).stdout
    drawn = course("show", "hello", cwd=workspace)
    assert drawn.returncode == 0 and "readout does not pass yet" in drawn.stdout
    assert (workspace / "plots/hello.png").read_bytes().startswith(b"\x89PNG")
    assert course("pack", cwd=workspace).stdout.splitlines()[1:] == [
        "Still unfinished:",
        "   XX readout",
        "   XX predict  Fix readout first.",
        f"Units not begun: {', '.join(unit.id for unit in COURSE.units[1:])}",
    ]
    assert zipfile.ZipFile(workspace / "hand-in.zip").read(
        "exercises/unit1_hello/softmax.py"
    ).decode() == reference("softmax")


def test_a_unit_that_is_not_reached_is_listed_in_one_line_unless_it_is_named(workspace):
    write(workspace, sigmoid=reference("sigmoid"))
    listed = course("list", cwd=workspace).stdout
    assert "ok sigmoid" in listed and "keras: " in listed and "build_rnn" not in listed
    listed = course("list", "keras", cwd=workspace).stdout
    assert "-- build_rnn" in listed and "sigmoid" not in listed


def test_hint_and_show_find_their_subject(workspace):
    solve(workspace, "hello")
    for name in ((), ("predict",)):
        assert course("show", *name, cwd=workspace).stdout == "The picture is in plots/hello.png\n"
    assert course("hint", cwd=workspace).stdout.startswith("embedding\n1/")
    write(workspace, readout=mistake("readout", "no-bias"))
    assert course("hint", cwd=workspace).stdout.startswith("readout\n1/")
    assert course("hint", "gates", cwd=workspace).stdout.startswith("fading_gradient\n1/")


def test_a_written_question_is_not_forgotten(workspace):
    solve(workspace, "hello")
    assert "answers.md" not in course("pack", cwd=workspace).stdout
    settings = workspace / "course.yml"
    settings.write_text(settings.read_text().replace("enabled: false", "enabled: true", 1))
    for command in ("check", "list", "pack"):
        assert "answers.md, which is not checked here: why_state\n" in course(command, cwd=workspace).stdout


def test_the_keras_unit_is_drawn_without_unit_one(workspace):
    solve(workspace, "keras")
    assert course("show", "keras", "--out", "k.svg", cwd=workspace).returncode == 0
    assert "predicts: e l l o" in (workspace / "k.svg").read_text()


def test_plain_pytest_runs_the_same_checks(workspace):
    write(workspace, softmax=mistake("softmax", "no-shift"))
    command = [sys.executable, "-m", "pytest", "-q", "exercises/unit1_hello/checks/test_softmax.py"]
    assert (
        "3 failed, 5 passed" in subprocess.run(command, cwd=workspace, capture_output=True, text=True).stdout
    )
    assert "5 of 8" in course("check", "softmax", cwd=workspace).stdout


def test_hidden_graders_run_in_a_clone_only(tmp_path):
    clone = copy_course(tmp_path / "clone")
    write(clone, softmax=reference("softmax"))
    assert "softmax  2 / 2" in course("check", "softmax", "--hidden", cwd=clone).stdout
    done = course("check", "--hidden", cwd=copy_course(tmp_path / "student", secrets=False))
    assert done.returncode == 2 and "instructor's copy" in done.stderr


def test_hints_come_one_at_a_time(workspace):
    counts = [course("hint", "readout", cwd=workspace).stdout.count("/2 ") for _ in range(3)]
    assert counts == [1, 2, 2]


def test_reset_keeps_every_version(workspace):
    for text in ("first = 1\n", "second = 2\n"):
        write(workspace, softmax=text)
        course("reset", "softmax", cwd=workspace)
    assert (workspace / "exercises/unit1_hello/softmax.py").read_text() == stub("softmax")
    assert {path.read_text() for path in (workspace / ".course/kept").iterdir()} == {
        "first = 1\n",
        "second = 2\n",
    }


def test_watch_checks_each_save_and_moves_on(workspace):
    command = [sys.executable, "-P", "-m", "autograder", "watch"]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        command, cwd=workspace, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as watch:

        def until(words):
            return any(words in line for line in watch.stdout)

        try:
            assert until("Watching")
            write(workspace, one_hot=mistake("one_hot", "transposed"))
            assert until("a column for each token") and until("Watching")
            write(workspace, one_hot=reference("one_hot"))
            assert until("edit exercises/unit1_hello/rnn_step.py") and until("Watching")
        finally:
            watch.send_signal(signal.SIGINT)
        assert watch.wait(30) == 0 and not watch.stdout.read()


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("check", "sofmax"), "Did you mean softmax?"),
        (("hint", "sofmax"), "Did you mean softmax?"),
        (("reset", "hello"), "Name one of its exercises: one_hot, "),
        (("show", "hello"), "course check one_hot"),
        (("grade", "nowhere", "--out", "x"), "instructor's copy"),
    ],
)
def test_a_slip_gets_one_line(workspace, args, words):
    done = course(*args, cwd=workspace)
    assert done.returncode == 2 and words in done.stderr and done.stderr.count("\n") == 1


def test_help_imports_nothing_heavy():
    imported = course("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.split()
    assert "argparse" in imported and not {"numpy", "tensorflow", "nbgrader", "pytest"} & set(imported)
