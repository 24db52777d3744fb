"""The rubric of each written question, and the marks that tick its items.

A rubric starts in solutions/, and moves into the log when it is first used. A mark names the items that it has,
so changing an item's points changes every such mark.
"""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from autograder.core.course import Course, Question, Unit
from autograder.core.yaml_files import YamlRecord, read_yaml
from autograder.errors import CourseError, unknown
from autograder.gradebook.book import Gradebook
from autograder.gradebook.log import EVERYONE, Decision, standing
from autograder.intake.sheets import number

FILE = "rubrics.yml"  # in a unit's folder of solutions/; also the source of the entries that come from it
MAX_TEXT = 5000  # characters of a rubric item or a comment


class _Starter(YamlRecord, frozen=True):
    points: Annotated[float, Meta(ge=-1e6, le=1e6)]
    text: Annotated[str, Meta(min_length=1)]


class _RubricFile(YamlRecord, frozen=True):
    format: Literal[1]
    questions: dict[str, list[_Starter]] = {}


class RubricItem(Struct, frozen=True):
    id: str  # a number that is never given again
    points: float
    text: str


def starting_rubric(course: Course, unit: Unit, question: str) -> list[RubricItem]:
    path = course.secret(unit) / FILE
    items = read_yaml(path, _RubricFile).questions.get(question, []) if path.is_file() else []
    return [RubricItem(str(at), item.points, item.text) for at, item in enumerate(items, 1)]


def find_question(book: Gradebook, name: str) -> tuple[Unit, Question]:
    questions = {question.id: (unit, question) for unit in book.units for question in unit.questions}
    if not questions:
        raise CourseError(f"The units marked in {book.out} have no written questions.")
    if name.strip().lower() not in questions:
        raise CourseError(unknown("written question", name, questions))
    return questions[name.strip().lower()]


def rubric_of(book: Gradebook, question: str) -> list[RubricItem]:
    unit, found = find_question(book, question)
    entries = book.store.log.of_kind("rubric", found.id)
    if not entries:
        return starting_rubric(book.course, unit, found.id)
    return [RubricItem(e.topic, e.value["points"], e.value["text"]) for e in standing(entries) if e.value]


def adopt(book: Gradebook, question: str) -> None:
    """Copy the rubric into the log. It is a batch of its own, so that undoing the first mark leaves it."""
    with book.store.writing():
        if not book.store.log.of_kind("rubric", question):
            items = rubric_of(book, question)
            book.record([_decision(question, item) for item in items], FILE, FILE)


def _decision(question: str, item: RubricItem) -> Decision:
    return Decision("rubric", EVERYONE, question, {"points": item.points, "text": item.text}, topic=item.id)


def _item(rubric: Sequence[RubricItem], id: str) -> RubricItem:
    for item in rubric:
        if item.id == id.strip():
            return item
    choices = ", ".join(item.id for item in rubric) or "none yet"
    raise CourseError(f"The rubric has no item {id[:20]!r}. Its items are: {choices}.")


def checked_text(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise CourseError(f"That text is longer than the {MAX_TEXT:,} characters that it may be.")
    return text.replace("\r\n", "\n").strip()


def signed_points(text: str, most: float) -> float:
    plain = text.strip().replace("−", "-")
    try:
        return -number(plain[1:], most) if plain.startswith("-") else number(plain, most)
    except ValueError:
        raise CourseError(f"{text[:20]!r} is not a number of points from -{most:g} to {most:g}.") from None


def set_item(book: Gradebook, question: str, id: str, points: str, text: str) -> Decision:
    """Change what is given of an item, or with no `id` add one. Call it inside the write that records it."""
    _, found = find_question(book, question)
    if not id and not (points.strip() and text.strip()):
        raise CourseError("A new rubric item needs both points and a text.")
    adopt(book, found.id)
    if id:
        old = _item(rubric_of(book, found.id), id)
    else:
        taken = [int(entry.topic) for entry in book.store.log.of_kind("rubric", found.id)]
        old = RubricItem(str(max(taken, default=0) + 1), 0, "")
    value = signed_points(points, found.points) if points.strip() else old.points
    return _decision(found.id, RubricItem(old.id, value, checked_text(text) or old.text))


def remove_item(book: Gradebook, question: str, id: str) -> Decision:
    _, found = find_question(book, question)
    adopt(book, found.id)
    return Decision("rubric", EVERYONE, found.id, None, topic=_item(rubric_of(book, found.id), id).id)


class Marker:
    """Makes any number of marks for one question. Use it inside the write that records them."""

    def __init__(self, book: Gradebook, question: str) -> None:
        self.question = find_question(book, question)[1]
        adopt(book, self.question.id)
        self._rubric = rubric_of(book, self.question.id)

    def mark(
        self, students: Iterable[str], ticks: Sequence[str], points: str, comment: str
    ) -> list[Decision]:
        """The score is that of the ticked items, with `points` added."""
        if not ticks and not points.strip():
            raise CourseError("Tick a rubric item or give points. For no marks, give 0.")
        ticked = {_item(self._rubric, tick).id for tick in ticks}
        extra = signed_points(points, self.question.points) if points.strip() else 0.0
        value = {"points": extra, "ticks": [item.id for item in self._rubric if item.id in ticked]}
        return [
            Decision("score", student, self.question.id, value, checked_text(comment)) for student in students
        ]


def mark_answer(
    book: Gradebook, students: Iterable[str], question: str, ticks: Sequence[str], points: str, comment: str
) -> list[Decision]:
    return Marker(book, question).mark(students, ticks, points, comment)
