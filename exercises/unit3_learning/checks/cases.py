"""Inputs and comparisons that this unit's checks share."""

from functools import partial

import numpy as np

from autograder.checks import as_parts, assert_close, expect, part, suspect
from exercises.unit1_hello.worked_example import random_weights
from exercises.unit3_learning.hello_task import NAMES


def small(rng, *shapes):
    """Numbers that are short to print and never zero, since a zero hides whatever it multiplies."""
    return [rng.choice([-1, 1], shape) * rng.integers(1, 10, shape) / 10 for shape in shapes]


def sequence(rng, steps, v, h, shuffled=False):
    """xs, targets, h0 and weights."""
    xs, h0 = small(rng, (steps, v), h)
    weights = random_weights(rng, v, h)
    return xs, rng.integers(v, size=steps), h0, weights if shuffled else {key: weights[key] for key in NAMES}


def long_memory(xs, targets, h0, weights):
    """The same problem, changed so that its gradient does not fade on the way back."""
    # Small states keep tanh's slope near 1, and a rotation keeps the gradient's length.
    small_ones = {name: 0.03 * weights[name] for name in ("w_xh", "b_h")}
    return xs, targets, 0.03 * h0, weights | small_ones | {"w_hh": np.linalg.qr(weights["w_hh"])[0]}


def assert_in_order(got, want, names, order, tol=1e-4, rows=""):
    """Each item of a tuple is one part. They are compared in `order`, so that the first wrong one is the cause."""
    got, want = dict(zip(names, as_parts(got, *names), strict=True)), dict(zip(names, want, strict=True))
    for name in order:
        with part(name):
            assert_close(got[name], want[name], name, tol=tol, rows="" if name == "weights" else rows)


def assert_forward(got, want):
    assert_in_order(got, want, ("loss", "states", "logits"), ("states", "logits", "loss"), rows="timestep")


def assert_adam(got, want):
    assert_in_order(got, want, ("weights", "m", "v"), ("m", "v", "weights"))


def assert_training(got, want):
    assert_in_order(got, want, ("weights", "losses"), ("losses", "weights"), tol=1e-3, rows="update")


def assert_clipped(got, want):
    """One part, since an array that needs no clipping is right when it is only handed back."""
    with part("grads"):
        assert_close(got, want, "grads")


def assert_taped(got, want_loss, want_grads):
    """`want_grads` is a dict in the order of the model's trainable weights."""
    loss, grads = as_parts(got, "loss", "grads")
    missing = isinstance(grads, list | tuple) and len(grads) > 0 and all(grad is None for grad in grads)
    suspect("off-the-tape", missing)
    with part("loss"):
        assert_close(loss, want_loss, "loss")
    with part("grads"):
        expect(not missing, "Every gradient is None.")
        assert_close(dict(zip(want_grads, as_parts(grads, *want_grads), strict=True)), want_grads, "grads")


def assert_weights_kept(model, weights):
    kept = all(map(np.allclose, model.get_weights(), (weights[name] for name in NAMES)))
    expect(kept, "The call changed the model's weights.")


def untraced(build):
    """For a few updates, running eagerly is much quicker than tracing a graph."""

    def model_with(weights):
        model = build(weights)
        model.compile = partial(model.compile, run_eagerly=True)
        return model

    return model_with


def traced_once(build):
    """TensorFlow traces a function again if it made variables, so the optimizer makes its own beforehand."""

    def model_with(weights):
        model = build(weights)
        make_train_function = model.make_train_function

        def with_optimizer_built(*args, **kwargs):
            if model.optimizer is not None and not model.optimizer.built:
                model.optimizer.build(model.trainable_weights)
            return make_train_function(*args, **kwargs)

        model.make_train_function = with_optimizer_built
        return model

    return model_with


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
