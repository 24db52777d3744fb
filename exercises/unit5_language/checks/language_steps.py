"""Steps that this unit's checks share."""

import tempfile
from pathlib import Path

import numpy as np

from autograder.checks import (
    as_array,
    as_object,
    as_parts,
    assert_close,
    assert_equal,
    expect,
    numbers,
    suspect,
)
from exercises.unit5_language.language_example import AAB_WEIGHTS

NAMES = tuple(AAB_WEIGHTS)

# Chernoff's bound: in n independent draws, the share q of an outcome of probability p has
# n * KL(q, p) > LIMIT with probability at most 2 * exp(-LIMIT) = 4.2e-9. No exercise counts more than
# 100 outcomes in all, so a correct sampler fails with probability below 4.2e-7, whichever way it draws.
LIMIT = 20


def assert_ids(got, want, name=""):
    """Exact values, of a type that can index an array."""
    as_array(got, np.shape(want), name)
    assert_equal(got, want, name)
    whole = np.asarray(got).dtype.kind in "iu"
    suspect("float-ids", not whole)
    expect(whole, "The ids should be integers.")


def assert_forward(student, reference, ids, h0, weights, tol=1e-4):
    probs, states = as_parts(student.language_forward(ids, h0, weights), "probs", "states")
    want_probs, want_states = reference.language_forward(ids, h0, weights)
    assert_close(states, want_states, "states")
    assert_close(probs, want_probs, "probs", tol=tol)


def assert_gradients(student, reference, *args):
    grads, h_last = as_parts(student.chunk_gradients(*args), "grads", "h_last")
    want_grads, want_h = reference.chunk_gradients(*args)
    assert_close(grads, want_grads, "grads")
    h = numbers(h_last)
    suspect("wrong-h-last", h is not None and (h.shape != want_h.shape or np.abs(h - want_h).max() > 1e-3))
    assert_close(h_last, want_h, "h_last")


def assert_beam(student, reference, *args):
    ids, score = as_parts(student.beam_search(*args), "ids", "score")
    want_ids, want_score = reference.beam_search(*args)
    as_array(ids, name="ids")
    as_array(score, (), "score")
    suspect("typed-in", len(want_ids) != 2 and np.array_equal(ids, [2, 2]) and abs(score + 1.022) < 0.001)
    if np.shape(ids) == np.shape(want_ids):  # the score tells mistakes apart that find the same ids
        assert_close(score, want_score, "score")
    assert_equal(ids, want_ids, "ids")


def table_model(table):
    """A next_probs for beam_search. Its row depends on the last id, and on the sum of all of them."""

    def next_probs(so_far):
        return table[so_far[-1], sum(so_far) % table.shape[1]].copy()

    return next_probs


def random_probs(rng, *shape):
    shares = rng.uniform(0.2, 1, shape) ** 2
    return shares / shares.sum(axis=-1, keepdims=True)


def long_search(rng, size=16):
    """No probability is above 0.1, so the product of 340 of them is too small for a float."""
    row = np.append(0.1, np.linspace(0.05, 0.07, size - 1))
    table = rng.permuted(np.tile(row, (size, 3, 1)), axis=-1)
    return table_model(table), [1], 340, 2


def many_calls(function, args, count, seed):
    """Runs in the worker."""
    rng = np.random.default_rng(seed)
    return [function(*args, rng) for _ in range(count)]


def shares_of(draws, outcomes):
    expect(
        all(isinstance(draw, int | str) and draw in outcomes for draw in draws),
        "Every result should be one of {outcomes}.",
        outcomes=outcomes,
    )
    return np.array([draws.count(outcome) for outcome in outcomes]) / len(draws)


def surprise(shares, probs, count):
    """n * KL(q, p) for each outcome. The floor on p forgives a stray draw that rounding let through."""
    q, p = np.clip(shares, 1e-12, 1 - 1e-12), np.clip(probs, 1e-6, 1 - 1e-6)
    return count * (q * np.log(q / p) + (1 - q) * np.log((1 - q) / (1 - p)))


def assert_drawn_from(draws, outcomes, probs, rivals=()):
    """`rivals` pairs a mistake with the probabilities that it would draw with."""
    shares, count = shares_of(draws, outcomes), len(draws)
    surprises = surprise(shares, probs, count)
    worst = surprises.argmax()
    for mistake, theirs in rivals:
        suspect(mistake, surprise(shares, theirs, count).max() <= LIMIT / 2 and surprises[worst] > LIMIT)
    expect(
        surprises[worst] <= LIMIT,
        "In {count} calls, the result {outcome} came up {got} of the time. It should be about {want}.",
        count=count,
        outcome=repr(outcomes[worst]),
        got=f"{shares[worst]:.1%}",
        want=f"{probs[worst]:.1%}",
    )


def draw_ids(student, rng, args, count):
    first = student.sample_token(*args, np.random.default_rng(0))
    as_array(first, ())
    expect(isinstance(first, int), "The ids should be integers.")
    return student.run(many_calls, student.sample_token, args, count, int(rng.integers(2**32)))


def assert_repeatable(student, function, args, seed):
    first, second = (student.run(many_calls, function, args, 60, seed) for _ in range(2))
    suspect("rng-ignored", first != second)
    expect(first == second, "Two generators with the same seed gave different draws.")


def pair_probs(reference, prompt, vocab, weights, temperature, top_k):
    """Every text of two characters, and its probability after the prompt."""
    ids = np.array([[*map(vocab.index, prompt), first] for first in range(len(vocab))])
    probs, _ = reference.language_forward(ids, np.zeros((len(ids), len(weights["b_h"]))), weights)
    first, *second = (reference.sampling_probs(p, temperature, top_k) for p in (probs[0, -2], *probs[:, -1]))
    return [a + b for a in vocab for b in vocab], (first[:, np.newaxis] * second).ravel()


def filled(student, weights, batch_size):
    """The student's Keras model, holding these weights."""
    model = as_object(student.build_language_model(*weights["table"].shape, len(weights["b_h"]), batch_size))
    is_built = model.built
    suspect("not-built", not is_built)
    expect(is_built, "The model has no weights yet.")
    shapes = [np.shape(array) for array in model.get_weights()]
    assert_equal(shapes, [weights[name].shape for name in NAMES], "[w.shape for w in model.get_weights()]")
    model.set_weights([weights[name] for name in NAMES])
    return model


def assert_reads_on(model, reference, weights, ids, cut):
    """Two calls, on the ids before and after the cut, give what NumPy gives for all of them."""
    want, _ = reference.language_forward(ids, np.zeros((len(ids), len(weights["b_h"]))), weights)
    assert_close(model(ids[:, :cut]), want[:, :cut], "model(first)")
    assert_close(model(ids[:, cut:]), want[:, cut:], "model(second)")


def use_sgd(model, learning_rate):
    """Runs in the worker. For so few steps, tracing a graph would take longer than it saves."""
    import keras

    model.compile(keras.optimizers.SGD(learning_rate), "sparse_categorical_crossentropy", run_eagerly=True)
    return model.optimizer


def has_optimizer(model, optimizer):
    """Runs in the worker."""
    return model.optimizer is optimizer


def watch_rows(model):
    """Runs in the worker. Notes the rows that `fit` and `train_on_batch` hand to the model."""
    import tensorflow as tf

    train_step = model.train_step

    def watched(data):
        if tf.executing_eagerly():  # a traced graph has no values to note
            watched.rows += np.asarray(data[0]).tolist()
        return train_step(data)

    watched.rows = []
    model.train_step = watched


def out_of_order(model, rows):
    """Runs in the worker."""
    seen = model.train_step.rows
    return seen != rows and len(seen) == len(rows) and all(seen.count(row) == rows.count(row) for row in rows)


def assert_trains(student, reference, model, weights, inputs, targets, learning_rate):
    """Keras with plain gradient descent must take the very steps that NumPy takes."""
    optimizer = student.run(use_sgd, model, learning_rate)
    student.run(watch_rows, model)
    loss = student.train_language_model(model, inputs, targets)
    suspect("rows-shuffled", student.run(out_of_order, model, np.concatenate(inputs).tolist()))
    kept = student.run(has_optimizer, model, optimizer)
    suspect("compiled-again", not kept)
    expect(kept, "The model no longer has the optimizer that the caller gave it.")
    want = reference.truncated_bptt(inputs, targets, weights, learning_rate)
    assert_close(dict(zip(NAMES, model.get_weights(), strict=True)), want, "weights")

    h, losses = np.zeros((inputs.shape[1], len(weights["b_h"]))), []
    for n in range(len(inputs)):
        now = reference.truncated_bptt(inputs[:n], targets[:n], weights, learning_rate)
        probs, states = reference.language_forward(inputs[n], h, now)
        h = states[:, -1]
        losses.append(np.log(reference.perplexity(probs, targets[n])))
    assert_close(loss, np.mean(losses), "loss")


def new_folder(student):
    """Made by the worker, which may write nowhere else. It goes when the worker forgets the exercise."""
    return Path(student.run(tempfile.TemporaryDirectory).name)


def assert_loads(student, folder, weights, vocab, batch_size):
    loaded = student.load_language_model(folder, *weights["w_xh"].shape, batch_size)
    model, got_vocab = as_parts(loaded, "model", "vocab")
    got = dict(zip(NAMES, as_object(model).get_weights(), strict=False))
    suspect("weights-not-loaded", "b_y" in got and not np.any(got["b_y"]))
    assert_equal(got_vocab, vocab, "vocab")
    assert_close(got, {name: weights[name] for name in NAMES}, "weights")
    return model


def all_numpy(function, model):
    """Runs in the worker, where a Keras variable can still be told from an array."""
    return all(isinstance(array, np.ndarray) for array in function(model).values())


def assert_named(student, weights):
    model = filled(student, weights, 2)
    assert_close(student.language_weights(model), {name: weights[name] for name in NAMES}, "weights")
    expect(student.run(all_numpy, student.language_weights, model), "The weights should be NumPy arrays.")
