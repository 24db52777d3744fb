"""Run an exercise's checks on one student's work."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from autograder.answers.assemble import Answers
from autograder.checking.batch import Batch
from autograder.checking.judge import Judge
from autograder.checking.proxy import Replay
from autograder.checking.runner import InProcess, MakeHandle, Runner, Stopped, Unfinished, out_of_time
from autograder.checking.suite import CheckOutcome
from autograder.core.course import Exercise
from autograder.core.data_files import beside_data
from autograder.core.language import use_language
from autograder.core.records import Work
from autograder.fixtures import PUBLIC_SEED
from autograder.runtime.program import Loaded, Program, Raised
from autograder.runtime.wire import Reply

# The budget of one unit's scratch work, in CPU seconds. docs/students.md and docs/security.md state it.
STATEMENT_SECONDS = 2
HURRIED_SECONDS = 0.1  # for each statement, once there has been much slow scratch work
HURRY_AFTER_SKIPS, HURRY_AFTER_SECONDS = 5, 30
MAX_SKIPS, MAX_SECONDS = 50, 90


class Way(Struct, frozen=True):
    """One way to run an answer."""

    reading: int = 0  # which of Answer.readings
    forgiving: bool = False
    stand_ins: tuple[Exercise, ...] = ()  # the earlier exercises for which the references stand in


PLAINLY = Way()


class Run(Struct, frozen=True):
    way: Way
    outcomes: list[CheckOutcome]
    loaded: Loaded | None  # None if the top-level code passed its whole budget
    loss_counts: bool  # the runner was new, and the checks went on after a failure

    @property
    def errors(self) -> list[Raised]:
        """What the answer raised, in the checks that failed for that reason."""
        return [each.failure.raised for each in self.outcomes if each.failure and each.failure.raised]


class WorkChecker:
    """Each run gets a new runner, unless it asks to share one with the unit's other exercises.

    Only hidden checks share with hidden checks. So hidden inputs never enter a runner whose words a student
    sees, and a reference enters only those of exercises that come after it.
    """

    def __init__(self, judge: Judge, work: Work | Answers) -> None:
        use_language(judge.course)
        self.judge = judge
        self.answers = work if isinstance(work, Answers) else Answers(judge.course, work, judge.given)
        self._shared: dict[object, tuple[Runner, Program]] = {}
        self._skip: set[str] = set()
        self._scratch_spent = 0.0
        self._unloadable: dict[str, Stopped] = {}  # by file

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._shared:
            self._close(self._shared.popitem()[1][0])

    def public(
        self,
        exercise: Exercise,
        way: Way = PLAINLY,
        *,
        share: bool = False,
        only: Collection[str] | None = None,
        reference: Callable[[str], Any] | None = None,
    ) -> Run:
        """`reference` gives a check's fixture of that name, in place of the recorded one."""
        judge, checks = self.judge, self.judge.course.checks(exercise)
        reference = reference or (lambda check: Replay(judge.recorded(exercise).reference, check))
        functions = self.answers.exports(exercise)

        def outcomes(runner: Runner) -> Iterator[CheckOutcome]:
            return judge.suite.run(checks, runner, functions, reference, PUBLIC_SEED, only)

        with beside_data(judge.course.root, exercise.folder):
            # Collect now, since a runner in this process changes what `import exercises` finds.
            judge.suite.checks(checks)
            return self._run(exercise, way, outcomes, "public" if share else "")

    def hidden(
        self,
        exercise: Exercise,
        way: Way = PLAINLY,
        *,
        share: bool = False,
        seed: str = "",
        until_failure: bool = False,
    ) -> Run:
        judge, grader = self.judge, self.judge.course.grader(exercise)
        seed, functions = seed or judge.seed, self.answers.exports(exercise)

        def outcomes(runner: Runner) -> Iterator[CheckOutcome]:
            asked = Batch(runner, batch) if batch and not isinstance(runner, InProcess) else runner
            return judge.suite.run(grader, asked, functions, lambda _: judge.reference, seed, drawn=drawn)

        with beside_data(judge.course.root, exercise.folder):
            drawn = judge.drawn(grader, seed)
            batch = [request for table in drawn.values() for request in table.requests] if share else []
            # A batch cannot tell which of its calls passed a limit, so only its success counts.
            return self._run(exercise, way, outcomes, "hidden" if share else "", until_failure or bool(batch))

    def _run(
        self,
        exercise: Exercise,
        way: Way,
        outcomes: Callable[[Runner], Iterator[CheckOutcome]],
        share_with: str,
        until_failure: bool = False,
    ) -> Run:
        while True:
            try:
                with self._open(exercise, way, share_with) as (runner, loaded, is_new):
                    whole, found = is_new and not until_failure, []
                    for outcome in outcomes(runner):
                        found.append(outcome)
                        if outcome.failure and not whole:
                            break
                    return Run(way, found, loaded, whole)
            except Unfinished as unfinished:  # in a module that the answer imports only when it is called
                self._pass_over(unfinished, exercise)

    @contextmanager
    def loaded(self, exercise: Exercise, way: Way = PLAINLY) -> Iterator[Runner]:
        """A runner of the caller's own, with the answer loaded."""
        with self._open(exercise, way, "") as (runner, _, _):
            yield runner

    @contextmanager
    def _open(
        self, exercise: Exercise, way: Way, share_with: str
    ) -> Iterator[tuple[Runner, Loaded | None, bool]]:
        program = replace(self.answers.program(exercise, way.reading, way.stand_ins), forgiving=way.forgiving)
        # Modules are imported afresh for each exercise. A notebook is read once, and so in one way.
        notebook = (program.notebook_name, way) if program.notebook_name else None
        key = (share_with, exercise.unit, exercise.uses, exercise.forbids, notebook)
        used = self._take_shared(key, program) if share_with else None
        runner, loaded = self._load(exercise, program, used)
        try:
            runner.allow(exercise.cpu_seconds or 0)
            yield runner, loaded, runner is not used
        finally:
            if share_with and not isinstance(runner, InProcess):  # which would go on changing our imports
                self._shared[key] = runner, program
            else:
                self._close(runner)

    def _take_shared(self, key: object, program: Program) -> Runner | None:
        if key not in self._shared:
            return None
        runner, last = self._shared.pop(key)
        if program.goes_on_from(last) and runner.reusable():
            return runner
        self._close(runner)
        return None

    def _load(
        self, exercise: Exercise, program: Program, runner: Runner | None
    ) -> tuple[Runner, Loaded | None]:
        """Scratch work that passes a limit is left out, and the rest is loaded again in a new runner."""
        file = self._file(exercise)
        while file not in self._unloadable:
            runner = runner or self.judge.start_runner(exercise, program)
            hurried = len(self._skip) >= HURRY_AFTER_SKIPS or self._scratch_spent > HURRY_AFTER_SECONDS
            try:
                program = replace(program, skip=frozenset(self._skip))
                return runner, runner.load(program, HURRIED_SECONDS if hurried else STATEMENT_SECONDS)
            except Unfinished as unfinished:
                self._pass_over(unfinished, exercise)
            except Stopped as stopped:
                self._unloadable[file] = stopped
            except BaseException:
                self._close(runner)
                raise
            self._close(runner)
            runner = None
        if runner:
            self._close(runner)
        return _Unloaded(self._unloadable[file]), None

    def _pass_over(self, unfinished: Unfinished, exercise: Exercise) -> None:
        again = unfinished.place in self._skip
        self._skip.add(unfinished.place)
        if again or len(self._skip) > MAX_SKIPS or self._scratch_spent > MAX_SECONDS:
            self._unloadable[self._file(exercise)] = out_of_time(STATEMENT_SECONDS, None)

    def _file(self, exercise: Exercise) -> str:
        source = self.answers.find(exercise).source
        return source.name if source else exercise.id

    def _close(self, runner: Runner) -> None:
        self._scratch_spent += runner.scratch_spent
        runner.close()


class _Unloaded(InProcess):
    """In place of a runner that could not load the program: every call fails for that reason."""

    def __init__(self, stopped: Stopped) -> None:
        super().__init__()
        self.stopped = stopped

    def ask(self, request: bytes, handle: MakeHandle) -> Reply:
        raise self.stopped
