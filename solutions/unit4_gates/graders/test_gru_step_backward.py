from functools import partial

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit4_gates.checks.gate_inputs import GRU_BLOCKS, NAMES, assert_gradients, gru_args
from solutions.draws import arrays


def case(args, **options):
    return Case("gru_step_backward", args, compare=partial(assert_gradients, blocks=GRU_BLOCKS), **options)


def random_case(rng, batch, v, h, order=NAMES, layout=list, **options):
    args = layout([*arrays(rng, (batch, h)), *gru_args(rng, batch, v, h, order)])
    return case(args, **options)


# First, so that finite differences use up the time before they can earn anything.
@cases
def test_large(reference, rng):
    """A cell with too many weights for finite differences."""
    yield random_case(rng, 2, 130, 140)


@cases
def test_batch(reference, rng):
    """A random batch, and the arguments are left as they were."""
    yield random_case(rng, 5, 3, 4, layout=by_columns, unchanged=True)


@cases
def test_equal_sizes(reference, rng):
    """B, V and H are equal, and the weights' keys are in another order."""
    yield random_case(rng, 3, 3, 3, ("w_h", "w_x", "b"))


@cases
def test_awkward_sizes(reference, rng):
    """A batch of one, and a single unit."""
    yield random_case(rng, 1, 6, 5)
    yield random_case(rng, 6, 1, 1)
