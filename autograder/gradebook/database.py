"""The store's SQLite file: making it, opening it, copying it, and refusing one that is damaged."""

import errno
import os
import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from filelock import FileLock, Timeout

from autograder.errors import CourseError

FILE = "store.sqlite"
BACKUP = "store.backup.sqlite"
VERSION = 2
PATIENCE = 120  # seconds to wait for another command's write
_JSON_COLUMNS = {"answers", "exercises", "judged", "members", "notes", "strays", "value"}


def connect(path: Path) -> sqlite3.Connection:
    """Open a file that exists. Transactions are explicit, and whoever shares it among threads locks it."""
    address = f"file:{quote(os.fsencode(path.resolve()), safe='')}?mode=rw"  # `as_uri` imports all of HTTP
    return sqlite3.connect(address, timeout=PATIENCE, isolation_level=None, check_same_thread=False, uri=True)


def version_of(path: Path) -> int:
    with closing(connect(path)) as db:
        return int(db.execute("PRAGMA user_version").fetchone()[0])


def file_lock(out: Path) -> FileLock:
    """The lock that is held while one of the store's files is opened or replaced."""
    return FileLock(out / ".store.lock")


@contextmanager
def run_lock(out: Path) -> Iterator[None]:
    """Let one `course grade` at a time use the folder."""
    lock = FileLock(out / ".run.lock")
    try:
        lock.acquire(timeout=1)
    except Timeout:
        raise CourseError(f"Another command is using {out}. Try again when it has finished.") from None
    try:
        yield
    finally:
        lock.release()


def run_is_under_way(out: Path) -> bool:
    try:
        with FileLock(out / ".run.lock", blocking=False):
            return False
    except Timeout:
        return True


def make_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise CourseError(f"{out} is a file. Give --out a folder.")
    out.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def new_store(out: Path) -> Iterator[sqlite3.Connection]:
    """An empty store, which takes its place only once it is whole, so that an empty file means damage."""
    with _draft(out, ".new.sqlite") as draft:
        with closing(connect(draft)) as db:
            db.executescript(f"BEGIN; {Path(__file__).with_name('schema.sql').read_text('utf-8')} COMMIT;")
            yield db
        os.replace(draft, out / FILE)


def open_database(out: Path, create: bool, upgrade: Callable[[], None]) -> sqlite3.Connection:
    """Open the folder's store, after `upgrade` if it has an earlier version."""
    path = out / FILE
    if not path.is_file() and any((out / name).is_file() for name in (BACKUP, "report.html")):
        raise _damaged(out, "it is gone")
    if not path.is_file() and not create:
        raise CourseError(f"{out} holds no results. Give --out the folder that `course grade` wrote.")
    make_folder(out)
    with file_lock(out):
        if not path.is_file():
            with new_store(out):
                pass
        version = version_of(path)
        if version > VERSION:
            raise CourseError(f"{path} has format {version}, and this version reads {VERSION}.")
        if version < 1:
            raise _damaged(out, "it is empty, or no store")
        if version < VERSION:
            upgrade()
            with _draft(out, ".new.sqlite") as draft:
                os.replace(shutil.copyfile(path, draft), out / BACKUP)
        db = connect(path)
        # With a write-ahead log, nobody who reads waits for a writer, or makes one wait.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")
        return db


def check(db: sqlite3.Connection, out: Path) -> None:
    """Read every page, since damage is otherwise found only where it is touched."""
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise _damaged(out, "it is damaged")


@contextmanager
def explained(out: Path) -> Iterator[None]:
    """Turn a failure of the store or of the disk into one line that names it."""
    unchanged = f"The last results in {out} are unchanged. Free some space and run the command again."
    try:
        yield
    except sqlite3.IntegrityError, sqlite3.ProgrammingError:
        raise
    except (sqlite3.Error, zlib.error, msgspec.DecodeError) as error:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith("SQLITE_BUSY"):
            raise CourseError(f"Another command is using {out}. Try again when it has finished.") from None
        if kind.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            raise CourseError(f"The disk is full or failing. {unchanged}") from None
        if kind.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
            raise CourseError(f"Cannot write to {out / FILE}. Check its permissions.") from None
        raise _damaged(out, str(error)) from None
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise CourseError(f"The disk is full. {unchanged}") from None
        raise


def _damaged(out: Path, cause: str) -> CourseError:
    advice = "Put back your own copy of it, or choose another --out."
    if (out / BACKUP).is_file():
        advice = f"`course restore --out {out}` goes back to the copy beside it."
    return CourseError(f"Cannot use {out / FILE}: {cause}. Nothing was overwritten. {advice}")


def back_up(db: sqlite3.Connection, out: Path) -> None:
    """Replace the backup with a copy of the whole store. The caller holds the run's lock."""
    with _draft(out, ".backup.sqlite") as draft:
        with closing(connect(draft)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        with file_lock(out):
            (out / f"{BACKUP}-journal").unlink(missing_ok=True)
            os.replace(draft, out / BACKUP)
    back_up_log(db, out)


def back_up_log(db: sqlite3.Connection, out: Path) -> None:
    """Add the newest decisions to the backup, which is quick however large the store is."""
    # The decision is safe in the store, and the next one or the next run makes up for a failure here.
    with suppress(sqlite3.Error), file_lock(out), closing(connect(out / BACKUP)) as copy, copy:
        copy.execute("BEGIN IMMEDIATE")
        (last,) = copy.execute("SELECT coalesce(max(id), 0) FROM log").fetchone()
        rows = db.execute("SELECT * FROM log WHERE id > ?", (last,))
        copy.executemany(f"INSERT INTO log VALUES ({', '.join('?' for _ in rows.description)})", rows)


def restore(out: Path) -> Path | None:
    """Put the backup in the store's place, and return where the file that was there has gone."""
    if not (out / BACKUP).is_file():
        raise CourseError(f"{out} has no {BACKUP} to go back to.")
    with run_lock(out), file_lock(out), _draft(out, ".new.sqlite") as draft:
        try:
            with closing(connect(out / BACKUP)) as backup:
                check(backup, out)
                backup.execute("SELECT 1 FROM log")
        except sqlite3.Error, CourseError:
            raise CourseError(f"{out / BACKUP} is damaged too. Nothing was overwritten.") from None
        shutil.copyfile(out / BACKUP, draft)
        aside = unused_name(out, "store.replaced")
        for ending in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                os.replace(out / f"{FILE}{ending}", f"{aside}{ending}")
        os.replace(draft, out / FILE)
    return aside if aside.is_file() else None


def unused_name(out: Path, stem: str) -> Path:
    paths = (out / (f"{stem}-{number}.sqlite" if number > 1 else f"{stem}.sqlite") for number in count(1))
    return next(path for path in paths if not path.exists())


@contextmanager
def _draft(out: Path, name: str) -> Iterator[Path]:
    """An empty file, with nothing beside it that a killed command left."""

    def clear() -> None:
        for path in out.glob(f"{name}*"):
            path.unlink()

    clear()
    (out / name).touch()
    try:
        yield out / name
    finally:
        clear()


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def insert(db: sqlite3.Connection, table: str, record: object, **more: object) -> None:
    """Add a record as a row whose columns are named like its fields."""
    row = msgspec.to_builtins(record) | more
    for name in _JSON_COLUMNS & row.keys():
        row[name] = None if row[name] is None else as_json(row[name])
    db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


def select[T](db: sqlite3.Connection, shape: type[T], query: str, values: Iterable[Any] = ()) -> list[T]:
    """Read rows as the records that `insert` was given."""
    rows = db.execute(query, tuple(values))
    names = [column[0] for column in rows.description]
    encoded = _JSON_COLUMNS.intersection(names)
    records = []
    for cells in rows:
        row = dict(zip(names, cells, strict=True))
        for name in encoded:
            row[name] = row[name] and msgspec.json.decode(row[name])
        records.append(msgspec.convert(row, shape, strict=False))
    return records
