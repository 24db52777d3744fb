"""The fixtures of every check: `student`, `reference` and `rng`.

The judge sets `current` before each check. Plain pytest gets these through conftest.py, and then the
student is whatever is in exercises/ now.
"""

import hashlib
from functools import lru_cache
from typing import Any

import numpy as np
import pytest
from msgspec import Struct

from autograder.answers.assemble import Answers, given_files, own_work
from autograder.course import find_course
from autograder.judge import recording
from autograder.judge.proxy import InProcess, Reference, Replay, Student
from autograder.language import speak
from autograder.worker import serve

PUBLIC_SEED = "public"


class Context(Struct):
    student: Student
    reference: Any
    rng: np.random.Generator


current: Context | None = None


def stream(seed: str, item: pytest.Item) -> np.random.Generator:
    """Each check has its own, and no input that a worker sees leads back to the seed."""
    key = f"{seed}/{item.path.name}/{item.name}"
    return np.random.default_rng(int.from_bytes(hashlib.sha256(key.encode()).digest()))


def _context(request: pytest.FixtureRequest) -> Context:
    return current or _alone(request.node)


@lru_cache(1)
def _alone(item: pytest.Item) -> Context:
    path = item.path
    course = find_course(path.parent)
    speak(course)
    exercise = course.exercise(path.stem.removeprefix("test_"))
    answers = Answers(course, own_work(course), given_files(course))
    if problem := answers.find(exercise).problem:
        pytest.fail(problem, pytrace=False)
    program = answers.program(exercise)
    serve.load(program, None)
    student = Student(InProcess(), program.exports)
    if path.resolve() == course.grader(exercise):
        return Context(student, Reference(course), stream(course.seed(), item))
    return Context(
        student, Replay(recording.read(course, exercise).reference, item.name), stream(PUBLIC_SEED, item)
    )


@pytest.fixture
def student(request: pytest.FixtureRequest) -> Student:
    return _context(request).student


@pytest.fixture
def reference(request: pytest.FixtureRequest) -> Any:
    return _context(request).reference


@pytest.fixture
def rng(request: pytest.FixtureRequest) -> np.random.Generator:
    return _context(request).rng
