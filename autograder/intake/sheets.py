"""Excel and CSV files as people save them, and the numbers and ids in them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path

from msgspec import Struct

from autograder.core.records import File
from autograder.core.text import decode
from autograder.errors import CourseError

MAX_SHEET = 64 * 2**20
MAX_TITLE_ROWS = 20
WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods, and the older .xls
UNCLOSED = "\0"  # a line put after the text, which only an open quotation takes into its cell
ROUNDED_ID = re.compile(r"(\d[.,]\d+)[eE]\+(\d\d?)")

Rows = Iterable[tuple[int, list[str]]]  # each with its line number
HeaderTest = Callable[[set[str], list[str]], bool]  # is given a row's headings, and the row below


class NoHeader(CourseError):
    """No row of a sheet is the header that was looked for."""


class Sheet(Struct, frozen=True):
    name: str
    header: list[str]
    rows: dict[int, list[str]]  # by line number, each as long as the header

    @property
    def headings(self) -> list[str]:
        return [heading(cell) for cell in self.header]

    def column(self, at: int) -> list[str]:
        return [row[at].strip() for row in self.rows.values()]

    def records(self, roles: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, dict[str, str]]]:
        """Each row's place, and for each role the cell under the first of its headings that is filled in."""
        headings = self.headings
        columns = {role: [name for name in names if name in headings] for role, names in roles.items()}
        twice = [name for names in columns.values() for name in names if headings.count(name) > 1]
        if twice:
            raise CourseError(f"{self.name} has two columns called {self.header[headings.index(twice[0])]}.")
        for line, row in self.rows.items():
            cells = dict(zip(headings, map(str.strip, row), strict=True))
            found = {role: next(filter(None, map(cells.get, names)), "") for role, names in columns.items()}
            yield f"{self.name}, line {line}", found


def heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())


def sheet_file(path: Path) -> File:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_SHEET + 1)
    except OSError as error:
        raise CourseError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_SHEET:
        raise CourseError(f"{path} is larger than the {MAX_SHEET // 2**20} MB that a sheet may be.")
    return File(str(path), data)


def read_sheet(path: Path, is_header: HeaderTest, needs: str) -> Sheet:
    """`needs` says in words what `is_header` looks for."""
    return parse_sheet(sheet_file(path), is_header, needs)


def parse_sheet(file: File, is_header: HeaderTest, needs: str) -> Sheet:
    """The widest row that can be the header is taken, which tells the separator and passes over titles."""
    candidates = []
    for table in _tabs(file) if file.data.startswith(WORKBOOK_STARTS) else _splittings(file):
        filled = ((line, row) for line, row in table if any(map(str.strip, row)))
        top = list(islice(filled, MAX_TITLE_ROWS + 1))
        for at, (_, row) in enumerate(top[:MAX_TITLE_ROWS]):
            below = top[at + 1 :]
            if is_header(set(map(heading, row)), below[0][1] if below else []):
                candidates.append((row, chain(below, filled)))
    if not candidates:
        raise NoHeader(f"{file.name} needs a row of headings with {needs}.")
    header, rest = max(candidates, key=lambda candidate: sum(map(bool, candidate[0])))
    rows = list(rest)
    last = rows[-1][1] if rows else header
    if UNCLOSED in last[-1]:
        raise CourseError(f"{file.name} has a quotation mark that is never closed.")
    for line, row in rows:
        if any(cell.strip() for cell in row[len(header) :]):
            raise CourseError(
                f"{file.name}, line {line}: more cells than headings. Put quotes round a comma."
            )
    padding = [""] * len(header)
    padded = {line: (row + padding)[: len(header)] for line, row in rows if row != header}
    return Sheet(file.name, header, padded)


def _splittings(file: File) -> Iterator[Rows]:
    try:
        text = decode(file.data)
    except ValueError:
        raise CourseError(f"{file.name} is neither an Excel workbook nor a CSV file.") from None
    csv.field_size_limit(MAX_SHEET)  # a cell may hold all that a student typed into the LMS
    lines = io.StringIO(f"{text}\n{UNCLOSED}", newline="").readlines()
    return (_split(lines, separator) for separator in ",;\t|")


def _split(lines: list[str], separator: str) -> Rows:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    return ((reader.line_num, row) for row in reader if row != [UNCLOSED])


def _tabs(file: File) -> Iterator[Rows]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        for name in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            yield [(line, [_as_typed(cell) for cell in row]) for line, row in enumerate(rows, 1)]
    except CalamineError as error:
        raise CourseError(f"{file.name} cannot be opened as a workbook: {error}.") from None


def _as_typed(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())  # Excel keeps a date alone as its midnight
    return "" if cell is None else str(cell)


def number(text: str, most: float) -> float:
    """Marks and days stay far below 1,000, so a comma can only be a decimal one."""
    plain = unicodedata.normalize("NFKC", text).replace(",", ".")
    if not re.fullmatch(r"\+?(\d{1,6}\.?\d*|\.\d+)([eE][+-]\d\d)?", plain) or float(plain) > most:
        raise ValueError(f"{text!r} is not a number from 0 to {most:g}.")
    return float(plain)


def plain_id(text: str) -> str:
    """Undo what a spreadsheet does to an id: `="007"`, `1001.0`, `1,001` or `1.001E+03`, if no digit is lost."""
    wrapped = re.fullmatch(r'="(.*)"|\'(\d+)|(\d+)[.,]00?', text)
    if wrapped:
        return "".join(wrapped.groups(""))
    if re.fullmatch(r"[1-9]\d{0,2}([,\xa0\u202f]\d{3})+(\.00?)?", text):
        return re.sub(r"\D", "", text.partition(".")[0])
    rounded = ROUNDED_ID.fullmatch(text)
    if rounded and len(rounded[1]) - 2 >= int(rounded[2]):
        return str(int(Decimal(text.replace(",", "."))))
    return text
