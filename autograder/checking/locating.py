"""Find the faulty line: drive the search that runs beside the student's code, and run the checks for it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from autograder.checking.evidence import ReferenceCall, ReferenceSpy, evidence_from
from autograder.checking.explain import MAX_CODE, with_first
from autograder.checking.proxy import Replay, Student
from autograder.checking.runner import Runner, Stopped, Unfinished
from autograder.checking.suite import CheckOutcome
from autograder.checking.work_checker import Way, WorkChecker
from autograder.checks import Failure
from autograder.core.course import Course, Exercise
from autograder.core.hints import general_mistakes, things_to_look_at
from autograder.core.records import Finding, Verdict
from autograder.fixtures import PUBLIC_SEED
from autograder.runtime.editing.homes import homes
from autograder.runtime.editing.probes import Evidence
from autograder.runtime.editing.search import Budget, Conclusion, Search
from autograder.runtime.editing.suspicion import MAX_LINES

# docs/feedback.md states these.
FULL = Budget(first_edits=2_500, further_edits=600, edits=5_000, steps=500_000, check_runs=800, elsewhere=200)
BRIEF = Budget(first_edits=900, further_edits=300, edits=1_400, steps=100_000, check_runs=100, elsewhere=100)
SLOW = Budget(first_edits=80, further_edits=15, edits=80, steps=500_000, check_runs=30, elsewhere=0)
_SLOW_LIBRARIES = {"keras", "tensorflow", "jax"}  # with which one run of a check takes up to seconds
CPU_SECONDS = 120  # only for an edit that hangs inside a library, which no count can see
MAX_HOMES = 3
MIN_CERTAINTY = 0.2  # below which a guess is not shown
# No edit mends these, or an edit would only hide the mistake.
_NOT_SEARCHED = ("syntax-error", "forbidden", "typed-in", "crash", "too-many-threads", "disk-full")


class _Check(NamedTuple):
    file: Path
    name: str
    reference: Callable[[str], Any]
    seed: str


def worth_searching(verdict: Verdict) -> bool:
    is_wrong = verdict.status in ("failed", "stopped") and not verdict.blocked_by
    return is_wrong and bool(verdict.code) and verdict.mistake not in _NOT_SEARCHED


def way_of(course: Course, verdict: Verdict) -> Way:
    stand_ins = tuple(course.exercises[id] for id in verdict.stand_ins)
    return Way(verdict.reading, verdict.forgiving, stand_ins)


def find_lines(
    checker: WorkChecker, exercise: Exercise, verdict: Verdict, give_up: Callable[[], bool] = lambda: False
) -> Finding:
    """With the public checks alone, as in a student's own copy. The finding has no fix."""
    return finding_of(checker, exercise, verdict, conclude(checker, exercise, verdict, give_up=give_up))


def finding_of(checker: WorkChecker, exercise: Exercise, verdict: Verdict, conclusion: Conclusion) -> Finding:
    """Line numbers and one of our own sentences are all that a student gets from the search."""
    text = checker.answers.texts.get(conclusion.file, "")
    lines = tuple(line for line in conclusion.lines[:MAX_LINES] if 0 < line <= text.count("\n") + 1)
    if not conclusion.fixes:
        # A guess would only blur a named mistake or a time-out. It does add to the line of an exception.
        is_named = _is_named(verdict) and not verdict.lines
        is_explained = is_named or verdict.status == "stopped" or lines == verdict.lines
        if is_explained or conclusion.certainty < MIN_CERTAINTY:
            return Finding()
    if not lines or conclusion.look_at not in things_to_look_at():
        return Finding()
    finding = Finding(lines=lines, look_at=conclusion.look_at)
    if conclusion.file == verdict.file:
        return finding
    code = with_first(conclusion.file, text, checker.answers.find(exercise))
    return replace(finding, file=conclusion.file, code=code)


def _budget(exercise: Exercise, verdict: Verdict) -> Budget | None:
    """A student whose mistake has been named needs the line less."""
    if _SLOW_LIBRARIES & set(exercise.uses or ()):
        return None if _is_named(verdict) else SLOW
    return BRIEF if _is_named(verdict) else FULL


def _is_named(verdict: Verdict) -> bool:
    return bool(verdict.mistake) and verdict.mistake not in general_mistakes()


def conclude(
    checker: WorkChecker,
    exercise: Exercise,
    verdict: Verdict,
    hidden: bool = False,
    give_up: Callable[[], bool] = lambda: False,
) -> Conclusion:
    """Search for edits that pass the public checks, and the hidden ones too if asked."""
    budget = _budget(exercise, verdict)
    if not worth_searching(verdict) or not budget:
        return Conclusion()
    checks = _checks(checker, exercise, hidden)
    own = {chunk.file for reading in checker.answers.find(exercise).readings for chunk in reading.chunks}
    best = Conclusion()
    # The student's code runs beside the search, and can wreck it or answer in its place.
    with (
        suppress(Failure, Unfinished, msgspec.ValidationError),
        checker.loaded(exercise, way_of(checker.judge.course, verdict)) as runner,
    ):
        driver = _Driver(checker, exercise, runner, checks, _irrelevant_errors(verdict))
        for file in msgspec.convert(driver.student().run(homes), list[str])[:MAX_HOMES]:
            if file in own and len(checker.answers.texts[file]) <= MAX_CODE:
                conclusion = replace(driver.search(file, budget, give_up), file=file)
                if conclusion.fixes:
                    return conclusion
                best = best if best.lines else conclusion
    return best


def _irrelevant_errors(verdict: Verdict) -> set[str]:
    """Of a function that is not begun yet, and of a check that is too long for the search but does end."""
    errors = set() if verdict.mistake == "raise-left-in" else {"NotImplementedError"}
    return errors if verdict.status == "stopped" else errors | {"TooManySteps"}


def _checks(checker: WorkChecker, exercise: Exercise, hidden: bool) -> dict[str, _Check]:
    judge = checker.judge
    recorded = judge.recorded(exercise).reference
    kinds = {
        "public": _Check(judge.course.checks(exercise), "", lambda name: Replay(recorded, name), PUBLIC_SEED)
    }
    if hidden:
        kinds["hidden"] = _Check(judge.course.grader(exercise), "", lambda _: judge.reference, judge.seed)
    return {
        f"{kind} {each.item.name}": check._replace(name=each.item.name)
        for kind, check in kinds.items()
        for each in judge.suite.checks(check.file)
    }


class _Driver:
    def __init__(
        self,
        checker: WorkChecker,
        exercise: Exercise,
        runner: Runner,
        checks: dict[str, _Check],
        irrelevant: set[str],
    ) -> None:
        self.suite, self.runner, self.checks = checker.judge.suite, runner, checks
        self.functions = checker.answers.exports(exercise)
        self.irrelevant = irrelevant

    def student(self) -> Student:
        return Student(self.runner, self.functions)

    def search(self, file: str, budget: Budget, give_up: Callable[[], bool]) -> Conclusion:
        self.runner.allow(CPU_SECONDS)
        self.remote = self.student().run(Search, file, budget)
        try:
            if not self._some_check_fails():
                return Conclusion()
            passed = False
            for _ in range(budget.check_runs + 1):
                first = msgspec.convert(self._ask(Search.advance, passed), list[str] | None)
                if first is None:
                    break
                if give_up():
                    return Conclusion()
                passed = self._all_pass(first)
            return msgspec.convert(self._ask(Search.conclusion), Conclusion)
        finally:
            # In a kernel, this gives the student their own functions back, even after a time-out.
            with suppress(Failure):
                self.runner.allow(CPU_SECONDS)
                self._ask(Search.close)

    def _ask(self, method: Callable[..., Any], *args: Any) -> Any:
        return self.student().run(method, self.remote, *args)

    def _some_check_fails(self) -> bool:
        """Run them all on the student's own code, and leave out those that raise an irrelevant error."""
        self._ask(Search.begin)
        fails = False
        for key in list(self.checks):
            outcome, evidence = self._run(key)
            raised = outcome.failure.raised if outcome.failure else None
            if raised and self.irrelevant.intersection(raised.types):
                del self.checks[key]
                self._ask(Search.pass_over)
            else:
                self._ask(Search.learn, key, not outcome.failure, evidence)
                fails |= outcome.failure is not None
        return fails

    def _all_pass(self, first: Sequence[str]) -> bool:
        return all(self._passes(key) for key in dict.fromkeys([*first, *self.checks]) if key in self.checks)

    def _passes(self, key: str) -> bool:
        """Run one check on the code that is in place, and tell the search what it showed."""
        outcome, evidence = self._run(key)
        self._ask(Search.learn, key, not outcome.failure, evidence)
        return not outcome.failure

    def _run(self, key: str) -> tuple[CheckOutcome, list[Evidence]]:
        check = self.checks[key]
        references: list[ReferenceCall] = []

        def spy(name: str) -> ReferenceSpy:
            return ReferenceSpy(check.reference(name), references)

        (outcome,) = self.suite.run(check.file, self.runner, self.functions, spy, check.seed, [check.name])
        if isinstance(outcome.failure, Stopped):
            raise outcome.failure
        return outcome, list(evidence_from(outcome, references))
