"""Find the mistakes in an author's files, and say each in one line with the file and the cause."""

import ast
import importlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

from autograder.authoring.variants import Variant, read_source, read_variants, reference_text, variant_text
from autograder.checking.proxy import Student
from autograder.checking.suite import CheckOutcome
from autograder.core.course import Course, Exercise
from autograder.core.hints import help_for
from autograder.core.libraries import absent_libraries, missing_library
from autograder.core.paths import COURSE_FILE, EXERCISES
from autograder.errors import CourseError, GraderFault, unknown
from autograder.runtime.statements import Statement

# A place in one of Python's tracebacks, or in one of pytest's.
_PLACE = re.compile(r'(?m)File "([^"]+)", line (\d+)|^(\S[^:\n]*\.py):(\d+): ')
_ERROR = re.compile(r"(?m)^(?:E +)?((?:\w+\.)*[A-Z]\w*(?:: .*)?)$")
_NO_FIXTURE = re.compile(r"FixtureLookupError: \('(\w+)'")
_OF_THE_FIXTURES = {"calls", *dir(Student)}


def proofread(course: Course, exercises: Sequence[Exercise]) -> None:
    """Raise for the first mistake that shows without running anything."""
    for unit in dict.fromkeys(course.unit(exercise.unit) for exercise in exercises):
        stubs = {course.stub(exercise) for exercise in unit.exercises}
        for path in sorted(
            {*course.public(unit).rglob("[!.]*.py"), *course.secret(unit).rglob("[!.]*.py")} - stubs
        ):
            read_source(path)
    for exercise in exercises:
        for path in (course.checks(exercise), course.grader(exercise)):
            _check_names_in(course, path)
        _check_reference(course, exercise)
        _check_hints(course, exercise)
        _check_forbids(course, exercise)
        variants = read_variants(course, exercise)
        for name, ways in (
            *variants.mistakes.items(),
            *variants.respelled.items(),
            ("unlisted", variants.unlisted),
            ("correct", variants.correct),
        ):
            for way in ways:
                _check_variant(course, exercise, name, way)


def require_uses(course: Course, exercises: Sequence[Exercise]) -> None:
    for exercise in exercises:
        for name in absent_libraries([exercise]):
            raise CourseError(
                f"{course.root / COURSE_FILE}: {exercise.id} uses {name}. {missing_library(name)}"
            )


def _check_names_in(course: Course, path: Path) -> None:
    """A file of checks asks `student` and `reference` only for what some exercise defines."""
    defined = [name for exercise in course.exercises.values() for name in exercise.functions]
    for check in ast.parse(read_source(path)).body:
        if not isinstance(check, ast.FunctionDef) or not check.name.startswith("test"):
            continue
        # An imported test may ask for any global name, and one that is skipped asks for nothing.
        if re.search("notebook_test|skip|xfail", " ".join(map(ast.unparse, check.decorator_list))):
            continue
        fixtures = {"student", "reference"} & {each.arg for each in check.args.args}
        nodes = [node for statement in check.body for node in ast.walk(statement)]
        # A loop or a lambda may use one of the two words for something else.
        fixtures -= {node.arg for node in nodes if isinstance(node, ast.arg)}
        fixtures -= {
            node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        for node in nodes:
            match node:
                case ast.Attribute(ast.Name(owner), name) if owner in fixtures:
                    if name not in defined and name not in _OF_THE_FIXTURES:
                        nearest = "".join(
                            f" Did you mean {each}?" for each in get_close_matches(name, defined, 1)
                        )
                        raise CourseError(
                            f"{path}, line {node.lineno}: no exercise in {COURSE_FILE} has {name} among its "
                            f"`functions`.{nearest}"
                        )


def _check_variant(course: Course, exercise: Exercise, name: str, variant: Variant) -> None:
    try:
        ast.parse(variant_text(course, exercise, variant))
    except SyntaxError as error:
        if name != "syntax-error":
            line = (error.text or "").strip()
            raise CourseError(
                f"{course.variants(exercise)}: under {name}, `{line}` is not Python: {error.msg}."
            ) from None


def _check_reference(course: Course, exercise: Exercise) -> None:
    path, tree = course.reference(exercise), ast.parse(reference_text(course, exercise))
    defined = {name for node in tree.body for name in Statement(node, "", 0).binds}
    for name in exercise.functions:
        if name not in defined:
            raise CourseError(
                f"{path} does not define {name}. List what it defines under `functions` in {COURSE_FILE}."
            )
    order = list(course.exercises)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(f"{EXERCISES}."):
            *_, folder, stem = str(node.module).split(".")
            if stem in order[order.index(exercise.id) + 1 :]:
                raise CourseError(
                    f"{path}, line {node.lineno}: it imports {stem}, which {COURSE_FILE} puts later."
                )
            if stem not in order and (course.secret_root / folder / f"{stem}.py").is_file():
                raise CourseError(
                    f"{path}, line {node.lineno}: it imports {stem}, which is not in {COURSE_FILE}."
                )


def _check_hints(course: Course, exercise: Exercise) -> None:
    path = course.public(exercise) / "hints.yml"
    for id, mistake in help_for(course, exercise).known().items():
        try:
            re.compile(mistake.error)
        except re.PatternError as error:
            raise CourseError(f"{path}: the `error` of {id} is not a regular expression: {error}.") from None
        checks = (
            re.findall(r"def (test\w*)", read_source(course.checks(exercise))) if mistake.only_fails else []
        )
        for name in mistake.only_fails:
            if name.partition("[")[0] not in checks:
                raise CourseError(f"{path}: in `only_fails` of {id}: {unknown('public check', name, checks)}")


def _check_forbids(course: Course, exercise: Exercise) -> None:
    for name in exercise.forbids or ():
        if name in (exercise.uses or ()):
            raise CourseError(f"{course.root / COURSE_FILE}: {exercise.id} both uses and forbids {name}.")
        module, _, function = name.rpartition(".")
        try:
            # A library in `uses` is slow to import, and need not be installed for a release.
            if module and module.partition(".")[0] not in (exercise.uses or ()):
                getattr(importlib.import_module(module), function)
        except ImportError, AttributeError:
            raise CourseError(
                f"{course.root / COURSE_FILE}: {exercise.id} forbids {name}, and there is no such function."
            ) from None


def _cause_in(course: Course, traceback: str) -> str:
    """The innermost line of the course's own in a traceback, and the error that it ends with."""
    # pytest gives a path from the working folder or from the course's, whichever is shorter.
    named = [(a or c, b or d) for a, b, c, d in _PLACE.findall(traceback)]
    places = [((base / name).resolve(), line) for name, line in named for base in (Path.cwd(), course.root)]
    folders = (course.public_root, course.secret_root)
    own = [f"{path}, line {line}: " for path, line in places if any(map(path.is_relative_to, folders))]
    errors = _ERROR.findall(traceback)
    if found := _NO_FIXTURE.search(traceback):
        errors = [unknown("fixture", found[1], ("student", "reference", "rng"))]
    return "".join(own[-1:]) + (errors[-1] if errors else _flat(traceback))


def _flat(text: str) -> str:
    return " ".join(text.split())[:400]


def why_it_fails(course: Course, outcome: CheckOutcome) -> str:
    """For a check that a right answer failed."""
    assert outcome.failure
    if outcome.error:
        return _cause_in(course, outcome.error)
    raised = outcome.failure.raised
    place = f" ({Path(raised.file).name}, line {raised.line})" if raised and raised.file else ""
    return _flat(outcome.failure.detail) + place


@contextmanager
def in_one_line(course: Course) -> Iterator[None]:
    """A check that is broken comes with its traceback, of which an author needs the place and the last line."""
    try:
        yield
    except GraderFault as fault:
        raise GraderFault(one_line(course, str(fault))) from None


def one_line(course: Course, fault: str) -> str:
    """The text of a grader's fault, with the place and the cause in place of its traceback."""
    first, _, traceback = fault.partition("\n")
    if not traceback:
        return first
    cause = _cause_in(course, traceback)
    return cause if cause.startswith(str(course.root)) else f"{first} {cause}"
