import json

from autograder.checks import assert_close, assert_equal
from exercises.unit5_language.checks.language_steps import (
    NAMES,
    assert_loads,
    assert_named,
    assert_reads_on,
    filled,
    new_folder,
)
from exercises.unit5_language.language_example import random_language_weights

CHARACTERS = ["z", "\n", '"', "글", " ", "A", "\\"]


def test_save(student, rng):
    """save_language_model: Keras and json can read the files, which replace the earlier ones."""

    def read(model, folder):
        model.load_weights(folder / "model.weights.h5")
        return model.get_weights(), json.loads((folder / "vocab.json").read_bytes())

    folder = new_folder(student)
    old, new = (random_language_weights(rng, 7, 2, 4) for _ in range(2))
    model, vocab = filled(student, old, 2), rng.permutation(CHARACTERS).tolist()
    student.save_language_model(model, CHARACTERS, folder)
    model.set_weights([new[name] for name in NAMES])
    student.save_language_model(model, vocab, folder)
    model.set_weights([old[name] for name in NAMES])
    arrays, got_vocab = student.run(read, model, folder)
    assert_close(dict(zip(NAMES, arrays, strict=True)), new, "weights")
    assert_equal(got_vocab, vocab, "vocab")


def test_load(student, reference, rng):
    """load_language_model: files that Keras and json wrote give a model that agrees with NumPy."""

    def write(model, vocab, folder):
        model.save_weights(folder / "model.weights.h5")
        (folder / "vocab.json").write_text(json.dumps(vocab))

    weights, folder = random_language_weights(rng, 6, 5, 4), new_folder(student)
    vocab = CHARACTERS[:2] + rng.permutation(CHARACTERS[2:6]).tolist()
    student.run(write, filled(student, weights, 2), vocab, folder)
    model = assert_loads(student, folder, weights, vocab, 3)
    assert_reads_on(model, reference, weights, rng.integers(6, size=(3, 2)), 1)


def test_weights(student, rng):
    """language_weights: each array is under its own name, and is a NumPy array."""
    weights = random_language_weights(rng, 5, 2, 3)
    assert_named(student, weights)
