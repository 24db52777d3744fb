"""Write the results folder from the store, remaking only what a write has touched."""

import filecmp
import os
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import batched
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct
from msgspec.structs import replace

from autograder.core.paths import ENGINE
from autograder.gradebook.book import Gradebook
from autograder.gradebook.database import as_json, run_is_under_way
from autograder.gradebook.records import Grade, fingerprint
from autograder.reports import parts, tables
from autograder.reports.class_report import cautions, report_page
from autograder.reports.feedback import page_name, student_page
from autograder.reports.staging import Stage, going_to_disk, staging

__all__ = ["Change", "Published", "publish", "publish_decision", "staging"]

Scores = dict[str, float | None]  # by item and by unit
_DESIGN = ("templates/*.*", "gradebook/*.py", "reports/*.py")


class Change(Struct, frozen=True):
    student: str  # as the report names them
    unit: str
    before: float | None
    after: float | None
    items: tuple[tuple[str, float | None, float | None], ...]
    excused: bool = False


class Published(Struct, frozen=True):
    changes: list[Change]
    notes: list[str]
    revision: int  # of the store, when the writing began


def publish(book: Gradebook, progress: Callable[[int, int], None] = lambda done, total: None) -> Published:
    """Bring every file up to date, once any other command that is writing them has finished."""
    with FileLock(book.out / ".publish.lock"):
        return _publish(book, _look(book), None, progress)


def publish_decision(book: Gradebook, students: Collection[str]) -> Published | None:
    """Write what a decision changed without waiting for a run. None means that the run will write it."""
    if not run_is_under_way(book.out):
        return publish(book)
    look = _look(book)
    if "" in students or book.store.fact("published", {}).get("look") != look:
        return None
    try:
        with FileLock(book.out / ".publish.lock", blocking=False):
            return _publish(book, look, students, lambda done, total: None)
    except Timeout:
        return None


def _look(book: Gradebook) -> str:
    """A fingerprint of all but the store that the files depend on."""
    design = [path.read_bytes() for part in _DESIGN for path in sorted(ENGINE.glob(part))]
    digests = [book.digest(unit.id, book.course.language) for unit in book.units]
    return fingerprint(design, digests, replace(book.course, path="", units=book.units))


def _publish(
    book: Gradebook, look: str, only: Collection[str] | None, progress: Callable[[int, int], None]
) -> Published:
    store, out = book.store, book.out
    revision, last = store.revision(), store.fact("published", {})
    touched = only or (book.touched_since(last["revision"]) if last.get("look") == look else None)
    students = store.ids() if touched is None else sorted(touched)
    if last.get("look") != look:
        with store.writing(durable=False):
            # Whatever is remade from here on has the new look, even if this is killed and course.yml put back.
            store.set_fact("published", {})
            store.set_fact(parts.OVERVIEW, None)

    changes: list[Change] = []
    scores: dict[str, Scores] = {}
    gone = set(students) | (parts.students(store) if touched is None else set())
    with staging(out, "results") as stage:
        for number, chunk in enumerate(batched(students, 100, strict=False)):
            progress(100 * number, len(students))
            rows = []
            for grade in book.grades(students=chunk):
                student, stamp = grade.person.id, fingerprint(look, grade)
                gone.discard(student)
                _write_stamped(out, stage, f"feedback/{page_name(student)}", stamp, _page(book, grade))
                if parts.stamp_of(store, student) != stamp:
                    rows.append(parts.row_for(book, grade, stamp))
                before, after = _published_scores(book, student), _scores(grade)
                if before != after:
                    scores[student] = after
                    changes += _changes(grade, before)
            parts.save(store, rows)
        parts.save(store, [], sorted(gone & parts.students(store)) if gone else [])

        summaries = parts.summaries(store)
        notes, similar = [*store.fact("notes", []), *cautions(summaries)], store.similar()
        latest = changes or msgspec.convert(store.fact("changes", []), list[Change])

        def report() -> Iterator[str]:
            yield from report_page(book, summaries, notes, latest)

        results = tables.results_json(notes, similar, parts.column(store, "json"))
        largest = _write(out, stage, "results.json", results, differs=bool(changes))
        with going_to_disk(largest):
            stamp = fingerprint(look, list(parts.column(store, "stamp")), notes, latest, similar)
            _write_stamped(out, stage, "report.html", stamp, report())
            _write(out, stage, "grades.csv", tables.grades_csv(book.units, parts.column(store, "csv")))

    for student in gone:
        (out / "feedback" / page_name(student)).unlink(missing_ok=True)
    with store.writing(durable=False) as db:
        db.executemany(
            "REPLACE INTO published VALUES (?, ?)", [(s, as_json(each)) for s, each in scores.items()]
        )
        store.set_fact("changes", latest)
        if not only:
            store.set_fact("published", {"look": look, "revision": revision})
    return Published(changes, notes, revision)


def _page(book: Gradebook, grade: Grade) -> Iterator[str]:
    yield student_page(book, grade)


def _write_stamped(out: Path, stage: Stage, name: str, stamp: str, pieces: Iterator[str]) -> None:
    """A page ends with a fingerprint of what it was made from. `pieces` is not run if that is the same."""
    ending = f"<!-- {stamp} -->\n".encode()
    if (out / name).is_file() and (out / name).stat().st_size >= len(ending):
        with (out / name).open("rb") as old:
            old.seek(-len(ending), os.SEEK_END)
            if old.read() == ending:
                return
    with stage(name).open("wb") as new:
        new.writelines(piece.encode() for piece in pieces)
        new.write(ending)


def _write(out: Path, stage: Stage, name: str, pieces: Iterable[bytes], differs: bool = False) -> Path:
    """A file that comes out the same is not replaced, since a spreadsheet may have it open."""
    path = stage(name)
    with path.open("wb", buffering=1 << 20) as new:
        new.writelines(pieces)
    filecmp.clear_cache()
    if not differs and (out / name).is_file() and filecmp.cmp(path, out / name, shallow=False):
        path.unlink()
    return path


def _published_scores(book: Gradebook, student: str) -> Scores:
    row = book.store.db.execute("SELECT scores FROM published WHERE student = ?", (student,)).fetchone()
    return msgspec.json.decode(row[0], type=Scores) if row else {}


def _scores(grade: Grade) -> Scores:
    scores: Scores = {}
    for name, unit in grade.units.items():
        scores |= unit.items | {name: unit.score}
    return scores


def _changes(grade: Grade, before: Scores) -> Iterator[Change]:
    for name, unit in grade.units.items():
        items = [(item, before.get(item), now) for item, now in unit.items.items() if before.get(item) != now]
        if name in before and (items or before[name] != unit.score):
            yield Change(grade.label, name, before[name], unit.score, tuple(items), unit.excused)
