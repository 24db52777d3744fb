"""`course release`: what students get, what they must not, and releasing again."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from helpers import COURSE, answers, copy_course, course, mistake, reference, stub, variant
from released import course_with_question, release

from autograder.core.course import load_course
from autograder.errors import CourseError
from autograder.publish.leaks import leaks
from autograder.publish.notebook import notebook
from autograder.publish.package import student_package
from autograder.publish.release import release as release_here

pytestmark = pytest.mark.xdist_group("release")
HELLO = "exercises/unit1_hello"
GRADER = COURSE.grader(COURSE.exercises["softmax"]).read_text()


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """An instructor's copy, in which someone has answered an exercise."""
    folder = course_with_question(tmp_path_factory.mktemp("course"))
    (folder / HELLO / "softmax.py").write_text(reference("softmax"))
    return folder


@pytest.fixture(scope="module")
def first(root, tmp_path_factory):
    return release(root, tmp_path_factory.mktemp("first"), "hello")


def own_engine(*args, cwd):
    """Without -P, Python takes the engine that is in the student's folder."""
    return subprocess.run([sys.executable, "-m", *map(str, args)], cwd=cwd, capture_output=True, text=True)


def test_students_get_stubs_of_the_chosen_units_and_only_their_side_of_the_engine(first):
    student = first / "student"
    assert (student / HELLO / "softmax.py").read_text() == stub("softmax")
    names = {part for path in student.rglob("*") for part in path.relative_to(student).parts}
    assert not names & {"solutions", ".git", "intake", "gradebook", "authoring", "publish", "unit2_keras"}
    assert {path.stem for path in student.glob("autograder/cli/*.py")} == {
        "__init__",
        "parsing",
        "student",
        "terminal",
    }
    assert "Why does the network need a state?" in (student / "answers.md").read_text()
    assert not any(str(first.parent).encode() in path.read_bytes() for path in student.rglob("*.*"))


def test_a_later_unit_alone_has_its_given_code_and_takes_an_earlier_answer(tmp_path):
    for name, data in student_package(COURSE, [COURSE.unit("keras")]).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    assert not (tmp_path / HELLO / "one_hot.py").exists()
    assert "pip install tensorflow" in (tmp_path / "README.md").read_text()
    imports = "from exercises.unit1_hello.one_hot import one_hot\n"
    imports += "from exercises.unit1_hello.worked_example import VOCAB\nassert VOCAB\n"
    body = "return [vocab[i] for i in np.asarray(model(one_hot(tokens, vocab)[None]))[0].argmax(-1)]"
    files = answers(
        "keras", keras_predict=variant("keras_predict", imports + body), one_hot=reference("one_hot")
    )
    for name, text in files.items():
        (tmp_path / "exercises/unit2_keras" / name).write_text(text)
    done = own_engine("autograder", "check", "keras_predict", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_student_takes_in_a_further_unit_and_loses_nothing(root, first, tmp_path):
    mine = shutil.copytree(first / "student", tmp_path / "mine")
    work = {f"{HELLO}/softmax.py": "mine", f"{HELLO}/helper.py": "mine", "notebooks/hello.ipynb": "mine"}
    work |= {"answers.md": "## why_state\n\nTo remember.\n"}
    for name, text in (work | {"README.md": "my notes"}).items():
        (mine / name).write_text(text)
    out = shutil.copytree(first, tmp_path / "out")
    (out / "student/.git").mkdir()
    (out / "student/.git/HEAD").write_text("theirs")
    release(root, out, "keras")
    assert (out / "student/.git/HEAD").read_text() == "theirs"
    download = shutil.make_archive(tmp_path / "download", "zip", out, "student")
    assert (done := own_engine("autograder", "update", download, cwd=mine)).returncode == 0, done.stderr
    assert {name: (mine / name).read_text() for name in work} == work
    assert [path.read_text() for path in mine.glob(".course/kept/*")] == ["my notes"]
    assert [unit.id for unit in load_course(mine).units] == ["hello", "keras"]
    assert (mine / "exercises/unit2_keras/embedding.py").read_text() == stub("embedding")
    for wrong in (first / "student", tmp_path / "nowhere"):
        done = own_engine("autograder", "update", wrong, cwd=mine)
        assert done.returncode == 2 and done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("name", "text", "secret"),
    [
        ("lesson.md", f"```python\n{reference('rnn_forward')}\n```", "the solution of rnn_forward"),
        ("hints.yml", "\n# " + reference("softmax").replace("\n", "\n#  "), "the solution of softmax"),
        ("later.txt", reference("build_rnn"), "the solution of build_rnn"),
        ("notes.json", json.dumps({"x": mistake("softmax", "no-shift")}), "a mistake's code for softmax"),
        ("grader.txt", GRADER, "test_softmax.py"),
        ("show.py", GRADER[GRADER.index("def test_large") :], "the hidden grader of softmax"),
        ("unrolled.svg", f"<!-- {COURSE.seed()} -->", "the seed"),
        ("softmax.py.bak", "def softmax(z):\n    return my_own_way(z)", "an answer that defines softmax"),
    ],
    ids=lambda value: value[:20],
)
def test_a_planted_secret_stops_the_release(tmp_path, name, text, secret):
    with open(copy_course(tmp_path) / HELLO / name, "a") as file:
        file.write(text)
    with pytest.raises(CourseError, match=f"{HELLO}/{name} holds [^;]*{secret}"):
        list(release_here(load_course(tmp_path), ["hello"], tmp_path / "out"))
    assert not (tmp_path / "out").exists()


def test_the_scan_looks_inside_what_a_notebook_embeds(tmp_path):
    (copy_course(tmp_path) / HELLO / "checks/notes.txt").write_text(reference("softmax"))
    (tmp_path / HELLO / "chart.png").write_text(COURSE.seed() * 2)
    with open(tmp_path / HELLO / "lesson.md", "a") as file:
        file.write("\n![A chart](chart.png)\n")
    planted = load_course(tmp_path)
    data = json.dumps(notebook(planted, planted.unit("hello"))).encode()
    assert COURSE.seed().encode() not in data
    (found,) = leaks(planted, {"hello.ipynb": data})
    assert "the seed" in found and "the solution of softmax" in found


def test_the_whole_course_is_released_clean(tmp_path):
    files = student_package(COURSE, COURSE.units)
    files |= {f"{unit.id}.ipynb": json.dumps(notebook(COURSE, unit)).encode() for unit in COURSE.units}
    assert not list(leaks(COURSE, files))


def test_work_left_in_the_students_folder_is_neither_released_nor_lost(root, first, tmp_path):
    out = shutil.copytree(first, tmp_path / "out")
    (out / "student/old.txt").write_text(reference("predict"))
    with pytest.raises(CourseError, match=r"old\.txt holds .*the solution of predict"):
        list(release_here(load_course(root), ["hello"], out))
    (out / "student" / HELLO / "readout.py").write_text("tried")
    with pytest.raises(CourseError, match=r"readout\.py has been edited"):
        list(release_here(load_course(root), ["hello"], out))
    assert (out / "student" / HELLO / "readout.py").read_text() == "tried"


def test_bad_requests_get_one_line(root, first, tmp_path):
    (tmp_path / "student").mkdir()
    (tmp_path / "student/thesis.tex").write_text("mine")
    with pytest.raises(CourseError, match="not a release"):
        list(release_here(load_course(root), [], tmp_path))
    with pytest.raises(CourseError, match="Did you mean hello"):
        list(release_here(load_course(root), ["helo"], tmp_path))
    with pytest.raises(CourseError, match="inside the course's own files"):
        list(release_here(load_course(root), [], root / "exercises"))
    done = course("release", "--out", tmp_path / "out", cwd=first / "student")
    assert done.returncode == 2 and "instructor's copy" in done.stderr and done.stderr.count("\n") == 1
    assert os.listdir(tmp_path) == ["student"]
