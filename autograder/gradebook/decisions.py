"""Each kind of decision, from what a person typed: checked, and ready for `Gradebook.record`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from autograder.core.course import Course, Unit
from autograder.core.dates import moment
from autograder.errors import CourseError, unknown
from autograder.gradebook.book import Gradebook
from autograder.gradebook.holds import most
from autograder.gradebook.log import EVERYONE, Decision, Judged
from autograder.intake.sheets import number

WITHDRAW = "none"
NOBODY = "nobody"


def override(book: Gradebook, student: str, item: str, score: str, reason: str = "") -> Decision:
    """Give points, `excused` for a unit, or `none` to withdraw an override."""
    student = book.find(student)
    if score.strip().lower() == WITHDRAW and _plain(item) in book.dossier(student).scores:
        return Decision("score", student, _plain(item), None, reason)  # the course may have lost the item
    return score_for(book.course, student, item, score, reason)


def score_for(course: Course, student: str, item: str, score: str, reason: str) -> Decision:
    item, score = _plain(item), score.strip().lower()
    units = {name: unit for unit in course.units for name in (*unit.items, unit.id)}
    if item not in units:
        raise CourseError(unknown("exercise, question or unit", item, units))
    if not score:
        raise CourseError("The score is empty. Give points, `excused` or `none`.")
    if score == WITHDRAW:
        return Decision("score", student, item, None, reason)
    unit = units[item]
    if not reason.strip() and all(question.id != item for question in unit.questions):
        raise CourseError("an override needs a reason, which the student will see.")
    if score in ("ex", "excused") and item == unit.id:
        return Decision("score", student, item, {"excused": True}, reason)
    try:
        return Decision("score", student, item, {"points": number(score, most(unit, item))}, reason)
    except ValueError as error:
        raise CourseError(str(error)) from None


def extend(
    book: Gradebook, student: str, unit: str, until: str = "", days: str = "", reason: str = ""
) -> Decision:
    """Give a new due date or a number of days, or `none` as either to withdraw an extension."""
    return extension_for(book.course, book.find(student), book.course.unit(unit), until, days, reason)


def extension_for(course: Course, student: str, unit: Unit, until: str, days: str, reason: str) -> Decision:
    if bool(until) == bool(days):
        raise CourseError("give either a new due date or a number of days.")
    value: dict[str, Any] | None = None
    try:
        if days and days.lower() != WITHDRAW:
            value = {"days": number(days, 999)}
        elif until and until.lower() != WITHDRAW:
            value = {"until": moment(until, course.timezone).isoformat()}
    except ValueError as error:
        raise CourseError(str(error)) from None
    return Decision("extension", student, unit.id, value, reason)


def reminders(book: Gradebook, decisions: Iterable[Decision]) -> Iterator[str]:
    """What is still to be done elsewhere for these decisions to have their effect."""
    for decision in decisions:
        if decision.kind == "extension" and (unit := book.unit_of(decision.item)):
            for attempt in book.dossier(decision.student).attempts_at(unit)[-1:]:
                if attempt.lms_penalises:
                    yield f"{attempt.lms} takes the late penalty for {unit.id}, so change the due date there too."
                    return


def for_group(book: Gradebook, decision: Decision) -> list[Decision]:
    """The same decision for each member of the group that handed in the work."""
    unit = book.unit_of(decision.item)
    attempts = book.dossier(decision.student).attempts_at(unit) if unit else []
    if not attempts or not attempts[-1].members:
        raise CourseError(f"No hand-in of {decision.student} for {decision.item} came from a group.")
    return [replace(decision, student=member) for member in attempts[-1].members]


def choose_attempt(book: Gradebook, student: str, unit: str, number: int, reason: str = "") -> Decision:
    """Make one attempt count. The oldest is number 1."""
    student, chosen = book.find(student), book.course.unit(unit)
    ids = [attempt.id for attempt in book.dossier(student).started_at(chosen)]
    if not 1 <= number <= len(ids):
        raise CourseError(f"{student} has no attempt {number} at {chosen.id}. There are {len(ids)}.")
    return Decision("attempt", student, chosen.id, {"attempt": ids[number - 1], "among": ids}, reason)


def match(
    book: Gradebook, stray: str, student: str, reason: str = "", units: Sequence[str] = ()
) -> list[Decision]:
    """Say whose a hand-in that matched nobody is, or that it is `nobody`'s on the roster."""
    stray = book.find(stray)
    owner = "" if student.lower() == NOBODY else book.find(student)
    dossier = book.dossier(stray)
    if dossier.person.listed:
        raise CourseError(f"{stray} is on the roster. Name first the hand-in that matched nobody.")
    if owner and not book.dossier(owner).person.listed:
        raise CourseError(f"{owner} is not on the roster, so no hand-in can be matched to them.")
    own = {attempt.unit for attempt in book.store.attempts(stray)}
    handed_in = [unit.id for unit in book.course.select_units(units) if unit.id in own]
    # Next week's hand-in under the same name may be another student's, so each unit is matched apart.
    chosen = [unit for unit in handed_in if (stray, unit) not in book.rules.owners] or handed_in
    if not chosen:
        raise CourseError(f"{stray} has no hand-in to match.")
    return [Decision("match", stray, unit, {"student": owner}, reason) for unit in chosen]


def confirm(book: Gradebook, student: str, item: str = "", reason: str = "") -> list[Decision]:
    """Accept a grade as it stands, as far as one item holds it back, or as far as anything does."""
    student, item = book.find(student), _plain(item)
    holds = book.grade(student).holds
    chosen = [hold for hold in holds if hold.item == item] or [h for h in holds if item in (h.unit, "")]
    if not chosen:
        raise CourseError(f"Nothing{f' about {item}' if item else ''} holds {student} back.")
    if not any(hold.token for hold in chosen):
        raise CourseError(f"{chosen[0].cause} Confirming cannot settle that. Use `{chosen[0].commands[0]}`.")
    entries = {entry.id: entry for entry in book.store.log.about(student)}
    decisions = []
    for hold in (hold for hold in chosen if hold.token):
        if hold.kind == "attempts":
            ids = [attempt.id for attempt in book.dossier(student).started_at(book.course.unit(hold.unit))]
            decisions.append(choose_attempt(book, student, hold.unit, ids.index(hold.token) + 1, reason))
        else:
            value = {"token": hold.token, "cause": hold.cause}
            decisions.append(Decision("confirm", student, hold.item, value, reason, hold.kind))
        if hold.entry:
            entry = entries[hold.entry]
            decisions.append(entry.again(None if book.unit_of(entry.item) else Judged(gone=True)))
    return decisions


def withdraw(book: Gradebook, student: str, item: str, reason: str = "") -> list[Decision]:
    """Withdraw the decision on an item that holds the student back, or else the only one that stands."""
    student, item = book.find(student), _plain(item)
    entries = book.dossier(student).decisions.values()
    # Of a confirmed override, it is the override that stands.
    stand = [e for e in entries if e.item == item and e.kind != "comment" and e.topic != "decision"]
    doubtful = {hold.entry for hold in book.grade(student).holds}
    chosen = [entry for entry in stand if entry.id in doubtful] or stand
    if not stand:
        raise CourseError(f"No decision on {item} stands for {student}.")
    if len(chosen) > 1 and not doubtful.intersection(entry.id for entry in chosen):
        raise CourseError(
            f"{student} has several decisions on {item}. Give `none` to `course override` or `course extend`,"
            " or use `course undo`."
        )
    return [replace(entry.again(), value=None, reason=reason) for entry in chosen]


def remove_unit(book: Gradebook, unit: str, reason: str = "") -> Decision:
    """Take a unit out of every total. Its marks and decisions stay, for when it is marked by name again."""
    name = unit.strip().lower()
    if name not in book.marked_units():
        name = book.course.unit(unit).id
    if name not in book.marked_units() - book.rules.removed:
        raise CourseError(f"{name} does not count in {book.out}.")
    if [each.id for each in book.units] == [name]:
        raise CourseError(f"{name} is the only unit in {book.out}.")
    return Decision("removal", EVERYONE, name, {}, reason)


def _plain(item: str) -> str:
    return item.strip().lower().removesuffix(".py")
