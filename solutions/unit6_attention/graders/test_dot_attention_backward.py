import pytest

from autograder.cases import Case, cases
from autograder.checks import assert_unchanged
from exercises.unit6_attention.checks.attention_inputs import as_mask, backward_args, strided


def case(args):
    return Case("dot_attention_backward", args)


# First, so that finite differences use up the time before they can earn anything.
@cases
def test_large(reference, rng):
    """A batch that is too large for finite differences."""
    yield case(backward_args(reference, rng, (1000,), 3, 4, 5, 2))


@cases
def test_one_sequence(reference, rng):
    """No leading axes, and as many queries as keys."""
    args = backward_args(reference, rng, (), 4, 4, 6, 2, as_mask("1111 11.. .1.1 111."))
    yield case([strided(array) for array in args])


@cases
def test_heads(reference, rng):
    """Two leading axes, and a query that may see nothing."""
    yield case(backward_args(reference, rng, (3, 3), 3, 3, 3, 3, as_mask("111 ... 1.1")))


@cases
def test_awkward_sizes(reference, rng):
    """Sizes of 1."""
    yield case(backward_args(reference, rng, (1,), 1, 6, 3, 2, as_mask("1111.1")))
    yield case(backward_args(reference, rng, (2, 1), 3, 4, 1, 1))


@pytest.mark.guard
def test_unchanged(student, reference, rng):
    """The arguments are left as they were."""
    student.dot_attention_backward(*backward_args(reference, rng, (2,), 3, 4, 5, 2))
    assert_unchanged(student)
