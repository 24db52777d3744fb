"""One submission, read: the work to mark, its time and its written answers."""

import re
from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from autograder.core.course import Course, Unit
from autograder.core.language import languages
from autograder.core.paths import EXERCISES, SOLUTIONS
from autograder.core.records import Marks, Work
from autograder.intake.files import Found, read_uploads
from autograder.intake.kinds import DOCUMENT
from autograder.intake.skimming import Skimmer
from autograder.intake.submissions import Submission
from autograder.intake.versions import Choice, Versions
from autograder.intake.written import Text, WrittenAnswers, answers_to, unasked

MAX_NOTES = 20
ENDS = 4096
LANGUAGE = re.compile(rb'(?m)(?:"course_language": ?"|^language: ?)([a-z]+)')


class HandIn(Struct, frozen=True):
    """One student's hand-in, as far as one unit goes."""

    work: Work
    time: datetime | None = None
    answers: dict[str, str] = {}  # by written question; a blank or untouched one is left out
    notes: tuple[str, ...] = ()
    unread: bool = False  # something came that was not read, so work that seems missing may be there
    language: str = ""  # of the release that the student worked in, where that shows
    unasked: tuple[str, ...] = ()  # the questions with no answer that this release may not have had


class HandInReader:
    def __init__(self, course: Course) -> None:
        self.course, self.versions, self.written = course, Versions(course), WrittenAnswers(course)
        self.languages = languages()

    def read(self, submission: Submission, units: Sequence[Unit]) -> dict[str, HandIn]:
        """The hand-in for each unit, by id."""
        contents, skimmer = read_uploads(submission.uploads), Skimmer(self.course)
        notes = [*submission.notes, *contents.refused]
        files = _without_solutions(contents.found, notes)
        came = contents.ignored or [file.name for file in files]
        no_code = bool(came) and all(file.kind == "md" for file in files)
        if no_code:
            notes.append(f"No Python file or notebook is among {', '.join(came[:5])}.")
        documents = [name for name in contents.ignored if DOCUMENT.fullmatch(name)]

        # An assignment that is named after a unit speaks for it, and gives it its time.
        assignments = {upload.assignment: upload.time for upload in submission.uploads}
        homes = {unit.id: unit.id if unit.id in assignments else "" for unit in units}
        hand_ins = {}
        for home in dict.fromkeys(homes.values()):
            choice = self.versions.choose(files, home, skimmer)
            served = [unit for unit in units if homes[unit.id] == home]
            texts = self.written.texts_in(choice.used, skimmer) if any(u.questions for u in served) else []
            times = {home: assignments[home]} if home else self._times(served, choice, texts, skimmer)
            for unit in served:
                answers, said = answers_to(unit, texts), [*notes, *choice.notes]
                unseen = [*documents, *skimmer.skipped] if len(answers) < len(unit.questions) else []
                if unseen:
                    said.append(f"A written answer may be in {', '.join(unseen[:5])}, which was not read.")
                new = [
                    name for name in unasked(unit, texts, bool(contents.course_file)) if name not in answers
                ]
                if new:
                    said.append(
                        f"The hand-in has no place for {', '.join(new)}. Its release may be an earlier one."
                    )
                hand_ins[unit.id] = HandIn(
                    choice.work,
                    times[unit.id],
                    answers,
                    tuple(said[:MAX_NOTES]),
                    bool(contents.refused or no_code or unseen or choice.unread),
                    self._language(contents.course_file, choice),
                    tuple(new),
                )
        return {unit.id: hand_ins[unit.id] for unit in units}

    def _language(self, course_file: bytes, choice: Choice) -> str:
        # Jupyter writes a notebook's metadata last, and Colab first.
        ends = [file.data[:ENDS] + file.data[-ENDS:] for file in reversed(choice.work.notebooks)]
        named = LANGUAGE.search(b"\n".join([*ends, course_file]))
        return named[1].decode() if named and named[1].decode() in self.languages else ""

    def _times(
        self, units: Sequence[Unit], choice: Choice, texts: list[Text], skimmer: Skimmer
    ) -> dict[str, datetime | None]:
        """For each unit, the time of the last file that has a part in its answers."""
        timed = [file for file in choice.used if file.upload.time]
        answers = skimmer.answers(choice.work) if len({file.upload.time for file in timed}) > 1 else None
        if not answers or skimmer.cut or skimmer.skipped:
            return dict.fromkeys((unit.id for unit in units), _latest(timed))
        stems = {file.path: self.versions.original(file.stem)[0] for file in timed if file.kind == "py"}
        times = {}
        for unit in units:
            begun = [exercise for exercise in unit.exercises if answers.find(exercise).started]
            paths = {answers.find(exercise).readings[0].name for exercise in begun}
            paths |= {text.path for text in texts if answers_to(unit, [text])}
            helpers = {stem for exercise in begun for stem in answers.helpers_used(exercise)}
            paths |= {path for path, stem in stems.items() if stem in helpers}
            times[unit.id] = _latest([file for file in timed if file.path in paths])
        return times


def _latest(files: list[Found]) -> datetime | None:
    return max((file.upload.time for file in files if file.upload.time), default=None)


def doubts_in(hand_in: HandIn, marks: Marks, unit: Unit) -> dict[str, str]:
    """Why a person must look, by exercise or question, on the routes that have no gradebook of ours."""
    doubts = {id: marks[id].doubt for id in (exercise.id for exercise in unit.exercises) if marks[id].doubt}
    unanswered = [each.id for each in unit.exercises if marks[each.id].status in ("missing", "not-started")]
    unanswered += [question.id for question in unit.questions if question.id not in hand_in.answers]
    doubts |= dict.fromkeys(hand_in.unasked, "The student's release may not have had this question.")
    if hand_in.unread:
        return dict.fromkeys(unanswered, "The answer may be in a file that was not read.") | doubts
    return doubts


def _without_solutions(files: list[Found], notes: list[str]) -> list[Found]:
    """Beside exercises/, a solutions/ folder is the course's and not the student's."""
    kept = [file for file in files if EXERCISES in file.folders or SOLUTIONS not in file.folders]
    if len(kept) == len(files) or not any(EXERCISES in file.folders for file in files):
        return files
    notes.append("The hand-in has a solutions folder beside its exercises. It was not marked.")
    return kept
