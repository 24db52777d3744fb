"""A notebook's cells, and the orders in which a student may have run them."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct

from autograder.answers.outline import Outline, merged, outline
from autograder.core.records import File
from autograder.runtime.program import Chunk, CodeFile

MAX_CELLS = 5_000
# JSON takes many times its size in memory if it is all small parts. These leave room for large outputs.
MAX_CONTAINERS = 300_000
MAX_VALUES = 2_000_000
MAX_CHECK_CELLS = 3  # for one exercise, up to each of which the notebook is read
MAX_REJOINED = 20_000  # characters
_SET_UP = re.compile(r"(?m)^course = _set_up\(.*")
_ITS_FUNCTION = re.compile(r"(?m)^def _set_up\(.*(?:\n(?: .*)?$)*+")
_INDENTED_AT_FIRST = re.compile(r"(?:[ \t]*+(?:#.*)?\n)*+[ \t]++(?!def |class |import |from )\S")
_RETURN = re.compile(r"(?m)^[ \t]++return\b")
_CHECK = re.compile(r"""(?m)^[ \t]*+course\.check\(["'](\w++)""")
_ONLY_THE_COURSE = re.compile(r"(?:\s*+(?:course\.(?:check|hint|show|progress)\([^()\n]*+\)|#[^\n]*+))*+\s*+")


class Cell(Struct):
    cell_type: str = "code"
    source: str | list[str] | None = ""
    input: str | list[str] | None = ""  # where nbformat 3 keeps code
    id: Any = ""
    metadata: Any = None
    execution_count: Any = None

    @property
    def text(self) -> str:
        """An escape such as \\ud800 decodes to a character that no page or store could hold, and is replaced."""
        text = "".join(self.source or self.input or "").replace("\r\n", "\n")
        return text.encode(errors="replace").decode()

    @property
    def name(self) -> str:
        """nbgrader's id for the cell or, if that was stripped, Jupyter's."""
        try:
            return str(self.metadata["nbgrader"]["grade_id"])
        except (KeyError, TypeError):
            return str(self.id)

    @property
    def count(self) -> int:
        saved = self.execution_count
        return saved if isinstance(saved, int) and 0 < saved < 10**9 else 0


class _Sheet(Struct):
    cells: list[Cell]


class _Document(Struct):
    cells: list[Cell] | None = None
    worksheets: list[_Sheet] | None = None  # nbformat 3


def cells(data: bytes) -> list[Cell]:
    """Raises ValueError unless this is a notebook. It is read with `json`, which takes NaN as Jupyter does."""
    is_long = len(data) > 2 * MAX_CONTAINERS  # each takes two bytes
    if is_long and (data.count(b"[") + data.count(b"{") > MAX_CONTAINERS or data.count(b",") > MAX_VALUES):
        raise ValueError("it has too many parts. Clear its outputs")
    try:
        document = msgspec.convert(json.loads(data), _Document)
    except RecursionError as error:
        raise ValueError(str(error)) from None
    if document.cells is None and document.worksheets is None:
        raise ValueError("it has no cells")
    found = document.cells or [cell for sheet in document.worksheets or () for cell in sheet.cells]
    if len(found) > MAX_CELLS:
        raise ValueError(f"it has more than {MAX_CELLS:,} cells")
    return found


def without_set_up(text: str) -> str:
    """The set-up does nothing when marked, also in a notebook that was downloaded as a module."""
    if "course = _set_up(" not in text:
        return text
    return _ITS_FUNCTION.sub(lambda match: "\n" * match[0].count("\n"), _SET_UP.sub("", text))


class Notebook:
    """The code of a notebook. `exercise_of` gives the exercise for each name that a check cell may use."""

    def __init__(self, file: File, exercise_of: Mapping[str, str]) -> None:
        self.name = file.name
        self.chunks: list[Chunk] = []
        self.notes: dict[str, str] = {}  # by exercise, what was assumed about its answer cell
        self._checks: dict[str, list[tuple[int, int]]] = {}  # the chunks above each check, and its count
        found = cells(file.data)
        counts = Counter(cell.count for cell in found)
        for position, cell in enumerate(found, 1):
            if cell.cell_type.lower() != "code":
                if exercise_of.get(cell.name) != cell.name:
                    continue
                self.notes[cell.name] = (
                    f"The answer cell for {cell.name} was {cell.cell_type[:20]}, and was marked as code."
                )
            as_jupyter_shows_it = cell.count and counts[cell.count] == 1
            label = f"{file.name} [{cell.count}]" if as_jupyter_shows_it else f"{file.name}, cell {position}"
            text = without_set_up(cell.text)
            # The set-up, check, hint and show cells do nothing. What a student added to one is kept.
            if not _ONLY_THE_COURSE.fullmatch(text):
                self.chunks.append(Chunk(label, text, cell.count))
            for name in (
                [cell.name.removeprefix("check-")] if cell.name.startswith("check-") else _CHECK.findall(text)
            ):
                self._checks.setdefault(exercise_of.get(name, ""), []).append((len(self.chunks), cell.count))

    @cached_property
    def rejoined(self) -> tuple[Chunk, ...]:
        """The cells, with the halves of any function that was split over two put together again."""
        chunks: list[Chunk] = []
        for chunk in self.chunks:
            if chunks and _continues_a_function(chunk.text) and len(chunks[-1].text) < MAX_REJOINED:
                above = chunks.pop()
                chunk = Chunk(f"{above.file.removesuffix('+')}+", f"{above.text}\n{chunk.text}", above.count)
            chunks.append(chunk)
        return tuple(chunks)

    @cached_property
    def all_chunks(self) -> tuple[Chunk, ...]:
        """Those of every reading."""
        return tuple(dict.fromkeys([*self.chunks, *self.rejoined]))

    @cached_property
    def outline(self) -> Outline:
        return merged(outline(chunk.text) for chunk in self.all_chunks)

    def readings(self, exercise: str) -> list[CodeFile]:
        """Down to the exercise's check cell, since that is what the student saw pass. Then the other orders."""
        orders = dict.fromkeys(self._orders(self._checks.get(exercise, [])[-MAX_CHECK_CELLS:]))
        return [CodeFile(self.name, order, notebook=True) for order in orders if order]

    def _orders(self, checks: list[tuple[int, int]]) -> Iterator[tuple[Chunk, ...]]:
        for above, _ in checks:
            yield tuple(self.chunks[:above])
        yield tuple(self.chunks)
        as_run = sorted((chunk for chunk in self.chunks if chunk.count), key=lambda chunk: chunk.count)
        for _, count in checks:
            yield tuple(chunk for chunk in as_run if chunk.count <= count)
        yield tuple(as_run)
        yield self.rejoined


def _continues_a_function(text: str) -> bool:
    """As the second half of a cell that was split does."""
    return bool(_INDENTED_AT_FIRST.match(text) and _RETURN.search(text))
