"""A stock notebook's test cell: the same grader, called straight in the kernel with no pytest or worker."""

import importlib
import inspect
from typing import Any

import numpy as np

from autograder.course import installed_course
from autograder.judge.proxy import InProcess, Reference, Student
from autograder.worker import serve

course = installed_course()
reference = Reference(course)


def run(id: str, namespace: dict[str, Any]) -> None:
    serve.use(namespace)
    grader = importlib.import_module(f"solutions.{course.exercises[id].folder}.graders.test_{id}")
    for name, check in vars(grader).items():
        if name.startswith("test_"):
            given = {
                "student": Student(InProcess(), namespace),
                "reference": reference,
                "rng": np.random.default_rng(0),
            }
            check(*(given[fixture] for fixture in inspect.signature(check).parameters))
