"""The engine and the student's package, really installed on each Python that users have."""

import os
import shutil
import subprocess
import zipfile

import pytest
from helpers import COURSE, ROOT, answers, mistake, write_class
from released import environment, uv
from uv import find_uv_bin

from autograder.core.libraries import TENSORFLOW_PYTHON
from autograder.publish.package import student_package

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("pythons")]
# Without bytecode, each command would compile all the libraries of a new environment again.
_OURS = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "MAKEFLAGS")
ALONE = {name: value for name, value in os.environ.items() if name not in _OURS}


def run(*command, cwd, **options):
    return subprocess.run(command, cwd=cwd, env=ALONE, capture_output=True, text=True, **options)


def offered(done):
    """The command at the end of a refusal."""
    assert done.returncode == 2 and done.stderr.count("\n") == 1, done.stdout + done.stderr
    return done.stderr.partition("in its place: ")[2]


def test_every_set_up_names_the_same_python():
    assert (ROOT / ".python-version").read_text().strip() == TENSORFLOW_PYTHON
    assert f"FROM python:{TENSORFLOW_PYTHON}-" in (ROOT / "Dockerfile").read_text()
    assert f"--python {TENSORFLOW_PYTHON} " in (ROOT / "autograder/templates/gradescope/setup.sh").read_text()


@pytest.mark.parametrize("version", ["3.13", "3.14", "3.15"])
def test_the_students_package_installs_alone_and_names_a_mistake(version, tmp_path):
    write_class(tmp_path, {"student": student_package(COURSE, COURSE.units[:2])})
    student = tmp_path / "student"
    scripts = environment(student / ".venv", version, "--editable", student)
    installed = {path.name for path in student.glob(".venv/lib/*/site-packages/*")}
    assert "numpy" in installed and not installed & {"tensorflow", "nbgrader", "jinja2", "IPython"}

    def course(*args):
        return run(scripts / "course", *args, cwd=student)

    (student / "exercises/unit1_hello/softmax.py").write_text(mistake("softmax", "no-shift"))
    assert (done := course("check", "softmax")).returncode == 1 and "exponentials overflow" in done.stdout
    assert "Still unfinished" in course("pack").stdout and zipfile.is_zipfile(student / "hand-in.zip")
    write_class(student / "exercises", {"unit1_hello": answers("hello"), "unit2_keras": answers("keras")})
    assert course("check", "hello").returncode == 0 and course("show", "hello").returncode == 0
    assert "No such command" in course("grade").stderr
    done = course("check", "embedding")
    if version == "3.15":
        done = run(offered(done), shell=True, cwd=student)
        assert done.returncode == 0 and "ok embedding" in done.stdout, done.stdout + done.stderr
    else:
        assert done.returncode == 2 and "python -m pip install tensorflow" in done.stderr


def test_on_3_15_the_wheel_marks_numpy_and_gives_a_command_that_marks_keras(tmp_path):
    uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    course = environment(tmp_path / "env", "3.15", *tmp_path.glob("*.whl")) / "course"
    done = run(course, "demo", cwd=tmp_path)
    assert done.returncode == 0 and "The unit keras is left out" in done.stdout, done.stdout + done.stderr
    assert "softmax" in (tmp_path / "demo/marks/grades.csv").read_text()

    write_class(tmp_path / "my class", {"ada": answers("hello") | answers("keras")})
    done = run(course, "grade", "my class", "--unit=hello", "--unit=keras", "--out=marks", cwd=tmp_path)
    command = offered(done)
    assert not (tmp_path / "marks/grades.csv").exists()
    done = run(command, shell=True, cwd=tmp_path)
    assert done.returncode == 0 and "22 / 22" in done.stdout, done.stdout + done.stderr


def test_make_says_in_one_line_which_python_it_could_not_get(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / ".python-version").write_text("3.99\n")
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv/installed").touch()
    done = run("make", "install", f"UV={find_uv_bin()}", "UV_PYTHON_DOWNLOADS=never", cwd=tmp_path)
    assert done.returncode and done.stderr.startswith("Install Python 3.99") and not done.stdout.count("pip")
    assert (tmp_path / ".venv/installed").exists()
