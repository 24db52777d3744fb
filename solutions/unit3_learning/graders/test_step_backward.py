from functools import partial

import numpy as np

from autograder.cases import Case, cases
from autograder.checks import Failure, as_array, assert_close, part
from exercises.unit1_hello.checks.layouts import by_columns
from solutions.draws import arrays
from solutions.unit3_learning.graders.slopes import network, slopes


def forward(x, h_prev, w_xh, w_hh, b_h):
    return np.tanh(x @ w_xh + h_prev @ w_hh + b_h)


def draw(rng, v, h):
    """The arguments of step_backward, and those of the step that it undoes."""
    weights, (d_h, x) = network(rng, v, h), arrays(rng, h, v)
    step = {name: weights[name] for name in ("b_h", "w_xh", "w_hh")} | {
        "h_prev": rng.uniform(-1, 1, h),
        "x": x,
    }
    return (d_h, x, step["h_prev"], forward(**step), step["w_xh"], step["w_hh"]), step


def follows(student, reference, rng, v, h, tol=1e-4):
    """The gradient of b_h is d_a. The other four are judged by the student's own, so a slip in it costs once."""
    args = by_columns(draw(rng, v, h)[0])
    got, want = student.step_backward(*args), reference.step_backward(*args)
    d_a = np.resize(as_array(got["b_h"]), h)
    _, x, h_prev, _, w_xh, w_hh = args
    own = reference.step_backward(d_a, x, h_prev, np.zeros(h), w_xh, w_hh)  # tanh's slope is 1 there
    for name in want:
        with part(f"grads[{name!r}]"):
            try:
                assert_close(got[name], want[name], tol=tol)
            except Failure:
                if name == "b_h" or not d_a.any():
                    raise
                assert_close(got[name], own[name], tol=tol)


@cases
def test_finite_differences(reference, rng):
    """The gradients agree with finite differences, and the arguments are left as they were."""
    args, step = draw(rng, 6, 4)
    want = slopes(lambda **values: args[0] @ forward(**values), step)
    yield Case("step_backward", args, want, partial(assert_close, name="grads"), unchanged=True)


# A time-out ends the remaining checks, so numerical gradients earn only the one above.
@cases
def test_large_network(reference, rng):
    """A network that is too large for numerical gradients."""
    args, _ = draw(rng, 240, 300)
    yield Case("step_backward", args, compare=partial(assert_close, name="grads"))


def test_equal_sizes(student, reference, rng):
    """With V = H, where a matrix that is the wrong way round raises no error."""
    follows(student, reference, rng, 5, 5)


def test_awkward_sizes(student, reference, rng):
    """A single hidden unit, and an input of a single number."""
    follows(student, reference, rng, 4, 1, tol=1e-3)
    follows(student, reference, rng, 1, 3, tol=1e-3)
