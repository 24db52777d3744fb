"""A student's copy of the course: checking it, and the little that is remembered between commands."""

import hashlib
import os
import time
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec

from autograder.answers.assemble import Answers
from autograder.answers.course_files import given_files, own_work
from autograder.core.course import Course, Exercise, Unit
from autograder.core.hints import help_for
from autograder.core.language import tr, use_language
from autograder.core.libraries import absent_libraries
from autograder.core.paths import BUNDLED
from autograder.core.records import Marks, Status, Verdict, Work
from autograder.errors import CourseError
from autograder.runtime.environment import ENVIRONMENT
from autograder.sandbox.launcher import Launcher, settings_for

if TYPE_CHECKING:
    from autograder.checking.judge import Judge


class Memory(msgspec.Struct):
    """Nothing here is work: if the file is lost or unreadable, it starts afresh."""

    format: Literal[1] = 1
    hints: dict[str, int] = {}
    verdicts: dict[
        str, tuple[str, Status]
    ] = {}  # exercise -> the files' fingerprint, and the verdict on them
    blocked_by: dict[str, str] = {}  # exercise -> the earlier one to fix first, at that check


class Workspace:
    def __init__(self, course: Course) -> None:
        if course.root == BUNDLED.resolve():
            raise CourseError("There is no course.yml here or above. Go to the course's folder first.")
        use_language(course)
        self.course, self.launcher = course, Launcher()
        self.folder = course.root / ".course"
        self._checked = Work()  # the files as they were at the last check
        try:
            self.memory = msgspec.json.decode((self.folder / "memory.json").read_bytes(), type=Memory)
        except (OSError, msgspec.DecodeError):
            self.memory = Memory()

    def close(self) -> None:
        self.launcher.close()

    def _remember(self) -> None:
        if os.access(self.course.root, os.W_OK):
            self.folder.mkdir(exist_ok=True)
            (self.folder / "memory.json").write_bytes(msgspec.json.encode(self.memory))

    def answers(self) -> Answers:
        return Answers(self.course, own_work(self.course), given_files(self.course))

    def begun(self, exercises: Sequence[Exercise]) -> list[Exercise]:
        answers = self.answers()
        return [each for each in exercises if answers.find(each).started]

    def held_up(self, exercises: Sequence[Exercise]) -> list[Exercise]:
        """Those that have been begun, and cannot be checked for want of a library."""
        return self.begun([each for each in exercises if absent_libraries([each])])

    def so_far(self) -> list[Exercise]:
        """In each unit that has been begun, all up to the last exercise begun. A skipped unit is left out."""
        chosen: list[Exercise] = []
        for unit in self.course.units:
            for last in self.begun(unit.exercises)[-1:]:
                chosen += unit.exercises[: unit.exercises.index(last) + 1]
        return chosen or [self.course.units[0].exercises[0]]

    def warm(self, exercises: Sequence[Exercise]) -> None:
        self.launcher.warm(settings_for(self.course, exercise, False) for exercise in exercises)

    @cached_property
    def judge(self) -> "Judge":
        os.environ.update(ENVIRONMENT)
        from autograder.checking.judge import Judge
        from autograder.sandbox.worker import worker_starter

        return Judge(self.course, worker_starter(self.course, self.launcher))

    def check(self, exercises: Sequence[Exercise], hidden: bool = False) -> Marks:
        if hidden:
            self.course.seed()
        self.warm(self.begun(exercises))  # first, so that they load while this process imports pytest
        self.judge.given = given_files(self.course)
        from autograder.checking.assess import check, mark

        before = dict(self._fingerprints())
        self._checked = own_work(self.course)
        marks = (mark if hidden else check)(self.judge, self._checked, exercises)
        if not hidden:
            self.memory.verdicts |= {id: (before[id], result.status) for id, result in marks.items()}
            self.memory.blocked_by |= {id: result.blocked_by for id, result in marks.items()}
            self._remember()
        return marks

    def locate(self, exercise: str, verdict: Verdict) -> Verdict:
        """A verdict of the last check, with the lines that the search finds. A new save ends the search."""
        from autograder.checking.locating import find_lines
        from autograder.checking.work_checker import WorkChecker

        def is_stale() -> bool:
            return own_work(self.course) != self._checked

        with WorkChecker(self.judge, self._checked) as checker:
            return find_lines(checker, self.course.exercises[exercise], verdict, is_stale).added_to(verdict)

    def _fingerprints(self) -> Iterator[tuple[str, str]]:
        """Of each exercise, its checks, and all that it may import."""
        total = hashlib.sha256(msgspec.json.encode(given_files(self.course)))
        for exercise in self.course.exercises.values():
            for path in (self.course.stub(exercise), self.course.checks(exercise)):
                total.update(path.read_bytes() if path.is_file() else b"-")
            yield exercise.id, total.hexdigest()

    def progress(self, recheck: bool = True, unit: Unit | None = None) -> dict[str, Status]:
        """Each exercise's status, checking only what has changed since it was last checked, or is new."""
        now, verdicts = dict(self._fingerprints()), self.memory.verdicts
        exercises = unit.exercises if unit else list(self.course.exercises.values())
        begun = self.begun(exercises)
        stale = [each for each in begun if verdicts.get(each.id, ("",))[0] != now[each.id]]
        stale = [each for each in stale if not absent_libraries([each])]
        if stale := [each for each in stale if recheck or each.id not in verdicts]:
            self.check(stale)
        known = {each.id: verdicts[each.id][1] for each in begun if each.id in verdicts}
        return {each.id: known.get(each.id, "not-started") for each in exercises}

    def next_up(self, progress: dict[str, Status]) -> Exercise | None:
        """The first that does not pass, leaving out the units that were skipped."""
        so_far, everything = self.so_far(), list(self.course.exercises.values())
        begun = {exercise.unit for exercise in so_far}
        ahead = [e for i, e in enumerate(everything) if e.unit in begun or i > everything.index(so_far[-1])]
        return next((each for each in ahead if progress[each.id] != "passed"), None)

    def current(self, unit: Unit | None = None) -> Exercise:
        """The one to work on, in that unit or anywhere. If all pass, it is the last."""
        progress = self.progress(unit=unit)
        if unit:
            return next(
                (each for each in unit.exercises if progress[each.id] != "passed"), unit.exercises[-1]
            )
        return self.next_up(progress) or self.so_far()[-1]

    def hints(self, exercise: Exercise) -> tuple[list[str], int]:
        """One more hint than last time, and how many there are."""
        hints = help_for(self.course, exercise).hints
        shown = self.memory.hints[exercise.id] = min(self.memory.hints.get(exercise.id, 0) + 1, len(hints))
        self._remember()
        return [tr(hint) for hint in hints[:shown]], len(hints)

    def reset(self, exercise: Exercise) -> Path | None:
        """Put the stub back. Returns where the work was kept, if there was any."""
        from autograder.checking import recording

        path, stub = self.course.stub(exercise), recording.read(self.course, exercise).stub.encode()
        kept = None
        if path.is_file() and (work := path.read_bytes()) != stub:
            kept = (
                self.folder
                / "kept"
                / f"{exercise.id}-{time.strftime('%Y%m%d-%H%M%S')}-{hashlib.sha256(work).hexdigest()[:6]}.py"
            )
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(work)
        path.write_bytes(stub)
        return kept
