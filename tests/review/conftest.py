"""One marked class for all these tests, of which each gets a copy."""

import random
import shutil
from contextlib import closing

import pytest
from helpers import COURSE, answers, mistake, variant, write_class
from review.served import EVIL, EVIL_ID, Marker

from autograder.authoring.demo import copy_course
from autograder.authoring.made_up import VariantTexts
from autograder.core.course import load_course
from autograder.gradebook.book import open_gradebook
from autograder.grading import grade
from autograder.review.app import create_app
from autograder.review.live_book import LiveBook

REMARKS = [
    "the first remark that only these two wrote",
    "another that nobody else would think of",
    "and one more for good measure to be sure",
]


@pytest.fixture(scope="session")
def marked(tmp_path_factory):
    root = tmp_path_factory.mktemp("review")
    copy_course(COURSE, [COURSE.unit("hello")], root)
    settings = root / "course.yml"
    settings.write_text(
        settings.read_text().replace("- id: hello\n", "- id: hello\n  due: 2027-02-01 23:59\n")
    )
    course = load_course(root)

    rng, texts = random.Random(0), VariantTexts(COURSE, COURSE.unit("hello").exercises)
    code = {id: texts.correct(rng) for id in ("ada", "ben", "cy", "dee", "eve", "fay", EVIL_ID)}
    for id in ("ada", "ben"):
        code[id]["softmax"] = mistake("softmax", "whole-array")
    code[EVIL_ID]["softmax"] = variant("softmax", f"# {EVIL}\nraise ValueError({EVIL!r})")
    for exercise, remark in zip(("one_hot", "readout", "predict"), REMARKS, strict=True):
        code["dee"][exercise] += f"# {remark}\n# {EVIL if exercise == 'readout' else ''}\n"
    code["eve"] = code["dee"]
    written = {id: f"The answer of {id}: $e^{{-c}}$ **cancels**." for id in code}
    written[EVIL_ID] = rf"{EVIL} [link](javascript:alert(1)) ![x](/x.png) $\text{{{EVIL}}}$"
    files = {
        id: answers("hello", **code[id]) | {"answers.md": f"## why_shift\n\n{written[id]}\n"} for id in code
    }
    files["fay"]["lib/tools.py"] = f"def twice(x):\n    return 2 * x  # {EVIL}\n"
    files["fay"]["table.py"] = "row = 1\n" * 10_000
    files["stray"] = answers("hello", rnn_step=None)

    names = {id: f"{id.title()} Lee" for id in (*code, "gus")} | {EVIL_ID: EVIL.replace('"', '""')}
    plain, canvas = root / "plain.csv", root / "canvas.csv"
    plain.write_text("id,name\n" + "".join(f'{id},"{name}"\n' for id, name in names.items()))
    rows = [f'"{name}",{number},{id},{id},A' for number, (id, name) in enumerate(names.items(), 100)]
    canvas.write_text(
        "\n".join(["Student,ID,SIS User ID,SIS Login ID,Section", "Points Possible,,,,", *rows])
    )
    first = write_class(root / "class", files)
    grade(course, first, root / "marks", [course.unit("hello")], rosters=[plain, canvas])
    again = write_class(root / "again", {"cy": files["cy"] | {"readout.py": variant("readout", "return 0")}})
    grade(course, again, root / "marks", [course.unit("hello")])
    return course


@pytest.fixture
def out(marked, request):
    """It lies in the course's folder, where commands are run."""
    folder = shutil.copytree(marked.root / "marks", marked.root / f"marks-{id(request)}")
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def book(marked, out):
    with open_gradebook(marked, out) as book:
        yield book


@pytest.fixture
def app(marked, out):
    with closing(LiveBook(marked, out)) as live:
        yield create_app(live, "the-token")


@pytest.fixture
def kim(app):
    return Marker(app, "Kim")
