"""`nbgrader autograde` through the judge.

This takes the exporter's place, not a preprocessor's, since nbgrader gives up on a renamed or damaged
notebook before any preprocessor sees it. It is made after the submissions are listed and before any is
touched, which is the moment to start on the whole class. It then stands in for some steps of the converter,
which stores each student while the judges mark the next ones.
"""

import glob
import io
import shutil
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any

import nbformat
from nbconvert.exporters import NotebookExporter
from nbgrader.api import Gradebook, MissingEntry
from nbgrader.converters import Autograde, NbGraderException
from nbgrader.exchange.default import Exchange

from autograder.core.course import Unit
from autograder.core.records import Marks
from autograder.errors import CourseError, GraderFault
from autograder.intake.archives import LINK, Folder, Leaf, Node, list_folder
from autograder.intake.hand_in import HandIn, HandInReader, doubts_in
from autograder.intake.submissions import Submission, Upload
from autograder.marking.hand_ins import mark_hand_ins
from autograder.publish.notebook import points_in
from autograder.publish.plugins import grades
from autograder.publish.plugins.due import current_course
from autograder.publish.plugins.marked import marked_notebook
from autograder.publish.plugins.settings import CourseJudge, our_units, source_of
from autograder.sandbox.launcher import can_confine
from autograder.sandbox.scratch import remove_folder

RECEIPTS = ("timestamp.txt", "submission_secret.txt")


class Marker(NotebookExporter):
    def __init__(self, parent: Any, **options: Any) -> None:
        super().__init__(parent=parent, **options)
        self.converter, self.folders, self.judge = parent, parent.coursedir, CourseJudge(parent=parent)
        self.marks: dict[str, Marks] = {}  # by the submitted notebook's path
        self.failure = ""  # why the judge gave up
        try:
            self.course = current_course(parent, self.folders)
            self.units, self.reader = our_units(self.course, self.folders), HandInReader(self.course)
            self.sources = {id: self._source(unit) for id, unit in self.units.items() if self._asked_for(id)}
            self.gradebook = Gradebook(self.folders.db_url, self.folders.course_id)
            due = {id: paths for id in self.sources if (paths := self._enlist(id))}
            for id in due:
                self.gradebook.find_notebook(id, id)
        except (CourseError, MissingEntry, OSError) as error:
            self.log.error("Nothing was marked. %s", error)
            raise NbGraderException(str(error)) from None
        self.due, self.results = set(chain(*due.values())), self._mark(due)
        # An assignment's records are slow to load again, and marking does not change them.
        self.gradebook.db().expire_on_commit = False
        parent.convert_notebooks = self._convert_notebooks
        parent.init_destination = self._init_destination
        parent.init_assignment = self._init_assignment
        parent.convert_single_notebook = self._convert_single_notebook

    def _asked_for(self, id: str) -> bool:
        return fnmatch(id, self.folders.assignment_id) and fnmatch(id, self.folders.notebook_id)

    def _source(self, unit: Unit) -> nbformat.NotebookNode:
        source: nbformat.NotebookNode = nbformat.read(source_of(self.folders, unit.id), 4)
        roles = [cell.metadata.nbgrader for cell in source.cells if "nbgrader" in cell.metadata]
        if {role.grade_id: role.points for role in roles if role.grade} != points_in(unit):
            raise CourseError(f"course.yml has changed the points of {unit.id}. Run `course release` again.")
        return source

    def _enlist(self, id: str) -> list[str]:
        """Tell nbgrader that each submission has the one right notebook, and list those that are to be marked."""
        folders, due = self.folders, []
        for folder in glob.glob(folders.format_path(folders.submitted_directory, folders.student_id, id)):
            self.converter.assignments[folder] = [path := str(Path(folder, f"{id}.ipynb"))]
            student = self.converter.init_single_notebook_resources(path)["nbgrader"]["student"]
            done = folders.format_path(folders.autograded_directory, student, id)
            stale = (
                self.converter.force or not Path(done, f"{id}.ipynb").exists() or self._is_newer(folder, done)
            )
            if stale and student not in folders.student_id_exclude.split(","):
                due.append(path)
        return sorted(due)

    def _is_newer(self, submitted: str, done: str) -> bool:
        try:
            new, old = map(self.folders.get_existing_timestamp, (submitted, done))
        except Exception:
            return True  # an unreadable timestamp is reported in that student's turn
        return bool(new and old and new > old)

    def _hand_in(self, id: str, path: str) -> HandIn:
        unit, folder = self.units[id], Path(path).parent

        def files() -> list[Node]:
            return [node for node in list_folder(str(folder)) if node.name not in RECEIPTS]

        node = Leaf(unit.id, io.BytesIO, problem=LINK) if folder.is_symlink() else Folder(unit.id, files)
        return self.reader.read(Submission("", (Upload(node, assignment=unit.id),)), [unit])[unit.id]

    def _mark(self, due: dict[str, list[str]]) -> Generator[tuple[str, Marks]]:
        """The marks of each unit's notebooks in turn, as they come."""
        # Without Landlock a worker is just another user, to whom the exchange is as open as to any student.
        exchange = [Path(Exchange(config=self.config).root)] * can_confine()
        for id, paths in due.items():
            yield from mark_hand_ins(
                self.course,
                [self.units[id]],
                ((path, self._hand_in(id, path).work) for path in paths),
                confined=self.judge.confined,
                private=[Path(self.folders.root), *exchange],
            )

    def _wait_for(self, path: str) -> None:
        """Take at least one more hand-in's marks, since that is what gives the judges more work."""
        with _without_main():
            for marked, marks in self.results:
                self.marks[marked] = marks
                if path in self.marks:
                    return

    def _convert_notebooks(self) -> None:
        try:
            Autograde.convert_notebooks(self.converter)
        finally:
            self.results.close()
            self.gradebook.close()
        if self.failure:
            self.log.error("Marking stopped. %s", self.failure)
            raise NbGraderException(self.failure)

    def _init_destination(self, id: str, student: str) -> bool:
        """A student's earlier results are removed only once the new marks are there."""
        if id not in self.units:
            return bool(Autograde.init_destination(self.converter, id, student))
        path = self.converter.notebooks[0]
        if path not in self.due:
            self.log.info("Skipping %s", Path(path).parent)
            return False
        try:
            self._wait_for(path)
        except (CourseError, OSError) as error:
            self.failure = str(error)
        return path in self.marks

    def _init_assignment(self, id: str, student: str) -> None:
        """nbgrader would open the gradebook five times, and copy files that it would then serve and release."""
        if id not in self.units:
            Autograde.init_assignment(self.converter, id, student)
            return
        folders = self.folders
        submitted = Path(folders.format_path(folders.submitted_directory, student, id))
        out = Path(folders.format_path(folders.autograded_directory, student, id))
        if out.exists():
            remove_folder(str(out))
        out.mkdir(parents=True)
        for name in RECEIPTS:
            if (submitted / name).is_file():
                shutil.copy(submitted / name, out)
        self.gradebook.db.rollback()  # in case the last student's turn failed
        time = folders.get_existing_timestamp(str(submitted))
        self.submission = grades.enter(self.gradebook, id, student, time, self.converter.create_student)
        if late := self.submission.total_seconds_late:
            self.log.warning("%s is %s seconds late", self.submission, late)

    def _convert_single_notebook(self, path: str) -> None:
        """Ours need neither nbgrader's preprocessors nor its second pass, which would run the notebook."""
        resources = self.converter.init_single_notebook_resources(path)
        student, id = resources["nbgrader"]["student"], resources["nbgrader"]["assignment"]
        if id not in self.units:
            Autograde.convert_single_notebook(self.converter, path)
            return
        unit, marks, hand_in = self.units[id], self.marks.pop(path), self._hand_in(id, path)
        self.log.info("Marked %s", Path(path).parent)
        doubts = doubts_in(hand_in, marks, unit)
        made = marked_notebook(self.sources[id], unit, hand_in, marks, doubts)
        grades.save(self.gradebook, self.course, unit, self.submission, marks, hand_in.answers, doubts)
        notes = [*hand_in.notes, *(note for result in marks.values() for note in result.notes)]
        notes += [f"A person must look at this hand-in. {doubt}" for doubt in doubts.values()]
        for note in dict.fromkeys(notes):
            self.log.warning("%s: %s", student, note)
        if faults := [name for name, result in marks.items() if result.status == "fault"]:
            raise GraderFault(f"{student} has no mark for {', '.join(faults)}: the grader is at fault.")
        text = nbformat.v4.writes(made) + "\n"
        self.converter.write_single_notebook(text, resources | {"output_extension": ".ipynb"})


@contextmanager
def _without_main() -> Iterator[None]:
    """Each new judge process would import the running program, and nbgrader takes seconds to import."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
