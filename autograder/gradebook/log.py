"""The log of decisions. It is only ever added to, and the latest entry about a thing is what counts."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from autograder.errors import CourseError
from autograder.gradebook.database import as_json, insert, select

EVERYONE = ""  # as the student of an entry about the whole class
Slot = tuple[str, str, str, str]  # kind, student, item and topic


class Judged(Struct, frozen=True, omit_defaults=True):
    """What a decision was about when it was made, so that a change can be noticed."""

    work: str = ""  # the fingerprint of the files
    answer: str = ""  # that of this item's answer alone
    points: float | None = None  # None if the course did not have the item
    automatic: float | None = None  # the score that it replaced
    gone: bool = False  # it was confirmed after the course had lost the item


class Decision(Struct, frozen=True):
    """What someone wants recorded. docs/results.md lists the kinds and their values."""

    kind: str
    student: str
    item: str
    value: dict[str, Any] | None  # None withdraws what stood
    reason: str = ""
    topic: str = ""  # tells apart the decisions of one kind that can stand together on one item
    seen: int | None = None  # the id of the latest entry that the person saw here, or 0 for none
    sheet: str = ""  # the path of the sheet that it came from
    judged: Judged | None = None  # left out, it is the work as it is now

    @property
    def slot(self) -> Slot:
        return self.kind, self.student, self.item, self.topic


class Entry(Struct, frozen=True, kw_only=True):
    id: int
    batch: int  # entries that were recorded together share it, and are undone together
    time: datetime
    who: str
    source: str
    sheet: str
    kind: str
    student: str
    unit: str
    item: str
    topic: str
    value: dict[str, Any] | None
    reason: str
    judged: Judged

    @property
    def slot(self) -> Slot:
        return self.kind, self.student, self.item, self.topic

    def again(self, judged: Judged | None = None) -> Decision:
        """The same decision, to be recorded anew."""
        return Decision(
            self.kind, self.student, self.item, self.value, self.reason, self.topic, judged=judged
        )


class Conflict(CourseError):
    """Someone else has decided the same thing meanwhile."""

    def __init__(self, entry: Entry) -> None:
        whom = entry.student or "the class"
        super().__init__(f"{entry.who} has since decided {entry.item} for {whom}. Nothing was recorded.")
        self.entry = entry


def standing(entries: Iterable[Entry]) -> list[Entry]:
    """Of entries in the log's order, those that count."""
    latest = {entry.slot: entry for entry in entries}
    return [entry for entry in latest.values() if entry.value is not None]


class Log:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.renamed: dict[str, str] = {}  # the present id of each unit that had another

    def about(self, student: str) -> list[Entry]:
        """Every entry about one student, or about EVERYONE, oldest first."""
        return self._select("student = ?", student)

    def everything(self) -> list[Entry]:
        return self._select("TRUE")

    def recent(self, batches: int) -> list[Entry]:
        """The entries of the last few batches, oldest first."""
        return self._select("batch IN (SELECT DISTINCT batch FROM log ORDER BY batch DESC LIMIT ?)", batches)

    def batch(self, number: int) -> list[Entry]:
        return self._select("batch = ?", number)

    def of_kind(self, kind: str, item: str | None = None) -> list[Entry]:
        if item is None:
            return self._select("kind = ?", kind)
        names = [item, *(old for old, new in self.renamed.items() if new == item)]
        return self._select("kind = ? AND item IN (SELECT value FROM json_each(?))", kind, as_json(names))

    def standing(self, kind: str) -> list[Entry]:
        return standing(self.of_kind(kind))

    def in_slot(self, slot: Slot) -> list[Entry]:
        return [entry for entry in self._select("student = ?", slot[1]) if entry.slot == slot]

    def latest(self, kind: str, student: str, item: str, topic: str = "") -> int:
        """The id of the last entry in a slot, or 0."""
        return max((entry.id for entry in self.in_slot((kind, student, item, topic))), default=0)

    def about_those_from(self, id: int) -> dict[str, list[Entry]]:
        """What `about` gives, for the student of that entry and of each later one."""
        entries = defaultdict(list)
        for entry in self._select("student IN (SELECT student FROM log WHERE id >= ?)", id):
            entries[entry.student].append(entry)
        return entries

    def scored_by(self, who: str, item: str, before: int) -> list[str]:
        """The students whom someone gave a score for an item before that entry, the latest first."""
        query = "SELECT student FROM log WHERE kind = 'score' AND item = ? AND who = ? AND id < ? ORDER BY id DESC"
        return [student for (student,) in self._db.execute(query, (item, who, before))]

    def ever_ticked(self, question: str, rubric_item: str) -> list[str]:
        """The students who have, or once had, a mark with that item."""
        query = (
            "SELECT DISTINCT student FROM log, json_each(log.value, '$.ticks') AS tick"
            " WHERE kind = 'score' AND item = ? AND tick.value = ?"
        )
        return [student for (student,) in self._db.execute(query, (question, rubric_item))]

    def next_id(self) -> int:
        return int(self._db.execute("SELECT coalesce(max(id), 0) + 1 FROM log").fetchone()[0])

    def append(self, entry: Entry) -> None:
        insert(self._db, "log", entry)

    def _select(self, condition: str, *values: object) -> list[Entry]:
        entries = select(self._db, Entry, f"SELECT * FROM log WHERE {condition} ORDER BY id", values)
        return [self._under_present_names(entry) for entry in entries]

    def _under_present_names(self, entry: Entry) -> Entry:
        if entry.unit not in self.renamed:
            return entry
        unit = self.renamed[entry.unit]
        return replace(entry, unit=unit, item=unit if entry.item == entry.unit else entry.item)
