"""Look for the course's secrets in what students are about to get, however it is spaced, quoted or packed."""

import ast
import base64
import html
import io
import json
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import compress
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from autograder.authoring.variants import read_variants, reference_text, variant_text
from autograder.core.course import Course

SHORTEST = 14  # characters. Less than that, such as `return logits`, is anybody's code.
BLOCK = SHORTEST // 2


class Secret(Struct, frozen=True):
    what: str
    text: str
    shared_with: str = ""  # the one public file that may have it too


def _squeezed(text: str, comments: bool = False) -> str:
    return re.sub(r"""[\s#"']+|>>>|\.\.\.""", "", text if comments else re.sub(r"#.*", "", text)).lower()


def _bodies(text: str) -> Iterator[tuple[str, str]]:
    """Each function's or class's name, and its code after the docstring."""
    with suppress(SyntaxError):  # a known mistake may be one
        for node in ast.parse(text).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and (
                body := node.body[bool(ast.get_docstring(node)) :]
            ):
                yield node.name, "\n".join(text.split("\n")[body[0].lineno - 1 : node.end_lineno])


def _secrets(course: Course) -> Iterator[Secret]:
    for exercise in course.exercises.values():
        variants, reference = read_variants(course, exercise), reference_text(course, exercise)
        mistakes = [
            way for ways in (*variants.mistakes.values(), *variants.respelled.values()) for way in ways
        ]
        kinds = {
            "the solution of": [{}, *variants.correct],
            "a mistake's code for": [*mistakes, *variants.unlisted],
        }
        for what, ways in kinds.items():
            for way in ways:
                for name, body in _bodies(variant_text(course, exercise, way, reference)):
                    if name in exercise.functions:
                        yield Secret(f"{what} {exercise.id}", body)
        grader = course.grader(exercise).read_text(encoding="utf-8-sig")
        for name, body in _bodies(grader):
            if name.startswith("test_"):
                # A public check may make the same calls: on the worked example, or with another seed.
                public = course.checks(exercise).relative_to(course.root).as_posix()
                yield Secret(f"the hidden grader of {exercise.id}", body, public)
    for path in sorted(course.secret_root.rglob("*.*")):
        if path.suffix in (".py", ".yml") and path.name != "conftest.py":
            yield Secret(path.relative_to(course.root).as_posix(), path.read_text(encoding="utf-8-sig"))


def _strings(value: Any) -> str:
    if isinstance(value, dict):
        return "\n".join(map(_strings, value.values()))
    return "".join(map(_strings, value)) if isinstance(value, list) else str(value)


def _unpacked(name: str, data: bytes) -> Iterator[tuple[str, str]]:
    """A file's text, and that of whatever it holds as a zip, as JSON or in base64."""
    if data.startswith(b"PK\3\4"):
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from _unpacked(f"{name} > {member}", archive.read(member))
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    with suppress(ValueError):
        text = _strings(json.loads(text))
    if name.endswith(".html"):
        text = html.unescape(re.sub(r"</?span[^>]*>", "", text))  # highlighted code
    yield name, text
    for run in re.findall(r"[A-Za-z0-9+/]{40,}", text):
        with suppress(ValueError):
            yield from _unpacked(name, base64.b64decode(run + "=="))


def _blocks(data: bytes) -> NDArray[np.uint64]:
    rows = np.frombuffer(data, np.uint8, len(data) // BLOCK * BLOCK).reshape(-1, BLOCK)
    return np.pad(rows, [(0, 0), (0, 8 - BLOCK)]).view(np.uint64).ravel()


class _Sieve:
    """Spares a text a search for each secret. One that it holds covers a whole block of it, at some shift."""

    def __init__(self, secrets: Collection[str]) -> None:
        self._short = [code for code in secrets if len(code) < SHORTEST]
        self._long = [code for code in secrets if len(code) >= SHORTEST]
        ends = [code.encode()[-SHORTEST:] for code in self._long]
        self._blocks = _blocks(b"".join(end[shift : shift + BLOCK] for end in ends for shift in range(BLOCK)))

    def may_be_in(self, text: str) -> list[str]:
        present = np.sort(_blocks(text.encode(errors="replace") + bytes(BLOCK)))
        met = present[np.searchsorted(present, self._blocks) % len(present)] == self._blocks
        return [*self._short, *compress(self._long, met.reshape(-1, BLOCK).any(axis=1))]


def leaks(course: Course, files: Mapping[str, bytes]) -> Iterator[str]:
    """A line for each file that holds a secret, of any unit, released or not."""
    squeezed = ((_squeezed(secret.text), secret) for secret in _secrets(course))
    secrets = {text: secret for text, secret in reversed(list(squeezed)) if len(text) >= SHORTEST}
    secrets[_squeezed(course.seed(), True)] = Secret("the seed", "")
    functions = "|".join(name for exercise in course.exercises.values() for name in exercise.functions)
    sieve = _Sieve(secrets)

    @cache  # each notebook carries the same engine
    def held_by(text: str) -> list[Secret]:
        seen = _squeezed(text) + _squeezed(text, comments=True)
        return [secrets[code] for code in sieve.may_be_in(seen) if code in seen]

    for name, data in files.items():
        found = {}
        for place, text in _unpacked(name, data):
            for secret in held_by(text):
                if place.rpartition(" > ")[2] != secret.shared_with:
                    found[secret.what] = place
        # `softmax_old.py` is an answer too, although not in the reference's words.
        stray = re.fullmatch(r"exercises/\w+/([^/]*)\.py([^/]*)", name)
        if stray and (stray[2] or stray[1] not in course.exercises):
            for function in re.findall(
                rf"(?m)^(?:def|class) ({functions})[(:]", data.decode(errors="replace")
            ):
                found[f"an answer that defines {function}"] = name
        if found:
            yield f"{next(iter(found.values()))} holds {', '.join(sorted(found))}"
