"""A run of `course grade`: intake, the judge, the store, the files written from it, and then the search."""

import getpass
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path

from msgspec import Struct

from autograder.core.course import Course, Unit
from autograder.core.libraries import require_libraries
from autograder.core.records import File
from autograder.errors import CourseError
from autograder.gradebook import database, download
from autograder.gradebook.book import open_gradebook
from autograder.gradebook.comparing import comparing
from autograder.gradebook.decision_sheets import not_yet_applied, read_extensions, read_overrides
from autograder.gradebook.log import EVERYONE, Decision
from autograder.gradebook.records import Grade
from autograder.grading.judging import Judging, Progress
from autograder.grading.reading import read_attempts
from autograder.intake.matching import match_class
from autograder.intake.people import finder
from autograder.lms.reading import open_download, read_rosters
from autograder.reports.folder import Change, publish


class Results(Struct, frozen=True, dict=True):
    course: Course
    out: Path
    changes: list[Change]
    notes: list[str]
    faults: list[str]
    marked: int  # how many pieces of work the judge was given

    @cached_property
    def grades(self) -> list[Grade]:
        with open_gradebook(self.course, self.out) as book:
            return list(book.grades())


def grade(
    course: Course,
    submissions: Path | None,
    out: Path,
    units: Sequence[Unit] = (),
    *,
    confined: bool = True,
    jobs: int | None = None,
    scheduler: str | None = None,
    rosters: Sequence[Path] = (),
    extensions: Sequence[Path] = (),
    overrides: Sequence[Path] = (),
    again: bool = False,
    drop_absent: bool = False,
    search: bool = True,
    who: str = "",
    progress: Progress = lambda stage, done, total: None,
) -> Results:
    """Mark what has changed, and write `out`. The caller must look at the outcome's `faults`.

    With no `units`, those count that someone has begun. With no `submissions`, the stored work is marked.
    """
    if submissions and out.resolve() == submissions.resolve():
        raise CourseError("The results need a folder of their own. Give --out another one.")
    if drop_absent and not submissions:
        raise CourseError("--drop-absent needs a download to compare with.")
    course.seed()
    require_libraries(units)
    rows = read_rosters(rosters, course.timezone)
    with ExitStack() as stack:
        found = stack.enter_context(open_download(course, submissions, out)) if submissions else None
        book = stack.enter_context(open_gradebook(course, out, create=bool(found)))
        store = book.store
        with database.run_lock(out):
            database.check(store.db, out)
            matching = match_class(store.people(), rows, found.submissions if found else [])
            people = {id: each for id, each in matching.people.items() if id not in matching.absorbed}
            sheets = _read_sheets(course, units, finder(people), extensions, overrides)

            wanted = units or [unit for unit in course.units if unit.id not in book.rules.removed]
            judging = Judging(book, submissions, confined, again, jobs, scheduler, progress)
            stack.callback(judging.close)
            delivered = read_attempts(
                book, judging, matching.matches, wanted, units or download.usual_units(book)
            )
            stored = {
                id: [judging.renewed(each, wanted) for each in store.attempts(id)] for id in store.ids()
            }
            marked = judging.mark()

            if found and not units:
                wanted = download.begun(book, wanted, delivered)
            update = download.plan(book, matching, wanted if found else (), stored, delivered, drop_absent)
            with store.writing():
                update.write(book)
                if found:
                    store.set_fact("notes", found.notes)
                if rosters:
                    store.put_rosters([File(path.name, path.read_bytes()) for path in rosters])
                removed = book.rules.removed
                back = [Decision("removal", EVERYONE, unit.id, None) for unit in units if unit.id in removed]
                book.record(back + not_yet_applied(store.log, sheets), who or getpass.getuser(), "grade")

            similar = store.similar()
            with comparing(book, jobs):
                published = publish(book, partial(progress, "Writing"))
                store.prune([attempt for attempts in delivered.values() for attempt in attempts])
                database.back_up(store.db, out)
            if search:
                judging.search()
        # This also writes the decisions that others made during the run and left to it.
        if store.similar() != similar or store.revision() != published.revision:
            publish(book)
        faults = store.faults([exercise.id for unit in book.units for exercise in unit.exercises])
        return Results(course, out, published.changes, published.notes, faults, marked)


def _read_sheets(
    course: Course,
    units: Sequence[Unit],
    find: Callable[[str], str],
    extensions: Sequence[Path],
    overrides: Sequence[Path],
) -> list[Decision]:
    """They are read before anything is marked, so that a bad row stops the run at once."""
    rows = [row for path in extensions for row in read_extensions(course, path, find, units or course.units)]
    return rows + [row for path in overrides for row in read_overrides(course, path, find)]
