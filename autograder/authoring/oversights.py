"""Slips in an author's files that raise no error, and would only show once students meet them."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from autograder.answers.course_files import modules_in
from autograder.authoring.variants import read_source
from autograder.core.course import Course, Exercise, Unit
from autograder.core.paths import COURSE_FILE, EXERCISES

_ALWAYS_THERE = {*sys.stdlib_module_names, "numpy", "matplotlib", "pytest", "autograder", EXERCISES}
_MARKS_THAT_COUNT = ("guard", "weight", "parametrize", "skip", "skipif", "xfail")


def oversights(course: Course, exercises: Sequence[Exercise]) -> Iterator[str]:
    for exercise in exercises:
        yield from _unlisted_libraries(course, exercise)
        yield from _misspelt_marks(course, exercise)
    for unit in course.select_units({exercise.unit for exercise in exercises}):
        yield from _links_to_nothing(course, unit)


def _unlisted_libraries(course: Course, exercise: Exercise) -> Iterator[str]:
    """A notebook installs only what `uses` names. What one of those brings along cannot be known here."""
    if exercise.uses:
        return
    known = _ALWAYS_THERE | {path.stem for path in modules_in(course)}
    for path in (course.reference(exercise), course.checks(exercise)):
        for node in ast.walk(ast.parse(read_source(path))):
            for name in _imported_by(node):
                if name not in known:
                    yield (
                        f"{exercise.id}: {path.relative_to(course.root)} imports {name}, which students may lack. "
                        f"Add `uses: [{name}]` in {COURSE_FILE}."
                    )


def _imported_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Import(names):
            return [each.name.partition(".")[0] for each in names]
        case ast.ImportFrom(str(module), _, 0):
            return [module.partition(".")[0]]
    return []


def _misspelt_marks(course: Course, exercise: Exercise) -> Iterator[str]:
    """pytest takes any name for a mark, so a misspelt one would change the credit without a word."""
    for path in (course.checks(exercise), course.grader(exercise)):
        for name in re.findall(r"\bmark\.(\w+)", read_source(path)):
            for meant in get_close_matches(name, _MARKS_THAT_COUNT, 1):
                if meant != name:
                    yield f"{exercise.id}: {path.relative_to(course.root)} has mark.{name}. Did you mean {meant}?"


def _links_to_nothing(course: Course, unit: Unit) -> Iterator[str]:
    """The cells of an exercise whose link is misspelt would go to the end of the notebook."""
    stubs = {course.stub(exercise).name for exercise in unit.exercises}
    for lesson in sorted(course.public(unit).glob("lesson*.md")):
        quoted = re.findall(r"(?m)^ *>.*", lesson.read_text(encoding="utf-8-sig"))
        for name in re.findall(r"\]\(([\w./-]+\.py)\)", "\n".join(quoted)):
            if name not in stubs and not (lesson.parent / name).exists():
                yield f"{unit.id}: {lesson.relative_to(course.root)} links to {name}, which is not there."
