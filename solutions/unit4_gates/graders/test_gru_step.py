from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit4_gates.checks.gate_inputs import GRU_BLOCKS, gru_args, stuck


@cases
def test_batch(reference, rng):
    """A random batch, and the arguments are left as they were."""
    yield Case("gru_step", by_columns(gru_args(rng, 5, 7, 4)), unchanged=True)


@cases
def test_equal_sizes(reference, rng):
    """B, V and H are equal, and the weights' keys are in another order."""
    yield Case("gru_step", gru_args(rng, 3, 3, 3, ("w_h", "w_x", "b")))


@cases
def test_large_values(reference, rng):
    """Inputs and states well outside the range from -1 to 1."""
    *inputs, weights = gru_args(rng, 4, 2, 6)
    yield Case("gru_step", [*(each * rng.uniform(3, 6) for each in inputs), weights])


@cases
def test_awkward_sizes(reference, rng):
    """A batch of one, and a single unit."""
    yield Case("gru_step", gru_args(rng, 1, 6, 5))
    yield Case("gru_step", gru_args(rng, 6, 1, 1))


@cases
def test_reset_shut(reference, rng):
    """With the reset gate shut, so that the old state has no say in the content."""
    *inputs, weights = gru_args(rng, 3, 5, 4)
    yield Case("gru_step", [*inputs, stuck(weights, GRU_BLOCKS, {"reset gate": -40})])


@cases
def test_reset_open(reference, rng):
    """With the reset gate open, so that the old state has its full say in the content."""
    *inputs, weights = gru_args(rng, 3, 5, 4)
    yield Case("gru_step", [*inputs, stuck(weights, GRU_BLOCKS, {"reset gate": 40})])
