"""The web app's pages and actions, through its forms, on a class that was really marked."""

import csv
import io
import json
import shutil
import time
from contextlib import closing
from urllib.parse import urlencode

import pytest
from helpers import reference, write_class
from review.served import EVIL, EVIL_ID, HOME, Marker

from autograder.core.course import load_course
from autograder.gradebook.written import answers_to
from autograder.grading import grade
from autograder.review.app import create_app
from autograder.review.live_book import LiveBook

pytestmark = pytest.mark.xdist_group("review")
QUESTION = "/questions/why_shift"
MISTAKE = "/mistakes/softmax{}?mistake=whole-array"


def score(book, student, item):
    return book.grade(student).units["hello"].items[item]


def answer_of(book, student):
    (code,) = [answer.code for answer in answers_to(book, "why_shift") if student in answer.students]
    return f"{QUESTION}/answers/{code}"


def test_no_address_answers_without_the_token(app):
    stranger = app.test_client()
    for rule in app.url_map.iter_rules():
        if rule.endpoint != "static":
            address = rule.rule.replace("<", "").replace(">", "") + "?token=wrong%C3%A9"
            method = "POST" if "POST" in rule.methods else "GET"
            reply = stranger.open(address, method=method, headers={"Origin": HOME})
            assert reply.status_code == 403
            assert "Lee" not in reply.text


@pytest.mark.parametrize("origin", [None, "null", "http://localhost:81", "http://example.org"])
def test_a_write_from_another_origin_is_refused(kim, book, origin):
    fields = {"student": "ada", "item": "softmax", "points": "2", "reason": "x"}
    reply = kim.client.post("/student/override", data=fields, headers={"Origin": origin} if origin else {})
    assert reply.status_code == 403
    assert book.history("ada") == []


def test_only_a_loopback_name_is_served_and_on_any_port(app):
    def status(host):
        return app.test_client().get("/?token=the-token", headers={"Host": host}).status_code

    assert [status(host) for host in ("localhost:9000", "127.0.0.1", "localhost.example.org")] == [
        302,
        302,
        403,
    ]


def test_a_decision_needs_a_name_and_stays_on_this_site(app, book):
    nobody = Marker(app, "")
    fields = {"student": "ada", "item": "softmax", "points": "2", "reason": "x"}
    assert "Give your name" in nobody.send("/student/override", **fields)
    reply = nobody.client.post(
        "/marker/name", data={"name": "김", "back": "//example.org"}, headers={"Origin": HOME}
    )
    assert reply.location == f"{HOME}/example.org"
    nobody.send("/student/override", **fields)
    assert [(entry.who, entry.source) for entry in book.history("ada")] == [("김", "review")]


def test_a_rubric_item_changes_every_answer_that_has_it(kim, book):
    for student, ticks in (("ada", ["1", "2"]), ("ben", ["2"]), ("dee", ["3"])):
        kim.send(answer_of(book, student), tick=ticks)
    kim.send(f"{QUESTION}/rubric", item="2", worth="0,5")
    assert [score(book, id, "why_shift") for id in ("ada", "ben", "dee")] == [1.5, 0.5, 1]
    kim.send("/undo", batch=kim.value("batch"))
    kim.send(f"{QUESTION}/rubric", worth="-2", text="Claims that the result changes.")
    kim.send(answer_of(book, "dee"), tick=["3", "4"])
    kim.send(f"{QUESTION}/rubric", item="1", action="remove")
    assert [score(book, id, "why_shift") for id in ("ada", "ben", "dee")] == [1, 1, 0]
    assert "Claims that the result changes." in kim.open("/student/feedback?id=dee")


def test_undoing_the_first_mark_leaves_the_rubric_to_the_others(kim, book):
    kim.send(answer_of(book, "ada"), tick="1")
    first = kim.value("batch")
    kim.send(answer_of(book, "ben"), tick="1")
    kim.send("/undo", batch=first)
    assert [score(book, id, "why_shift") for id in ("ada", "ben")] == [None, 1]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "Tick a rubric item or give points"),
        ({"points": "nan"}, "not a number of points from -3 to 3"),
        ({"points": "4"}, "not a number of points from -3 to 3"),
        ({"tick": "9"}, "has no item '9'"),
        ({"tick": "1", "comment": "x" * 5001}, "longer than the 5,000"),
        ({"tick": "1", "seen": "soon"}, "not a whole number"),
    ],
)
def test_a_mark_that_makes_no_sense_is_refused(kim, book, fields, said):
    assert said in kim.send(answer_of(book, "ada"), **fields)
    assert score(book, "ada", "why_shift") is None


def test_hidden_names_are_nowhere_on_the_page(kim, book):
    assert "Ada Lee" in kim.open(answer_of(book, "ada"))
    kim.send("/marker/hide-names", hide="1")
    for address in (answer_of(book, "ada"), QUESTION):
        kim.open(address)
        assert "Lee" not in kim.response.text
        assert "id=ada" not in kim.response.text


def test_markers_are_given_different_answers_until_none_is_left(app, kim):
    others = [Marker(app, f"marker {number}") for number in range(7)]
    for marker in (kim, *others):
        last = marker.open(f"{QUESTION}/next")
    assert len({marker.at for marker in (kim, *others[:-1])}) == 7
    assert "Other markers have the rest." in last
    mine = kim.at
    kim.open(f"{QUESTION}/next")
    assert kim.at == mine
    assert "Kim has this answer open." in others[0].open(mine)


def test_a_sheet_goes_out_without_names_and_comes_back_once(app, kim, book):
    fields = {"assistant": "Sam", "count": "6"}
    sheet = kim.client.post(f"{QUESTION}/sheet", data=fields, headers={"Origin": HOME}).data
    *titles, header, one, two, three, four, _, _ = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    kim.open(f"{QUESTION}/next")
    assert kim.at.rpartition("/")[2].encode() not in sheet
    assert b"Lee" not in sheet

    def bring_in():
        text = io.StringIO()
        csv.writer(text, delimiter=";").writerows([*titles, header, one, two, [], three, four])
        return kim.send(
            "/questions/sheets", assistant="Sam", sheet=(io.BytesIO(text.getvalue().encode()), "s.csv")
        )

    def scores():
        given = {answer.code: answer.score for answer in answers_to(book, "why_shift")}
        return [given[row[1]] for row in (one, two, three, four)]

    one[3:5], two[-2], three[3] = ["X", "x"], "1,5", "0.5"
    assert "'0.5' is under a rubric item" in bring_in()
    assert scores() == [None] * 4
    three[3] = "x"
    kim.send(f"{QUESTION}/answers/{three[1]}", points="3")
    assert "Kim has marked that answer, and that mark stands" in bring_in()
    assert scores() == [2, 1.5, 3, None]
    kim.send(f"{QUESTION}/answers/{one[1]}", points="0")
    assert "Took 0 new marks" in bring_in()
    two[-2] = "2"
    bring_in()
    assert scores() == [0, 2, 3, None]


def test_credit_raises_all_who_made_a_mistake_and_is_undone_as_one(kim, book):
    before = [score(book, id, "softmax") for id in ("ada", "ben")]
    assert "whole-array" in kim.open("/mistakes")
    assert "Ben Lee" in kim.open(MISTAKE.format(""))
    fields = {"stamp": kim.value("stamp"), "reason": "The lecture had it so."}
    kim.send(MISTAKE.format("/credit"), points="1.5", **fields)
    batch = kim.value("batch")
    assert [score(book, id, "softmax") for id in ("ada", "ben", "dee")] == [1.5, 1.5, 2]
    assert "already have 1 or more" in kim.send(MISTAKE.format("/credit"), points="1", **fields)
    kim.send("/undo", batch=batch)
    assert [score(book, id, "softmax") for id in ("ada", "ben")] == before


def test_credit_does_not_overwrite_what_another_marker_just_gave(app, kim, book):
    kim.open(MISTAKE.format(""))
    Marker(app, "Lou").send("/student/override", student="ben", item="softmax", points="0", reason="Copied.")
    said = kim.send(MISTAKE.format("/credit"), points="2", reason="x", stamp=kim.value("stamp"))
    assert "Lou has decided this since" in said
    assert book.history("ada") == []


def test_comments_reach_the_feedback_files(marked, out):
    with closing(LiveBook(marked, out)) as live:
        kim = Marker(create_app(live, "the-token"), "Kim")
        kim.send(MISTAKE.format("/comment"), text="Sum each row.")
        assert "no line 999" in kim.send(
            "/student/comment", student="ada", item="softmax", line="999", text="x"
        )
        kim.send("/student/comment", student="ada", item="softmax", line="3", text="Look <here>.")
        kim.send("/student/comment", student="ada", item="readout", text="Taken back.")
        kim.open("/student?id=ada")
        topic = live.book().history("ada")[-1].topic
        kim.send("/comments/remove", student="ada", item="readout", topic=topic)
    pages = {id: (out / "feedback" / f"{id}.html").read_text() for id in ("ada", "ben", "dee")}
    assert ["Sum each row." in page for page in pages.values()] == [True, True, False]
    assert ["Look &lt;here&gt;." in page for page in pages.values()] == [True, False, False]
    assert "Taken back." not in pages["ada"]


def test_the_files_follow_in_a_pause_and_the_page_says_when_they_cannot(kim, out):
    def wait_for(condition):
        for _ in range(600):
            if condition():
                return
            time.sleep(0.5)
        pytest.fail("It never happened.")

    (out / "grades.csv").unlink()
    (out / "grades.csv").mkdir()
    kim.send("/student/comment", student="ada", item="softmax", text="Sum each row.")
    wait_for(lambda: "Every decision is saved, but" in kim.open("/"))
    (out / "grades.csv").rmdir()
    wait_for(lambda: "Every decision is saved, but" not in kim.open("/"))
    assert (out / "grades.csv").is_file()
    assert "Sum each row." in (out / "feedback" / "ada.html").read_text()


def test_attempts_extensions_and_overrides_on_a_students_page(kim, book):
    assert "return 0" in kim.open("/student?id=cy")
    assert "return 0" not in kim.open("/student?id=cy&attempt=1")
    kim.send("/student/attempt", student="cy", unit="hello", number="1")
    assert score(book, "cy", "readout") == 2
    assert "not a clear date" in kim.send("/student/extend", student="cy", unit="hello", until="soon")
    assert "extended by 2 days" in kim.send("/student/extend", student="cy", unit="hello", days="2")
    kim.send("/student/override", student="cy", item="hello", action="excused", reason="Ill.")
    assert book.grade("cy").excused
    kim.send("/student/override", student="cy", item="hello", action="none")
    assert not book.grade("cy").excused


def test_helper_files_are_shown_as_text_and_a_long_one_is_cut(kim):
    page = kim.client.get("/student?id=fay").text
    assert "lib/tools.py" in page and "twice" in page and EVIL not in page
    assert "table.py" in page and page.count("The rest is too long to show") == 1


def test_a_stray_is_matched_and_the_export_has_only_certain_grades(kim, book):
    (hold,) = book.grade("gus").holds
    assert hold.cause in kim.open("/")
    settling = {"student": "gus", "item": hold.item, "cause": hold.cause, "action": "match", "stray": "stray"}
    kim.send("/holds/settle", **settling)
    assert score(book, "gus", "softmax") == 2
    assert "has been settled" in kim.send("/holds/settle", **settling)
    kim.send(answer_of(book, "dee"), tick=["1", "2", "3"])
    assert "canvas-hello-grades.csv" not in kim.open("/")
    assert "Ada Lee (ada) is held back" in kim.send(
        "/export", lms="canvas", unit="hello", assignment="Week 1"
    )
    exported = kim.client.get("/export/files/canvas-hello-grades.csv").text
    assert "Dee Lee" in exported
    assert "Ada Lee" not in exported
    assert kim.client.get("/export/files/..%2Fstore.sqlite").status_code == 404
    kim.send(answer_of(book, "ada"), tick="1")
    assert "canvas-hello-grades.csv" not in kim.open("/")  # it lacks that mark


def test_new_work_puts_an_old_mark_and_an_old_choice_in_doubt(kim, marked, book, out, tmp_path):
    old = answer_of(book, "cy")
    kim.send(old, tick="1")
    kim.send("/student/attempt", student="cy", unit="hello", number="1")
    shutil.copytree(marked.root / "class" / "cy", tmp_path / "cy")
    (tmp_path / "cy" / "answers.md").write_text("## why_shift\n\nSecond thoughts.")
    grade(marked, tmp_path, out, [marked.unit("hello")])

    def settle(button, **fields):
        (hold,) = book.grade("cy").holds
        assert button in kim.open("/")
        kim.send("/holds/settle", student="cy", item=hold.item, cause=hold.cause, **fields)

    settle("Count attempt 3", action="attempt", number="3")
    assert "That answer has changed" in kim.send(old, tick="2")
    assert "the work has changed since" in kim.open(answer_of(book, "cy"))
    settle("Keep the decision", action="confirm")
    assert (book.grade("cy").holds, score(book, "cy", "why_shift")) == ((), 1)
    kim.send("/undo", batch=kim.value("batch"))
    settle("Withdraw it", action="withdraw")
    assert score(book, "cy", "why_shift") is None


def test_a_groups_answer_is_marked_once_for_all(marked, tmp_path):
    (tmp_path / "roster.csv").write_text("id,name,group\nada,Ada,g1\nben,Ben,g1\n")
    write_class(
        tmp_path / "class", {"ada": {"readout.py": reference("readout"), "answers.md": "## why_shift\nOurs."}}
    )
    out = tmp_path / "marks"
    grade(marked, tmp_path / "class", out, [marked.unit("hello")], rosters=[tmp_path / "roster.csv"])
    with closing(LiveBook(marked, out)) as live:
        kim = Marker(create_app(live, "the-token"), "Kim")
        assert "0 of 1 marked" in kim.open(f"{QUESTION}/next")
        kim.send(kim.at, tick=["1", "2"])
        assert [score(live.book(), id, "why_shift") for id in ("ada", "ben")] == [2, 2]
        assert "For the whole group" in kim.open("/student?id=ben")
        assert "Nothing stands out" in kim.open("/similar")
        assert "No mistake to show" in kim.open("/mistakes")


def test_work_from_an_earlier_term_is_shown_beside_this_terms(marked, out, tmp_path):
    remark = "# a remark that was handed down from one year to the next, number {}\n"
    files = {path.name: path.read_text() for path in (marked.root / "class" / "fay").glob("*.py")}
    files = {name: text + remark.format(" ".join(name)) for name, text in files.items()}
    units = [marked.unit("hello")]
    grade(marked, write_class(tmp_path / "then", {"senior": files}), tmp_path / "old", units)
    grade(marked, write_class(tmp_path / "now", {"fay": files}), out, units)
    with closing(LiveBook(marked, out, [tmp_path / "old"])) as live:
        kim = Marker(create_app(live, "the-token"), "Kim")
        assert "old: senior and Fay Lee (fay)" in kim.open("/similar")
        pair = urlencode({"id": [f"{tmp_path / 'old'}: senior", "fay"]}, doseq=True)
        assert kim.open(f"/similar/pair?{pair}").count("handed down") == 12
    assert "senior" not in (out / "results.json").read_text()


def test_an_edit_of_the_course_holds_the_class_until_it_is_marked_again(marked, tmp_path):
    root = shutil.copytree(marked.root, tmp_path / "course")
    with closing(LiveBook(load_course(root), root / "marks")) as live:
        kim = Marker(create_app(live, "the-token"), "Kim")
        with (root / "solutions/unit1_hello/graders/test_readout.py").open("a") as grader:
            grader.write("\nEDITED = True\n")
        assert "The course has changed since hello was marked." in kim.open("/")
        assert "The course has changed" not in kim.send("/holds/mark-again")


def test_similar_hand_ins_are_shown_side_by_side_and_reach_no_student(kim, out):
    found = json.loads((out / "results.json").read_bytes())["similar"]
    assert [finding["students"] for finding in found] == [["dee", "eve"]]
    assert "Dee Lee (dee) and Eve Lee (eve)" in kim.open("/similar")
    assert kim.open("/similar/pair?id=dee&id=eve").count("the first remark that only these two wrote") == 2
    assert "eve" not in kim.open("/student/feedback?id=dee").split()


@pytest.mark.parametrize(
    "address",
    [
        "/student?id=nobody",
        "/student",
        "/questions/nothing",
        f"{QUESTION}/answers/w0",
        "/mistakes/softmax?mistake=none",
        "/mistakes/nothing?edit=x",
        "/similar/pair?id=ada",
        "/undo",
    ],
)
def test_a_wrong_address_says_what_to_do(kim, address):
    reply = kim.client.get(address)
    assert 400 <= reply.status_code < 500
    assert "what needs you" in reply.text


def test_odd_queries_fall_back_on_what_there_is(kim):
    assert "Ada Lee" in kim.open("/students?page=-3&order=score&q=ADA")
    assert "Nobody matches" in kim.open("/students?q=zz&page=x")
    assert "counts" in kim.open(f"/student?{urlencode({'id': EVIL_ID})}&unit=zz&attempt=99")
