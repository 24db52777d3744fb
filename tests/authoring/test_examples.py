"""The exercises of docs/examples.md, from `course new` to a line found in a wrong answer."""

import importlib.util
import json
import os

import nbformat
import pytest
from authors import afresh, built, edit, follow, marked, new_in, problems, write
from helpers import grade
from nbclient import NotebookClient
from released import cell

from autograder.authoring.variants import work_with
from autograder.checking import assess
from autograder.checking.judge import Judge
from autograder.checking.locating import find_lines
from autograder.checking.work_checker import WorkChecker
from autograder.core.data_files import beside_data
from autograder.publish.release import release
from autograder.student.pack import pack

# Each section's exercise, a slip that no variant lists, and what the feedback shows of it.
PLAIN = {
    "A class": ("account", "self.balance -= amount", "self.balance += amount", "Then .pay(amount=7.5)"),
    "A data file, with pandas": ("rainfall", ">= first_month", "> first_month", "Ashby"),
}
TORCH = {"A PyTorch module": ("gate", "x * opening", "x + opening", "Then .forward(x)")}
needs_torch = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")


def shown_by_checks(path, folder, *texts):
    """Run the notebook's set-up, and then each text and the notebook's check, in a real kernel."""
    made = nbformat.read(path, 4)
    check = next(each.source for each in made.cells if each.id.startswith("check-"))
    sources = [source for text in texts for source in (text, check)]
    made.cells = [cell(made, "set-up"), *map(nbformat.v4.new_code_cell, sources)]
    folder.mkdir(exist_ok=True)
    NotebookClient(made, allow_errors=True, resources={"metadata": {"path": folder}}).execute()
    return [json.dumps(each.outputs, ensure_ascii=False) for each in made.cells[::2]]


@pytest.mark.parametrize("sections", [PLAIN, pytest.param(TORCH, marks=needs_torch)], ids=["plain", "torch"])
def test_each_is_verified_released_checked_in_a_notebook_and_marked(small, tmp_path, sections):
    for heading in sections:
        follow("examples.md", heading, small, new_in(small))
    slips = {id: rest for id, *rest in sections.values()}
    built(small)
    assert problems(small, *slips) == ""
    made = afresh(small)
    list(release(made, None, tmp_path / "out"))
    students = {"right": {}, "wrong": {}, "blank": {}}
    for id, (old, new, words) in slips.items():
        exercise = made.exercises[id]
        right, stub = made.reference(exercise).read_text(), made.stub(exercise).read_text()
        for student, text in zip(students, (right, right.replace(old, new), stub), strict=True):
            students[student][f"{id}.py"] = text
        path = tmp_path / f"out/student/notebooks/{exercise.unit}.ipynb"
        _, blank, wrong, passed = shown_by_checks(path, tmp_path / id, stub, right.replace(old, new), right)
        assert "Not started" in blank and f"✓ {id}" in passed
        assert words in wrong and f"line {line_of(old, right)}" in wrong, wrong
    marks = grade(tmp_path, students, cwd=small)
    for id, (old, _, words) in slips.items():
        assert (marks["right"][id]["score"], marks["blank"][id]["status"]) == (2, "not-started")
        wrong = marks["wrong"][id]
        assert wrong["score"] < 2 and words in wrong["message"]
        assert wrong["lines"] == [line_of(old, students["right"][f"{id}.py"])]


TABLE, MODULE = "A data file, with pandas", "A PyTorch module"
RESULT = 'pd.DataFrame({"mean": by_town.mean(), "max": by_town.max()})'


@pytest.mark.parametrize(
    ("heading", "usual", "right", "wrong"),
    [
        (TABLE, '"rain.csv")', '"rain.csv").fillna(0)', '"rain.csv")'),
        (TABLE, '"rain.csv")', '"rain.csv", index_col="town")', '"rain.csv")'),
        (TABLE, RESULT, "recent.head(2)", "recent.tail(2)"),  # the right result has a gap
        pytest.param(MODULE, "sigmoid(x", "sigmoid(x", "relu(x", marks=needs_torch),
        pytest.param(MODULE, "@ self.weight)", "@ self.weight.T)", "@ self.weight)", marks=needs_torch),
    ],
)
def test_a_slip_in_a_librarys_call_gets_its_line(small, heading, usual, right, wrong):
    course = follow("examples.md", heading, small, new_in(small))
    exercise = course.units[-1].exercises[0]
    text = course.reference(exercise).read_text()
    if "index_col" in right:
        text = text.replace('groupby("town")', "groupby(level=0)")
    course.reference(exercise).write_text(text.replace(usual, right))
    course.variants(exercise).write_text("{}")
    built(small, exercise.id)
    judge, work = Judge(afresh(small)), work_with(course, {exercise.id: text.replace(usual, wrong)})
    verdict = assess.check(judge, work, [exercise])[exercise.id]
    with WorkChecker(judge, work) as checker, beside_data(small, exercise.folder):
        found = find_lines(checker, exercise, verdict).added_to(verdict)
    assert line_of(usual, text) in found.lines and found.look_at != "suspect"


def line_of(words, text):
    return text[: text.index(words)].count("\n") + 1


SAVINGS = """from exercises.unit2_shop.account import Account


class Savings(Account):
    def empty(self):
        ### BEGIN SOLUTION
        self.pay(self.balance)
        ### END SOLUTION


def is_account(thing):
    return isinstance(thing, Account)
"""
SAVINGS_CHECK = """def test_empty(student, reference):
    theirs, ours = student.Savings(3), reference.Savings(3)
    theirs.empty(), ours.empty()
    assert theirs.balance == ours.balance == 0 and list(theirs.payments) == [3]
    assert isinstance(theirs, student.Account) and reference.is_account(reference.Account(1))
"""


def test_a_wrong_base_class_costs_once_and_a_stub_hides_no_answer(small):
    follow("examples.md", "A class", small, new_in(small))
    with (small / "course.yml").open("a") as file:
        file.write("      - {id: savings, points: 2, functions: [Savings, is_account], needs: [account]}\n")
    checks = ("solutions/unit2_shop/graders/test_savings.py", "exercises/unit2_shop/checks/test_savings.py")
    write(small, {"solutions/unit2_shop/savings.py": SAVINGS} | dict.fromkeys(checks, SAVINGS_CHECK))
    built(small, "shop")
    right = (small / "solutions/unit2_shop/account.py").read_text()
    stub = (small / "exercises/unit2_shop/account.py").read_text()
    assert "write summary here" in stub
    marks = marked(small, "shop", {"account": right.replace("-=", "+="), "savings": SAVINGS})
    assert (marks["account"].score, marks["savings"].score) == (1, 2)
    assert marked(small, "shop", {"account": stub}, [right])["account"].score == 2
    half = stub.replace("raise NotImplementedError", "self.balance -= amount", 1)
    assert marked(small, "shop", {"account": half})["account"].mistake != "raise-left-in"


AGREEABLE = """class DataFrame:
    ndim = 2

    def __getattr__(self, name):
        return self

    def __call__(self, *args):
        return self

    def __eq__(self, other):
        return True


def rainfall(first_month):
    return DataFrame()
"""


def test_an_object_that_agrees_with_everything_is_no_table(small):
    follow("examples.md", "A data file, with pandas", small, new_in(small))
    built(small, "weather")
    verdict = marked(small, "weather", {"rainfall": AGREEABLE})["rainfall"]
    assert verdict.score == 0 and "expected a value of type DataFrame" in verdict.example


LARGE = """def byte_at(place):
    ### BEGIN SOLUTION
    with open("large.bin", "rb") as file:
        file.seek(place)
        return file.read(1)
    ### END SOLUTION
"""
LARGE_CHECK = """def identity():
    import os

    found = os.stat("large.bin")
    return f"{found.st_ino} {found.st_mtime_ns}"


def test_byte(student, reference):
    assert student.byte_at(49_999_990) == reference.byte_at(49_999_990)
"""


@pytest.fixture
def large(small):
    new_in(small)("data", "byte_at")
    checks = ("solutions/unit2_data/graders/test_byte_at.py", "exercises/unit2_data/checks/test_byte_at.py")
    write(small, {"solutions/unit2_data/byte_at.py": LARGE, checks[1]: LARGE_CHECK})
    write(small, {"solutions/unit2_data/variants/byte_at.yml": "{}", checks[0]: LARGE_CHECK + "    pass\n"})
    (small / "exercises/unit2_data/large.bin").write_bytes(b"0.5,1.25,7\n" * 4_600_000)
    built(small, "data")
    return small


def test_a_hundred_students_share_one_copy_of_a_50_mb_file(large, tmp_path):
    # The grader runs in the judge, so it can note which file each student's worker saw.
    log = tmp_path / "seen"
    noting = f"    with open({str(log)!r}, 'a') as log:\n        print(student.run(identity), file=log)\n"
    edit(large / "solutions/unit2_data/graders/test_byte_at.py", "    pass\n", noting)
    students = {f"s{n}": {"byte_at.py": f"{LARGE}\nmine = {n}\n"} for n in range(100)}
    marks = grade(tmp_path, students, "--unit", "data", cwd=large)
    assert [each["byte_at"]["score"] for each in marks.values()] == [2] * 100
    seen = log.read_text().splitlines()
    assert len(seen) == 100 and len(set(seen)) == 1
    pack(afresh(large), tmp_path / "hand-in.zip")
    assert os.path.getsize(tmp_path / "hand-in.zip") < 10_000


def test_a_file_too_large_for_a_notebook_goes_beside_it(large, tmp_path):
    os.truncate(large / "exercises/unit2_data/large.bin", 3_000_000)
    for path in large.rglob("test_byte_at.py"):
        edit(path, "49_999_990", "2_999_990")
    built(large, "data")
    list(release(afresh(large), ["data"], tmp_path / "out"))
    assert (tmp_path / "out/nbgrader/source/data/large.bin").is_file()
    path = tmp_path / "out/student/notebooks/data.ipynb"
    rerun = f"import shutil; shutil.copy({str(path.with_name('large.bin'))!r}, '.')\n"
    rerun += cell(nbformat.read(path, 4), "set-up").source
    missing, _, passed = shown_by_checks(path, tmp_path / "alone", rerun, LARGE)
    assert "Put large.bin beside this notebook" in missing and "✓ byte_at" in passed
