"""A sheet of written answers for an assistant who has no access, and the marks that come back on it."""

import re
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from autograder.core.records import File
from autograder.errors import CourseError
from autograder.gradebook import rubrics
from autograder.gradebook.book import Gradebook
from autograder.gradebook.claims import Claim, Claims
from autograder.gradebook.log import Decision
from autograder.gradebook.written import answers_to
from autograder.intake.sheets import parse_sheet

MAX_CELL = 32_000  # characters; Excel cuts off a longer one
TICKED = {"x", "1", "y", "yes", "true", "✓", "✔", "v"}
UNTICKED = {"", "0", "n", "no", "false", "-"}
_ITEM = re.compile(r"\s*item\s*(\d+)", re.IGNORECASE)
_COLUMNS = ("question", "code", "points", "comment")


class ReturnedMarks(Struct, frozen=True):
    decisions: list[Decision]
    passed_over: list[str]  # why, for each row that is filled in and yet not taken


def sheet_name(question: str, who: str) -> str:
    return f"{question}-{'-'.join(re.findall(r'\w+', who))[:60]}.csv"


def sheet_for(book: Gradebook, question: str, who: str, most: int | None = None) -> list[list[str]]:
    """Rows of unmarked answers, without names. No other marker is given them for a week."""
    _, found = rubrics.find_question(book, question)
    if not who.strip():
        raise CourseError("Name the assistant who will mark the sheet.")
    with book.store.writing():
        rubrics.adopt(book, found.id)  # so that the items keep their numbers while the sheet is away
    waiting = {
        answer.code: answer.text
        for answer in answers_to(book, found.id)
        if answer.score is None and 0 < len(answer.text) <= MAX_CELL
    }
    codes = Claims(book.out, found.id).take(list(waiting), Claim(who.strip(), on_sheet=True), most)
    if not codes:
        raise CourseError(f"Every answer to {found.id} is marked, or is with another marker.")
    items = [f"item {item.id} ({item.points:+g}): {item.text}" for item in rubrics.rubric_of(book, found.id)]
    return [
        [f"{found.text} (Out of {found.points:g}.)"],
        [
            "Put x under each item that an answer has. What you put under points is added. For no marks, put 0 there."
        ],
        ["question", "code", "answer", *items, "points", "comment"],
        *([found.id, code, waiting[code], *[""] * len(items), "", ""] for code in codes),
    ]


def read_marks(book: Gradebook, file: File, who: str) -> ReturnedMarks:
    """A row is taken once, and never over another person's mark. Call it inside the write that records them."""
    sheet = parse_sheet(file, lambda headings, _: {"question", "code"} <= headings, "question and code")
    items = {at: found[1] for at, cell in enumerate(sheet.header) if (found := _ITEM.match(cell))}
    answers = cache(lambda question: {answer.code: answer for answer in answers_to(book, question)})
    marker = cache(lambda question: rubrics.Marker(book, question))
    taken: dict[str, list[Decision]] = {}
    returned = ReturnedMarks([], [])
    records = sheet.records({name: (name,) for name in _COLUMNS})
    for (place, row), cells in zip(records, sheet.rows.values(), strict=True):
        try:
            ticks = [id for at, id in items.items() if _is_ticked(cells[at])]
            if not (ticks or row["points"] or row["comment"]):
                continue
            answer = answers(row["question"]).get(row["code"].lower())
            if not answer:
                returned.passed_over.append(
                    f"{place}: no answer has that code now. It may have changed since."
                )
                continue
            marks = marker(row["question"]).mark(answer.students, ticks, row["points"], row["comment"])
            marks = [replace(mark, sheet=file.name) for mark in marks]
            if taken.setdefault(answer.code, marks) != marks:
                raise CourseError(f"the answer {answer.code} has two different marks.")
        except CourseError as error:
            raise CourseError(f"{place}: {error}") from None
        if taken[answer.code] is not marks:
            continue
        if answer.score is None:
            returned.decisions.extend(marks)
            continue
        history = book.store.log.in_slot(marks[0].slot)
        said = [(entry.value, entry.reason) for entry in history if entry.sheet and entry.who == who]
        if (marks[0].value, marks[0].reason) in said:
            continue
        if history[-1].sheet and history[-1].who == who:
            returned.decisions.extend(marks)
        else:
            returned.passed_over.append(
                f"{place}: {history[-1].who} has marked that answer, and that mark stands."
            )
    return returned


def _is_ticked(cell: str) -> bool:
    text = cell.strip().lower()
    if text not in TICKED | UNTICKED:
        raise CourseError(
            f"{cell[:20]!r} is under a rubric item. Put x there or nothing, and a number under points."
        )
    return text in TICKED
