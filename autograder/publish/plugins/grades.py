"""Marks and late penalties in nbgrader's gradebook. Manual scores and comments are never touched."""

from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from nbconvert.preprocessors import Preprocessor
from nbgrader.api import Gradebook, SubmittedAssignment, SubmittedNotebook
from nbgrader.plugins import CsvExportPlugin
from traitlets import Bool

from autograder.core.course import Course, Unit
from autograder.core.records import Marks
from autograder.errors import CourseError
from autograder.gradebook.late import late_penalty
from autograder.publish.notebook import MARKER, check_id
from autograder.publish.plugins.due import current_course
from autograder.publish.plugins.settings import CourseJudge, our_units


def enter(
    gradebook: Gradebook, id: str, student: str, time: datetime | None, create: bool
) -> SubmittedAssignment:
    """Note a submission before it is marked, so that the export misses it if marking fails."""
    if create:
        gradebook.update_or_create_student(student)
    return gradebook.update_or_create_submission(id, student, **({"timestamp": time} if time else {}))


def save(
    gradebook: Gradebook,
    course: Course,
    unit: Unit,
    submission: SubmittedAssignment,
    marks: Marks,
    answers: Collection[str],
    doubts: Collection[str],
) -> None:
    """`answers` are the written questions that were answered, and `doubts` what a person must look at."""
    notebook = next(each for each in submission.notebooks if each.name == unit.id)
    names = {check_id(exercise): exercise.id for exercise in unit.exercises}
    for grade in notebook.grades:
        name = names.get(grade.name, grade.name)
        if name in marks:
            grade.auto_score = marks[name].score
        else:
            grade.auto_score = None if name in answers or name in doubts else 0
        # As in stock nbgrader, a manual score stands and is flagged, since the work may have changed.
        by_hand = grade.auto_score is None or grade.manual_score is not None
        grade.needs_manual_grade = by_hand or name in doubts
    begun = {id for id, verdict in marks.items() if verdict.status not in ("missing", "not-started")}
    for comment in notebook.comments:
        comment.auto_comment = None if comment.name in {*begun, *answers, *doubts} else "No response."
    gradebook.db.flush()
    gradebook.db.expire(notebook, ["score"])
    _penalise(gradebook, course, notebook)


def _penalise(gradebook: Gradebook, course: Course, notebook: SubmittedNotebook) -> None:
    """By course.yml's `late`, from the gradebook's due date and extension."""
    submission, penalty = notebook.assignment, None
    if submission.total_seconds_late:
        due, time = (moment.replace(tzinfo=UTC) for moment in (submission.duedate, submission.timestamp))
        penalty = late_penalty(course.late, due, time, notebook.score).points
    notebook.late_submission_penalty = penalty
    gradebook.db.commit()


class Penalise(Preprocessor):
    """Before feedback, since an extension or a manual score may have come after marking."""

    enabled = Bool(True).tag(config=True)

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        if MARKER in nb.metadata:
            where = resources["nbgrader"]
            with Gradebook(where["db_url"]) as gradebook:
                found = gradebook.find_submission_notebook(
                    where["notebook"], where["assignment"], where["student"]
                )
                _penalise(gradebook, CourseJudge(parent=self).load(), found)
        return nb, resources


class Export(CsvExportPlugin):
    """Works the penalties out anew, and writes no zero for work whose marking failed or is in doubt."""

    def export(self, gradebook: Gradebook) -> None:
        app, folders = self.parent, self.parent.coursedir
        try:
            course = current_course(app, folders)
        except CourseError as error:
            app.fail("%s", error)
        unmarked, doubtful = [], set()
        for id, unit in our_units(course, folders).items():
            for notebook in gradebook.notebook_submissions(id, id):
                _penalise(gradebook, course, notebook)
                student = notebook.student.id
                if id not in (self.assignment or [id]) or student not in map(str, self.student or [student]):
                    continue
                if not Path(folders.format_path(folders.autograded_directory, student, id)).is_dir():
                    unmarked.append(f"{id} of {student}")
                elif _is_in_doubt(notebook, unit):
                    doubtful.add((id, student))
        if unmarked:
            app.fail("Marking failed for %s. Run nbgrader autograde again first.", ", ".join(unmarked[:10]))
        super().export(gradebook)
        if doubtful:
            _blank_scores(Path(self.to or "grades.csv"), doubtful)
        for id, student in sorted(doubtful):
            self.log.warning(
                "%s of %s is left blank, until it is given marks in the formgrader.", id, student
            )


def _is_in_doubt(notebook: SubmittedNotebook, unit: Unit) -> bool:
    checks = set(map(check_id, unit.exercises))
    flagged = [grade for grade in notebook.grades if grade.name in checks and grade.needs_manual_grade]
    return any(grade.manual_score is None for grade in flagged)


def _blank_scores(path: Path, doubtful: Collection[tuple[str, str]]) -> None:
    """nbgrader quotes no cell, so a name may hold commas, and the scores are counted from the end."""
    rows = [line.split(",") for line in path.read_text().split("\n")]
    for row in rows:
        if row[3:] and (row[0], row[3]) in doubtful:
            row[-4:-1] = ["", "", ""]
    path.write_text("\n".join(",".join(row) for row in rows))
