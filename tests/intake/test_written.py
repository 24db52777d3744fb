"""Written answers are shown whole wherever they were put, and a blank or untouched one is reported as blank."""

import json

import pytest
from downloads import take
from helpers import COURSE, notebook
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder.core.course import Question
from autograder.core.language import catalogue
from autograder.core.templates import render
from autograder.intake.written import PROMPT
from autograder.publish.notebook import notebook as released_notebook

QUESTIONS = (Question("why", 2, "Why is there a state?"), Question("why_state", 2, "What is in it?"))
UNIT = replace(COURSE.unit("hello"), questions=QUESTIONS)
ASKING = replace(COURSE, units=(UNIT, *COURSE.units[1:]))
SHEET = render("release/answers.md", units=[UNIT])
HARD = {
    "plain": "To remember.",
    "one digit": "3",
    "own heading": "## My answer\n\nTo remember.\n\n# More\n\nAnd more.",
    "fence": "See:\n\n```python\n## why_state\n# why\nh = 0\n```\n\nThat is all.",
    "open fence": "See:\n\n```python\nh = 0",
    "long": "To remember. " * 5000 + "The end.",
    "korean": "앞의 글자를 기억하려고요.",
}


def hand_in(files):
    return take({f"ada/{name}": data for name, data in files.items()}, course=ASKING)[1]["ada"]


def markdown(text):
    return {"cell_type": "markdown", "id": "3f2a", "metadata": {}, "source": text}


@pytest.fixture(scope="module")
def released():
    return json.dumps(released_notebook(ASKING, UNIT))


def edited(released, change, stripped=False):
    """The released notebook after `change`, which is given its cells and the place of the first answer."""
    book = json.loads(released)
    change(book["cells"], [cell["id"] for cell in book["cells"]].index("why"))
    for cell in book["cells"] if stripped else ():
        del cell["id"], cell["metadata"]
    return {"hello.ipynb": json.dumps(book)}


@pytest.mark.parametrize("kind", HARD)
def test_an_answer_in_answers_md_is_whole(kind):
    text = SHEET.replace(PROMPT, HARD[kind], 1).replace(PROMPT, "Second.")
    assert hand_in({"answers.md": text}).answers == {"why": HARD[kind], "why_state": "Second."}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("name", ["answers.md", "Answers (1).md.txt", "my answers.txt", "report.md"])
def test_however_the_file_was_saved(name, encoding):
    text = SHEET.replace(PROMPT, f"{PROMPT}\n{HARD['korean']}", 1).replace("\n", "\r\n")
    assert hand_in({name: text.encode(encoding)}).answers == {"why": HARD["korean"]}


def test_an_answer_whose_heading_is_gone_is_not_blank():
    assert hand_in({"answers.md": "1. To remember."}).answers == dict.fromkeys(
        ["why", "why_state"], "1. To remember."
    )
    assert "Second." in hand_in({"answers.md": "## why\nFirst.\n## Next\nSecond."}).answers["why_state"]


PLACES = {
    "its cell": lambda text: lambda cells, at: cells[at].update(source=text),
    "a new cell below": lambda text: lambda cells, at: cells.insert(at + 1, markdown(text)),
    "a new cell above": lambda text: lambda cells, at: cells.insert(at, markdown(text)),
    "the question's cell": lambda text: (
        lambda cells, at: cells[at - 1].update(source=f"{cells[at - 1]['source']}\n\n{text}")
    ),
    "the end": lambda text: lambda cells, at: cells.append(markdown(f"### Why\n\n{text}")),
    "the lesson": lambda text: lambda cells, at: cells.insert(5, markdown(text)),
}


@pytest.mark.parametrize("stripped", [False, True], ids=["ids", "no ids"])
@pytest.mark.parametrize("place", PLACES)
def test_an_answer_in_a_notebook_is_whole(released, place, stripped):
    text = HARD["own heading"] + "\n\n" + HARD["fence"] + "\n\n" + HARD["long"]
    assert hand_in(edited(released, PLACES[place](text), stripped)).answers["why"] == text


def test_what_is_blank_or_untouched_is_left_out(released):
    korean = SHEET.replace(PROMPT, catalogue(COURSE, "ko")[PROMPT])
    scratch = {"cell_type": "code", "metadata": {}, "source": "print(1)"}
    for files in (
        {"answers.md": SHEET},
        {"answers.md": korean},
        {"answers.md": SHEET.replace(PROMPT, " "), "README.md": "Hello"},
        {"other.ipynb": notebook("def load_weights(): pass")},
        edited(released, lambda cells, at: cells.insert(at + 1, scratch)),
        edited(released, lambda cells, at: cells[at].update(source=""), stripped=True),
    ):
        assert hand_in(files).answers == {}


def test_a_release_from_before_a_question_is_told_from_a_blank_answer(released):
    earlier = json.dumps(released_notebook(COURSE, COURSE.unit("hello")))
    package = {"softmax.py": "", "course.yml": "format: 1"}
    for files in ({"hello.ipynb": earlier}, package):
        found = hand_in(files)
        assert found.unasked == ("why", "why_state") and "no place for why, why_state" in found.notes[-1]
    for files in ({"hello.ipynb": released}, package | {"answers.md": SHEET}, {"softmax.py": ""}):
        assert hand_in(files).unasked == ()


def test_a_document_beside_a_blank_answer_needs_a_person():
    files = {"softmax.py": "", "essay.docx": "..."}
    assert hand_in(files | {"answers.md": SHEET}).unread
    assert not hand_in(files | {"answers.md": SHEET.replace(PROMPT, "Mine.")}).unread


@given(
    st.lists(st.sampled_from(["## Title", "```", "text", "    code", "", "---", "# 1", "~~~"]), max_size=8)
)
def test_no_line_of_an_answer_is_lost(lines):
    text = "\n".join(["First.", *lines, "Last."])
    assert hand_in({"answers.md": SHEET.replace(PROMPT, text, 1)}).answers == {"why": text}


def test_a_heading_that_only_begins_like_a_question_starts_no_answer(released):
    text = SHEET.replace(PROMPT, "", 1).replace(PROMPT, "## Why it works\n\nSo.")
    assert hand_in({"answers.md": text}).answers == {"why_state": "## Why it works\n\nSo."}
    lesson = edited(released, lambda cells, at: cells[2].update(source="## Why a network?\n\nBecause."))
    assert hand_in(lesson | {"lesson.md": "## Why a network?\n\nBecause."}).answers == {}
