from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit1_hello.worked_example import HIDDEN, LOGITS, WEIGHTS
from solutions.draws import arrays


def draw(rng, shape, v):
    return arrays(rng, shape, (shape[-1], v), v, scale=2)


@cases
def test_hello(reference, rng):
    """The worked example's states, in order and shuffled."""
    for order in (slice(None), rng.integers(5, size=6)):
        yield Case("readout", [HIDDEN[order], WEIGHTS["w_hy"], WEIGHTS["b_y"]], LOGITS[order])


@cases
def test_one_state(reference, rng):
    """One random state, of another size."""
    yield Case("readout", draw(rng, (4,), 7))


@cases
def test_sequence(reference, rng):
    """Sequences of random states, and the arguments are left as they were."""
    yield Case("readout", draw(rng, (4, 4), 4))
    yield Case("readout", draw(rng, (1, 6), 2), unchanged=True)


@cases
def test_more_axes(reference, rng):
    """States with three and four axes. The arrays lie in memory column by column."""
    yield Case("readout", by_columns(draw(rng, (2, 6, 4), 3)))
    yield Case("readout", by_columns(draw(rng, (2, 1, 3, 5), 4)))
