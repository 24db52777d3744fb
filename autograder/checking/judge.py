"""The judge holds what stays the same from one student to the next."""

from functools import cache, cached_property, lru_cache

from autograder.answers.course_files import given_files
from autograder.checking import recording
from autograder.checking.proxy import Reference
from autograder.checking.runner import InProcess, StartRunner
from autograder.checking.suite import Suite
from autograder.core.course import Course, Exercise


class Judge:
    def __init__(self, course: Course, start_runner: StartRunner | None = None) -> None:
        self.course = course
        self.start_runner: StartRunner = start_runner or (lambda *_: InProcess(root=course.path))
        self.suite = Suite(course.root)
        self.given = given_files(course)
        self.recorded = cache(lambda exercise: recording.read(course, exercise))
        self.drawn = lru_cache(256)(lambda grader, seed: self.suite.draw(grader, self.reference, seed))
        self.proven: set[Exercise] = set()  # whose graders the reference has passed

    @cached_property
    def reference(self) -> Reference:
        return Reference(self.course)

    @cached_property
    def seed(self) -> str:
        return self.course.seed()
