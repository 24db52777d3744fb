"""A message is shown only if it is true of this answer, and it is in the student's own terms."""

import pytest
from helpers import COURSE, variant
from msgspec.structs import replace

from autograder.authoring.variants import work_with
from autograder.checking import assess
from autograder.checking.judge import Judge
from autograder.checking.layout import lay_out


@pytest.fixture(scope="module")
def judge():
    return Judge(COURSE)


def checked(judge, id, edits):
    return assess.check(judge, work_with(COURSE, {id: variant(id, edits)}), [COURSE.exercises[id]])[id]


@pytest.mark.parametrize(
    ("id", "body"),
    [
        ("predict", "return [None, None, None]"),
        ("readout", "return np.array([0.25, 0.5, 0.125])"),  # a constant, but no example's
        ("sample_token", "return probs / probs.sum()"),  # ignores an argument
        ("rnn_step", "return np.tanh(x @ w_xh + b_h + 0.5)"),
    ],
)
def test_nobody_is_said_to_have_typed_values_in_without_proof(judge, id, body):
    verdict = checked(judge, id, body)
    assert verdict.status == "failed" and verdict.mistake != "typed-in"


def test_a_print_for_debugging_is_not_taken_for_the_result(judge):
    assert checked(judge, "readout", "print('here')\nh @ w_hy + b_y").mistake == "no-return"
    assert checked(judge, "readout", "print(h @ w_hy + b_y)").mistake == "printed-not-returned"


def test_a_transpose_by_chance_is_not_mentioned(judge):
    verdict = checked(judge, "softmax", {"exps.sum(axis=-1, keepdims=True)": "exps.sum(axis=-1)"})
    assert "transpose" not in verdict.message
    assert "transpose of the right" in checked(judge, "one_hot", {"return rows": "return rows.T"}).message


def test_the_changed_argument_is_named(judge):
    verdict = checked(judge, "rnn_step", "h = np.tanh(x @ w_xh + h_prev @ w_hh + b_h)\nb_h += 1\nreturn h")
    assert "The call changed b_h." in verdict.example


def test_the_wrong_gate_is_named_first(judge):
    judge.suite.checks(COURSE.checks(COURSE.exercises["sigmoid"]))  # before a runner takes `exercises` over
    verdict = checked(judge, "lstm_step_backward", {"tanh_c * o * (1 - o)": "tanh_c * o * (2 - o)"})
    first = lay_out("lstm_step_backward", verdict).blocks[0].text
    assert "output gate" in first and "forget gate" not in first and "c_prev" not in first
    assert verdict.example.count("\n") < 45


def test_a_checks_own_helper_is_not_named(judge):
    verdict = checked(judge, "sample_token", {"sample_token": "return int(rng.integers(len(probs)))"})
    assert "called sample_token" in verdict.example and "<" not in verdict.example


def test_a_time_out_is_said_once(judge):
    exercise = COURSE.exercises["readout"]
    work = work_with(COURSE, {"readout": variant("readout", "while True:\n    pass")})
    verdict = assess.check(judge, work, [replace(exercise, cpu_seconds=0.05)])["readout"]
    assert repr(lay_out("readout", verdict)).count("did not finish") == 1 < len(verdict.checks)
