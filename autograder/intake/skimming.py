"""What intake must know of a hand-in's cells and code, at a cost that no hand-in can raise."""

from contextlib import suppress

import msgspec
from msgspec import Raw, Struct

from autograder.answers.assemble import Answers, read_module
from autograder.answers.notebooks import MAX_CONTAINERS, Cell, cells, without_set_up
from autograder.answers.stubs import is_untouched
from autograder.core.course import Course, Exercise, Unit
from autograder.core.records import File, Work
from autograder.intake.archives import MB

MAX_CELLS_SIZE = 12 * MB  # of all of a hand-in's notebooks, without their outputs
MAX_CELLS = 10_000
MAX_PARTS = 2_000_000  # commas in those, which count what JSON's parser must build
MAX_CODE = 200_000  # characters of code that are looked at, each time that an answer is looked for


class _BareCell(Struct, omit_defaults=True):
    cell_type: str = "code"
    source: Raw = Raw(b'""')
    id: Raw = Raw(b'""')
    metadata: Raw = Raw(b"null")


class _BareNotebook(Struct):
    cells: list[_BareCell]


class Skimmer:
    """Make one for each hand-in. The judge reads the files again, whole."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.skipped: list[str] = []  # the notebooks that there was no room for
        self.cut = False  # whether any code was not looked at
        self._cells: dict[int, tuple[bytes, list[Cell]]] = {}
        self._codes: dict[int, str] = {}
        self._size, self._count, self._parts = MAX_CELLS_SIZE, MAX_CELLS, MAX_PARTS

    def cells(self, name: str, data: bytes) -> list[Cell]:
        """None of a damaged notebook's. The judge says that it is unreadable, which holds the student back."""
        if id(data) not in self._cells:
            self._cells[id(data)] = (
                data,
                self._read(name, data),
            )  # which keeps that id from being used again
        return self._cells[id(data)][1]

    def _read(self, name: str, data: bytes) -> list[Cell]:
        if self._count > 0 and data.count(b"{") <= MAX_CONTAINERS:
            # This passes over the outputs. It takes neither NaN nor nbformat 3, which are then read whole.
            with suppress(msgspec.DecodeError, RecursionError):
                bare = msgspec.json.decode(data, type=_BareNotebook)
                self._count -= len(bare.cells)
                data = msgspec.json.encode(bare)
        parts = data.count(b",") if len(data) <= self._size else self._parts + 1
        if self._count <= 0 or parts > self._parts:
            self.skipped.append(name)
            return []
        self._size -= len(data)
        self._parts -= parts
        try:
            found = cells(data)
        except ValueError:
            return []
        self.cut = self.cut or len(found) > self._count
        return found[: self._count]

    def may_have_begun(self, work: Work, unit: Unit) -> bool:
        """False only if each of the unit's modules is its stub, and no notebook's code names its functions."""
        if any(self._is_edited(work.modules[e.id], e) for e in unit.exercises if e.id in work.modules):
            return True
        functions = [name for exercise in unit.exercises for name in exercise.functions]
        for file in work.notebooks:
            code = self._code(file)
            if self.skipped or self.cut or any(name in code for name in functions):
                return True
        return False

    def _is_edited(self, file: File, exercise: Exercise) -> bool:
        try:
            return not is_untouched(self.course, exercise, read_module(file).chunks)
        except ValueError:
            return True

    def _code(self, file: File) -> str:
        if id(file.data) not in self._codes:
            self._codes[id(file.data)] = "\n".join(map(without_set_up, self._code_cells(file)))
        return self._codes[id(file.data)]

    def _code_cells(self, file: File) -> list[str]:
        found = self.cells(file.name, file.data)
        return [c.text for c in found if c.cell_type.lower() == "code" or c.name in self.course.exercises]

    def answers(self, work: Work) -> Answers:
        """Tells which file has begun an exercise, from the start of each module and cell."""
        room = MAX_CODE

        def start_of(code: str) -> str:
            nonlocal room
            start = code[: min(room, MAX_CODE // 4)]
            room -= len(start)
            self.cut = self.cut or start != code
            return start

        def module(file: File) -> File:
            return File(file.name, start_of(file.data.decode(errors="replace")).encode())

        def notebook(file: File) -> File:
            code = self._code_cells(file)
            kept = filter(None, (start_of(text) for text in code if "_set_up(" not in text))
            return File(file.name, msgspec.json.encode({"cells": [{"source": text} for text in kept]}))

        modules = {id: module(file) for id, file in work.modules.items()}
        notebooks = [notebook(file) for file in reversed(work.notebooks)]
        return Answers(self.course, Work(modules, tuple(map(module, work.helpers)), tuple(notebooks[::-1])))
