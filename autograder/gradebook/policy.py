"""One unit's grade from its attempts and decisions. It is worked out anew each time, with no marking."""

import math
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from autograder.core.course import Exercise, Unit
from autograder.core.language import tr
from autograder.core.records import Verdict
from autograder.gradebook import holds
from autograder.gradebook.attempts import same_answers
from autograder.gradebook.dossier import Dossier, Rules
from autograder.gradebook.late import days_late, penalty_for
from autograder.gradebook.log import Entry
from autograder.gradebook.records import (
    UNANSWERED,
    Attempt,
    Comment,
    Hold,
    Marked,
    UnitGrade,
    fingerprint,
    points,
)

__all__ = ["grade_unit", "points", "total"]


def total(scores: Iterable[float | None]) -> float | None:
    found = list(scores)
    return None if None in found else round(math.fsum(filter(None, found)), 2)


def grade_unit(rules: Rules, dossier: Dossier, unit: Unit, slip_days: int = 0) -> UnitGrade:
    """The grade of the attempt that counts. The student has `slip_days` left to spend on it."""
    started = dossier.started_at(unit)
    attempts: list[Attempt | None] = [*(started or dossier.attempts_at(unit)[-1:])]
    grades = [_grade_attempt(rules, dossier, unit, each, slip_days) for each in attempts or [None]]
    grade, undecided = _choose(rules, dossier, unit, grades)
    found = (*holds.of_work(rules, dossier, unit, grade), *undecided)
    grade = replace(
        grade,
        flags=(*_flags(rules, dossier, unit, grade, grades), *grade.flags),
        later=_later(dossier, unit, grade),
        notes=_notes(dossier, unit, grade),
        comments=tuple(_comments(rules, dossier, unit, grade)),
    )

    whole = dossier.scores.get(unit.id)
    if whole and whole.value:
        grade = replace(
            grade, penalty=0, slip_days=0, adjustments=(_decided(rules, whole, unit.points),), flags=()
        )
        if whole.value.get("excused"):
            return replace(grade, score=None, excused=True)
        found = tuple(holds.of_decisions(rules, dossier, unit, grade, [unit.id]))
        return replace(grade, score=min(whole.value["points"], holds.most(unit, unit.id)), holds=found)
    found = (*holds.unconfirmed(dossier, found), *holds.of_decisions(rules, dossier, unit, grade, unit.items))
    if any(hold.kind == "unread" for hold in found):
        told = tr("{item}: part of your hand-in could not be opened. Ask your instructor.", item=unit.id)
        grade = replace(grade, adjustments=(*grade.adjustments, told))
    return replace(grade, holds=found)


def _grade_attempt(
    rules: Rules, dossier: Dossier, unit: Unit, attempt: Attempt | None, slip_days: int
) -> UnitGrade:
    marked = dossier.marked.get(attempt.key) if attempt else None
    marks = {exercise.id: _verdict(exercise, marked) for exercise in unit.exercises}
    automatic = {name: verdict.score if verdict.max_score else 0.0 for name, verdict in marks.items()}
    for question in unit.questions:
        begun = attempt and attempt.started(marked)
        blank = not attempt or not begun or attempt.answers.get(question.id) == ""
        automatic[question.id] = 0.0 if blank else None

    items, said, rubric = dict(automatic), list[str](), {}
    for name, item in unit.items.items():
        entry = dossier.scores.get(name)
        if entry and entry.value and "points" in entry.value:
            items[name] = min(rules.score_of(name, entry.value), item.points)
            said.append(_decided(rules, entry, item.points))
            if ticked := rules.ticked(name, entry.value):
                rubric[name] = ticked
        elif items[name] is None:
            said.append(tr("{item}: not marked yet.", item=name))
    earned = total([score for name, score in items.items() if name in marks or score])
    grade = UnitGrade(
        score=earned,
        max_score=unit.points,
        items=items,
        automatic=automatic,
        marks=marks,
        attempt=attempt,
        marked=marked,
        adjustments=tuple(said),
        rubric=rubric,
    )
    if unit.due and attempt and attempt.time and earned:
        grade = _less_lateness(rules, unit, grade, attempt.time, _due(dossier, unit), slip_days)
    return replace(grade, automatic=automatic | {unit.id: grade.score})


def _verdict(exercise: Exercise, marked: Marked | None) -> Verdict:
    """The stored verdict, out of the points that the exercise has now."""
    if not marked:
        told = tr("No answer to {exercise} was found.", exercise=exercise.id)
        return Verdict(status="missing", score=0.0, max_score=exercise.points, diagnosis=told)
    verdict = marked.with_findings.get(exercise.id)
    if not verdict:
        told = tr("{item}: not marked yet.", item=exercise.id)
        return Verdict(status="missing", score=None, max_score=exercise.points, diagnosis=told)
    if verdict.max_score == exercise.points:
        return verdict
    if verdict.score is None:
        return replace(verdict, max_score=exercise.points)
    share = verdict.score / verdict.max_score if verdict.max_score else verdict.share
    return replace(verdict, score=round(share * exercise.points, 2), max_score=exercise.points)


def _decided(rules: Rules, entry: Entry, most: float) -> str:
    """What the student is told of an override."""
    if not entry.value or entry.value.get("excused"):
        return tr("{item}: excused. {reason}", item=entry.item, reason=entry.reason)
    return tr(
        "{item}: {score} / {points}, given by the instructor. {reason}",
        item=entry.item,
        score=points(rules.score_of(entry.item, entry.value)),
        points=points(most),
        reason=entry.reason,
    )


def _due(dossier: Dossier, unit: Unit) -> datetime:
    """An extension never makes it earlier."""
    extension = dossier.value("extension", unit.id)
    dates: list[datetime] = [unit.due + timedelta(days=extension.get("days", 0))]
    if "until" in extension:
        dates.append(datetime.fromisoformat(extension["until"]))
    return max(dates, key=datetime.timestamp)


def _less_lateness(
    rules: Rules, unit: Unit, grade: UnitGrade, time: datetime, due: datetime, slip_days: int
) -> UnitGrade:
    late, earned = rules.course.late, grade.score or 0
    days = days_late(late, due, time)
    if not penalty_for(late, days, earned).percent:
        return grade
    spent = min(days, slip_days)
    penalty = penalty_for(late, days - spent, earned)
    said, flags = [], []
    if spent:
        said.append(
            tr(
                "{item}: slip days used: {used}. Left after this unit: {left}.",
                item=unit.id,
                used=spent,
                left=slip_days - spent,
            )
        )
    if penalty.points:
        zone = ZoneInfo(rules.course.timezone)
        said.append(
            tr(
                "{item}: handed in {time}, due {due}. The late penalty is {percent}%, or {penalty} points.",
                item=unit.id,
                time=f"{time.astimezone(zone):%Y-%m-%d %H:%M:%S %Z}",
                due=f"{due.astimezone(zone):%Y-%m-%d %H:%M:%S %Z}",
                percent=points(penalty.percent),
                penalty=points(penalty.points),
            )
        )
        length = "1 day" if days == 1 else f"{days} days"
        flags.append(f"Late with {unit.id} by {length}: {points(penalty.percent)}% off.")
    return replace(
        grade,
        score=round(earned - penalty.points, 2),
        penalty=penalty.points,
        slip_days=spent,
        adjustments=(*grade.adjustments, *said),
        flags=tuple(flags),
    )


def _choose(
    rules: Rules, dossier: Dossier, unit: Unit, grades: list[UnitGrade]
) -> tuple[UnitGrade, list[Hold]]:
    """Pick the attempt that counts, with a hold if a person has to."""
    if len(grades) == 1:
        return grades[0], []
    ids = [grade.attempt.id for grade in grades if grade.attempt]
    choice = dossier.value("attempt", unit.id)
    rule = rules.course.term.attempt
    undecided = []
    if choice.get("attempt") in ids:
        chosen = grades[ids.index(choice["attempt"])]
        if not set(ids) <= set(choice["among"]):
            why = f"A new attempt at {unit.id} has come since one was chosen."
            undecided = [holds.of_attempts(dossier, unit, grades, chosen, why)]
    elif _order_is_unknown(grades):
        chosen = grades[-1]
        why = f"Nothing tells whether the matched hand-in for {unit.id} is the later one."
        undecided = [holds.of_attempts(dossier, unit, grades, chosen, why)]
    elif rule == "first":
        chosen = grades[0]
    elif rule == "best":
        chosen = max(reversed(grades), key=_worth)
    else:
        chosen = _first_with_these_answers(dossier, grades)
        better = [
            grade
            for grade in grades
            if _worth(grade) > _worth(chosen) and _lateness(grade) < _lateness(chosen)
        ]
        if rule == "ask" and better:
            chosen = max(reversed(better), key=_worth)
            why = f"A late attempt at {unit.id} is worth less than an earlier one."
            undecided = [holds.of_attempts(dossier, unit, grades, chosen, why)]
        elif rule == "ask" and any(_loses_answers(earlier, chosen) for earlier in grades):
            why = f"The last attempt at {unit.id} lacks answers that an earlier one has."
            undecided = [holds.of_attempts(dossier, unit, grades, chosen, why)]
    if chosen is not grades[-1]:
        number = next(at for at, grade in enumerate(grades, 1) if grade is chosen)
        told = tr(
            "{item}: attempt {number} of {count} counts.", item=unit.id, number=number, count=len(grades)
        )
        chosen = replace(chosen, adjustments=(told, *chosen.adjustments))
    return chosen, undecided


def _loses_answers(earlier: UnitGrade, later: UnitGrade) -> bool:
    """A student who sends only the file that they mended does not mean to take back the others."""
    lacking = [name for name, verdict in later.marks.items() if verdict.status in UNANSWERED]
    if any(earlier.items[name] != later.items[name] for name in lacking):
        return True
    return bool(
        earlier.attempt and later.attempt and earlier.attempt.written.keys() - later.attempt.written.keys()
    )


def _order_is_unknown(grades: list[UnitGrade]) -> bool:
    """Hand-ins that came under different names can be ordered only by their times."""
    attempts = [grade.attempt for grade in grades if grade.attempt]
    if len({attempt.student for attempt in attempts}) == 1 or all(attempt.time for attempt in attempts):
        return False
    return len({fingerprint(attempt.work, attempt.written) for attempt in attempts}) > 1


def _first_with_these_answers(dossier: Dossier, grades: list[UnitGrade]) -> UnitGrade:
    """The last attempt, unless it is late only because next week's hand-in brought the same answers again."""
    last = grades[-1]
    for grade in grades[:-1]:
        if not grade.attempt or not last.attempt or grade.attempt.work == last.attempt.work:
            continue
        if _lateness(grade) < _lateness(last) and same_answers(
            grade.attempt, last.attempt, dossier.marked.get
        ):
            return grade
    return last


def _worth(grade: UnitGrade) -> tuple[float, int]:
    """A mark that is unknown may be the best, so it is chosen, and holds the student back."""
    return math.inf if grade.score is None else grade.score, -grade.slip_days


def _lateness(grade: UnitGrade) -> float:
    """Zero for an attempt that costs nothing for being late, and greater the later it was."""
    attempt = grade.attempt
    if attempt and attempt.time and (grade.penalty or grade.slip_days):
        return attempt.time.timestamp()
    return 1 if attempt and attempt.flagged_late else 0


def _flags(
    rules: Rules, dossier: Dossier, unit: Unit, grade: UnitGrade, grades: list[UnitGrade]
) -> Iterator[str]:
    attempt = grade.attempt
    if not attempt or not (attempt.started(grade.marked) or attempt.unread):
        yield f"Handed in nothing for {unit.id}."
        return
    if attempt.kept:
        yield f"The last download had nothing for {unit.id}, so the earlier marks stand."
    if grade.marked and grade.marked.marking.engine != rules.engine:
        yield f"The mark for {unit.id} is old: an earlier version of the autograder made it."
    if attempt.flagged_late:
        yield f"{attempt.lms} calls {unit.id} late. Any penalty is left to {attempt.lms}."
    best = max(each.score or 0 for each in grades)
    if grade.score is not None and best > grade.score and not dossier.value("attempt", unit.id):
        yield f"Another attempt at {unit.id} is worth {points(best)}."


def _later(dossier: Dossier, unit: Unit, grade: UnitGrade) -> tuple[str, ...]:
    attempts = dossier.attempts_at(unit)
    later = attempts[attempts.index(grade.attempt) + 1 :] if grade.attempt else []
    return tuple(each.id for each in later if each.unread or each.started(dossier.marked.get(each.key)))


def _notes(dossier: Dossier, unit: Unit, grade: UnitGrade) -> tuple[str, ...]:
    attempts = [grade.attempt, *dossier.attempts_at(unit)[-1:]]
    notes = [note for attempt in attempts if attempt for note in attempt.notes]
    return (*notes, *(note for verdict in grade.marks.values() for note in verdict.notes))


def _comments(rules: Rules, dossier: Dossier, unit: Unit, grade: UnitGrade) -> Iterator[Comment]:
    findings = grade.marked.findings if grade.marked else {}
    for entry in (*rules.comments, *dossier.decisions.values()):
        if entry.kind != "comment" or not entry.value or (entry.item not in grade.automatic):
            continue
        value, verdict, finding = entry.value, grade.marks.get(entry.item), findings.get(entry.item)
        if "mistake" in value and not (verdict and verdict.mistake == value["mistake"]):
            continue
        if "edit" in value and not (finding and finding.edit == value["edit"]):
            continue
        # In other code, the line with that number is another line.
        in_place = holds.is_same_work(entry.judged, holds.judged(unit, grade, entry.item))
        line = value.get("line") or 0 if in_place else 0
        yield Comment(entry.item, value["text"], line, value.get("quote", ""), entry.who, entry.topic)
