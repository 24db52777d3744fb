from functools import partial

from autograder.cases import Case, cases
from autograder.checks import assert_close
from exercises.unit1_hello.checks.layouts import by_columns


def forward(rng, shape, vocab_size, dim, **options):
    args = by_columns([rng.integers(vocab_size, size=shape), rng.normal(size=(vocab_size, dim))])
    return Case("embed", args, **options)


def backward(rng, shape, vocab_size, dim, **options):
    args = by_columns([rng.normal(size=(*shape, dim)), rng.integers(vocab_size - 1, size=shape), vocab_size])
    return Case("embed_backward", args, compare=partial(assert_close, name="d_table"), **options)


@cases
def test_sequence(reference, rng):
    """embed: one sequence."""
    yield forward(rng, (9,), 6, 4)
    yield forward(rng, (1,), 3, 5)


@cases
def test_batch(reference, rng):
    """embed: a batch, and the arguments are left as they were."""
    yield forward(rng, (3, 5), 7, 2)
    yield forward(rng, (1, 4), 5, 1, unchanged=True)


@cases
def test_backward_sequence(reference, rng):
    """embed_backward: one sequence, with ids that repeat and ids that never appear."""
    yield backward(rng, (9,), 5, 3)


@cases
def test_backward_batch(reference, rng):
    """embed_backward: small and large batches, and the arguments are left as they were."""
    yield backward(rng, (3, 6), 5, 2)
    yield backward(rng, (16, 40), 500, 48, unchanged=True)
