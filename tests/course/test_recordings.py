"""The course's own recordings are current, or every release would have to make them again."""

from helpers import COURSE

from autograder.authoring.build import _digest
from autograder.checking import recording


def test_each_was_built_from_the_present_files():
    exercises = COURSE.exercises.values()
    stale = [
        each.id for each in exercises if recording.read(COURSE, each).built_from != _digest(COURSE, each)
    ]
    assert not stale, "Run `course build`."
