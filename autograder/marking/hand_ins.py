"""From hand-ins to marks. `course grade`, nbgrader and Gradescope all come through here."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, nullcontext
from functools import partial
from itertools import chain, islice
from pathlib import Path

from autograder.core.course import Course, Unit
from autograder.core.libraries import require_libraries
from autograder.core.records import Marks, Work
from autograder.marking.pool import Setup, judge_for, run_all
from autograder.sandbox.launcher import Launcher

HEAD_START = 32  # hand-ins, which keep a few cores busy for as long as TensorFlow takes to import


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
    return _mark_all(setup, iter(works), processes, scheduler, launcher)


def _mark_all[Key](
    setup: Setup,
    works: Iterator[tuple[Key, Work]],
    processes: int | None,
    scheduler: str | None,
    launcher: Launcher | None,
) -> Generator[tuple[Key, Marks]]:
    """While a large library loads, the first hand-ins are marked on the exercises that do without it."""
    names = [exercise.id for exercise in setup.exercises]
    at_once = [exercise.id for exercise in setup.exercises if not exercise.uses]
    later = [name for name in names if name not in at_once]
    first = list(islice(works, HEAD_START if at_once and later and not scheduler else 0))
    with nullcontext(launcher) if launcher else closing(Launcher()) as launcher:
        run = partial(run_all, setup, _mark_one, processes=processes, scheduler=scheduler, launcher=launcher)
        begun = dict(run((key, (work, at_once)) for key, work in first))
        jobs = ((key, (work, later if key in begun else names)) for key, work in chain(first, works))
        with closing(run(jobs)) as results:
            for key, marks in results:
                marks |= begun.pop(key, {})
                yield key, {name: marks[name] for name in names}


def _mark_one(setup: Setup, job: tuple[Work, list[str]]) -> Marks:
    judge = judge_for(setup)
    from autograder.checking.assess import mark  # only now, so that the parents warm up while pytest loads

    work, names = job
    return mark(judge, work, [setup.course.exercises[name] for name in names])
