"""The store's tables: people, their attempts and files, and the marks that the files got."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import batched
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder.core.records import CheckResult, File, Finding, Marks, Verdict, Work
from autograder.gradebook.database import as_json, back_up_log, insert, select
from autograder.gradebook.log import Log
from autograder.gradebook.records import Attempt, Doubt, Marked, Marking, fingerprint
from autograder.intake.people import Person

_verdict = msgspec.json.Decoder(Verdict).decode
_person = msgspec.json.Decoder(Person, strict=False).decode
_finding = msgspec.json.Decoder(Finding).decode
_checks = msgspec.json.Decoder(tuple[CheckResult, ...]).decode
_PEOPLE = "SELECT json_set(details, '$.id', id, '$.name', name, '$.listed', listed) FROM people"
# A file of more bytes is a notebook whose pictures and set-up cell are packed already. Packing them again is slow.
_LARGE = 100_000


class StoredUnit(Struct, frozen=True):
    id: str
    exercises: tuple[str, ...]  # by which it is known again after its id changes
    latest: bool  # the last download was for it


class Store:
    def __init__(self, db: sqlite3.Connection, out: Path) -> None:
        self.db, self.out, self.log = db, out, Log(db)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """See the store as it is at one moment, whatever others write meanwhile."""
        if self.db.in_transaction:
            yield
            return
        self.db.execute("BEGIN")
        with self.db:
            yield

    @contextmanager
    def writing(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """One transaction, which may nest. What can be worked out again need not be `durable`."""
        if self.db.in_transaction:
            yield self.db
            return
        self.db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            yield self.db
        if durable:
            back_up_log(self.db, self.out)

    def touch(self, students: Iterable[str]) -> None:
        """Note whose grades a write may have changed."""
        self.db.executemany("REPLACE INTO touched (student) VALUES (?)", [(each,) for each in students])

    def revision(self) -> int:
        """A number that grows whenever a grade may have changed."""
        return int(self.db.execute("SELECT coalesce(max(revision), 0) FROM touched").fetchone()[0])

    def class_revision(self) -> object:
        """A value that changes with the people, the units and the decisions about the whole class."""
        touched = "SELECT revision FROM touched WHERE student = ''"
        decided = "SELECT max(id) FROM log WHERE student = ''"
        return self.db.execute(f"SELECT ({touched}), ({decided})").fetchone()

    def touched_since(self, revision: int) -> set[str]:
        return set(self._column("SELECT student FROM touched WHERE revision > ?", revision))

    def fact(self, name: str, default: Any = None) -> Any:
        """One of the few values that belong to the folder as a whole."""
        found = self._column("SELECT value FROM facts WHERE name = ?", name)
        return msgspec.json.decode(found[0]) if found else default

    def set_fact(self, name: str, value: object) -> None:
        self.db.execute("REPLACE INTO facts VALUES (?, ?)", (name, as_json(value)))

    def similar(self) -> list[dict[str, Any]]:
        return list(self.fact("similar", []))

    def people(self) -> dict[str, Person]:
        """Everyone who was ever known, so that no id is given twice."""
        return {person.id: person for person in self._people("ORDER BY id")}

    def person(self, student: str) -> Person | None:
        return next(iter(self._people("WHERE id = ?", student)), None)

    def ids(self) -> list[str]:
        return self._column("SELECT id FROM people ORDER BY id")

    def has_roster(self) -> bool:
        return bool(self._column("SELECT 1 FROM people WHERE listed LIMIT 1"))

    def ever_listed(self) -> set[str]:
        return set(self._column("SELECT id FROM people WHERE ever_listed"))

    def vacant(self) -> set[str]:
        """The ids under which a hand-in once came that has since found its student, or was dropped."""
        used = "SELECT student FROM attempts UNION SELECT student FROM log"
        return set(self._column(f"SELECT id FROM people WHERE NOT ever_listed AND id NOT IN ({used})"))

    def put_people(self, people: Iterable[Person]) -> None:
        for person in people:
            details = msgspec.to_builtins(person)
            row = (details.pop("id"), details.pop("name"), details.pop("listed"), as_json(details))
            self.db.execute(
                "INSERT INTO people VALUES (?1, ?2, ?3, ?3, ?4) ON CONFLICT DO UPDATE"
                " SET name = ?2, listed = ?3, ever_listed = ever_listed OR ?3, details = ?4",
                row,
            )

    def rosters(self) -> list[File]:
        """The files that were last passed as rosters."""
        return [File(*row) for row in self.db.execute("SELECT name, data FROM rosters ORDER BY rowid")]

    def put_rosters(self, files: Sequence[File]) -> None:
        self.db.execute("DELETE FROM rosters")
        self.db.executemany("INSERT INTO rosters VALUES (?, ?)", [(file.name, file.data) for file in files])

    def units(self) -> list[StoredUnit]:
        return select(self.db, StoredUnit, "SELECT * FROM units")

    def put_units(self, units: Iterable[StoredUnit]) -> None:
        self.db.execute("DELETE FROM units")
        for unit in units:
            insert(self.db, "units", unit)

    def attempts(self, student: str) -> list[Attempt]:
        """One student's attempts, the oldest of each unit first."""
        query = "SELECT * FROM attempts WHERE student = ? ORDER BY unit, position"
        return self._under_present_names(select(self.db, Attempt, query, [student]))

    def put_attempts(self, student: str, attempts: Sequence[Attempt]) -> None:
        """Replace all of one student's attempts."""
        self.db.execute("DELETE FROM attempts WHERE student = ?", (student,))
        for position, attempt in enumerate(attempts):
            insert(self.db, "attempts", attempt, position=position)

    def keys_by_student(self) -> list[tuple[str, str, str]]:
        return self.db.execute("SELECT student, key, members FROM attempts ORDER BY 1, 2").fetchall()

    def groups(self) -> list[tuple[str, ...]]:
        rows = self._column("SELECT DISTINCT members FROM attempts WHERE members != '[]' ORDER BY 1")
        return [tuple(msgspec.json.decode(members)) for members in rows]

    def doubts(self, student: str | None = None) -> list[Doubt]:
        where, values = ("", []) if student is None else ("WHERE student = ?", [student])
        return self._under_present_names(select(self.db, Doubt, f"SELECT * FROM doubts {where}", values))

    def put_doubts(self, doubts: Iterable[Doubt]) -> None:
        self.db.execute("DELETE FROM doubts")
        for doubt in doubts:
            insert(self.db, "doubts", doubt)

    def has_work(self, work: str) -> bool:
        return bool(self._column("SELECT 1 FROM works WHERE hash = ?", work))

    def put_work(self, work: Work) -> str:
        """Keep a hand-in's files, and return its fingerprint."""
        name = fingerprint(work)
        if not self.has_work(name):
            with self.writing(durable=False):
                manifest = _with_data(msgspec.to_builtins(work, builtin_types=[bytes]), self._put_file)
                self.db.execute("INSERT INTO works VALUES (?, ?)", (name, as_json(manifest)))
        return name

    def work(self, name: str) -> Work:
        """The files of an attempt. The first release kept none, so for its attempts this is empty."""
        manifest = next(iter(self._column("SELECT manifest FROM works WHERE hash = ?", name)), "{}")
        return msgspec.convert(_with_data(msgspec.json.decode(manifest), self._file), Work)

    def finished_keys(self) -> set[str]:
        """The markings that need not be made again. A fault always is."""
        faults = "SELECT key FROM verdicts WHERE status != 'passed' AND status = 'fault'"
        return set(self._column(f"SELECT key FROM markings WHERE key NOT IN ({faults})"))

    def put_marks(self, marking: Marking, marks: Marks) -> None:
        with self.writing(durable=False):
            self.db.execute("DELETE FROM markings WHERE key = ?", (marking.key,))
            insert(self.db, "markings", marking)
            for exercise, verdict in marks.items():
                code = self._put_file(verdict.code.encode())
                checks = self._put_file(msgspec.json.encode(verdict.checks))
                rest = as_json(replace(verdict, code="", checks=()))
                row = (marking.key, exercise, verdict.status, verdict.score, code, checks, rest)
                self.db.execute("INSERT INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", row)
            self._touch_owners(marking.key)

    def put_finding(self, key: str, exercise: str, finding: Finding) -> None:
        with self.writing(durable=False):
            query = "UPDATE verdicts SET finding = ? WHERE key = ? AND exercise = ?"
            self.db.execute(query, (as_json(finding), key, exercise))
            self._touch_owners(key)

    def marking(self, key: str) -> Marking | None:
        query = "SELECT work, digest, engine, language, confined FROM markings WHERE key = ?"
        for work, digest, engine, language, confined in self.db.execute(query, (key,)):
            return Marking(key, work, digest, engine, language, bool(confined))
        return None

    def marked(self, key: str) -> Marked | None:
        marking = self.marking(key)
        if not marking:
            return None
        marked = Marked(marking, {}, {}, {})
        query = "SELECT exercise, verdict, code, finding FROM verdicts WHERE key = ? ORDER BY rowid"
        for exercise, verdict, code, finding in self.db.execute(query, (key,)):
            marked.verdicts[exercise], marked.codes[exercise] = _verdict(verdict), code
            if finding:
                marked.findings[exercise] = _finding(finding)
        return marked

    def marks(self, key: str) -> Marks:
        """The verdicts as the judge gave them, with their code and checks."""
        query = "SELECT exercise, verdict, checks, code FROM verdicts WHERE key = ? ORDER BY rowid"
        return {
            exercise: replace(
                _verdict(verdict), checks=_checks(self._file(checks)), code=self._file(code).decode()
            )
            for exercise, verdict, checks, code in self.db.execute(query, (key,))
        }

    def unsearched(self) -> list[tuple[str, str]]:
        """The key and exercise of each wrong answer in which no search has looked for the line."""
        return self.db.execute(
            "SELECT key, exercise FROM verdicts WHERE status != 'passed' AND status IN ('failed', 'stopped')"
            " AND finding IS NULL AND key IN (SELECT key FROM attempts) ORDER BY key"
        ).fetchall()

    def faults(self, exercises: Sequence[str]) -> list[str]:
        """What went wrong in each of these exercises' graders that failed on someone's attempt."""
        rows = self.db.execute(
            "SELECT exercise, verdict FROM verdicts WHERE status != 'passed' AND status = 'fault'"
            " AND key IN (SELECT key FROM attempts)"
        )
        faults = [f"{name}: {''.join(_verdict(text).notes[:1])}" for name, text in rows if name in exercises]
        return list(dict.fromkeys(faults))

    def not_passing(self, exercise: str) -> list[str]:
        """The students with an attempt that does not pass the exercise."""
        keys = "SELECT key FROM verdicts WHERE status != 'passed' AND exercise = ?"
        return self._column(f"SELECT DISTINCT student FROM attempts WHERE key IN ({keys})", exercise)

    def prune(self, delivered: Sequence[Attempt]) -> None:
        """Delete the marks and files of no attempt, but for those that the same download would need again."""
        keys, works = [each.key for each in delivered], [each.work for each in delivered]
        named = "SELECT value FROM json_each(?)"
        deleted = self._delete_unless(
            "markings", "key", f"SELECT key FROM attempts UNION {named}", as_json(keys)
        )
        deleted += self._delete_unless(
            "works", "hash", f"SELECT work FROM attempts UNION {named}", as_json(works)
        )
        if deleted:
            handed_in = "SELECT node.atom FROM works, json_tree(manifest) AS node WHERE node.key = 'data'"
            marked = "SELECT code FROM verdicts UNION SELECT checks FROM verdicts"
            self._delete_unless("files", "hash", f"{handed_in} UNION {marked}")

    def _delete_unless(self, table: str, column: str, used: str, *values: object) -> int:
        unused = self._column(f"SELECT {column} FROM {table} EXCEPT SELECT * FROM ({used})", *values)
        for chunk in batched(unused, 100, strict=False):  # so that a decision never waits long
            with self.writing(durable=False):
                self.db.executemany(f"DELETE FROM {table} WHERE {column} = ?", [(each,) for each in chunk])
        return len(unused)

    def _put_file(self, data: bytes) -> str:
        """Keep each content once."""
        name = fingerprint(data)
        if not self._column("SELECT 1 FROM files WHERE hash = ?", name):
            level = 1 if len(data) < _LARGE else 0
            self.db.execute("INSERT INTO files VALUES (?, ?)", (name, zlib.compress(data, level)))
        return name

    def _file(self, name: str) -> bytes:
        return zlib.decompress(self._column("SELECT data FROM files WHERE hash = ?", name)[0])

    def _touch_owners(self, key: str) -> None:
        self.touch(self._column("SELECT student FROM attempts WHERE key = ?", key))

    def _people(self, clause: str, *values: object) -> list[Person]:
        return list(map(_person, self._column(f"{_PEOPLE} {clause}", *values)))

    def _column(self, query: str, *values: object) -> list[Any]:
        return [cell for (cell,) in self.db.execute(query, values)]

    def _under_present_names[T: (Attempt, Doubt)](self, records: list[T]) -> list[T]:
        renamed = self.log.renamed
        return [replace(each, unit=renamed[each.unit]) if each.unit in renamed else each for each in records]


def _with_data(value: Any, change: Callable[[Any], Any]) -> Any:
    """A work's fields, with the `data` of each of its files changed."""
    if isinstance(value, dict):
        if isinstance(value.get("data"), str | bytes):
            return value | {"data": change(value["data"])}
        return {name: _with_data(each, change) for name, each in value.items()}
    return [_with_data(each, change) for each in value] if isinstance(value, list | tuple) else value
