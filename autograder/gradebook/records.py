"""What the gradebook keeps, and the grades that it works out."""

import hashlib
from datetime import datetime
from functools import cached_property
from typing import Literal

import msgspec
from msgspec import Struct

from autograder.core.records import Finding, Marks
from autograder.intake.people import Person

UNANSWERED = ("missing", "not-started")


def fingerprint(*values: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(values)).hexdigest()[:32]


def wording(answer: str) -> str:
    """A fingerprint that spaces and line breaks do not change."""
    return fingerprint(answer.split())


def points(score: float | None) -> str:
    return "?" if score is None else f"{round(score, 2):g}"


class Marking(Struct, frozen=True):
    """What one unit's marks were made from. Identical work shares one marking."""

    key: str
    work: str  # the fingerprint of the files
    digest: str  # of the course and the engine together
    engine: str  # empty for the first release, which did not record it
    language: str
    confined: bool


class Marked(Struct, frozen=True, dict=True):
    """A marking with its results, by exercise. The verdicts have no code or checks, which are large."""

    marking: Marking
    verdicts: Marks
    codes: dict[str, str]  # the fingerprint of each verdict's code
    findings: dict[str, Finding]

    @cached_property
    def with_findings(self) -> Marks:
        found = {name: finding.added_to(self.verdicts[name]) for name, finding in self.findings.items()}
        return self.verdicts | found


class Attempt(Struct, frozen=True, kw_only=True, dict=True):
    """One hand-in of one student, as far as one unit goes."""

    student: str
    unit: str
    id: str = ""
    sender: str = ""  # as the download names them
    key: str = ""  # of its marking; empty if there was no code to mark
    work: str = ""
    time: datetime | None = None
    exercises: tuple[str, ...] = ()  # those whose modules were looked for
    answers: dict[str, str] = {}  # a blank answer is "", and one that was never asked for is absent
    notes: tuple[str, ...] = ()
    unread: bool = False  # a part of it could not be opened
    kept: bool = False  # the last download had nothing newer
    members: tuple[str, ...] = ()  # of the group that handed it in
    language: str = ""  # of the student's release, where that is known
    account: str = ""
    return_to: str = ""
    flagged_late: bool = False
    lms_penalises: bool = False

    @cached_property
    def written(self) -> dict[str, str]:
        """The answers that are not blank."""
        return {question: text for question, text in self.answers.items() if text}

    @cached_property
    def wordings(self) -> dict[str, str]:
        return {question: wording(text) for question, text in self.written.items()}

    @property
    def lms(self) -> str:
        """The name of the one that it came from, if any."""
        return self.account.partition(":")[0].title()

    def started(self, marked: Marked | None) -> bool:
        """Whether it holds any of the student's own work for the unit."""
        verdicts = marked.verdicts.values() if marked else ()
        return bool(self.written) or any(verdict.status not in UNANSWERED for verdict in verdicts)


class Doubt(Struct, frozen=True):
    """Why a download leaves it unclear what one student handed in."""

    student: str
    unit: str
    cause: str
    strays: tuple[str, ...] = ()  # the hand-ins that match nobody and may be this student's


# The most urgent comes first.
HoldKind = Literal["fault", "stale", "unmatched", "unread", "doubt", "decision", "attempts", "question"]


class Hold(Struct, frozen=True):
    """One reason why a grade is not exported until a person has looked."""

    kind: HoldKind
    unit: str  # empty if it concerns a unit that is gone, and so every export
    item: str  # an exercise, a question or the unit
    cause: str
    commands: tuple[str, ...]  # any one of them settles it, given --out
    token: str = ""  # what `course confirm` accepts; empty if confirming cannot settle it
    entry: int = 0  # the log's entry that is in doubt


class Comment(Struct, frozen=True):
    item: str
    text: str
    line: int = 0
    quote: str = ""
    who: str = ""
    topic: str = ""


class UnitGrade(Struct, frozen=True, kw_only=True):
    score: float | None  # None after a fault, and when excused
    max_score: float
    items: dict[str, float | None]  # exercises and questions, after overrides
    automatic: dict[str, float | None]  # the same, and the unit itself, each without its own override
    marks: Marks = {}
    attempt: Attempt | None = None  # the one that counts
    marked: Marked | None = None
    later: tuple[str, ...] = ()  # the ids of the attempts that came after it
    penalty: float = 0
    slip_days: int = 0
    excused: bool = False
    dropped: bool = False
    adjustments: tuple[str, ...] = ()  # for the student
    rubric: dict[str, tuple[tuple[str, float], ...]] = {}  # by question, the items that were ticked
    comments: tuple[Comment, ...] = ()
    holds: tuple[Hold, ...] = ()
    flags: tuple[str, ...] = ()  # what else the instructor may want to know
    notes: tuple[str, ...] = ()


class Grade(Struct, frozen=True, kw_only=True):
    """One student's grade. It is certain exactly when it has no holds."""

    person: Person
    units: dict[str, UnitGrade]
    score: float | None
    max_score: float
    language: str
    weighted: bool = False  # the score is a weighted percentage, not a sum of points
    adjustments: tuple[str, ...] = ()
    holds: tuple[Hold, ...] = ()
    flags: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        person = self.person
        return f"{person.name} ({person.id})" if person.name not in ("", person.id) else person.id

    @property
    def marks(self) -> Marks:
        """Every verdict, without its code and checks."""
        return {name: verdict for unit in self.units.values() for name, verdict in unit.marks.items()}

    @property
    def findings(self) -> dict[str, Finding]:
        marked = [unit.marked for unit in self.units.values() if unit.marked]
        return {name: finding for each in marked for name, finding in each.findings.items()}

    @property
    def pending(self) -> tuple[str, ...]:
        return tuple(hold.cause for hold in self.holds)

    @property
    def excused(self) -> bool:
        return all(unit.excused for unit in self.units.values())
