"""The notebook that nbgrader stores and shows: ours, with only the text of the student's cells in it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy

from nbformat import NotebookNode, v4

from autograder.answers.notebooks import Cell, cells
from autograder.checking.layout import lay_out
from autograder.core.course import Unit
from autograder.core.language import tr
from autograder.core.records import Marks
from autograder.intake.hand_in import HandIn
from autograder.publish.notebook import SET_UP, check_id
from autograder.student.cell_output import cell_output

MAX_CELLS = 2000  # that are looked at
MAX_OWN_CELLS = 100
MAX_OWN_CELL = 20_000  # characters of a cell that is no part of an answer


def marked_notebook(
    source: NotebookNode, unit: Unit, hand_in: HandIn, marks: Marks, doubts: Mapping[str, str]
) -> NotebookNode:
    made = deepcopy(source)
    ours = {cell.id: cell for cell in made.cells}
    own = _own_cells(hand_in, ours, marks)
    for exercise in unit.exercises:
        ours[exercise.id].source = marks[exercise.id].code
        text = cell_output(lay_out(exercise.id, marks[exercise.id], points=True))
        if exercise.id in doubts:
            said = tr("This mark is not final: your instructor must look at your hand-in.")
            text = "\n".join([said, doubts[exercise.id], *hand_in.notes[:3], "", text])
        ours[check_id(exercise)].outputs = [NotebookNode(output_type="stream", name="stdout", text=text)]
    for question in unit.questions:
        if question.id in hand_in.answers:
            ours[question.id].source = _as_text(hand_in.answers[question.id])
        # The formgrader finds a mark's box by the question's id, which a bare heading would take first.
        heading = re.compile(rf"(?m)^#+ {question.id}$")
        for cell in made.cells:
            if cell.cell_type == "markdown":
                cell.source = heading.sub(rf"\g<0> ({question.points:g})", cell.source)
    made.cells = [each for cell in made.cells for each in (cell, *own[cell.id]) if each.id != SET_UP]
    return made


def _own_cells(hand_in: HandIn, ours: dict[str, NotebookNode], marks: Marks) -> dict[str, list[NotebookNode]]:
    """The cells that the student added, by the cell of ours that they follow."""
    theirs: list[Cell] = []
    for file in hand_in.work.notebooks:
        with suppress(ValueError):  # the marks say that it is unreadable
            theirs += cells(file.data)
    shown = [cell.source for cell in ours.values()]
    shown += [*hand_in.answers.values(), *(verdict.code for verdict in marks.values())]
    own: dict[str, list[NotebookNode]] = defaultdict(list)
    after, count = SET_UP, 0
    for cell in theirs[:MAX_CELLS]:
        text = cell.text.strip()[:MAX_OWN_CELL]
        if cell.name in ours:
            after = cell.name
            if after == SET_UP or after in hand_in.answers or text in ours[after].source:
                continue
        if count < MAX_OWN_CELLS and not any(text in each for each in shown):
            count += 1
            if cell.cell_type == "code":
                own[after].append(v4.new_code_cell(text, id=f"own-{count}"))
            else:
                own[after].append(v4.new_markdown_cell(_as_text(text), id=f"own-{count}"))
    return own


def _as_text(text: str) -> str:
    """Markdown for the text as typed. With each sign as an entity, it holds no tag, link or formula."""
    escaped = re.sub(r"[^\w ,.]|_", lambda sign: f"&#{ord(sign[0])};", text)
    return f'<pre style="white-space: pre-wrap; word-break: normal">{escaped}</pre>'
