"""Follows docs/authoring.md, then breaks the new exercise in each way that `build` or `verify` must notice."""

import shutil

import pytest
from authors import SMALL, built, edit, follow, marked, new_in, one_process, problems, small_course, write
from helpers import copy_course

from autograder.authoring.translations import untranslated
from autograder.core.course import load_course
from autograder.errors import CourseError

pytestmark = pytest.mark.xdist_group("authoring")
REFERENCE = "solutions/unit2_stats/median.py"
GRADER = "solutions/unit2_stats/graders/test_median.py"
VARIANTS = "solutions/unit2_stats/variants/median.yml"
STUB = "exercises/unit2_stats/median.py"
CHECKS = "exercises/unit2_stats/checks/test_median.py"
HINTS = "exercises/unit2_stats/hints.yml"
LESSON = "exercises/unit2_stats/lesson.md"
COMPARISON = "assert_close(student.median(values), reference.median(values))"


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    root = small_course(tmp_path_factory.mktemp("authoring"))
    with one_process():
        follow("authoring.md", "An exercise", root, new_in(root))
        built(root, "stats")
    return root


@pytest.fixture
def root(followed, tmp_path):
    return shutil.copytree(followed, tmp_path / "course")


def test_the_guides_exercise_is_verified_and_marked(root):
    assert problems(root, "stats") == ""
    assert "TODO" in (root / STUB).read_text() and "sorted" not in (root / STUB).read_text()
    right = (root / REFERENCE).read_text()
    assert marked(root, "stats", {"median": right})["median"].score == 2
    assert (
        marked(root, "stats", {"median": right.replace("sorted(", "list(")})["median"].mistake == "not-sorted"
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (REFERENCE, "The middle value", "The central value", "stub is stale"),
        (GRADER, "[1, 6, 9]", "[1]", "mutant `median: middle = len(ordered) // 3` gets full marks"),
        (GRADER, "[1, 6, 9]", "[1, 2]", "mistake not-sorted 1 gets full marks"),
        (GRADER, COMPARISON, "student.median(values)", "for no work"),
        (GRADER, COMPARISON, "assert abs(student.median(values)) < 9", "may earn at most"),
        (HINTS, "    - Which value would be in the middle if they stood in order?", "    []", "no hints"),
        (CHECKS, "4.5", "5.5", "recording is stale"),
        (VARIANTS, "  forbidden:", "  typed-in:", "is named forbidden"),
        (LESSON, "(median.py)", "(medain.py)", "links to medain.py, which is not there"),
        (GRADER, "@pytest.mark.par", "@pytest.mark.gaurd\n@pytest.mark.par", "Did you mean guard?"),
        (REFERENCE, "def median", "import yaml\ndef median", "Add `uses: [yaml]`"),
        (LESSON, "# Stats\n", "# Stats\n\n```python\n1 / 0\n```\n", "block at line 3. ZeroDivisionError"),
    ],
)
def test_verify_notices(root, file, old, new, words):
    edit(root / file, old, new)
    assert words in problems(root, "stats", mutate="mutant" in words)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (".tolist()", ".to_list()", "line 9: AttributeError"),
        ("rng, size)", "rng, size, referense)", "no fixture called 'referense'. Did you mean reference?"),
    ],
)
def test_a_grader_that_fails_the_reference_gets_one_line(root, old, new, cause):
    edit(root / GRADER, old, new)
    said = problems(root, "stats")
    assert "\n" not in said and GRADER in said and cause in said, said


def test_a_check_may_call_something_else_student(root):
    edit(root / CHECKS, "4.5, 2.0]", "4.5, 2.0]\n    values.sort(key=lambda student: -student.real)")
    assert built(root, "stats")


def test_verify_notices_a_missing_translation(root):
    (root / "exercises/unit2_stats/ko.yml").write_text("Stats: 통계\n")
    said = problems(root, "stats", mutate=False)
    assert "no translation of: An odd number" in said and "lesson.ko.md is missing" in said
    assert "Stats" not in said


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "cause"),
    [
        (REFERENCE, "sorted(values)", "sorted(values", "median.py, line 4", "never closed"),
        (REFERENCE, "def median", "def middle", REFERENCE, "does not define median"),
        (REFERENCE, "### END SOLUTION", "", REFERENCE, "END SOLUTION"),
        (REFERENCE, "len(ordered)", "len(orderd)", "median.py, line 5", "orderd"),
        (CHECKS, "2.5]), 2.5", "2.5]), 3.5", CHECKS, "fails test_odd"),
        (CHECKS, "import assert_close", "import assert_clse", "test_median.py, line 1", "assert_clse"),
        (CHECKS, "values = [", "valus = [", "test_median.py, line 12", "NameError"),
        (CHECKS, "student.median([", "student.medain([", "course.yml", "medain"),
        (CHECKS, "(student):", "(studnet):", CHECKS, "studnet"),
        (CHECKS, "def test_", "def check_", CHECKS, "no checks"),
        (GRADER, "def test_random(", "def test_random((", "test_median.py, line 7", ""),
        (GRADER, "rng.normal", "rnd.normal", "test_median.py, line 9", "rnd"),
        (GRADER, "reference.median", "reference.medain", "test_median.py, line 10", "Did you mean median?"),
        (GRADER, None, None, GRADER, "is missing"),
        (HINTS, "  hints:", "  hint:", HINTS, "hint"),
        (HINTS, "Which value", "Think: which value", HINTS, "Put quotes around"),
        ("course.yml", "      - {id: softmax, points: 2}", "", "course.yml", "nothing under that key"),
        (
            HINTS,
            "not-sorted: You",
            "not-sorted:\n      error: (\n      says: You",
            HINTS,
            "regular expression",
        ),
        (VARIANTS, '"sorted(values)"', '"sorted(xs)"', VARIANTS, "sorted(xs)"),
        (VARIANTS, ': "values"', ': "values)"', VARIANTS, "under not-sorted, `ordered = values)`"),
        ("course.yml", "numpy.median", "numpy.medain", "course.yml", "no such function"),
        ("course.yml", "forbids:", "uses: [pandsa], forbids:", "course.yml", "pandsa is not installed"),
    ],
)
def test_a_mistake_in_an_authors_file_gets_one_line(root, file, old, new, place, cause):
    if old:
        edit(root / file, old, new)
    else:
        (root / file).unlink()
    with pytest.raises(CourseError) as error:
        built(root, "stats")
        problems(root, "stats", mutate=False)
    said = str(error.value)
    assert "\n" not in said and place in said and cause in said, said


def test_build_updates_a_stub_but_never_an_edited_one(root):
    edit(root / REFERENCE, "The middle value", "The central value")
    built(root, "stats")
    assert "central" in (root / STUB).read_text()
    edit(root / STUB, "raise NotImplementedError", "return 'my work'")
    edit(root / REFERENCE, "central", "median")
    assert "kept" in built(root, "stats")[0]
    assert "my work" in (root / STUB).read_text()


def test_a_weight_counts_a_check_that_many_times(root):
    heavy = (
        "\n\n@pytest.mark.weight(9)\ndef test_one(student):\n    assert_close(student.median([2.5]), 2.5)\n"
    )
    write(root, {GRADER: (root / GRADER).read_text().replace("[1, 6, 9]", "[6]") + heavy})
    assert (
        marked(root, "stats", {"median": "def median(values):\n    return values[0]"})["median"].score == 1.8
    )


@pytest.mark.parametrize(
    "text",
    [
        SMALL,
        SMALL.rstrip(),
        SMALL.replace("\n      - {id: softmax, points: 2}", " [{id: softmax, points: 2}]"),
        SMALL.replace(
            "      - {id: softmax, points: 2}", "    - id: softmax\n      points: 2  # ten is too many"
        ),
        SMALL
        + "    weight: 2\n    questions:\n      - id: why\n        points: 1\n        text: |\n          # Why?\n",
        SMALL + "\n# The late policy\nlate: {percent_per_day: 5}\n",
    ],
    ids=range(6),
)
def test_new_adds_to_course_yml_as_it_was_typed(small, text):
    write(small, {"course.yml": text})
    before = load_course(small)
    new_in(small)("hello", "above")
    new_in(small)("more", "over")
    after = load_course(small)
    assert list(after.exercises) == ["softmax", "above", "over"]
    assert (after.late, after.units[0].questions) == (before.late, before.units[0].questions)
    assert (small / "course.yml").read_text().count("#") == text.count("#")


def test_what_new_writes_is_verified_even_in_a_translated_unit(tmp_path):
    root = copy_course(tmp_path)
    for id in ("above", "over"):
        new_in(root)("hello", id)
    assert problems(root, "above") == ""
    assert "(over.py)" in (root / "exercises/unit1_hello/lesson.ko.md").read_text()
    assert not list(untranslated(load_course(root), load_course(root).select("over")))


@pytest.mark.parametrize(
    ("unit", "id"),
    [
        ("hello", "softmax"),
        ("hello", "Big"),
        ("hello", "math"),
        ("hello", "no"),
        ("a b", "c"),
        ("twice", "twice"),
    ],
)
def test_new_refuses_a_name_that_would_not_work(small, unit, id):
    with pytest.raises(CourseError, match="be called"):
        new_in(small)(unit, id)


def test_new_leaves_nothing_behind_when_it_fails(small):
    edit(small / "course.yml", "points: 2}", "points: 2, functions: [softmax, taken]}")
    before = {path: path.read_bytes() for path in small.rglob("*") if path.is_file()}
    with pytest.raises(CourseError, match="two exercises define taken"):
        new_in(small)("more", "taken")
    assert {path: path.read_bytes() for path in small.rglob("*") if path.is_file()} == before
    assert not (small / "exercises/unit2_more").exists()
