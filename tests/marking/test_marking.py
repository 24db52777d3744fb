"""The mark is right, and one mistake costs once. `course verify` covers each exercise's own variants."""

import json

import numpy as np
import pytest
from helpers import (
    COURSE,
    answers,
    copy_course,
    course,
    grade,
    mistake,
    variant,
    write_class,
)

from autograder.checking.proxy import Reference
from exercises.unit1_hello import worked_example as hello

pytestmark = pytest.mark.xdist_group("marking")


def test_the_references_give_the_worked_example():
    ours, w = Reference(COURSE), hello.WEIGHTS
    states = ours.rnn_forward(ours.one_hot("hello", hello.VOCAB), np.zeros(3), w["w_xh"], w["w_hh"], w["b_h"])
    np.testing.assert_allclose(states, hello.HIDDEN, atol=1e-8)
    np.testing.assert_allclose(ours.readout(states, w["w_hy"], w["b_y"]), hello.LOGITS, atol=1e-7)
    np.testing.assert_allclose(ours.next_token_probs("hello", hello.VOCAB, w), hello.PROBS, atol=1e-7)


def test_keras_stands_without_unit_one_and_a_wrong_model_costs_once(tmp_path):
    uses_one_hot = variant(
        "keras_predict",
        {
            "xs = keras.utils.to_categorical(ids, len(vocab))": "from one_hot import one_hot\n    xs = one_hot(tokens, vocab)"
        },
    )
    sequential = (
        "return keras.Sequential([keras.Input((vocab_size, n_steps)), "
        "keras.layers.SimpleRNN(hidden_size), keras.layers.Dense(vocab_size)])"
    )
    by_index = (
        "model.layers[0].set_weights([weights[k] for k in ('w_xh', 'w_hh', 'b_h')])\n"
        "model.layers[1].set_weights([weights['w_hy'], weights['b_y']])"
    )
    students = {
        "no-unit-one": answers("keras", keras_predict=uses_one_hot),
        "wrong-unit-one": answers(
            "keras", keras_predict=uses_one_hot, one_hot=mistake("one_hot", "transposed")
        ),
        "wrong-model": answers(
            "keras",
            build_rnn=variant(
                "build_rnn", dict.fromkeys(("build_with_cell", "build_with_layer"), sequential)
            ),
            load_weights=variant("load_weights", by_index),
        ),
    }
    lost = {
        name: {id for id, each in marks.items() if each["score"] < each["max_score"]}
        for name, marks in grade(tmp_path, students, "--unit", "keras", "--no-search").items()
    }
    assert lost == {"no-unit-one": set(), "wrong-unit-one": set(), "wrong-model": {"build_rnn"}}


@pytest.mark.parametrize(
    "fault",
    [
        "raise RuntimeError('oops')",
        "assert False",
        "{}['key']",
        "import nothing_of_the_kind",
        "pytest.skip()",
        "def (",
    ],
)
def test_a_fault_in_a_grader_is_never_a_zero(tmp_path, fault):
    root = copy_course(tmp_path / "course")
    with (root / "solutions/unit1_hello/graders/test_readout.py").open("a") as grader:
        grader.write(f"\nimport pytest\ndef test_broken(student):\n    {fault}\n")
    done = course(
        "grade",
        write_class(tmp_path / "class", {"a": answers("hello")}),
        "--out",
        tmp_path / "marks",
        cwd=root,
    )
    marks = json.loads((tmp_path / "marks/results.json").read_text())["students"]["a"]["exercises"]
    assert done.returncode == 2 and "readout" in done.stderr
    assert (marks["readout"]["score"], marks["predict"]["score"]) == (None, 2)


@pytest.mark.slow
def test_the_demo_marks_both_units(tmp_path):
    done = course("demo", cwd=tmp_path)
    students = json.loads((tmp_path / "demo/marks/results.json").read_text())["students"]
    assert done.returncode == 0 and "Called" in done.stdout and "Look at line" in done.stdout
    assert [students[name]["score"] for name in ("all-correct", "blank", "endless-loop")] == [22, 0, 20]
    assert students["all-correct"]["final"]["score"] == 25
    assert "and 2 more: The question why_shift needs a mark." in done.stdout
