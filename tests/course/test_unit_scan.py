"""The scan unit's references, against loops, finite differences, TensorFlow and Keras, and its picture."""

import doctest
import math
from functools import partial

import numpy as np
import pytest
from helpers import COURSE, grade, variant
from hypothesis import given
from hypothesis import strategies as st

from autograder.answers.assemble import Answers
from autograder.answers.course_files import given_files, reference_work
from autograder.student.plots import functions_in
from exercises.unit7_scan import show
from exercises.unit7_scan.checks import scan_inputs
from exercises.unit7_scan.checks.scan_operations import add_then_raise
from exercises.unit7_scan.scan_loops import scan_by_loop, scan_pairs_by_loop

REFERENCE = functions_in(Answers(COURSE, reference_work(COURSE), given_files(COURSE)))
FUNCTIONS = [name for exercise in COURSE.unit("scan").exercises for name in exercise.functions]
scan = show.scan_of(REFERENCE)
assert_same = partial(np.testing.assert_allclose, rtol=1e-9, atol=1e-10, strict=True)

# Each gives the right values by a loop over time.
LOOP_OF_COMBINES = """
from exercises.unit7_scan.scan_loops import scan_pairs_by_loop
return scan_pairs_by_loop(combine, a, b)
"""
LOOP_OF_ITS_OWN = """
a, b = a.copy(), b.copy()
for t in range(1, a.shape[1]):
    a[:, t], b[:, t] = a[:, t] * a[:, t - 1], a[:, t] * b[:, t - 1] + b[:, t]
return a, b
"""
IDLE_CALLS = """
for _ in range((a.shape[1] - 1).bit_length()):
    combine((a, b), (a, b))
"""


@pytest.fixture
def rng():
    return np.random.default_rng(7)


@pytest.mark.parametrize("steps", [1, 2, 1000, 1025])
def test_the_scan_agrees_with_the_loop(rng, steps):
    a, b, h0 = scan_inputs.lasting_recurrence(rng, 2, steps, 3)
    assert_same(scan(a, b, h0), scan_by_loop(a, b, h0))
    calls, _ = show.cost(REFERENCE.parallel_scan, REFERENCE.combine_steps, steps)
    assert calls == math.ceil(math.log2(steps))


@given(st.integers(1, 70), st.lists(st.integers(1, 3), max_size=2))
def test_the_scan_takes_any_length_shape_and_operation(steps, state):
    a, b, _ = scan_inputs.recurrence(np.random.default_rng(steps), 2, steps, *state)
    for combine in (REFERENCE.combine_steps, REFERENCE.combine_logs, add_then_raise):
        assert_same(REFERENCE.parallel_scan(combine, a, b), scan_pairs_by_loop(combine, a, b))


def test_a_loop_does_not_pass_for_the_scan(tmp_path):
    bodies = {
        "scan": {},
        "calls": LOOP_OF_COMBINES,
        "own": LOOP_OF_ITS_OWN,
        "idle": IDLE_CALLS + LOOP_OF_ITS_OWN,
    }
    students = {name: {"parallel_scan.py": variant("parallel_scan", body)} for name, body in bodies.items()}
    marks = grade(tmp_path, students, "--unit", "scan", "--no-search")
    found = {
        name: (each["parallel_scan"]["score"], each["parallel_scan"]["mistake"])
        for name, each in marks.items()
    }
    assert found == {
        "scan": (4, None),
        "calls": (0, "loop-over-time"),
        "own": (0, "not-scanned"),
        "idle": (0, "not-scanned"),
    }


def gradient_problem(rng, steps):
    """The arrays by name, dhs, and the gradients that the reference finds with its own scan."""
    a, b, h0 = scan_inputs.recurrence(rng, 2, steps, 3)
    dhs = rng.normal(size=a.shape)
    return {"a": a, "b": b, "h0": h0}, dhs, REFERENCE.scan_backward(scan, dhs, a, h0, scan(a, b, h0))


@pytest.mark.parametrize("steps", [1, 2, 7])
def test_gradients_agree_with_finite_differences(rng, steps):
    arrays, dhs, grads = gradient_problem(rng, steps)
    for name, array in arrays.items():
        for index in np.ndindex(array.shape):
            nudge = np.zeros(array.shape)
            nudge[index] = 1e-5
            up, down = (scan_by_loop(**arrays | {name: array + each}) for each in (nudge, -nudge))
            assert grads[name][index] == pytest.approx(np.sum(dhs * (up - down)) / 2e-5, abs=1e-8)


def test_gradients_agree_with_the_tape(rng):
    import tensorflow as tf

    arrays, dhs, grads = gradient_problem(rng, 33)
    variables = {name: tf.Variable(array) for name, array in arrays.items()}
    with tf.GradientTape() as tape:
        h, loss = variables["h0"], 0
        for t in range(33):
            h = variables["a"][:, t] * h + variables["b"][:, t]
            loss += tf.reduce_sum(h * dhs[:, t])
    for name, gradient in tape.gradient(loss, variables).items():
        assert_same(grads[name], gradient.numpy())


def test_the_three_forms_of_the_min_gru_agree(rng):
    import keras

    xs, h0, weights = scan_inputs.min_gru_inputs(rng, 2, 50, 3, 4)
    h0 = np.abs(h0)
    hs = REFERENCE.min_gru(scan, xs, h0, weights)
    assert_same(np.exp(REFERENCE.min_gru_log(REFERENCE.parallel_scan, xs, np.log(h0), weights)), hs)
    layer = keras.layers.RNN(REFERENCE.min_gru_cell(4), return_sequences=True)
    layer.build(xs.shape)
    layer.set_weights([weights["w_x"], weights["b"]])
    np.testing.assert_allclose(layer(xs, initial_state=[h0]), hs, atol=2e-6)


def test_the_selective_layer_follows_its_formulas_entry_by_entry(rng):
    xs, h0, weights = scan_inputs.selective_inputs(rng, 1, 9, 3, 2)
    ys, h_last = REFERENCE.selective_scan(scan, xs, h0, weights)
    h = h0[0].copy()
    for x, y in zip(xs[0], ys[0], strict=True):
        delta = np.log(1 + np.exp(x @ weights["w_delta"] + weights["b_delta"]))
        for d, n in np.ndindex(h.shape):
            h[d, n] *= math.exp(-delta[d] * weights["rate"][d, n])
            h[d, n] += delta[d] * x[d] * (x @ weights["w_write"])[n]
        assert_same(y, h @ (x @ weights["w_read"]))
    assert_same(h_last[0], h)


def test_linear_attention_is_causal_attention_and_can_go_on_from_its_state(rng):
    qs, ks, vs, *state = scan_inputs.attention_inputs(rng, 2, 11, 3, 4, fresh=True)
    phi_q, phi_k = (np.maximum(u, 0) + np.exp(np.minimum(u, 0)) for u in (qs, ks))
    weights = np.tril(phi_q @ phi_k.mT)
    want = weights @ vs / weights.sum(axis=-1, keepdims=True)
    for chunk in (slice(0, 6), slice(6, 7), slice(7, 11)):
        ys, *state = REFERENCE.linear_attention(scan, qs[:, chunk], ks[:, chunk], vs[:, chunk], *state)
        assert_same(ys, want[:, chunk])


@pytest.mark.parametrize("name", FUNCTIONS)
def test_docstring_example_is_true(name):
    function = getattr(REFERENCE, name)
    names = function.__globals__ | {"np": np, "__builtins__": __builtins__}
    example = doctest.DocTestParser().get_doctest(function.__doc__, names, name, None, 0)
    results = doctest.DocTestRunner().run(example)
    assert results.attempted and not results.failed


def test_the_picture_shows_what_the_lesson_says():
    assert max(show.differences(REFERENCE).values()) < 1e-14
    _, _, calls, work = show.draw(REFERENCE).axes
    assert [line.get_ydata()[-1] for line in calls.lines] == [16_383, 14]
    looped, scanned = (line.get_ydata()[-1] for line in work.lines)
    assert round(scanned / looped) == 13
