import numpy as np

from autograder.cases import Case, cases
from exercises.unit6_attention.checks.attention_inputs import (
    assert_search,
    log_table,
    long_search,
    table_model,
)


def search(reference, rng, size, steps, width, alpha, wanted):
    """A search that greedy decoding gets wrong, and for which `wanted` holds.

    `wanted` gets the winner's ids, and a function that finds the winner with some arguments changed.
    """
    while True:
        table = log_table(rng, steps + 1, size)
        args = {"end": int(rng.integers(size)), "max_length": steps, "width": width, "alpha": alpha}

        def winner(table=table, args=args, **changes):
            return reference.beam_decode(table_model(table), **args | changes)[0]

        ids = winner()
        if not ids or not wanted(ids, winner) or winner(width=1) == ids:
            continue
        # A near tie, which float32 might settle differently, tips over under one of these two.
        noise = rng.normal(scale=1e-3, size=table.shape)
        if winner(table + noise) == ids == winner(table - noise):
            return table_model(table), *args.values()


def case(args):
    return Case("beam_decode", args, compare=assert_search)


@cases
def test_width_matters(reference, rng):
    """A narrower or a wider beam would find something else."""

    def wanted(ids, winner):
        return len(ids) < 5 and winner(width=3) != ids

    for _ in range(2):
        yield case(search(reference, rng, 4, 5, 2, 1.0, wanted))


@cases
def test_penalty(reference, rng):
    """The length penalty decides the winner."""

    def wanted(ids, winner):
        return len(ids) < 5 and len(winner(alpha=0.0)) < len(ids)

    yield case(search(reference, rng, 3, 5, 4, 0.7, wanted))


@cases
def test_no_penalty(reference, rng):
    """With alpha = 0 the highest total wins."""

    def wanted(ids, winner):
        return len(winner(alpha=1.0)) > len(ids)

    yield case(search(reference, rng, 3, 4, 30, 0.0, wanted))


@cases
def test_cut_off(reference, rng):
    """The best candidate has not ended after max_length steps."""

    def wanted(ids, winner):
        return len(ids) == 4 and len(winner(alpha=0.0)) < 4

    yield case(search(reference, rng, 4, 4, 3, 1.3, wanted))


@cases
def test_finished_takes_a_place(reference, rng):
    """A candidate that finishes is one of the `width` that are kept."""
    # Id 2 has the best sequel, and just misses a place in the beam.
    table = log_table(rng, 4, 3)
    table[0] = np.log([0.33, 0.37, 0.3] + rng.uniform(0, 0.005) * np.array([1, 1, -2]))
    table[1] = np.log([0.5, 0.3, 0.2])
    table[1, 3] = np.log([0.98, 0.015, 0.005])
    yield case((table_model(table), 0, 2, 2, 1.0))
    # Ending at once just misses a place, and would have won.
    table[0], table[1] = np.log([0.3, 0.36, 0.34]), np.log([0.2, 0.5, 0.3])
    yield case((table_model(table), 0, 2, 2, 0.0))
    table[0] = np.log([0.9, 0.07, 0.03])
    yield case((table_model(table), 0, 1, 3, 0.5))


@cases
def test_long(reference, rng):
    """An output of several hundred ids."""
    yield case(long_search(rng))
