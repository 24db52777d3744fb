"""The references of unit 3 agree with finite differences and with TensorFlow, and they learn "hello"."""

import json
import sys

import numpy as np
import pytest
from helpers import COURSE, course, reference, variant, write_class

from autograder.answers.assemble import Answers
from autograder.answers.course_files import given_files, reference_work
from autograder.core.records import Work
from autograder.student.plots import draw, functions_in
from exercises.unit1_hello.worked_example import random_weights
from exercises.unit3_learning.hello_task import INPUTS, NAMES, TARGETS, starting_weights
from exercises.unit3_learning.keras_twin import keras_twin

UNIT = COURSE.unit("learning")
SIZES = [(5, 5, 3), (1, 4, 6), (12, 7, 4)]


def functions(ids):
    work = Work({id: file for id, file in reference_work(COURSE).modules.items() if id in ids})
    return functions_in(Answers(COURSE, work, given_files(COURSE)))


@pytest.fixture(scope="module")
def ours():
    """This unit's references and no other's, since it has to stand alone."""
    return functions({exercise.id for exercise in UNIT.exercises})


def problem(steps, v, h):
    rng = np.random.default_rng([steps, v, h])
    xs, targets = rng.normal(size=(steps, v)), rng.integers(v, size=steps)
    return xs, targets, rng.uniform(-1, 1, h), random_weights(rng, v, h)


def assert_near(got, want, tol):
    np.testing.assert_allclose(got, want, rtol=0, atol=tol * np.abs(want).max())


@pytest.mark.parametrize("sizes", SIZES)
def test_bptt_agrees_with_finite_differences(ours, sizes):
    *data, weights = problem(*sizes)
    _, grads = ours.bptt(*data, weights)
    for name in NAMES:
        measured = ours.numerical_gradient(
            lambda w, name=name: ours.sequence_loss(*data, weights | {name: w})[0], weights[name]
        )
        assert_near(grads[name], measured, 1e-7)


def test_step_backward_agrees_with_the_tape(ours):
    import tensorflow as tf

    (x, *_), _, h_prev, weights = problem(1, 4, 6)
    values = {name: tf.Variable(weights[name]) for name in NAMES[:3]}
    values |= {"x": tf.Variable(x), "h_prev": tf.Variable(h_prev)}
    d_h = np.linspace(-1, 2, 6)
    with tf.GradientTape() as tape:
        inputs = values["x"][None] @ values["w_xh"] + values["h_prev"][None] @ values["w_hh"]
        h = tf.tanh(inputs[0] + values["b_h"])
    grads = ours.step_backward(d_h, x, h_prev, h.numpy(), weights["w_xh"], weights["w_hh"])
    for name, want in tape.gradient(h, values, tf.constant(d_h)).items():
        assert_near(grads[name], want, 1e-12)


@pytest.mark.parametrize("sizes", SIZES)
def test_bptt_agrees_with_the_tape(ours, sizes):
    xs, targets, h0, weights = problem(*sizes)
    loss, grads = ours.bptt(xs, targets, 0 * h0, weights)
    taped_loss, taped = ours.tape_gradients(keras_twin(weights), xs[None].astype("float32"), targets[None])
    assert_near(loss, taped_loss, 1e-6)
    for name, want in zip(NAMES, taped, strict=True):
        assert_near(grads[name], want, 1e-5)


@pytest.mark.parametrize("max_norm", [0.5, 100.0])
def test_clipping_agrees_with_tensorflow(ours, max_norm):
    import tensorflow as tf

    *_, grads = problem(1, 5, 3)
    clipped = ours.clip_gradients(grads, max_norm)
    for name, want in zip(grads, tf.clip_by_global_norm(list(grads.values()), max_norm)[0], strict=True):
        assert_near(clipped[name], want, 1e-12)


def test_keras_adam_differs_only_in_where_epsilon_goes(ours):
    import keras

    start, grad = np.array([0.5, -1.0, 2.0]), np.array([0.3, -2.0, 0.01])
    variable, optimizer = keras.Variable(start, dtype="float32"), keras.optimizers.Adam(0.1, epsilon=0.01)
    moved = paper = {"w": start}, {"w": 0 * start}, {"w": 0 * start}
    for t in range(1, 5):
        optimizer.apply([keras.ops.convert_to_tensor(t * grad, "float32")], [variable])
        epsilon = 0.01 / np.sqrt(1 - 0.999**t)
        moved = ours.adam_step(moved[0], {"w": t * grad}, *moved[1:], t, 0.1, epsilon=epsilon)
        paper = ours.adam_step(paper[0], {"w": t * grad}, *paper[1:], t, 0.1, epsilon=0.01)
    assert_near(moved[0]["w"], variable.numpy(), 1e-5)
    assert np.abs(paper[0]["w"] - variable.numpy()).max() > 0.05


def test_fit_follows_train_hello(ours):
    settings = 40, 0.1, 0.3
    _, losses = ours.train_hello(INPUTS, TARGETS, starting_weights(), *settings)
    batch = INPUTS[None].astype("float32"), TARGETS[None]
    assert_near(ours.keras_fit(keras_twin(starting_weights()), *batch, *settings), losses, 1e-3)


@pytest.mark.parametrize("seed", range(10))
def test_a_random_network_learns_hello(ours, seed):
    weights, _ = ours.train_hello(INPUTS, TARGETS, starting_weights(seed), 100, 0.1, 1.0)
    loss, _, logits = ours.sequence_loss(INPUTS, TARGETS, np.zeros(3), weights)
    assert logits.argmax(axis=1).tolist() == TARGETS.tolist()
    assert loss < 0.05


def test_relative_error_catches_a_tiny_wrong_gradient(ours):
    weights = starting_weights()
    _, grads = ours.bptt(INPUTS, TARGETS, np.zeros(3), weights)
    measured = ours.numerical_gradient(
        lambda w: ours.sequence_loss(INPUTS, TARGETS, np.zeros(3), weights | {"w_hh": w})[0], weights["w_hh"]
    )
    assert ours.relative_error(grads["w_hh"], measured) < 1e-6  # as the lesson promises
    assert ours.relative_error(1e-12 * grads["w_hh"], -1e-12 * measured) == pytest.approx(2)


BY_NUDGING = """
from exercises.unit3_learning.numerical_gradient import numerical_gradient
def loss(changed):
    return sequence_loss(xs, targets, h0, weights | changed)[0]
return loss({}), {name: numerical_gradient(lambda w: loss({name: w}), weights[name]) for name in weights}
"""


@pytest.mark.slow
def test_finite_differences_do_not_pass_for_bptt(tmp_path):
    files = {f"{e.id}.py": reference(e.id) for e in UNIT.exercises if not e.uses}
    write_class(tmp_path / "class", {"ada": files | {"bptt.py": variant("bptt", BY_NUDGING)}})
    done = course("grade", tmp_path / "class", "--unit", "learning", "--out", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    marks = json.loads((tmp_path / "out/results.json").read_text())["students"]["ada"]["exercises"]
    assert marks["bptt"]["mistake"] == "time-out" and marks["bptt"]["score"] < 2
    assert marks["output_backward"]["score"] == marks["output_backward"]["max_score"]


def legends(figure):
    return " ".join(text.get_text() for axes in figure.axes for text in axes.get_legend().get_texts())


def test_the_picture(ours):
    figure = draw(COURSE, UNIT, ours)
    assert figure.get_suptitle().endswith('it says "hello".')
    assert "your keras_fit" in legends(figure) and "tape_gradients, relative error" in legends(figure)


@pytest.mark.parametrize("keras_done", [False, True])
def test_the_picture_needs_no_keras(monkeypatch, keras_done):
    for name in ("keras", "tensorflow"):
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, "exercises.unit3_learning.show", raising=False)
    ids = {exercise.id for exercise in UNIT.exercises if keras_done or not exercise.uses}
    figure = draw(COURSE, UNIT, functions(ids))
    assert figure.get_suptitle().endswith('it says "hello".')
    assert "course check keras_fit" in legends(figure)
