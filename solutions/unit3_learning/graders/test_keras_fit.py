from functools import cache, partial

import numpy as np

from autograder.checks import as_array, assert_close, expect, part
from exercises.unit3_learning.checks.cases import assert_no_decay, traced_once, untraced
from exercises.unit3_learning.checks.dense_model import dense_gradients, dense_model, dense_weights, examples

TOL = 1e-3


def losses_of(reference, gradients, weights, n_updates, learning_rate, clip, keras_epsilon=1e-7):
    """The loss before each update, and after the last."""
    m = v = {name: np.zeros_like(w) for name, w in weights.items()}
    losses = []
    for t in range(1, n_updates + 1):
        loss, grads = gradients(weights)
        losses.append(loss)
        epsilon = keras_epsilon / np.sqrt(1 - 0.999**t)  # what Keras's comes to in the paper's formula
        weights, m, v = reference.adam_step(weights, clip(grads), m, v, t, learning_rate, epsilon=epsilon)
    return np.array([*losses, gradients(weights)[0]])


def clipping_shows(reference, gradients, weights, n_updates, learning_rate, max_norm):
    """Adam all but cancels a change of scale, so on some problems any way of clipping would pass."""
    ways = (
        lambda grads: reference.clip_gradients(grads, max_norm),
        lambda grads: grads,
        lambda grads: {
            name: reference.clip_gradients({name: g}, max_norm)[name] for name, g in grads.items()
        },
        lambda grads: {name: g.clip(-max_norm, max_norm) for name, g in grads.items()},
    )
    right, *wrong = (losses_of(reference, gradients, weights, n_updates, learning_rate, way) for way in ways)
    # Where a gradient is near zero, epsilon and rounding steer the run, and a right answer could drift off.
    nudged = losses_of(reference, gradients, weights, n_updates, learning_rate, ways[0], 1e-8)
    steady = np.abs(nudged - right).max() < TOL / 4 * right.max()
    return steady and all(np.abs(losses - right)[:-1].max() > 3 * TOL * right.max() for losses in wrong)


def agrees(student, reference, build, weights, batch, n_updates, learning_rate, max_norm):
    gradients = partial(dense_gradients, reference, *batch)
    clip = partial(reference.clip_gradients, max_norm=max_norm)
    want = losses_of(reference, gradients, weights, n_updates, learning_rate, clip)
    model = student.run(build, weights)
    losses = as_array(student.keras_fit(model, *batch, n_updates, learning_rate, max_norm), (n_updates,))
    expect(model.compiled, "The model should be trained with model.compile and model.fit.")
    with part("the first loss"):
        assert_close(losses[0], want[0], tol=TOL)
    with part("the later losses"):
        assert_close(losses, want[:-1], tol=TOL)
    with part("the trained model"):
        # It is judged by its loss: a weight whose gradient is near zero moves by rounding alone.
        trained = dict(zip(weights, map(as_array, model.get_weights()[1:]), strict=True))
        assert_close([want[0], gradients(trained)[0]], want[[0, -1]], tol=2 * TOL)
        assert_no_decay(model)


@cache
def clipping_problem(reference, seed):
    """The search is long, and the whole class has one seed."""
    rng = np.random.default_rng(seed)
    while True:
        weights, batch = dense_weights(rng, 4), examples(rng, 2, 4, 4)
        settings = 8, rng.uniform(0.2, 0.4), rng.uniform(0.2, 0.4)
        if clipping_shows(reference, partial(dense_gradients, reference, *batch), weights, *settings):
            return weights, batch, *settings


def test_clipping(student, reference, rng):
    """Another kind of model, with a limit that is reached."""
    agrees(student, reference, traced_once(dense_model), *clipping_problem(reference, rng.integers(2**63)))


def test_large_batch(student, reference, rng):
    """A large batch, all of which goes into each update."""
    weights, batch = dense_weights(rng, 3), examples(rng, int(rng.integers(260, 300)), 2, 3)
    agrees(student, reference, untraced(dense_model), weights, batch, 2, rng.uniform(0.1, 0.2), 100.0)
