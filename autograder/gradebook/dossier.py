"""All that one student's grade is worked out from, read from the store at one moment."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

from msgspec import Struct

from autograder.core.course import Course, Unit
from autograder.gradebook.log import Entry
from autograder.gradebook.records import Attempt, Doubt, Marked, Marking
from autograder.intake.people import Person


class Rules(Struct, frozen=True, kw_only=True, dict=True):
    """What holds for the whole class."""

    course: Course
    units: tuple[Unit, ...]  # those that count in this folder
    latest: tuple[Unit, ...] = ()  # those that the last download was for
    removed: frozenset[str] = frozenset()
    has_roster: bool = False
    engine: str = ""  # the digest of the one that is running
    rubric: dict[tuple[str, str], dict[str, Any]] = {}  # by question and the item's id
    comments: tuple[Entry, ...] = ()  # to all who made a mistake
    owners: dict[tuple[str, str], str] = {}  # by stray and unit; empty where a hand-in is nobody's
    outdated: Callable[[Unit, Marking], bool] = lambda unit, marking: False

    @cached_property
    def by_due_date(self) -> list[Unit]:
        return sorted(self.units, key=lambda unit: unit.due.timestamp() if unit.due else math.inf)

    def ticked(self, question: str, value: dict[str, Any]) -> tuple[tuple[str, float], ...]:
        """The text and the present points of each rubric item that a mark has."""
        items = [self.rubric.get((question, tick)) for tick in value.get("ticks", ())]
        return tuple((item["text"], item["points"]) for item in items if item)

    def score_of(self, item: str, value: dict[str, Any]) -> float:
        """The points that an override gives. A rubric's sum is kept within what the question is worth."""
        if "ticks" not in value:
            return float(value["points"])
        mark = (item, value["points"], *value["ticks"])
        if mark not in self._scores:
            score = value["points"] + sum(points for _, points in self.ticked(item, value))
            most = next((unit.items[item].points for unit in self.course.units if item in unit.items), score)
            self._scores[mark] = float(round(min(max(score, 0), most), 2))
        return self._scores[mark]

    @cached_property
    def _scores(self) -> dict[tuple[object, ...], float]:
        """A whole class has only a few different marks."""
        return {}


class Dossier(Struct, frozen=True, kw_only=True, dict=True):
    person: Person
    attempts: list[Attempt] = []
    marked: dict[str, Marked] = {}  # by key
    decisions: dict[tuple[str, str, str], Entry] = {}  # those that stand, by kind, item and topic
    doubts: list[Doubt] = []

    @cached_property
    def scores(self) -> dict[str, Entry]:
        """The overrides that stand, by item."""
        return {item: entry for (kind, item, _), entry in self.decisions.items() if kind == "score"}

    def value(self, kind: str, item: str, topic: str = "") -> dict[str, Any]:
        """What stands decided, which is empty if nothing does."""
        entry = self.decisions.get((kind, item, topic))
        return entry.value or {} if entry else {}

    def attempts_at(self, unit: Unit) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.unit == unit.id]

    def started_at(self, unit: Unit) -> list[Attempt]:
        """The attempts that hold some work, which are the ones that users know by number."""
        return [each for each in self.attempts_at(unit) if each.started(self.marked.get(each.key))]
