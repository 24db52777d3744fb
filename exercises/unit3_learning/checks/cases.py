"""Inputs and comparisons that this unit's checks share."""

from functools import partial

import numpy as np

from autograder.checks import as_parts, assert_close, expect, suspect
from exercises.unit1_hello.worked_example import random_weights
from exercises.unit3_learning.hello_task import NAMES
from exercises.unit3_learning.keras_twin import keras_twin


def small(rng, *shapes):
    """Numbers that are short to print and never zero, since a zero hides whatever it multiplies."""
    return [rng.choice([-1, 1], shape) * rng.integers(1, 10, shape) / 10 for shape in shapes]


def sequence(rng, steps, v, h, shuffled=False):
    """xs, targets, h0 and weights."""
    xs, h0 = small(rng, (steps, v), h)
    weights = random_weights(rng, v, h)
    return xs, rng.integers(v, size=steps), h0, weights if shuffled else {key: weights[key] for key in NAMES}


def assert_parts(got, want, *names, tol=1e-4):
    for name, mine, right in zip(names, as_parts(got, *names), want, strict=True):
        assert_close(mine, right, name, tol=tol)


def assert_forward(got, want):
    """In the order in which they are computed, so that the first wrong one is the cause."""
    loss, states, logits = as_parts(got, "loss", "states", "logits")
    assert_close(states, want[1], "states", rows="timestep")
    assert_close(logits, want[2], "logits", rows="timestep")
    assert_close(loss, want[0], "loss")


def assert_adam(got, want):
    weights, m, v = as_parts(got, "weights", "m", "v")
    assert_close(m, want[1], "m")
    assert_close(v, want[2], "v")
    assert_close(weights, want[0], "weights")


def assert_training(got, want, tol=1e-3):
    weights, losses = as_parts(got, "weights", "losses")
    assert_close(losses, want[1], "losses", tol=tol, rows="update")
    assert_close(weights, want[0], "weights", tol=tol)


def assert_taped(got, want_loss, want_grads):
    """`want_grads` is a dict in the order of the model's trainable weights."""
    loss, grads = as_parts(got, "loss", "grads")
    missing = isinstance(grads, list) and len(grads) > 0 and all(grad is None for grad in grads)
    suspect("off-the-tape", missing)
    expect(not missing, "Every gradient is None.")
    assert_close(loss, want_loss, "loss")
    assert_close(dict(zip(want_grads, as_parts(grads, *want_grads), strict=True)), want_grads, "grads")


def untraced_twin(weights):
    """Runs in the worker. For a few updates, running eagerly is much quicker than tracing the recurrence."""
    model = keras_twin(weights)
    model.compile = partial(model.compile, run_eagerly=True)
    return model


def assert_no_decay(model):
    """AdamW's default decay is too small to show in a few losses."""
    expect(not model.optimizer.weight_decay, "The optimizer should be plain Adam, with no weight decay.")


def batch_gradients(reference, xs, targets, weights):
    """The mean, over a batch, of what bptt gives from a state of zeros."""
    h0 = np.zeros_like(weights["b_h"])
    losses, grads = zip(
        *(reference.bptt(*pair, h0, weights) for pair in zip(xs, targets, strict=True)), strict=True
    )
    return np.mean(losses), {name: np.mean([each[name] for each in grads], axis=0) for name in NAMES}
