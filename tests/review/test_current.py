"""The grades that the pages keep in memory."""

import random
import threading
from contextlib import closing

from helpers import COURSE
from msgspec.structs import replace

from autograder.authoring.demo import copy_course
from autograder.gradebook import comparing, holds, term
from autograder.gradebook.book import open_gradebook
from autograder.gradebook.decisions import override
from autograder.gradebook.log import EVERYONE
from autograder.gradebook.rubrics import mark_answer, set_item
from autograder.review.live_book import LiveBook
from benchmarks.gradebook import mark_class, write_class


def test_kept_grades_equal_fresh_ones_after_any_mix_of_decisions(marked, out, book):
    rng = random.Random(0)
    with open_gradebook(marked, out) as other:
        for _ in range(40):
            for writer in rng.choices([book, other], k=rng.choice([1, 1, 2])):
                item, points = rng.choice("12"), str(rng.randrange(10) / 10)
                change = [set_item(writer, "why_shift", item, points, "")]
                marks = mark_answer(writer, [rng.choice(["ada", "ben"])], "why_shift", [item], points, "")
                writer.record(rng.choice([change, marks, change + marks]), "Kim", "test")
            assert book.current() == {grade.person.id: grade for grade in other.grades()}


def test_with_two_units_a_decision_works_out_its_own_alone_and_is_about_the_same_work(tmp_path, monkeypatch):
    course = copy_course(COURSE, COURSE.units[:2], tmp_path)
    write_class(course, course.units, 6, tmp_path / "class")
    mark_class(course, course.units, tmp_path)
    rng, worked_out, grade_unit = random.Random(0), [], term.grade_unit
    items = [
        name for unit in course.units for name, each in ({unit.id: unit} | unit.items).items() if each.points
    ]
    with open_gradebook(course, tmp_path / "marks") as book, open_gradebook(course, book.out) as other:
        students = list(book.current())[:2]
        for _ in range(30):
            chosen = [(rng.choice(students), rng.choice(items), f"0.{rng.randrange(9)}") for _ in range(3)]
            book.record([override(book, *each, "Why") for each in chosen], "Kim", "test")
            fresh = {grade.person.id: grade for grade in other.grades()}
            assert book.current() == fresh
            last = book.store.log.everything()[-1]
            unit = book.unit_of(last.item)
            assert last.judged == holds.judged(unit, fresh[last.student].units[unit.id], last.item)

        book.record([override(book, students[0], "softmax", "0.5", "Why")], "Kim", "test")
        monkeypatch.setattr(term, "grade_unit", lambda *args: worked_out.append(args[2]) or grade_unit(*args))
        book.current()
        assert worked_out == [course.units[0]]


def test_decisions_read_no_work_again(book):
    book.record(mark_answer(book, ["ada"], "why_shift", ["1"], "", ""), "Kim", "test")
    before = book.current()["ada"]
    book.record([set_item(book, "why_shift", "1", "0.25", "")], "Kim", "test")
    book.record(mark_answer(book, ["ben"], "why_shift", ["1"], "", ""), "Kim", "test")
    queries = []
    book.store.db.set_trace_callback(queries.append)
    assert book.current()["ada"].score == before.score - 0.75
    assert not [query for query in queries if "verdicts" in query]


def test_marks_that_change_between_two_decisions_are_read_again(book):
    book.current()
    book.record(mark_answer(book, ["ada"], "why_shift", ["1"], "", ""), "Kim", "test")
    key = book.attempts("ada")[0].key
    worthless = {name: replace(verdict, score=0.0) for name, verdict in book.store.marks(key).items()}
    book.store.put_marks(book.store.marking(key), worthless)
    book.record(mark_answer(book, ["ben"], "why_shift", ["1"], "", ""), "Kim", "test")
    assert {verdict.score for verdict in book.current()["ada"].marks.values()} == {0}


def test_what_another_command_writes_is_worked_out_before_any_page_asks(marked, out, book):
    with closing(LiveBook(marked, out)) as live:
        with live.lock:
            db = live.book().store.db
        caught_up = threading.Event()
        db.set_trace_callback(lambda query: "verdicts" in query and caught_up.set())
        with book.store.writing():
            book.store.touch([EVERYONE])
        assert caught_up.wait(60)


def test_another_process_finds_the_same_similar_work(book, monkeypatch):
    here = book.store.similar()
    with book.store.writing():
        book.store.set_fact("similar", [])
        book.store.set_fact("compared", "")
    monkeypatch.setattr(comparing, "MANY", 1)
    monkeypatch.setattr(comparing, "_findings", None)
    with comparing.comparing(book, cores=2):
        assert book.store.similar() == []
    assert book.store.similar() == here != []
