"""The gradebook of one results folder: what every command and the web app read and decide through."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace

from autograder.core.course import Course, Unit
from autograder.core.language import language_of, use_language
from autograder.core.records import Marks
from autograder.errors import CourseError
from autograder.gradebook import holds
from autograder.gradebook.database import explained, open_database
from autograder.gradebook.dossier import Dossier, Rules
from autograder.gradebook.kept import Kept, KeptStudent
from autograder.gradebook.log import EVERYONE, Conflict, Decision, Entry, Judged, standing
from autograder.gradebook.records import Attempt, Grade, Marking
from autograder.gradebook.store import Store, StoredUnit
from autograder.gradebook.term import KnownUnits, grade_student
from autograder.intake.people import finder
from autograder.marking.digest import Digests, engine_digest

# The fact that holds two revisions, between which nothing but the log has changed.
DECIDING = "deciding"


@contextmanager
def open_gradebook(course: Course, out: Path, create: bool = False) -> Iterator[Gradebook]:
    """Open a results folder, migrating it if need be. Other commands can use it at the same time."""
    from autograder.gradebook.migration import migrate

    with explained(out), closing(open_database(out, create, partial(migrate, course, out))) as db:
        book = Gradebook(course, Store(db, out))
        if not create and not book.store.units():
            raise CourseError(f"{out} holds no results yet. Let `course grade` finish first.")
        if not create and not any(book.unit_of(name) for name in book.marked_units()):
            raise CourseError(f"None of the units marked in {out} is in {course.root / 'course.yml'}.")
        yield book


class Gradebook:
    def __init__(self, course: Course, store: Store) -> None:
        self.store, self.out, self.engine = store, store.out, engine_digest()
        self.configured_language = course.language
        # A language that the environment chose for a run stays, until course.yml names another.
        configured, used = store.fact("language", [course.language] * 2)
        self.course = replace(course, language=used) if configured == course.language else course
        self.course = replace(self.course, language=language_of(self.course))
        self.course_in = cache(lambda language: replace(self.course, language=language))
        digests = Digests(course)
        self.digest = cache(
            lambda unit, language: digests.of(
                course.unit(unit).exercises, language_of(self.course_in(language))
            )
        )
        self._rules: tuple[object, Rules] | None = None
        self._finder: tuple[object, Callable[[str], str]] | None = None
        self._kept = Kept()
        store.log.renamed = _renamed(course, store.units())

    @property
    def rules(self) -> Rules:
        revision = self.store.class_revision()
        if not self._rules or self._rules[0] != revision:
            with self.store.reading():
                self._rules = (revision, self._read_rules())
        return self._rules[1]

    @property
    def units(self) -> tuple[Unit, ...]:
        """The units that count in this folder."""
        return self.rules.units

    @property
    def latest(self) -> tuple[Unit, ...]:
        """The units that the last download was for."""
        return self.rules.latest

    def marked_units(self) -> set[str]:
        """The id of every unit that was ever marked here, even if it was taken out or the course lost it."""
        return {self.store.log.renamed.get(unit.id, unit.id) for unit in self.store.units()}

    def unit_of(self, item: str) -> Unit | None:
        """The unit that an exercise or a question is in, or the unit with that id."""
        return self.course.places.get(item)

    def language_for(self, attempts: Iterable[Attempt]) -> str:
        """That of the student's release, unless the environment asks for another."""
        known = [attempt.language for attempt in attempts if attempt.language]
        return known[-1] if known and not os.environ.get("COURSE_LANGUAGE") else self.course.language

    def find(self, text: str) -> str:
        """The id of the one student whom an id, an address or a name stands for."""
        person = self.store.person(text)
        if person and (person.listed or self.store.attempts(text)):
            return text
        revision = self.store.class_revision()
        if not self._finder or self._finder[0] != revision:
            vacant = self.store.vacant()
            people = {id: person for id, person in self.store.people().items() if id not in vacant}
            self._finder = (revision, finder(people))
        try:
            return self._finder[1](text)
        except ValueError as error:
            raise CourseError(str(error)) from None

    def dossier(self, student: str) -> Dossier:
        with self.store.reading():
            person, owners = self.store.person(student), self.rules.owners
            if not person:
                raise CourseError(f"The student {student!r} is not in this class.")
            attempts = [each for each in self.store.attempts(student) if not owners.get((student, each.unit))]
            matched = [place for place, owner in owners.items() if owner == student]
            for stray, unit in matched:
                attempts += [each for each in self.store.attempts(stray) if each.unit == unit]
            if matched and all(attempt.time for attempt in attempts):
                attempts.sort(key=lambda attempt: attempt.time.timestamp() if attempt.time else 0)
            return Dossier(
                person=person,
                attempts=attempts,
                marked={each.key: found for each in attempts if (found := self.store.marked(each.key))},
                decisions=_by_subject(self.store.log.about(student)),
                doubts=self.store.doubts(student),
            )

    def attempts(self, student: str) -> list[Attempt]:
        """The attempts that hold some work, by unit, in the order in which `course attempt` numbers them."""
        dossier = self.dossier(student)
        return [attempt for unit in self.units for attempt in dossier.started_at(unit)]

    def marks(self, student: str) -> Marks:
        return self.whole_marks(self.grade(student))

    def whole_marks(self, grade: Grade) -> Marks:
        """A grade's verdicts with their code and checks, as the student's page shows them."""
        marks = {}
        for unit in grade.units.values():
            stored = self.store.marks(unit.attempt.key) if unit.attempt else {}
            for name, verdict in unit.marks.items():
                whole = stored.get(name, verdict)
                # A finding in a notebook brings the code along, with its own cell first.
                marks[name] = replace(verdict, code=verdict.code or whole.code, checks=whole.checks)
        return marks

    def groups(self) -> list[tuple[str, ...]]:
        """The members of each group that has handed in together."""
        return self.store.groups()

    def history(self, student: str) -> list[Entry]:
        """Every decision about a student, oldest first."""
        matches = self.store.log.of_kind("match")
        slots = {entry.slot for entry in matches if entry.value == {"student": student}}
        entries = self.store.log.about(student) + [entry for entry in matches if entry.slot in slots]
        return sorted(entries, key=lambda entry: entry.id)

    def grade(self, student: str, units: Sequence[Unit] | None = None) -> Grade:
        with self.store.reading():
            return self._grade(self.rules, self.dossier(student), units)

    def grades(
        self, units: Sequence[Unit] | None = None, students: Iterable[str] | None = None
    ) -> Iterator[Grade]:
        """The class by id, less those who are on no roster and have neither work nor a decision."""
        for student in self.store.ids() if students is None else students:
            with self.store.reading():
                dossier = self.dossier(student)
                grade = self._grade(self.rules, dossier, units) if _is_present(dossier) else None
            if grade:
                yield grade

    def current(self) -> dict[str, Grade]:
        """Everyone's grade, kept in memory. Each call works out again only what a write has touched."""
        with self.store.reading():
            kept, revision = self._kept, self.store.revision()
            if revision == kept.revision:
                return kept.grades
            touched = self.touched_since(kept.revision) if kept.grades else None
            students = set(self.store.ids()) if touched is None else touched
            # A sheet or a rubric may reach everyone's grade, but it leaves their work as it was read.
            same_work = touched is not None and self._deciding_since(revision) <= kept.revision
            rules = self.rules
            decided = self.store.log.about_those_from(kept.next_entry) if same_work else {}
            items = {
                each.item for entries in decided.values() for each in entries if each.id >= kept.next_entry
            }
            units = {unit.id if (unit := self.unit_of(item)) else None for item in items}
            grades = {id: grade for id, grade in kept.grades.items() if id not in students}
            for student in students:
                known = kept.students.get(student)
                if not known or not same_work:
                    known = kept.students[student] = KeptStudent(self.dossier(student))
                elif student in decided:
                    known.dossier = replace(known.dossier, decisions=_by_subject(decided[student]))
                known.forget(units)
                if _is_present(known.dossier):
                    grades[student] = self._grade(rules, known.dossier, None, known.units)
            self._kept = Kept(revision, self.store.log.next_id(), dict(sorted(grades.items())), kept.students)
        return self._kept.grades

    def overrides(self, item: str) -> dict[str, Entry]:
        """By student, the score that stands for an item."""
        scores = {student: self._kept.students[student].dossier.scores for student in self.current()}
        return {student: each[item] for student, each in scores.items() if item in each}

    def touched_since(self, revision: int) -> set[str] | None:
        """Whose grade may have changed, or None for everyone's."""
        touched = self.store.touched_since(revision)
        if EVERYONE in touched:
            return None
        touched |= {owner for (stray, _), owner in self.rules.owners.items() if owner and stray in touched}
        return {
            student for student in touched if student in self._kept.students or self.store.person(student)
        }

    def record(self, decisions: Iterable[Decision], who: str, source: str) -> int:
        """Add decisions to the log, all or none, and return the number of their batch."""
        log, time = self.store.log, datetime.now(UTC).replace(microsecond=0)
        try:
            with self.store.writing():
                batch, revision = log.next_id(), self.store.revision()
                # A unit's override is judged by what its items give, so theirs go first.
                units = {unit.id for unit in self.course.units}
                ordered = sorted(decisions, key=lambda each: each.kind == "score" and each.item in units)
                rules = self.rules
                # The grades in memory tell what a decision is about, until one of these has touched them.
                untouched = dict(self._kept.grades) if self._kept.revision == revision else {}
                for number, decision in enumerate(ordered, batch):
                    unit = self.unit_of(decision.item)
                    earlier = [] if unit and decision.seen is None else log.in_slot(decision.slot)
                    if decision.seen is not None and earlier and earlier[-1].id != decision.seen:
                        raise Conflict(earlier[-1])
                    owner = rules.owners.get((decision.student, unit.id)) if unit else None
                    if owner and decision.kind != "match" and decision.value is not None:
                        raise CourseError(
                            f"The hand-in of {decision.student} is matched to {owner}. Use that id."
                        )
                    entry = Entry(
                        id=number,
                        batch=batch,
                        time=time,
                        who=who,
                        source=source,
                        sheet=decision.sheet,
                        kind=decision.kind,
                        student=decision.student,
                        unit=unit.id if unit else earlier[-1].unit if earlier else decision.item,
                        item=decision.item,
                        topic=decision.topic,
                        value=decision.value,
                        reason=decision.reason,
                        judged=decision.judged or self._judged(decision, untouched.get(decision.student)),
                    )
                    log.append(entry)
                    self.store.touch(self._affected(entry))
                    untouched.pop(entry.student, None)
                    if entry.student == EVERYONE or entry.kind == "match":
                        rules, untouched = self.rules, {}
                self.store.set_fact(DECIDING, [self._deciding_since(revision), self.store.revision()])
        except BaseException:
            self._rules = None  # it may hold what was rolled back, under a revision that will come again
            raise
        return batch

    def undo(self, batch: int, who: str, source: str) -> int:
        with self.store.writing():
            return self.record(self.undoing(batch), who, source)

    def undoing(self, batch: int) -> list[Decision]:
        """What stood before a batch, to be recorded again. It is refused if any of it was decided since."""
        entries = self.store.log.batch(batch)
        if not entries:
            raise CourseError(f"There is no decision number {batch}. `course history` shows the numbers.")
        decisions = []
        for slot, entry in {entry.slot: entry for entry in entries}.items():
            history = self.store.log.in_slot(slot)
            last = history[-1]
            if (last.value, last.reason, last.judged) != (entry.value, entry.reason, entry.judged):
                raise Conflict(last)
            before = [each for each in history if each.id < batch]
            withdrawal = replace(entry.again(), value=None, reason="")
            decisions.append(before[-1].again(before[-1].judged) if before else withdrawal)
        return decisions

    def _deciding_since(self, revision: int) -> int:
        """The earliest revision from which decisions alone lead to this one."""
        first, last = self.store.fact(DECIDING, [0, 0])
        return int(first) if last == revision else revision

    def _grade(
        self, rules: Rules, dossier: Dossier, units: Sequence[Unit] | None, known: KnownUnits | None = None
    ) -> Grade:
        language = self.language_for(dossier.attempts)
        use_language(self.course_in(language))
        return grade_student(rules, dossier, language, units, known)

    def _judged(self, decision: Decision, grade: Grade | None) -> Judged:
        unit = self.unit_of(decision.item)
        if not unit or decision.student == EVERYONE or decision.kind not in ("score", "comment"):
            return Judged()
        if not grade or unit.id not in grade.units:
            rules = self.rules if unit in self.units else replace(self.rules, units=(*self.units, unit))
            grade = grade_student(rules, self.dossier(decision.student), self.course.language, [unit])
        return holds.judged(unit, grade.units[unit.id], decision.item)

    def _affected(self, entry: Entry) -> list[str]:
        if entry.kind == "rubric":
            return self.store.log.ever_ticked(entry.item, entry.topic)
        if entry.kind == "comment" and entry.student == EVERYONE and entry.item in self.course.exercises:
            return self.store.not_passing(entry.item)
        return [EVERYONE if entry.kind == "match" else entry.student]

    def _read_rules(self) -> Rules:
        log, stored = self.store.log, self.store.units()
        log.renamed = _renamed(self.course, stored)
        entries = standing(log.about(EVERYONE))
        removed = frozenset(entry.item for entry in entries if entry.kind == "removal")
        marked = self.marked_units() - removed
        latest = {log.renamed.get(unit.id, unit.id) for unit in stored if unit.latest} - removed
        return Rules(
            course=self.course,
            units=tuple(unit for unit in self.course.units if unit.id in marked),
            latest=tuple(unit for unit in self.course.units if unit.id in latest),
            removed=removed,
            has_roster=self.store.has_roster(),
            engine=self.engine,
            rubric={(e.item, e.topic): e.value for e in entries if e.kind == "rubric" and e.value},
            comments=tuple(entry for entry in entries if entry.kind == "comment"),
            owners={(e.student, e.item): e.value["student"] for e in log.standing("match") if e.value},
            outdated=self._outdated,
        )

    def _outdated(self, unit: Unit, marking: Marking) -> bool:
        """Under another engine the digest differs anyway. Such a mark stands, and the report calls it old."""
        return marking.engine == self.engine and marking.digest != self.digest(unit.id, marking.language)


def _by_subject(entries: Iterable[Entry]) -> dict[tuple[str, str, str], Entry]:
    return {(each.kind, each.item, each.topic): each for each in standing(entries)}


def _is_present(dossier: Dossier) -> bool:
    if dossier.person.listed or dossier.attempts:
        return True
    return any(kind in ("score", "extension") for kind, _, _ in dossier.decisions)


def _renamed(course: Course, stored: Iterable[StoredUnit]) -> dict[str, str]:
    """A unit that has left course.yml is the one that now has most of its exercises."""
    present = {unit.id: {exercise.id for exercise in unit.exercises} for unit in course.units}
    return {
        old.id: name
        for old in stored
        for name, exercises in present.items()
        if old.id not in present
        and 2 * len(exercises.intersection(old.exercises)) > max(len(exercises), len(old.exercises))
    }
