"""course.yml, read and checked, and where each of the course's files lives."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Meta
from msgspec.structs import replace

from autograder.core.dates import moment
from autograder.core.paths import BUNDLED, COURSE_FILE, ENGINE, EXERCISES, SOLUTIONS
from autograder.core.yaml_files import YamlRecord, read_yaml
from autograder.errors import CourseError, unknown

Name = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]
Positive = Annotated[float, Meta(gt=0, le=1e6)]
Percent = Annotated[float, Meta(ge=0, le=100)]


class Limits(YamlRecord, frozen=True):
    cpu_seconds: Positive = 5
    memory_mb: Positive = 1024
    disk_mb: Positive = 64


class Late(YamlRecord, frozen=True):
    percent_per_day: Percent = 0
    max_percent: Percent = 100
    grace_minutes: Annotated[float, Meta(ge=0)] = 0


class Term(YamlRecord, frozen=True):
    """How a student's attempts and units add up over the term."""

    slip_days: Annotated[int, Meta(ge=0)] = 0
    drop_lowest: Annotated[int, Meta(ge=0)] = 0
    attempt: Literal["ask", "first", "last", "best"] = "ask"


class Question(YamlRecord, frozen=True):
    """A written question, marked by hand."""

    id: Name
    points: Positive
    text: str
    enabled: bool = True  # loading leaves out one that is not
    bonus: bool = False


class Exercise(YamlRecord, frozen=True):
    id: Name
    points: Annotated[float, Meta(ge=0, le=1e6)]  # 0 for practice
    bonus: bool = False  # its points are earned on top of what the unit is out of
    functions: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    # Loading fills in what these leave out from the unit, so they are never None afterwards.
    uses: tuple[str, ...] | None = None
    forbids: tuple[str, ...] | None = None
    cpu_seconds: Positive | None = None
    unit: str = ""
    folder: str = ""


class Unit(YamlRecord, frozen=True, dict=True):
    id: Name
    folder: Name
    title: str
    exercises: tuple[Exercise, ...]
    questions: tuple[Question, ...] = ()
    due: Any = None  # a datetime with a zone once loaded, or None
    uses: tuple[str, ...] = ()
    forbids: tuple[str, ...] = ()
    cpu_seconds: Positive | None = None
    weight: Annotated[float, Meta(ge=0, le=1e6)] | None = None

    @cached_property
    def items(self) -> dict[str, Exercise | Question]:
        """Its exercises and then its written questions, by id."""
        items: list[Exercise | Question] = [*self.exercises, *self.questions]
        return {item.id: item for item in items}

    @cached_property
    def points(self) -> float:
        """What the unit is out of."""
        return sum(item.points for item in self.items.values() if not item.bonus)


class Course(YamlRecord, frozen=True, dict=True, cache_hash=True):
    format: Literal[1]
    name: str
    units: Annotated[tuple[Unit, ...], Meta(min_length=1)]
    language: str = "en"
    timezone: str = "UTC"
    late: Late = Late()
    term: Term = Term()
    limits: Limits = Limits()
    path: str = ""

    @cached_property
    def root(self) -> Path:
        return Path(self.path)

    @cached_property
    def public_root(self) -> Path:
        return self.root / EXERCISES

    @cached_property
    def secret_root(self) -> Path:
        return self.root / SOLUTIONS

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        """Every exercise by id, in course order."""
        return {exercise.id: exercise for unit in self.units for exercise in unit.exercises}

    @cached_property
    def places(self) -> dict[str, Unit]:
        """The unit that each exercise and question is in, and each unit under its own id."""
        return {name: unit for unit in self.units for name in (unit.id, *unit.items)}

    def unit(self, name: str) -> Unit:
        for unit in self.units:
            if _plain(name) in (unit.id, unit.folder):
                return unit
        raise CourseError(unknown("unit", name, (unit.id for unit in self.units)))

    def select_units(self, names: Iterable[str] | None) -> tuple[Unit, ...]:
        """The named units in course order, or all of them."""
        chosen = {self.unit(name).id for name in names or ()}
        return tuple(unit for unit in self.units if unit.id in chosen or not chosen)

    def exercise(self, name: str) -> Exercise:
        for exercise in self.exercises.values():
            if _plain(name) in (exercise.id, *map(str.lower, exercise.functions)):
                return exercise
        raise CourseError(unknown("exercise", name, self.exercises))

    def select(self, name: str) -> tuple[Exercise, ...]:
        """The exercises that a unit's or an exercise's name stands for."""
        for unit in self.units:
            if _plain(name) in (unit.id, unit.folder):
                return unit.exercises
        try:
            return (self.exercise(name),)
        except CourseError:
            names = [*(unit.id for unit in self.units), *self.exercises]
            raise CourseError(unknown("unit or exercise", name, names)) from None

    def select_all(self, names: Iterable[str] | None) -> tuple[Exercise, ...]:
        """What the names stand for, in course order, or every exercise."""
        chosen = {exercise for name in names or () for exercise in self.select(name)}
        return tuple(exercise for exercise in self.exercises.values() if exercise in chosen or not chosen)

    def public(self, place: Unit | Exercise) -> Path:
        return self.public_root / place.folder

    def secret(self, place: Unit | Exercise) -> Path:
        return self.secret_root / place.folder

    def stub(self, exercise: Exercise) -> Path:
        return self.public(exercise) / f"{exercise.id}.py"

    def checks(self, exercise: Exercise) -> Path:
        return self.public(exercise) / "checks" / f"test_{exercise.id}.py"

    def recording(self, exercise: Exercise) -> Path:
        return self.public(exercise) / "checks" / f"{exercise.id}.json"

    def reference(self, exercise: Exercise) -> Path:
        return self.secret(exercise) / f"{exercise.id}.py"

    def grader(self, exercise: Exercise) -> Path:
        return self.secret(exercise) / "graders" / f"test_{exercise.id}.py"

    def variants(self, exercise: Exercise) -> Path:
        return self.secret(exercise) / "variants" / f"{exercise.id}.yml"

    def seed(self) -> str:
        """The class's secret seed. Asking for it also checks that this is an instructor's copy."""
        path = self.secret_root / "seed.txt"
        if not path.is_file():
            raise CourseError(f"This needs the instructor's copy of the course: {path} is not there.")
        return path.read_text(encoding="utf-8-sig").strip()


def _plain(name: str) -> str:
    """`exercises/unit1_hello/Softmax.py` as `softmax`."""
    return Path(name.strip()).name.lower().removesuffix(".py").replace("-", "_")


def find_course(start: Path | None = None) -> Course:
    """The course at or above `start` (the working folder), or else the one installed with the engine."""
    here = (start or Path.cwd()).resolve()
    for folder in (here, *here.parents):
        if (folder / COURSE_FILE).is_file():
            return load_course(folder)
    return installed_course()


def installed_course() -> Course:
    """The course that came with the engine: inside the package for a wheel, beside it for a checkout."""
    return load_course(BUNDLED if BUNDLED.is_dir() else ENGINE.parent)


def load_course(root: Path) -> Course:
    path = root / COURSE_FILE
    course = read_yaml(path, Course)
    try:
        ZoneInfo(course.timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise CourseError(f"{path}: {course.timezone!r} is no time zone. Try one like Asia/Seoul.") from None
    try:
        units = tuple(_complete(unit, course.limits, course.timezone) for unit in course.units)
        _check_names(units)
        _check_weights(units)
        units = tuple(replace(unit, questions=_enabled(unit)) for unit in units)
    except ValueError as error:
        raise CourseError(f"{path}: {error}") from None
    return replace(course, units=units, path=str(root.resolve()))


def _enabled(unit: Unit) -> tuple[Question, ...]:
    return tuple(question for question in unit.questions if question.enabled)


def _complete(unit: Unit, limits: Limits, timezone: str) -> Unit:
    exercises = tuple(
        replace(
            exercise,
            functions=exercise.functions or (exercise.id,),
            uses=unit.uses if exercise.uses is None else exercise.uses,
            forbids=unit.forbids if exercise.forbids is None else exercise.forbids,
            cpu_seconds=exercise.cpu_seconds or unit.cpu_seconds or limits.cpu_seconds,
            unit=unit.id,
            folder=unit.folder,
        )
        for exercise in unit.exercises
    )
    return replace(unit, exercises=exercises, due=_due(unit, timezone))


def _due(unit: Unit, timezone: str) -> datetime | None:
    if unit.due is None:
        return None
    try:
        return moment(str(unit.due), timezone)
    except ValueError as error:
        raise ValueError(f"in the due date of {unit.id}: {error}") from None


def _check_weights(units: tuple[Unit, ...]) -> None:
    without = [unit.id for unit in units if unit.weight is None]
    if 0 < len(without) < len(units):
        raise ValueError(f"{without[0]} has no weight. Give every unit a weight, or none of them.")


def _check_names(units: tuple[Unit, ...]) -> None:
    taken: set[str] = set()
    functions: set[str] = set()
    earlier: list[str] = []
    for unit in units:
        for name in (unit.id, *(e.id for e in unit.exercises), *(q.id for q in unit.questions)):
            if name in taken:
                raise ValueError(f"the id {name!r} is used twice.")
            taken.add(name)
        for exercise in unit.exercises:
            if twice := functions.intersection(exercise.functions):
                raise ValueError(f"two exercises define {min(twice)}, which a notebook cannot tell apart.")
            functions.update(exercise.functions)
            for need in exercise.needs:
                if need not in earlier:
                    raise ValueError(
                        f"in needs of {exercise.id}: {unknown('earlier exercise', need, earlier)}"
                    )
            earlier.append(exercise.id)
