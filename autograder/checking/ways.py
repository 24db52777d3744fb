"""Which ways of running an answer are tried, and which one counts."""

from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from autograder.answers.assemble import Answers
from autograder.checking.scoring import share_earned
from autograder.checking.work_checker import PLAINLY, Run, Way
from autograder.core.course import Course, Exercise

Broken = Callable[[Sequence[Exercise]], tuple[Exercise, ...]]  # those of some exercises that do not pass


class RunWay(Protocol):
    def __call__(self, way: Way, *, share: bool = False) -> Run: ...


def prerequisites(course: Course, exercise: Exercise, used: Collection[str] = ()) -> list[Exercise]:
    """The earlier exercises that this one is declared to need or was seen to use, directly or not."""
    names = {*exercise.needs, *used}
    earlier = list(course.exercises.values())[: list(course.exercises).index(exercise.id)]
    for other in reversed(earlier):
        if other.id in names:
            names.update(other.needs)
    return [other for other in earlier if other.id in names]


def passes(run: Run) -> bool:
    """A check may be worth nothing, so a run that ended at a failure says nothing of the checks after it."""
    is_whole = run.loss_counts or not any(outcome.failure for outcome in run.outcomes)
    return is_whole and share_earned(run.outcomes) == 1


def uses(run: Run) -> tuple[str, ...]:
    return run.loaded.uses if run.loaded else ()


class Ways:
    """Tries each way at most once in a runner of its own."""

    def __init__(self, answers: Answers, exercise: Exercise, run: RunWay) -> None:
        self.answers, self.course, self.exercise, self._run = answers, answers.course, exercise, run
        self._readings = range(len(answers.find(exercise).readings))
        self._runs: dict[Way, Run] = {}
        self._first = self._try_shared(PLAINLY)

    def _try_shared(self, way: Way) -> Run:
        """A loss in a shared runner may be another exercise's doing, so it does not count."""
        run = self._run(way, share=True)
        if run.loss_counts or passes(run):
            self._runs[way] = run
        return run

    def run(self, way: Way) -> Run:
        if way not in self._runs:
            self._runs[way] = self._run(way)
        return self._runs[way]

    def best_reading(self, stand_ins: tuple[Exercise, ...] = ()) -> Run:
        """The first of the readings that earn most. The forgiving ones come last."""
        runs: list[Run] = []
        for forgiving in (False, True):
            for reading in self._readings:
                if forgiving and not _may_be_forgiven(runs[reading]):
                    continue
                runs.append(self.run(Way(reading, forgiving, stand_ins)))
                if passes(runs[-1]):
                    return runs[-1]
        return max(runs, key=lambda run: (share_earned(run.outcomes), _has_an_answer(run)))

    def best(self, broken: Broken) -> Run:
        """One mistake costs once: references stand in for the earlier answers that are at fault."""
        if passes(self._first):
            return self._first
        # What is declared to be needed comes first, since an answer may make up for a fault of what else it uses.
        for used in ((), uses(self._first)):
            helped = Way(stand_ins=broken(prerequisites(self.course, self.exercise, used)))
            if helped.stand_ins and helped not in self._runs:
                self._try_shared(helped)
                if passes(self.run(helped)):
                    return self.run(helped)
        best = self.best_reading()
        if passes(best):
            return best
        everything = tuple(prerequisites(self.course, self.exercise, uses(best)))
        at_fault = broken(everything)
        trusted = [each for each in everything if each.id in uses(best) and each not in at_fault]
        if at_fault:
            # On a tie this run counts, since its diagnosis is of this exercise alone.
            best = max(self.best_reading(at_fault), best, key=_share)
        # An earlier answer can pass and still not suit this one: a list where it expects an array, say.
        raised = any(outcome.failure and outcome.failure.kind == "raised" for outcome in best.outcomes)
        if trusted and (raised or any(map(self._is_in_another_notebook, trusted))):
            best = max(best, self.best_reading(everything), key=_share)
        return best

    def _is_in_another_notebook(self, other: Exercise) -> bool:
        """Such an answer is imported in its first reading, which may not be the one that passed."""
        theirs, ours = self.answers.find(other).source, self.answers.find(self.exercise).source
        return bool(theirs and ours and theirs.notebook and theirs.name != ours.name)


def _may_be_forgiven(run: Run) -> bool:
    """Whether a cell was cut short, or an import may have taken something with it."""
    lacks_a_name = any("NameError" in each.types or "ImportError" in each.types for each in run.errors)
    return run.loaded is not None and (run.loaded.cut_short or lacks_a_name)


def _share(run: Run) -> float:
    return share_earned(run.outcomes)


def _has_an_answer(run: Run) -> bool:
    return bool(run.loaded and not run.loaded.blank and not run.loaded.undefined)
