"""Find the answers to written questions, whole, wherever the student put them."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise

from msgspec import Struct
from msgspec.structs import replace

from autograder.answers.notebooks import Cell
from autograder.core.course import Course, Unit
from autograder.core.language import catalogue, languages
from autograder.core.text import as_id
from autograder.intake.files import ANSWERS, Found
from autograder.intake.skimming import Skimmer

PROMPT = "Write your answer here."
BETWEEN_VERSIONS = "\n\n* * *\n\n"
FENCE = re.compile(r"(?m)^ {0,3}(?:```|~~~)")
BARE_CODE = re.compile(r"```python\n[^#`]*```")
LESSON_CELL = re.compile(r"lesson-\d+")
OUR_CELL = re.compile(r"lesson-\d+|check-\w+|set-up")
OUR_CALL = re.compile(r"\bcourse\.(check|hint|show|progress)\(")
DEFINITION = re.compile(r"def (\w+)\(")
MAX_MARKS = 200  # headings or fences that are looked for in one text
MAX_PARTS = 5000  # cells and headings in one file
MAX_DOCUMENTS = 100
SAMPLED_LINES = 10
ELSEWHERE = ""  # stands for the question of a text that is under none


class Text(Struct, frozen=True):
    """What a student wrote in one file."""

    path: str
    sections: dict[str, str]  # by the question that each is under
    units: set[str]  # those whose questions it may answer
    released: bool = (
        False  # it is a notebook of ours, so it had a place for each question that was asked then
    )


class WrittenAnswers:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.questions = {question.id: question for unit in course.units for question in unit.questions}
        ids = "|".join(id.replace("_", r"\\?[_ ]") for id in sorted(self.questions, key=len, reverse=True))
        self.heading = re.compile(rf"(?im)^ {{0,3}}(?:#{{1,6}} {{0,3}}|\*\*)[`*]{{0,3}}({ids})\b[`*:]*")

    def texts_in(self, files: list[Found], skimmer: Skimmer) -> list[Text]:
        """The student's own words in each file, the preferred file first."""
        if not self.questions:
            return []
        texts = []
        for file in reversed([file for file in files if file.kind == "ipynb"]):
            found = skimmer.cells(file.path, file.data)
            code = (cell.text for cell in found if cell.cell_type == "code")
            functions = {name for text in code for name in DEFINITION.findall(text)}
            units = {each.unit for each in self.course.exercises.values() if each.functions[0] in functions}
            text = self._text(file, self._notebook_parts(found), units)
            texts.append(replace(text, released=_has_our_ids(found)))
        documents = [file for file in files if file.kind == "md" and not file.name.startswith("lesson.")]
        documents.sort(key=lambda file: bool(ANSWERS.fullmatch(file.name)))
        for file in reversed(documents[-MAX_DOCUMENTS:]):
            start = file.stem.lower() if file.stem.lower() in self.questions else ELSEWHERE
            parts = self._split(file.data.decode("utf-8-sig").replace("\r\n", "\n"), start)
            units = {unit.id for unit in self.course.units if ANSWERS.fullmatch(file.name)}
            texts.append(self._text(file, parts, units))
        return texts

    def _text(self, file: Found, parts: Iterable[tuple[str, str]], units: set[str]) -> Text:
        by_question = defaultdict(list)
        for question, part in islice(parts, MAX_PARTS):
            by_question[question].append(part)
        sections = {question: self._own_words(question, found) for question, found in by_question.items()}
        asking = {
            unit.id for unit in self.course.units if any(each.id in sections for each in unit.questions)
        }
        return Text(file.path, sections, units | asking)

    def _split(self, text: str, question: str) -> list[tuple[str, str]]:
        """Only a heading that names a question ends an answer, and not one inside a closed code fence."""
        fences = [fence.start() for fence in islice(FENCE.finditer(text), MAX_MARKS)]
        fences = fences[: len(fences) // 2 * 2]
        headings = islice(self.heading.finditer(text), MAX_MARKS)
        outside = [each for each in headings if bisect(fences, each.start()) % 2 == 0]
        as_released = {each[1] for each in outside if _is_as_released(each)}
        starts = [(question, 0, 0)]
        for heading in outside:
            named = heading[1].lower().replace("\\", "").replace(" ", "_")
            # Beside the released heading, one that only begins alike is the student's own.
            if named not in as_released or _is_as_released(heading):
                starts.append((named, heading.start(), heading.end()))
        starts.append((ELSEWHERE, len(text), len(text)))
        return [(named, text[start:end]) for (named, _, start), (_, end, _) in pairwise(starts)]

    def _notebook_parts(self, found: list[Cell]) -> Iterator[tuple[str, str]]:
        """A question's answer runs from its heading or its cell to the next cell that was released."""
        has_ids = _has_our_ids(found)

        def is_released(cell: Cell, text: str) -> bool:
            if cell.name in self.course.exercises or OUR_CELL.fullmatch(cell.name):
                return True
            return not has_ids and self._is_mostly_released(text)

        question = ELSEWHERE
        for number, cell in enumerate(found):
            if (
                as_id(cell.name[:200]) in self.questions
            ):  # an imported question's cell had an id like `part-a`
                question = as_id(cell.name[:200])
                yield question, cell.text
            elif cell.cell_type != "code":
                parts = self._split(cell.text, question)
                opens = number == 0 and any(is_released(each, each.text) for each in found[1:4])
                closes = not has_ids and any(
                    "course.progress(" in each.text for each in found[number + 1 : number + 2]
                )
                heading = self.heading.match(cell.text)
                asks = heading and _is_as_released(heading)
                if not asks and (opens or closes or is_released(cell, cell.text)):
                    parts = [(ELSEWHERE, "")]
                yield from parts
                question = parts[-1][0]
            elif is_released(cell, cell.text) or OUR_CALL.search(cell.text[:500]):
                question = ELSEWHERE
            elif question and cell.text.strip():
                yield question, f"```python\n{cell.text}\n```"

    def _is_mostly_released(self, text: str) -> bool:
        """Some editors drop the ids by which the released cells are known."""
        lines = [_start(line) for line in text[:5000].split("\n")[:SAMPLED_LINES] if len(line.strip()) > 4]
        return 2 * sum(line in self._released_lines for line in lines) > len(lines)

    @cached_property
    def _released_lines(self) -> set[str]:
        root = self.course.public_root
        paths = [path for pattern in ("*.py", "*/*.py", "*/*.md") for path in root.glob(pattern)]
        texts = [path.read_text("utf-8", "replace") for path in paths if path.is_file()]
        return {_start(line) for text in texts for line in text.split("\n")}

    def _own_words(self, question: str, parts: list[str]) -> str:
        """Without the question and the prompt, in any language. Code with no comment is not an answer alone."""
        for pattern in self._released_words.get(question, ()):
            parts = [pattern.sub("", part, count=1) for part in parts]
        parts = [part.strip("\n") for part in parts if part.strip()]
        if all(BARE_CODE.fullmatch(part) for part in parts):
            return ""
        return "\n\n".join(parts).strip()

    @cached_property
    def _released_words(self) -> dict[str, list[re.Pattern[str]]]:
        catalogues = [catalogue(self.course, language) for language in languages()]
        patterns = {}
        for id, question in self.questions.items():
            texts = {each.get(text, text) for each in catalogues for text in (question.text, PROMPT)}
            patterns[id] = [re.compile(r"\s+".join(map(re.escape, text.split()))) for text in sorted(texts)]
        return patterns


def _has_our_ids(found: list[Cell]) -> bool:
    return any(LESSON_CELL.fullmatch(cell.name) for cell in found)


def _is_as_released(heading: re.Match[str]) -> bool:
    line = heading.string[heading.start() : heading.end() + 1].rstrip("\n")
    return line == f"## {heading[1].lower()}" and " " not in heading[1]


def _start(line: str) -> str:
    """A line's first words, less its links, which a release rewrites."""
    return re.sub(r"\]\([^)]*\)?|\W", "", line[:80])[:20]


def answers_to(unit: Unit, texts: list[Text]) -> dict[str, str]:
    """Each different version is shown. What is blank or untouched is left out."""
    texts = [text for text in texts if unit.id in text.units]
    answers = {}
    for question in unit.questions:
        versions, spare = [], []
        for text in texts:
            if question.id in text.sections:
                versions.append(text.sections[question.id])
                spare.append(text.sections.get(ELSEWHERE, ""))
            else:  # its heading is gone, so the answer may have run into another
                spare += text.sections.values()
        found = list(filter(None, versions)) or list(filter(None, spare))
        if found:
            answers[question.id] = BETWEEN_VERSIONS.join(dict.fromkeys(found))
    return answers


def unasked(unit: Unit, texts: list[Text], is_package: bool) -> list[str]:
    """The questions that a package or a notebook of ours has no place for, as if it were older than they are."""
    texts = [text for text in texts if unit.id in text.units]
    if not is_package and not any(text.released for text in texts):
        return []
    return [each.id for each in unit.questions if not any(each.id in text.sections for text in texts)]
