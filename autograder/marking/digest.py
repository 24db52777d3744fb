"""Fingerprints of everything but the work that a stored mark depends on."""

import hashlib
import importlib.metadata
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec

from autograder.core.course import Course, Exercise
from autograder.core.paths import ENGINE

_MARKING_CODE = (
    "answers",
    "checking",
    "runtime",
    "sandbox",
    "translations",
    "cases.py",
    "checks.py",
    "fixtures.py",
    "core/hints.py",
)
_DECIDES_NO_MARK = re.compile(r"(^|/)(\.|__pycache__/|variants/|lesson(\.\w+)?\.md$|rubrics\.yml$)|\.svg$|~$")


@cache
def engine_digest() -> str:
    """Of the code that marks, and of the Python and NumPy that it runs on."""
    total = hashlib.sha256(f"{sys.version_info[:2]} {importlib.metadata.version('numpy')}".encode())
    total.update(_file_hashes(ENGINE, (path for name in _MARKING_CODE for path in _files(ENGINE / name))))
    return total.hexdigest()[:16]


class Digests:
    """Of a course's units. Each of its folders is read once, however many units reach it."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._stubs = {str(course.stub(exercise)) for exercise in course.exercises.values()}
        self._folders: dict[Path, bytes] = {}

    def of(self, exercises: Sequence[Exercise], language: str) -> str:
        """Any earlier exercise may be imported, and any reference called, so it spans all units up to these."""
        course = self._course
        last = max((list(course.exercises).index(exercise.id) for exercise in exercises), default=-1)
        reach = list(course.exercises.values())[: last + 1]
        settings = [exercises, course.limits, language, course.seed(), engine_digest()]
        structure = [(each.id, each.functions, each.needs, each.forbids) for each in reach]
        total = hashlib.sha256(msgspec.json.encode([settings, structure]))
        later = {unit.folder for unit in course.units} - {each.folder for each in reach}
        for top in sorted([*course.public_root.iterdir(), *course.secret_root.iterdir()]):
            if top.name not in later:
                if top not in self._folders:
                    self._folders[top] = _file_hashes(course.root, set(_files(top)) - self._stubs)
                total.update(self._folders[top])
        return total.hexdigest()


def _files(top: Path) -> Iterator[str]:
    """As text, since pathlib takes longer over these than hashing them does."""
    if top.is_file():
        yield str(top)
    for folder, inside, names in os.walk(top):
        inside[:] = set(inside) - {"__pycache__"}
        yield from filter(os.path.isfile, (os.path.join(folder, name) for name in names))


def _file_hashes(root: Path, paths: Iterable[str]) -> bytes:
    """Each file's name and hash. It is empty if none of them decides a mark."""
    hashes, prefix = [], os.path.join(root, "")
    for name in sorted(path.removeprefix(prefix).replace(os.sep, "/") for path in paths):
        if not _DECIDES_NO_MARK.search(name):
            with open(prefix + name, "rb") as file:
                hashes.append(name.encode(errors="replace") + hashlib.file_digest(file, "sha256").digest())
    return b"".join(hashes)
