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
from autograder.core.language import language_of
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
    total.update(_hash_files(ENGINE, (path for name in _MARKING_CODE for path in _files(ENGINE / name))))
    return total.hexdigest()[:16]


def digest(course: Course, exercises: Sequence[Exercise]) -> str:
    """Any earlier exercise may be imported, and any reference called, so it spans all units up to these."""
    last = max((list(course.exercises).index(exercise.id) for exercise in exercises), default=-1)
    reach = list(course.exercises.values())[: last + 1]
    settings = [exercises, course.limits, language_of(course), course.seed(), engine_digest()]
    structure = [(each.id, each.functions, each.needs, each.forbids) for each in reach]
    total = hashlib.sha256(msgspec.json.encode([settings, structure]))
    later = {unit.folder for unit in course.units} - {each.folder for each in reach}
    tops = [
        top
        for root in (course.public_root, course.secret_root)
        for top in root.iterdir()
        if top.name not in later
    ]
    stubs = {str(course.stub(exercise)) for exercise in course.exercises.values()}
    total.update(
        _hash_files(course.root, (path for top in tops for path in _files(top) if path not in stubs))
    )
    return total.hexdigest()


def _files(top: Path) -> Iterator[str]:
    """As text, since pathlib takes longer over these than hashing them does."""
    if top.is_file():
        yield str(top)
    for folder, inside, names in os.walk(top):
        inside[:] = set(inside) - {"__pycache__"}
        yield from filter(os.path.isfile, (os.path.join(folder, name) for name in names))


def _hash_files(root: Path, paths: Iterable[str]) -> bytes:
    total, prefix = hashlib.sha256(), os.path.join(root, "")
    for name in sorted(path.removeprefix(prefix).replace(os.sep, "/") for path in paths):
        if not _DECIDES_NO_MARK.search(name):
            with open(prefix + name, "rb") as file:
                total.update(name.encode(errors="replace") + hashlib.file_digest(file, "sha256").digest())
    return total.digest()
