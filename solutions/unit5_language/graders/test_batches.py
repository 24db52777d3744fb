from autograder.cases import Case, cases
from autograder.checks import as_parts, part
from exercises.unit5_language.checks.language_steps import assert_ids


def assert_batches(got, want):
    inputs, targets = as_parts(got, "inputs", "targets")
    want_inputs, want_targets = want
    with part("inputs"):
        assert_ids(inputs, want_inputs, "inputs")
    with part("targets"):
        assert_ids(targets, want_targets, "targets")


def case(rng, size, batch_size, n_steps, **options):
    args = rng.integers(3000, size=size), batch_size, n_steps
    return Case("batches", args, compare=assert_batches, **options)


@cases
def test_just_enough(reference, rng):
    """Just enough ids for a whole number of chunks, and they are left as they were."""
    yield case(rng, 3 * 4 * 5 + 1, 4, 5, unchanged=True)


@cases
def test_left_over(reference, rng):
    """What is left over at the end is dropped."""
    yield case(rng, 5 * 3 * 4 + 9, 3, 4)


@cases
def test_last_target(reference, rng):
    """A chunk whose last input would have no target is dropped."""
    yield case(rng, 4 * 2 * 3, 2, 3)


@cases
def test_sizes_of_one(reference, rng):
    """One row, one timestep, or one chunk."""
    for sizes in ((14, 1, 4), (11, 3, 1), (7, 2, 3)):
        yield case(rng, *sizes)
