"""Every reason for which a grade waits for a person, each with the commands that settle it."""

import shlex
from collections.abc import Iterable, Iterator

from autograder.core.course import Unit
from autograder.gradebook.dossier import Dossier, Rules
from autograder.gradebook.log import Entry, Judged
from autograder.gradebook.records import UNANSWERED, Hold, HoldKind, UnitGrade, fingerprint, points, wording

MARK_AGAIN = "course grade"
MARK_DOWNLOAD = "course grade SUBMISSIONS"


def most(unit: Unit, item: str) -> float:
    """The highest score that an item can have. For the unit itself that includes its bonus."""
    return sum(each.points for each in unit.items.values()) if item == unit.id else unit.items[item].points


def judged(unit: Unit, grade: UnitGrade, item: str) -> Judged:
    """What a decision on an item would be about if it were made now."""
    work, written = (grade.attempt.work, grade.attempt.written) if grade.attempt else ("", {})
    if item != unit.id and item not in grade.marks:
        words = grade.attempt.wordings[item] if grade.attempt and item in written else wording("")
        return Judged("", words, unit.items[item].points, grade.automatic[item])
    codes = {name: grade.marked.codes[name] for name in _answered(grade)} if grade.marked else {}
    if item == unit.id:
        files, answers = fingerprint(work, written, grade.later), fingerprint(codes, written, grade.later)
        return Judged(files, answers, unit.points, grade.automatic[item])
    return Judged(work, codes.get(item, ""), unit.items[item].points, grade.automatic[item])


def _answered(grade: UnitGrade) -> list[str]:
    return sorted(name for name, verdict in grade.marks.items() if verdict.status not in UNANSWERED)


def is_same_work(then: Judged, now: Judged) -> bool:
    """The same files may give other code under a later engine, and other files may hold the same answer."""
    return then.answer == now.answer or (bool(then.work) and then.work == now.work)


def of_decisions(
    rules: Rules, dossier: Dossier, unit: Unit, grade: UnitGrade, items: Iterable[str]
) -> Iterator[Hold]:
    """The overrides that were about other work or other points, or that the automatic mark has overtaken."""
    for item in items:
        entry = dossier.scores.get(item)
        if not entry or not entry.value:
            continue
        then, now = entry.judged, judged(unit, grade, item)
        given = rules.score_of(item, entry.value) if "points" in entry.value else None
        if given is None or given > most(unit, item):
            cause = f"The override of {item}, {points(given)}, does not fit its {points(now.points)} points."
            commands = (_override(dossier, item), _command("withdraw", dossier, item))
            yield Hold("decision", unit.id, item, cause, commands, entry=entry.id)
        elif then.points != now.points:
            was = f"{points(given)} of {points(then.points)}"
            cause = f"{item} was given {was}, and is now out of {points(now.points)}."
            yield _stale(dossier, unit.id, entry, cause)
        elif not is_same_work(then, now):
            cause = f"{item} was given {points(given)} by hand, and the work has changed since."
            yield _stale(dossier, unit.id, entry, cause)
        elif (now.automatic or 0) > max(given, then.automatic or 0):
            cause = f"{item} was given {points(given)} by hand, and would now get {points(now.automatic)}."
            yield _stale(dossier, unit.id, entry, cause)


def of_lost_items(rules: Rules, dossier: Dossier) -> Iterator[Hold]:
    """The decisions about something that course.yml no longer has."""
    for entry in dossier.decisions.values():
        if entry.kind not in ("score", "extension") or entry.item in rules.course.places:
            continue
        if entry.judged.gone or entry.unit in rules.removed:
            continue
        what = "An extension" if entry.kind == "extension" else "An override"
        cause = f"{what} is for {entry.item}, which course.yml no longer has."
        is_there = any(unit.id == entry.unit for unit in rules.course.units)
        yield _stale(dossier, entry.unit if is_there else "", entry, cause)


def _stale(dossier: Dossier, unit: str, entry: Entry, cause: str) -> Hold:
    commands = (_command("confirm", dossier, entry.item), _command("withdraw", dossier, entry.item))
    return Hold("decision", unit, entry.item, cause, commands, str(entry.id), entry.id)


def of_attempts(dossier: Dossier, unit: Unit, grades: list[UnitGrade], shown: UnitGrade, why: str) -> Hold:
    scores = ", ".join(f"{number} gives {points(each.score)}" for number, each in enumerate(grades, 1))
    command = f"{_command('attempt', dossier, unit.id)} NUMBER"
    token = shown.attempt.id if shown.attempt else ""
    return Hold("attempts", unit.id, unit.id, f"{why} Attempt {scores}.", (command,), token)


def of_work(rules: Rules, dossier: Dossier, unit: Unit, grade: UnitGrade) -> Iterator[Hold]:
    """What is doubtful about the hand-in and its marks, where no override has settled it."""

    def hold(kind: HoldKind, item: str, cause: str, *commands: str) -> Hold:
        """One that a confirmation settles, until the cause or the hand-ins change."""
        token = fingerprint(cause, [attempt.id for attempt in dossier.attempts_at(unit)])
        return Hold(kind, unit.id, item, cause, (*commands, _command("confirm", dossier, item)), token)

    open_items = [n for n, item in unit.items.items() if item.points and n not in dossier.scores]
    verdicts = {name: grade.marks[name] for name in open_items if name in grade.marks}
    for name, verdict in verdicts.items():
        if verdict.status == "fault":
            commands = (MARK_AGAIN, _override(dossier, name))
            yield Hold("fault", unit.id, name, f"The grader of {name} failed.", commands)
        elif verdict.doubt:
            yield hold("doubt", name, f"{name}: {verdict.doubt}", _override(dossier, name))

    if grade.marked and verdicts:
        stored, marking = grade.marked.verdicts, grade.marked.marking
        cause = f"The course has changed since {unit.id} was marked."
        again = MARK_AGAIN if marking.engine else MARK_DOWNLOAD
        if not verdicts.keys() <= stored.keys() or rules.outdated(unit, marking):
            yield Hold("stale", unit.id, unit.id, cause, (again,))
        elif any(stored[name].max_score != verdict.max_score for name, verdict in verdicts.items()):
            yield hold("stale", unit.id, cause, again)

    looked_for = grade.attempt.exercises if grade.attempt else ()
    for name, verdict in verdicts.items():
        if (
            verdict.status == "missing"
            and verdict.score is not None
            and looked_for
            and name not in looked_for
        ):
            yield hold("stale", name, f"{name} was added after the hand-in was read.", MARK_DOWNLOAD)

    was_matched = grade.attempt and grade.attempt.student != dossier.person.id
    for doubt in dossier.doubts:
        strays = [stray for stray in doubt.strays if (stray, unit.id) not in rules.owners]
        if doubt.unit == unit.id and (not doubt.strays or (strays and not was_matched)):
            stray = shlex.quote(strays[0]) if len(strays) == 1 else "HAND-IN"
            matches = [f"course match {stray} {shlex.quote(dossier.person.id)}"] if strays else []
            yield hold("unmatched", unit.id, doubt.cause, *matches)

    if _may_have_unread_answers(dossier, unit, grade, open_items):
        yield hold(
            "unread", unit.id, f"{unit.id} may have answers in a file that was not read.", MARK_DOWNLOAD
        )

    for name in open_items:
        if name not in grade.marks and grade.items[name] is None:
            command = f"{_command('override', dossier, name)} POINTS"
            yield Hold("question", unit.id, name, f"The question {name} needs a mark.", (command,))


def _may_have_unread_answers(dossier: Dossier, unit: Unit, grade: UnitGrade, items: list[str]) -> bool:
    attempt = grade.attempt
    if not attempt or not items:
        return False
    last = [each for each in dossier.attempts_at(unit) if each.unread or each.id == attempt.id][-1]
    if last.id != attempt.id and not last.started(dossier.marked.get(last.key)):
        return True
    unanswered = [grade.marks[n] for n in items if n in grade.marks and grade.marks[n].status in UNANSWERED]
    blank = [name for name in items if name not in grade.marks and name not in attempt.written]
    # The judge's note on an exercise that has no answer is that a notebook could not be read.
    return any(verdict.notes for verdict in unanswered) or (attempt.unread and bool(unanswered or blank))


def of_slip_days(unit: Unit, earlier: Unit) -> Hold:
    cause = f"The slip days left for {unit.id} depend on which attempt at {earlier.id} counts."
    return Hold("attempts", unit.id, unit.id, cause, (f"course attempt STUDENT {earlier.id} NUMBER",))


def unconfirmed(dossier: Dossier, holds: Iterable[Hold]) -> Iterator[Hold]:
    for hold in holds:
        if not hold.token or dossier.value("confirm", hold.item, hold.kind).get("token") != hold.token:
            yield hold


def _command(name: str, dossier: Dossier, item: str) -> str:
    return f"course {name} {shlex.quote(dossier.person.id)} {item}"


def _override(dossier: Dossier, item: str) -> str:
    return f"{_command('override', dossier, item)} POINTS --reason REASON"
