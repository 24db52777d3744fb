"""What a judge keeps from one submission to the next, and one submission's workers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self

from autograder.answers.assemble import Answers, given_files, read_file, reference_work
from autograder.checks import Failure
from autograder.course import Course, Exercise
from autograder.errors import GraderFault
from autograder.fixtures import PUBLIC_SEED
from autograder.judge import recording
from autograder.judge.parents import Parents, settings_for
from autograder.judge.proxy import Link, Reference, Replay
from autograder.judge.shortcut import Shortcut
from autograder.judge.suite import Outcome, Suite
from autograder.judge.workers import Worker
from autograder.language import speak
from autograder.records import Work
from autograder.worker.settings import Settings


class Judge:
    def __init__(
        self, course: Course, parents: Parents, confined: bool = False, private: Sequence[Path] = ()
    ) -> None:
        speak(course)
        self.course, self.parents = course, parents
        self.suite = Suite(course.root)
        self.given = given_files(course)
        self.settings = lru_cache(None)(lambda exercise: settings_for(course, exercise, confined, private))
        self.recorded = lru_cache(None)(lambda exercise: recording.read(course, exercise))
        self.shortcuts = defaultdict[Exercise, Shortcut](Shortcut)
        self._proven: set[Exercise] = set()

    @cached_property
    def reference(self) -> Reference:
        return Reference(self.course)

    @cached_property
    def seed(self) -> str:
        return self.course.seed()

    def public(
        self, exercise: Exercise, link: Link, functions: Any, reference: Callable[[str], Any] | None = None
    ) -> Iterator[Outcome]:
        replay = reference or (lambda check: Replay(self.recorded(exercise).reference, check))
        return self.suite.run(self.course.checks(exercise), link, functions, replay, PUBLIC_SEED)

    def prove(self, exercise: Exercise) -> None:
        """Before anyone loses a mark to a grader, the reference must pass it."""
        if exercise not in self._proven:
            with Sitting(self, reference_work(self.course)) as sitting:
                for outcome in sitting.hidden(exercise):
                    if outcome.failure:
                        why = outcome.error or outcome.failure.detail
                        raise GraderFault(f"The reference for {exercise.id} fails {outcome.name}.\n{why}")
            self._proven.add(exercise)


class _Unloaded:
    """In place of a worker that could not load the program: every call fails for that reason."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure

    def ask(self, request: bytes, handle: Any) -> Any:
        raise self.failure


class Sitting:
    """One submission's exercises share workers, except that each secret has a worker of its own:

    hidden inputs never enter the one whose words a student sees, and a reference enters only those
    that run exercises which come after it.
    """

    def __init__(self, judge: Judge, work: Work) -> None:
        self.judge = judge
        self.answers = Answers(judge.course, work, judge.given)
        self._workers: dict[tuple[Settings, bool, tuple[Exercise, ...]], Worker] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers.values():
            worker.close()

    def public(
        self,
        exercise: Exercise,
        stand_ins: Sequence[Exercise] = (),
        reference: Callable[[str], Any] | None = None,
    ) -> Iterator[Outcome]:
        link, functions = self._load(exercise, stand_ins, hidden=bool(stand_ins))
        return self.judge.public(exercise, link, functions, reference)

    def hidden(
        self, exercise: Exercise, stand_ins: Sequence[Exercise] = (), seed: str = ""
    ) -> Iterator[Outcome]:
        judge = self.judge
        link, functions = self._load(exercise, stand_ins, hidden=True)
        shortcut = Shortcut() if seed or exercise.uses else judge.shortcuts[exercise]
        if shortcut.outcomes and isinstance(link, Worker):
            if shortcut.passes(link):
                yield from shortcut.outcomes
                return
            link, functions = self._load(exercise, stand_ins, hidden=True)
        outcomes = []
        grader = judge.course.grader(exercise)
        for outcome in judge.suite.run(
            grader, link, functions, lambda _: judge.reference, seed or judge.seed
        ):
            outcomes.append(outcome)
            yield outcome
        if isinstance(link, Worker):
            shortcut.learn(link, outcomes)

    def _load(
        self, exercise: Exercise, stand_ins: Sequence[Exercise], hidden: bool
    ) -> tuple[Link, Mapping[str, str]]:
        references = {each.id: read_file(self.judge.course.reference(each)) for each in stand_ins}
        program = self.answers.program(exercise, references)
        settings = self.judge.settings(exercise)
        key = (settings, hidden, tuple(stand_ins))
        if (worker := self._workers.get(key)) and not worker.reusable():
            worker.close()
        if not worker or not worker.alive:
            worker = self._workers[key] = Worker(settings, self.judge.parents)
        try:
            worker.load(program, exercise.cpu_seconds or 0)
        except Failure as failure:
            return _Unloaded(failure), program.exports
        return worker, program.exports
