"""pytest's markers, guards and parts decide what a check is worth."""

import sys

import pytest
from helpers import copy_course, reference

from autograder.checking.assess import mark
from autograder.checking.judge import Judge
from autograder.core.course import load_course
from autograder.core.records import File, Work
from autograder.marking.digest import Digests

GRADER = """
import numpy as np, pytest
from autograder.checks import assert_close

ONE = np.ones(1), np.ones((1, 1)), np.ones(1)

def test_right(student):
    assert_close(student.readout(*ONE), [2])

{marker}
def test_impossible(student):
    assert_close(student.readout(*ONE), [3])
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return copy_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(autouse=True)
def own_imports(monkeypatch):
    """A judge in this process changes what `import exercises` finds, which other tests must not see."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    before = {
        name: module for name, module in sys.modules.items() if name.startswith(("exercises", "solutions"))
    }
    yield
    for name in [name for name in sys.modules if name.startswith(("exercises", "solutions"))]:
        del sys.modules[name]
    sys.modules.update(before)


def marked(folder, marker):
    """One process meets a new version of the course each time, as a Dask worker does when a grader is mended."""
    course = load_course(copy_course(folder))
    exercise = course.exercises["readout"]
    course.grader(exercise).write_text(GRADER.format(marker=marker))
    work = Work({"readout": File("readout.py", reference("readout").encode())})
    return mark(Judge(course), work, [exercise])["readout"]


@pytest.mark.parametrize(
    ("marker", "status"),
    [
        ("@pytest.mark.skip", "passed"),
        ("@pytest.mark.skipif(False, reason='it runs')", "fault"),
        ("@pytest.mark.skipif(True, reason='not here')", "passed"),
        ("@pytest.mark.xfail", "passed"),
    ],
)
def test_a_skipped_check_is_not_counted(tmp_path, marker, status):
    assert marked(tmp_path, marker).status == status


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("solutions/unit1_hello/graders/cases.csv", True),
        ("exercises/unit1_hello/data/words.txt", True),
        ("exercises/unit1_hello/lesson.md", False),
        ("exercises/unit2_keras/words.txt", False),
    ],
)
def test_marks_are_made_again_when_a_data_file_changes(root, name, changes):
    course = load_course(root)
    before = Digests(course).of(course.units[0].exercises, "en")
    (root / name).parent.mkdir(exist_ok=True)
    (root / name).write_text("edited")
    assert (Digests(course).of(course.units[0].exercises, "en") != before) == changes
