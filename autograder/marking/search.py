"""After the grades are saved: look for the faulty line of each wrong answer, and for an edit that mends it."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from autograder.answers.assemble import MAX_CODE, Answers
from autograder.core.course import Exercise
from autograder.core.records import Finding, Verdict, Work
from autograder.errors import GraderFault
from autograder.marking.pool import Setup, judge_for, run_all
from autograder.runtime.program import Program
from autograder.sandbox.launcher import Launcher

if TYPE_CHECKING:
    from autograder.checking.judge import Judge
    from autograder.runtime.editing.search import Conclusion

MAX_EDIT = 300  # characters of an edit in words


class Case(Struct, frozen=True):
    work: Work
    exercise: Exercise
    verdict: Verdict


def search_all[Key](
    setup: Setup,
    cases: Iterable[tuple[Key, Case]],
    processes: int | None = None,
    scheduler: str | None = None,
    launcher: Launcher | None = None,
) -> Generator[tuple[Key, Finding]]:
    """Yield each finding as it comes. An empty one means that nothing was found."""
    return run_all(setup, _search_one, cases, processes, scheduler, launcher)


def _search_one(setup: Setup, case: Case) -> Finding:
    with suppress(GraderFault):  # a check that an edited answer breaks costs only this finding
        return search(judge_for(setup), case)
    return Finding()


def search(judge: Judge, case: Case) -> Finding:
    """The public checks lead, so the lines are those of `course check` unless the hidden grader knows better."""
    from autograder.checking.locating import conclude, finding_of
    from autograder.checking.work_checker import WorkChecker

    exercise, verdict = case.exercise, case.verdict
    with WorkChecker(judge, case.work) as checker:
        conclusion = conclude(checker, exercise, verdict)
        fix = _first_that_passes(judge, case, conclusion)
        if not fix and (conclusion.fixes or not conclusion.tried):
            deeper = conclude(checker, exercise, verdict, hidden=True)
            fix = _first_that_passes(judge, case, deeper)
            conclusion = deeper if fix else replace(deeper, look_at="suspect", fixes=())
        finding = finding_of(checker, exercise, verdict, conclusion)
    return replace(finding, fix=fix[0], edit=fix[1][:MAX_EDIT]) if fix and finding.lines else finding


class _Mended(Answers):
    """A student's answers, with another text for one module or cell."""

    def __init__(self, judge: Judge, work: Work, file: str, text: str) -> None:
        super().__init__(judge.course, work, judge.given)
        self.file, self.text = file, text

    def program(self, exercise: Exercise, reading: int = 0, stand_ins: Sequence[Exercise] = ()) -> Program:
        program = super().program(exercise, reading, stand_ins)
        code = program.answers[exercise.id]
        chunks = tuple(
            replace(each, text=self.text) if each.file == self.file else each for each in code.chunks
        )
        return replace(program, answers=program.answers | {exercise.id: replace(code, chunks=chunks)})


def _first_that_passes(judge: Judge, case: Case, conclusion: Conclusion) -> tuple[str, str] | None:
    """A worker proposed these, so each is marked afresh like a hand-in."""
    from autograder.checking.locating import way_of
    from autograder.checking.ways import passes
    from autograder.checking.work_checker import WorkChecker

    way = way_of(judge.course, case.verdict)
    for text, words in conclusion.fixes[:3]:
        with WorkChecker(judge, _Mended(judge, case.work, conclusion.file, text[:MAX_CODE])) as checker:
            if passes(checker.hidden(case.exercise, way, until_failure=True)):
                return text[:MAX_CODE], words
    return None
