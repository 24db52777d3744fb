"""From a student's work to a verdict on each exercise."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from autograder.answers.assemble import Answer, Answers
from autograder.answers.course_files import reference_work
from autograder.answers.outline import Progress
from autograder.answers.stubs import is_untouched
from autograder.checking.differences import indented
from autograder.checking.doubts import doubt_about
from autograder.checking.explain import MAX_CODE, explained, not_started
from autograder.checking.judge import Judge
from autograder.checking.scoring import scored
from autograder.checking.ways import Ways, passes, prerequisites, uses
from autograder.checking.work_checker import Run, WorkChecker
from autograder.core.course import Exercise
from autograder.core.language import tr, use_language
from autograder.core.records import Marks, Verdict, Work
from autograder.errors import CourseError, GraderFault


def mark(judge: Judge, work: Work, exercises: Sequence[Exercise]) -> Marks:
    """The hidden graders give the mark. The public checks run only to explain one that was lost.

    The exercises that use a large library are assessed apart, so a caller may leave them until it has loaded.
    """
    marks = _by_unit(_Marking, judge, work, sorted(exercises, key=_uses_a_library), _uses_a_library)
    return {exercise.id: marks[exercise.id] for exercise in exercises}


def check(judge: Judge, work: Work, exercises: Sequence[Exercise]) -> Marks:
    """The public checks alone, as a student runs them."""
    return _by_unit(_Checking, judge, work, exercises)


def _uses_a_library(exercise: Exercise) -> bool:
    return bool(exercise.uses)


def _by_unit(
    kind: type["_Assessment"],
    judge: Judge,
    work: Work,
    exercises: Sequence[Exercise],
    part: Callable[[Exercise], bool] = lambda exercise: False,
) -> Marks:
    """Units share nothing, nor do a unit's parts, so it makes no difference which are assessed together."""
    use_language(judge.course)
    answers, marks = Answers(judge.course, work, judge.given), Marks()
    for _, unit in groupby(exercises, key=lambda exercise: (exercise.unit, part(exercise))):
        marks |= kind(WorkChecker(judge, answers)).assess(list(unit))
    return marks


class _Assessment(ABC):
    def __init__(self, checker: WorkChecker) -> None:
        self.checker, self.answers = checker, checker.answers
        self.verdicts: Marks = {}
        self.unexplained: dict[str, Run] = {}

    def assess(self, exercises: Sequence[Exercise]) -> Marks:
        with self.checker:
            for exercise in exercises:
                self.verdict(exercise)
        # The workers that knew secrets are gone by now, so none can signal to one whose words are shown.
        for exercise in exercises:
            if exercise.id in self.unexplained:
                self.verdicts[exercise.id] = self.explain(exercise, self.unexplained[exercise.id])
        return {exercise.id: self.verdicts[exercise.id] for exercise in exercises}

    def verdict(self, exercise: Exercise) -> Verdict:
        if exercise.id not in self.verdicts:
            answer = self.answers.find(exercise)
            found = self.run(exercise) if answer.progress >= Progress.POSSIBLE else self.unanswered(exercise)
            self.verdicts[exercise.id] = _with_source(found, answer)
        return self.verdicts[exercise.id]

    def broken(self, exercises: Sequence[Exercise]) -> tuple[Exercise, ...]:
        """Those that do not pass. An exercise that was not asked for is assessed only for this."""
        return tuple(each for each in exercises if self.verdict(each).status != "passed")

    def unanswered(self, exercise: Exercise, undefined: bool = False) -> Verdict:
        unread = " ".join(self.answers.unread_for(exercise)[:3])
        verdict = Verdict(
            status="not-started", score=0.0, max_score=exercise.points, doubt=unread, aside=unread
        )
        if undefined or not self.answers.find(exercise).source:
            said = tr("No answer to {exercise} was found.", exercise=exercise.id)
            return replace(verdict, status="missing", diagnosis=said)
        return replace(verdict, diagnosis=not_started(exercise.functions))

    def judged(self, exercise: Exercise, run: Run) -> Verdict:
        """The verdict of the run that counts, with its explanation still to come."""
        verdict = scored(exercise, run.outcomes)
        if passes(run):
            return verdict
        doubt = doubt_about(self.answers, exercise, run)
        answer, loaded = self.answers.find(exercise), run.loaded
        if loaded and not doubt and not verdict.share:
            if is_untouched(self.answers.course, exercise, answer.own):
                return self.unanswered(exercise)
            own_files = {chunk.file for chunk in answer.own}
            readable = not any(error.file in own_files for error in loaded.syntax_errors)
            undefined = loaded.undefined if answer.readings[0].notebook else ()
            if readable and {*loaded.blank, *undefined} >= set(exercise.functions):
                return self.unanswered(exercise, undefined=not loaded.blank)
        self.unexplained[exercise.id] = run
        return replace(verdict, doubt=doubt)

    @abstractmethod
    def run(self, exercise: Exercise) -> Verdict:
        """Run the checks on an answer that may have been begun."""

    @abstractmethod
    def explain(self, exercise: Exercise, run: Run) -> Verdict:
        """Add the diagnosis to the verdict on a run that failed."""


class _Checking(_Assessment):
    def run(self, exercise: Exercise) -> Verdict:
        checker = self.checker
        run = Ways(self.answers, exercise, partial(checker.public, exercise)).best_reading()
        verdict = self.judged(exercise, run)
        printed = [
            call.printed.strip() for outcome in run.outcomes for call in outcome.calls if call.printed.strip()
        ]
        if passes(run) and printed:
            return replace(verdict, example=tr("Your code printed:") + indented(printed[0]))
        if exercise.id in self.unexplained:
            course = checker.judge.course
            # A notebook carries only its own unit's checks, so an answer copied in from another is taken on trust.
            earlier = [
                each for each in prerequisites(course, exercise, uses(run)) if course.checks(each).is_file()
            ]
            for first_broken in self.broken(earlier)[:1]:
                del self.unexplained[exercise.id]
                return _blocked(verdict, first_broken)
        return verdict

    def explain(self, exercise: Exercise, run: Run) -> Verdict:
        return explained(self.checker, exercise, self.verdicts[exercise.id], run)


class _Marking(_Assessment):
    def run(self, exercise: Exercise) -> Verdict:
        checker = self.checker
        try:
            run = Ways(self.answers, exercise, partial(checker.hidden, exercise)).best(self.broken)
            if not passes(run):
                _prove(checker.judge, exercise)
        except Exception as error:
            return _fault(exercise, error)
        verdict = self.judged(exercise, run)
        if not run.way.stand_ins or verdict.status in ("missing", "not-started"):
            return verdict
        stand_ins = tuple(each.id for each in run.way.stand_ins)
        aside = tr(
            "Marked with a working {names} in place of yours, so that one mistake costs once.",
            names=", ".join(stand_ins),
        )
        return replace(verdict, aside=aside, stand_ins=stand_ins)

    def explain(self, exercise: Exercise, run: Run) -> Verdict:
        verdict = self.verdicts[exercise.id]
        try:
            public = None if verdict.status == "stopped" else self.checker.public(exercise, run.way)
            return explained(self.checker, exercise, verdict, public, hidden=run)
        except Exception as error:
            return _with_source(_fault(exercise, error), self.answers.find(exercise))


def _with_source(verdict: Verdict, answer: Answer) -> Verdict:
    return replace(
        verdict,
        file=answer.source.name if answer.source and verdict.status != "missing" else "",
        code="\n\n".join(chunk.text for chunk in answer.own)[:MAX_CODE],
        notes=tuple(dict.fromkeys(verdict.notes + answer.notes)),
    )


def _prove(judge: Judge, exercise: Exercise) -> None:
    """Before anyone loses a mark to a grader, the reference must pass it."""
    if exercise not in judge.proven:
        with WorkChecker(judge, reference_work(judge.course)) as checker:
            for outcome in checker.hidden(exercise).outcomes:
                if outcome.failure:
                    why = outcome.error or outcome.failure.detail
                    raise GraderFault(f"The reference for {exercise.id} fails {outcome.name}.\n{why}")
        judge.proven.add(exercise)


def _fault(exercise: Exercise, error: Exception) -> Verdict:
    """A broken grader, or a fault of the engine's, leaves one mark blank and ends nothing."""
    if isinstance(error, CourseError) and not isinstance(error, GraderFault):
        raise error
    cause = str(error) if isinstance(error, GraderFault) else traceback.format_exc(-4)
    said = tr("This exercise could not be marked. The fault is the grader's, not yours.")
    return Verdict(status="fault", score=None, max_score=exercise.points, diagnosis=said, notes=(cause,))


def _blocked(verdict: Verdict, prerequisite: Exercise) -> Verdict:
    said = tr("Fix {name} first: this exercise builds on it, and it does not pass yet.", name=prerequisite.id)
    return replace(
        verdict, status="failed", mistake=None, diagnosis=said, checks=(), blocked_by=prerequisite.id
    )
