import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit3_learning.checks.cases import assert_adam
from solutions.unit3_learning.graders.slopes import network, shuffled


def draw(rng, shapes):
    """weights, grads, m and v."""
    weights, grads, m = ({name: rng.normal(size=shape) for name, shape in shapes.items()} for _ in range(3))
    return weights, grads, m, {name: rng.uniform(0.01, 0.1, shape) for name, shape in shapes.items()}


def case(*args, **options):
    return Case("adam_step", args, compare=assert_adam, **options)


@cases
def test_first_update(reference, rng):
    """The first update, with some gradients that are zero and some that are tiny."""
    weights = network(rng, 5, 3)
    grads = {name: rng.normal(size=w.shape) for name, w in weights.items()}
    grads["w_xh"][0] *= 0
    grads["w_xh"][1] *= 1e-6
    m, v = ({name: np.zeros_like(w) for name, w in weights.items()} for _ in range(2))
    yield case(weights, grads, m, v, 1, rng.uniform(0.1, 0.3))


@cases
def test_later_updates(reference, rng):
    """Later updates, and the arguments are left as they were."""
    for t in (2, 7, 400):
        yield case(*by_columns(draw(rng, {"w": (3, 4), "b": 4})), t, rng.uniform(0.1, 0.3), unchanged=True)


@cases
def test_other_settings(reference, rng):
    """Other betas, and an epsilon that is large enough for its place to matter."""
    settings = rng.uniform([0.3, 0.4, 0.7, 0.2], [0.6, 0.6, 0.9, 0.6]).tolist()
    yield case(*draw(rng, {"kernel": (2, 5), "gain": 3}), 3, *settings)


@cases
def test_other_order(reference, rng):
    """Arrays of one shape, whose keys come in another order in each dict."""
    weights, *others = draw(rng, dict.fromkeys("abc", (2, 3)))
    yield case(weights, *(shuffled(rng, each) for each in others), 5, rng.uniform(0.1, 0.3))
