from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit4_gates.checks.gate_inputs import assert_pair, sequence_args
from exercises.unit4_gates.gated_cells import toy_step


def case(args, **options):
    # Not the public cell, which an answer could call in place of `step`. Here h and c change roles.
    def step(x, h_prev, c_prev, weights):
        return toy_step(x, c_prev, h_prev, weights)[::-1]

    return Case(
        "masked_forward",
        [step, *args],
        compare=lambda got, want: assert_pair(got, want, "hs", "cs"),
        **options,
    )


@cases
def test_no_padding(reference, rng):
    """No padding, from states that are not zero. The arrays lie in memory column by column."""
    yield case(by_columns(sequence_args(rng, "1111 1111 1111", 2, 5)))


@cases
def test_padding_at_end(reference, rng):
    """Padding at the end, and the arguments are left as they were."""
    yield case(sequence_args(rng, "111... 111111 1.....", 5, 4), unchanged=True)


@cases
def test_padding_anywhere(reference, rng):
    """Padding at the start, in the middle and throughout."""
    args = sequence_args(rng, "..1.11. 11..1.1 ....... 1.1.111", 2, 3)
    args[0][0, 0] = 1e3  # padding that is not small
    args[0][1, 1] = 0  # a real input that looks like padding
    yield case(args)


@cases
def test_equal_sizes(reference, rng):
    """B, T, V and H are all equal."""
    yield case(sequence_args(rng, "11. .11 111", 3, 3))


@cases
def test_awkward_sizes(reference, rng):
    """A single timestep, a batch of one, and a single unit."""
    yield case(sequence_args(rng, "1 . 1", 2, 4))
    yield case(sequence_args(rng, "11111.", 3, 1))
