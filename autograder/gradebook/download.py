"""What a marked download changes in the store: people, attempts, doubts and units."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from autograder.core.course import Unit
from autograder.gradebook.attempts import joined
from autograder.gradebook.book import Gradebook
from autograder.gradebook.log import EVERYONE, standing
from autograder.gradebook.records import Attempt, Doubt
from autograder.gradebook.store import StoredUnit
from autograder.intake.matching import Matching

Attempts = dict[str, list[Attempt]]  # by student


class Update(Struct, frozen=True):
    """It is worked out first and written afterwards, so that no decision has to wait long for the store."""

    matching: Matching
    units: list[StoredUnit]
    attempts: Attempts  # only of those for whom something changes
    doubts: list[Doubt]

    def write(self, book: Gradebook) -> None:
        store, known = book.store, book.store.people()
        with store.writing():
            store.put_people(each for id, each in self.matching.people.items() if known.get(id) != each)
            for student, attempts in self.attempts.items():
                store.put_attempts(student, attempts)
            store.put_doubts(self.doubts)
            store.put_units(self.units)
            store.set_fact("language", [book.configured_language, book.course.language])
            store.touch([EVERYONE])


def begun(book: Gradebook, units: Sequence[Unit], delivered: Attempts) -> list[Unit]:
    """The units in which a download holds anyone's work, or else some in which to report that it has none."""
    names: set[str] = set()
    for attempt in (attempt for attempts in delivered.values() for attempt in attempts):
        if attempt.unit not in names and attempt.started(book.store.marked(attempt.key)):
            names.add(attempt.unit)
    return [unit for unit in units if unit.id in names] or list(usual_units(book))


def usual_units(book: Gradebook) -> Sequence[Unit]:
    return book.units or book.course.units[:1]


def plan(
    book: Gradebook,
    matching: Matching,
    units: Sequence[Unit],
    stored: Attempts,
    delivered: Attempts,
    drop_absent: bool,
) -> Update:
    """Join a download for `units` to the `stored` attempts, which may have been marked again."""
    marked, names = lru_cache(64)(book.store.marked), [unit.id for unit in units]
    stored = defaultdict(list, stored)
    for stray, owner in matching.absorbed.items():
        stored[owner] = [replace(each, student=owner) for each in stored.pop(stray, [])] + stored[owner]

    hand_ins = {(each.sender, each.unit, each.work) for attempts in delivered.values() for each in attempts}
    changed = {}
    begun_by: dict[str, set[str]] = defaultdict(set)  # by unit, who has work in it, or may have
    for student in matching.people:
        attempts = [each for each in stored[student] if each.unit not in names]
        for unit in names:
            old = [each for each in stored[student] if each.unit == unit]
            new = [each for each in delivered.get(student, ()) if each.unit == unit]
            if not new:  # a better roster may have shown that a hand-in is someone else's
                old = [each for each in old if (each.sender, unit, each.work) not in hand_ins]
            if drop_absent and not any(each.started(marked(each.key)) for each in new):
                old = []
            attempts += joined(old, new, marked)
        attempts.sort(key=lambda attempt: attempt.unit)
        for attempt in attempts:
            if attempt.unread or attempt.started(marked(attempt.key)):
                begun_by[attempt.unit].add(student)
        if attempts != book.store.attempts(student):
            changed[student] = attempts

    latest = [StoredUnit(unit.id, tuple(each.id for each in unit.exercises), True) for unit in units]
    earlier = [
        replace(unit, latest=unit.latest and not units) for unit in book.store.units() if unit.id not in names
    ]
    doubts = {(each.student, each.unit): each for each in _doubts(book, matching, names, begun_by)}
    return Update(matching, earlier + latest, changed, list(doubts.values()))


def _doubts(
    book: Gradebook, matching: Matching, units: Collection[str], begun_by: dict[str, set[str]]
) -> Iterator[Doubt]:
    """A later one replaces an earlier one for the same student and unit."""
    # The hand-in of a student who has left the course is still that student's.
    known = book.store.ever_listed() | {id for id, person in matching.people.items() if person.listed}

    def unclaimed(strays: Sequence[str], unit: str) -> tuple[str, ...]:
        return tuple(each for each in strays if each in begun_by[unit] and each not in known)

    earlier: dict[tuple[str, str], tuple[str, ...]] = {}
    for doubt in book.store.doubts():
        has_work = doubt.student in begun_by[doubt.unit]
        if doubt.unit in units and doubt.student in matching.matches and has_work:
            continue
        # A download of the latecomers alone says nothing about the doubts that the full one raised.
        strays = earlier[doubt.student, doubt.unit] = unclaimed(doubt.strays, doubt.unit)
        if strays or (not doubt.strays and (doubt.unit not in units or has_work)):
            yield replace(doubt, strays=strays)

    for student, cause in matching.doubts.items():
        suspects = matching.suspects.get(student, ())
        for unit in units:
            strays = unclaimed(suspects, unit)
            has_earlier_work = student not in matching.matches and student in begun_by[unit]
            if (strays or not suspects) and not has_earlier_work:
                yield Doubt(
                    student, unit, cause, tuple(dict.fromkeys(strays + earlier.get((student, unit), ())))
                )

    for stray, owner in matching.absorbed.items():
        for entry in standing(book.store.log.about(stray)):
            if entry.kind in ("score", "extension"):
                yield Doubt(owner, entry.unit, f"Their hand-in was filed under {stray}, who has decisions.")
