"""The log: no decision is lost, and none is trusted once what it was about has changed."""

import sqlite3

import pytest
from classroom import replayed, work
from downloads import published, refusal, results, succeed
from helpers import notebook, stub
from msgspec.structs import replace

from autograder.errors import CourseError
from autograder.gradebook.decisions import (
    confirm,
    extend,
    for_group,
    match,
    override,
    remove_unit,
    withdraw,
)
from autograder.gradebook.log import Conflict, Decision

HEADINGS = "student,item,score,reason"
QUESTION = [{"id": "why", "points": 3, "text": "Why is `h` kept?"}]


def written(text):
    return work() | {"answers.md": f"## why\n{text}\n"}


def test_a_namesake_gets_neither_the_override_nor_its_reason(room):
    room.grade({"1001": work("readout")}, roster=["id,name", "1001,Min Kim"])
    room.decide(override, "1001", "readout", "2", "A private matter")
    room.grade({"2077": work("readout")}, roster=["id,name", "2077,Min Kim"])
    assert room.certain() == {"1001": 4, "2077": 2}
    assert "private" in room.page("1001") and "private" not in room.page("2077")


def test_a_question_that_came_after_a_students_release_waits_for_a_person(room):
    room.first["questions"] = QUESTION
    package = {"course.yml": "format: 1"}
    room.grade({"early": work() | package, "blank": written("") | package, "skipped": work()})
    assert room.certain() == {"early": "question", "blank": 4, "skipped": 4}


def test_a_row_is_applied_once_and_every_sheet_counts(room):
    students = {"ada": work("readout"), "bob": work("readout")}
    sheets = [room.sheet(HEADINGS, f"{s},readout,1,why", name=f"{s}.csv") for s in students]
    room.grade(students, overrides=sheets)
    assert room.certain() == {"ada": 3, "bob": 3}
    room.decide(override, "ada", "readout", "1.5", "On appeal")
    room.decide(withdraw, "bob", "readout")
    copy = room.sheet(HEADINGS, "ada,readout,1,why")
    room.grade(students, overrides=[*sheets, copy])
    assert room.certain() == {"ada": 3.5, "bob": 2} and "On appeal" in room.page("ada")

    for score in (0.5, 1):  # a row that is changed, and changed back
        room.grade(students, overrides=[room.sheet(HEADINGS, f"ada,readout,{score},why", name="ada.csv")])
        assert room.certain()["ada"] == 2 + score


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("bob,readout,1,why", "'bob' is not in this class"),
        ("ada,readot,1,why", "Did you mean readout"),
        ("ada,readout,2.5,why", "from 0 to 2"),
        ("ada,readout,excused,why", "from 0 to 2"),
        ("ada,readout,1,", "needs a reason"),
        ("ada,one_hot,2,why", "two different scores"),
    ],
)
def test_a_bad_row_names_its_line_and_records_nothing(room, row, cause):
    room.grade({"ada": work()})
    with pytest.raises(CourseError, match=f"line 3: .*{cause}"):
        room.grade({"ada": work()}, overrides=[room.sheet(HEADINGS, "ada,one_hot,1,why", row)])
    assert room.certain() == {"ada": 4}


def test_a_mark_for_other_work_waits_to_be_confirmed_or_withdrawn(room):
    room.first["questions"] = QUESTION
    room.grade(dict.fromkeys(["ada", "bob", "cy"], written("It remembers.")) | {"di": work()})
    assert room.certain() == {"ada": "question", "bob": "question", "cy": "question", "di": 4}
    for student in ("ada", "bob", "cy"):
        room.decide(override, student, "why", "1")
    changed_code = written("It  remembers.") | work("readout")
    room.grade({"ada": written("Better."), "bob": written("Better."), "cy": changed_code})
    assert room.certain() == {"ada": "decision", "bob": "decision", "cy": 3, "di": 4}
    room.decide(confirm, "ada", "why")
    room.decide(withdraw, "bob", "why")
    assert room.certain() == {"ada": 5, "bob": "question", "cy": 3, "di": 4}


def test_an_override_that_the_automatic_mark_overtakes_is_held_but_not_a_deliberate_cut(room):
    room.grade({"ada": work(), "bob": work()}, time="2027-02-03 09:00")
    room.decide(override, "ada", "first", "3", "Half of the penalty")
    room.decide(override, "bob", "readout", "0", "Copied")
    assert room.certain() == {"ada": 3, "bob": 1}
    for student in ("ada", "bob"):
        room.decide(extend, student, "first", days="2")
    assert room.certain() == {"ada": "decision", "bob": 2}


def test_a_units_override_does_not_hide_a_later_hand_in(room):
    room.grade({"ada": work("readout"), "bob": work("readout")}, time="2027-02-01 09:00")
    for student in ("ada", "bob"):
        room.decide(override, student, "first", "3", "why")
    room.grade({"ada": work(), "bob": {"work.rar": "?"}}, time="2027-02-04 09:00")
    assert room.certain() == {"ada": "decision", "bob": "decision"}


def test_other_points_hold_the_class_until_it_is_marked_and_an_override_until_it_is_looked_at(room):
    room.grade({"ada": work("readout"), "bob": work("readout"), "cy": work()})
    room.decide(override, "ada", "readout", "0.5", "why")
    room.decide(override, "bob", "readout", "2", "why")
    room.first["exercises"][1]["points"] = 1
    assert room.certain() == {"ada": "stale decision", "bob": "stale decision", "cy": "stale"}
    room.grade(None)
    room.decide(confirm, "ada")
    with pytest.raises(CourseError, match="does not fit"):
        room.decide(confirm, "bob")
    assert room.certain() == {"ada": 2.5, "bob": "decision", "cy": 3}


def test_an_exercise_that_is_removed_counts_for_nobody_and_its_override_is_kept(room):
    room.grade({"ada": work("readout"), "bob": work()})
    room.decide(override, "ada", "readout", "1", "why")
    removed = room.first["exercises"].pop()
    room.grade({"cy": work()})
    assert room.certain() == {"ada": "decision", "bob": 2, "cy": 2}
    room.decide(confirm, "ada", "readout")
    assert room.certain()["ada"] == 2
    room.first["exercises"].append(removed)
    room.grade(None)
    assert room.certain() == {"ada": "decision", "bob": 4, "cy": "stale"}
    room.grade({"cy": work()})
    assert room.certain()["cy"] == 4


def test_a_unit_that_is_renamed_keeps_its_attempts_and_decisions(room):
    room.grade({"ada": work(), "bob": work(), "cy": work()}, time="2027-02-02 09:00")
    room.decide(override, "ada", "first", "excused", "Ill")
    room.first["id"] = "opening"
    room.decide(extend, "bob", "opening", days="1")
    assert room.of("ada").excused and results(room.out)["bob"]["final"]["score"] == 4
    room.grade(None, unit=None)
    assert room.certain() == {"ada": 0, "bob": 4, "cy": 3}
    room.decide(withdraw, "ada", "opening")
    assert room.certain()["ada"] == 3


def test_another_course_changes_nothing(room):
    room.grade({"ada": work()})
    before = published(room.out)
    del room.settings["units"][0]
    with pytest.raises(CourseError, match="None of the units"):
        room.decide(override, "ada", "softmax", "1", "why")
    assert published(room.out) == before


@pytest.mark.parametrize(
    ("more", "asked"),
    [
        ({"rnn_step.py": stub("rnn_step")}, ["first"]),
        ({"a.ipynb": notebook("import numpy as np")}, ["first"]),
        ({"rnn_step.py": stub("rnn_step") + "rnn_step = max"}, ["first", "second"]),
        ({"a.ipynb": notebook("from tools import softmax")}, ["first", "second"]),
        (
            {"a.ipynb": notebook(*["0"] * 4000), "b.ipynb": notebook(*["0"] * 4000, "softmax = max")},
            ["first", "second"],
        ),
    ],
)
def test_the_judge_is_given_only_units_that_someone_may_have_begun(room, monkeypatch, more, asked):
    given = set()

    def judge(course, units, works, **options):
        given.update(unit.id for unit in units)
        return replayed(course, units, works)

    monkeypatch.setattr("autograder.marking.hand_ins.mark_hand_ins", judge)
    room.grade({"ada": work(), "bob": work() | more}, unit=None)
    assert sorted(given) == asked


def test_a_unit_that_nobody_began_is_not_added_and_one_can_be_taken_out(room):
    room.grade({"ada": work(), "bob": work()}, unit=None)
    assert room.of("ada").max_score == 4
    ahead = {"ada": work(), "bob": work() | work(unit="second")}
    room.grade(ahead, unit=None)
    assert room.of("ada").max_score == 8
    room.decide(remove_unit, "second")
    room.grade(ahead, unit=None)
    assert results(room.out)["bob"]["final"]["max_score"] == 4
    room.grade(None, unit="second")
    assert room.certain() == {"ada": 4, "bob": 8}


def test_the_judges_doubt_holds_until_it_is_confirmed_or_overridden(room):
    doubtful = {"readout.py": work("readout", note="# doubtful\n")["readout.py"]}
    room.grade(dict.fromkeys(["ada", "bob"], work() | doubtful))
    assert "later Python" in results(room.out)["ada"]["pending"][0]
    room.decide(confirm, "ada", "readout")
    room.decide(override, "bob", "readout", "2", "It runs on 3.15")
    assert room.certain() == {"ada": 2, "bob": 4}
    room.grade({"ada": work(note="# another\n") | doubtful})
    assert room.certain()["ada"] == "doubt"


def test_a_hand_in_that_was_not_read_holds_even_after_one_that_was(room):
    room.grade({"ada": work("readout"), "bob": {"work.rar": "?"}})
    room.grade({"ada": {"work.rar": "?"}})
    assert room.certain() == {"ada": "unread", "bob": "unread"}
    room.decide(confirm, "ada")
    room.grade({"bob": work()})
    assert room.certain() == {"ada": 2, "bob": 4}


ROSTER = ["id,name", "ada,Ada A", "bob,Bob B", "cy,Cy C"]


def test_a_zero_waits_while_a_hand_in_matches_nobody(room):
    room.grade({"ada": work(), "mystery": work("readout")}, roster=ROSTER)
    room.grade({"ada": work()})
    assert room.certain() == {"ada": 4, "bob": "unmatched", "cy": "unmatched", "mystery": 2}
    batch = room.decide(match, "mystery", "bob")
    room.grade({"ada": work(), "mystery": work("readout")})
    assert room.certain() == {"ada": 4, "bob": 2, "cy": 0}
    assert not (room.out / "feedback/mystery.html").exists()
    with pytest.raises(CourseError, match="is matched to bob"):
        room.decide(override, "mystery", "readout", "1", "why")
    room.decide(lambda book: book.undoing(batch))
    assert room.certain()["bob"] == "unmatched"
    room.decide(match, "mystery", "nobody")
    assert room.certain() == {"ada": 4, "bob": 0, "cy": 0, "mystery": 2}


def test_a_roster_that_names_the_sender_settles_it_too(room):
    room.grade({"ada": work(), "mystery": work("readout")}, roster=ROSTER)
    room.grade(None, roster=["id,name,login", "ada,Ada A,", "bob,Bob B,mystery", "cy,Cy C,"])
    room.decide(override, "mystery", "readout", "1", "why")
    assert room.certain() == {"ada": 4, "bob": 3, "cy": 0}


def test_one_hand_in_marks_a_group_and_one_member_can_be_overridden(room):
    room.first["questions"] = QUESTION
    roster = ["id,name,group", "ada,Ada A,Red", "bob,Bob B,Red", "cy,Cy C,Blue"]
    assert room.grade({"ada": written("It remembers.")}, roster=roster).marked == 1
    room.decide(lambda book: for_group(book, override(book, "bob", "why", "3")))
    assert room.certain() == {"ada": 7, "bob": 7, "cy": 0}
    room.decide(override, "bob", "first", "1", "Took no part")
    assert room.certain() == {"ada": 7, "bob": 1, "cy": 0} and "no part" not in room.page("ada")


def test_a_group_that_was_listed_wrongly_takes_its_mark_back(room):
    room.grade({"ada": work()}, roster=["id,group", "ada,Red", "bob,Red", "cy,Blue"])
    room.grade({"ada": work()}, roster=["id,group", "ada,Red", "bob,Blue", "cy,Red"])
    assert room.certain() == {"ada": 4, "bob": 0, "cy": 4}


def test_a_rubric_item_scores_every_answer_that_has_it(room):
    room.first["questions"] = QUESTION
    room.grade({"ada": written("One."), "bob": written("Two.")})

    def worth(points):
        return lambda book: Decision("rubric", "", "why", {"points": points, "text": "Vague"}, topic="v")

    room.decide(worth(-1))
    for student, ticks in (("ada", ["v"]), ("bob", [])):
        room.decide(lambda _, s=student, t=ticks: Decision("score", s, "why", {"points": 3, "ticks": t}))
    assert room.certain() == {"ada": 6, "bob": 7}
    room.decide(worth(-9))
    assert results(room.out)["ada"]["final"]["score"] == 4 and "Vague" in room.page("ada")


def test_nobody_overwrites_a_decision_unseen_and_the_log_is_never_changed(room):
    room.grade({"ada": work()})
    with room.open() as kim, room.open() as lee:
        assert kim.current()["ada"].score == 4
        first = lee.record([replace(override(lee, "ada", "readout", "1", "why"), seen=0)], "Lee", "test")
        mine = [override(kim, "ada", "one_hot", "0", "why"), override(kim, "ada", "readout", "0", "why")]
        with pytest.raises(Conflict, match="Lee has since"):
            kim.record([replace(each, seen=0) for each in mine], "Kim", "test")
        assert kim.current()["ada"].score == 3
        second = kim.record(mine, "Kim", "test")
        with pytest.raises(Conflict):
            lee.undo(first, "Lee", "test")
        lee.undo(second, "Lee", "test")
        assert kim.current()["ada"].score == 3 and len(kim.history("ada")) == 5
        for change in ("DELETE FROM log", "UPDATE log SET who = ''"):
            with pytest.raises(sqlite3.IntegrityError, match="only added to"):
                kim.store.db.execute(change)


def test_the_commands_and_the_history(room):
    room.grade({"ada": work()}, time="2027-02-01 09:00", overrides=[room.sheet(HEADINGS, name="o.csv")])
    room.grade({"ada": work("readout")}, time="2027-02-03 09:00")
    out = ("--out", room.out)
    assert "4 -> 1" in succeed("attempt", "ada", "first", "2", "--by", "Lee", *out, cwd=room.root)
    assert "--reason is given more than once" in refusal(
        "override", "ada", "readout", "1", "--reason", "a", "--reason", "b", *out, cwd=room.root
    )
    room.decide(override, "ada", "readout", "1", "Right idea")
    room.decide(override, "ada", "readout", "none")
    lines = succeed("history", "ada", *out, cwd=room.root).splitlines()
    assert lines[1:3] == [
        "first, attempt 1: handed in 2027-02-01 09:00 UTC, automatic mark 4",
        "first, attempt 2: handed in 2027-02-03 09:00 UTC, automatic mark 2, counts",
    ]
    assert [line.partition(" UTC, ")[2] for line in lines[3:]] == [
        "Lee, from command: first attempt 2 chosen",
        'Kim, from test: readout given 1 / 2 "Right idea" (no longer stands)',
        "Kim, from test: readout override withdrawn",
    ]
