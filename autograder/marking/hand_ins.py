"""From hand-ins to marks. `course grade`, nbgrader and Gradescope all come through here."""

from collections.abc import Generator, Iterable, Sequence
from pathlib import Path

from autograder.core.course import Course, Unit
from autograder.core.libraries import require_libraries
from autograder.core.records import Marks, Work
from autograder.marking.pool import Setup, judge_for, run_all
from autograder.sandbox.launcher import Launcher


def mark_hand_ins[Key](
    course: Course,
    units: Sequence[Unit],
    works: Iterable[tuple[Key, Work]],
    *,
    confined: bool = True,
    private: Sequence[Path] = (),
    processes: int | None = None,
    scheduler: str | None = None,
    launcher: Launcher | None = None,
) -> Generator[tuple[Key, Marks]]:
    """Yield each hand-in's marks as they come, under its key. No worker can read the `private` paths."""
    course.seed()
    require_libraries(units)
    exercises = tuple(exercise for unit in units for exercise in unit.exercises)
    setup = Setup(course, exercises, confined, tuple(path.resolve() for path in private))
    return run_all(setup, _mark_one, works, processes, scheduler, launcher)


def _mark_one(setup: Setup, work: Work) -> Marks:
    judge = judge_for(setup)
    from autograder.checking.assess import mark  # only now, so that the parents warm up while pytest loads

    return mark(judge, work, setup.exercises)
