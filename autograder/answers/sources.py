"""A module or a notebook, read into statements."""

import importlib.util
import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from autograder.answers.statements import Statement, parse
from autograder.language import tr
from autograder.records import File

MAX_SOURCE = 500_000  # characters of code in one module or notebook


class Source(Struct, frozen=True):
    name: str
    statements: tuple[Statement, ...]
    texts: dict[str, str]  # by the file name in a traceback: a module has one, a notebook one for each cell
    problems: dict[str, str] = {}  # why one of those texts was lost
    notes: dict[str, str] = {}  # what was assumed about one of them
    notebook: bool = False

    def definition(self, function: str) -> Statement | None:
        """The last definition wins, as it does in Python."""
        for statement in reversed(self.statements):
            borrowed = self.notebook and statement.imports and not statement.defines
            if function in statement.step.binds and not borrowed:
                return statement
        return None

    def problem(self, functions: Collection[str]) -> str:
        """Why the text that was meant to define one of these functions could not be read."""
        pattern = re.compile(rf"\bdef\s+({'|'.join(functions)})\b")
        for file, problem in reversed(self.problems.items()):
            if not self.notebook or pattern.search(self.texts[file]):
                return problem
        return ""


class Cell(Struct):
    cell_type: str = "code"
    source: str | list[str] = ""
    id: Any = ""
    metadata: Any = None

    @property
    def text(self) -> str:
        return "".join(self.source).replace("\r\n", "\n")

    @property
    def name(self) -> str:
        """nbgrader's id for the cell or, if that was stripped, Jupyter's."""
        try:
            return str(self.metadata["nbgrader"]["grade_id"])
        except (KeyError, TypeError):
            return str(self.id)


class _Notebook(Struct):
    cells: list[Cell]


def cells(data: bytes) -> list[Cell]:
    """Raises ValueError unless this is a notebook. Outputs and attachments are skipped unread."""
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=_Notebook).cells
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None


def _syntax_error(file: str, error: SyntaxError) -> str:
    said = tr(
        "Python cannot read {file}, line {line}: {error}.", file=file, line=error.lineno or 1, error=error.msg
    )
    return said + (f"\n    {error.text.strip()[:200]}" if error.text else "")


def _too_long(file: str) -> str:
    return tr("{file} holds more than {limit} characters of code.", file=file, limit=f"{MAX_SOURCE:,}")


@lru_cache(maxsize=256)
def read_module(file: File) -> Source:
    text = ""
    try:
        text = importlib.util.decode_source(file.data)
        if len(text) <= MAX_SOURCE:
            return Source(file.name, tuple(parse(text, file.name)), {file.name: text})
        text, problem = "", _too_long(file.name)
    except (SyntaxError, UnicodeError, LookupError) as error:
        if isinstance(error, SyntaxError) and text and "\0" not in text:
            problem = _syntax_error(file.name, error)
        else:
            problem = tr(
                "Python cannot read {file}: its encoding is not UTF-8. Save it as UTF-8.", file=file.name
            )
    return Source(file.name, (), {file.name: text}, {file.name: problem})


def read_notebook(file: File, answer_cells: Collection[str]) -> Source:
    """Each cell stands alone, so a broken one loses only itself. Raises ValueError if none can be read."""
    texts: dict[str, str] = {}
    notes: dict[str, str] = {}
    for number, cell in enumerate(cells(file.data), 1):
        label, text = f"{file.name} [{number}]", cell.text
        if cell.cell_type != "code":
            if cell.name not in answer_cells:
                continue
            notes[label] = f"The answer cell for {cell.name} was {cell.cell_type}, and was marked as code."
        if texts and re.match(r"\n*[ \t]+(?!def |class )\S", text) and re.search(r"^\s+return\b", text, re.M):
            texts[next(reversed(texts))] += "\n" + text  # a cell that was split inside a function
        else:
            texts[label] = text
    if sum(map(len, texts.values())) > MAX_SOURCE:
        raise ValueError(_too_long(file.name))
    statements: list[Statement] = []
    problems: dict[str, str] = {}
    for label, text in texts.items():
        try:
            statements += _parse_cell(text, label)
        except SyntaxError as error:
            problems[label] = _syntax_error(label, error)
    return Source(file.name, tuple(statements), texts, problems, notes, notebook=True)


def _parse_cell(text: str, label: str) -> list[Statement]:
    try:
        return parse(text, label)
    except SyntaxError:
        # IPython is slow to import, and only cells with magics need it.
        from IPython.core.inputtransformer2 import TransformerManager

        # These magics run or save the cell's body, so the body counts.
        body = re.sub(r"\A(\s*)%%(time|capture|prun|writefile|file)\b", r"\1#", text)
        try:
            body = "\n" * (len(body) - len(body.lstrip("\n"))) + TransformerManager().transform_cell(body)
        except Exception as error:
            raise SyntaxError(str(error)) from None
        return parse(body, label)
