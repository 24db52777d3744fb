import os

from autograder.checks import expect, suspect
from exercises.unit5_language.checks.language_steps import (
    assert_loads,
    assert_named,
    assert_reads_on,
    filled,
    new_folder,
)
from exercises.unit5_language.language_example import random_language_weights

VOCAB = ["b", "\n", "한", "a"]


def test_save(student, rng):
    """save_language_model: the folder gets the two files."""
    folder = new_folder(student)
    student.save_language_model(filled(student, random_language_weights(rng, 4, 2, 3), 2), VOCAB, folder)
    missing = sorted({"model.weights.h5", "vocab.json"} - set(student.run(os.listdir, folder)))
    suspect("file-names", missing)
    expect(not missing, "The folder has no {files}.", files=", ".join(missing))


def test_round_trip(student, reference, rng):
    """load_language_model: the saved weights and vocabulary come back, in a model for another batch size."""
    weights, folder = random_language_weights(rng, 4, 2, 3), new_folder(student)
    saved = filled(student, weights, 2)
    for vocab in (list("wxyz"), VOCAB):  # the second pair of files takes the place of the first
        student.save_language_model(saved, vocab, folder)
    model = assert_loads(student, folder, weights, VOCAB, 3)
    assert_reads_on(model, reference, weights, rng.integers(4, size=(3, 2)), 1)


def test_weights(student, rng):
    """language_weights: each array is under its own name."""
    assert_named(student, random_language_weights(rng, 3, 3, 3))
