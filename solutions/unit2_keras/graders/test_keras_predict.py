from autograder.checks import assert_equal, assert_unchanged
from exercises.unit1_hello.worked_example import NEXT, VOCAB, WEIGHTS, random_weights
from exercises.unit2_keras.checks.models import network
from solutions.draws import sentence, vocabulary


def untraced(student, build, n_steps, weights):
    """`predict` would trace a graph for each new model, which takes longer than all the rest of a check."""
    model = network(build, n_steps, weights)
    student.run(setattr, model, "run_eagerly", True)
    return model


def test_hello(student):
    """After h, e, l, l, o come e, l, l, o, <EOS>."""
    model = untraced(student, student.build_with_cell, 5, WEIGHTS)
    assert_equal(student.keras_predict(model, "hello", VOCAB), NEXT)


def test_words(student, reference, rng):
    """Keras and NumPy predict the same for a list of words, which is left as it was."""
    vocab = vocabulary(rng, 6, words=True)
    tokens, weights = sentence(rng, reference, vocab, 4, 9, random_weights)
    model = untraced(student, student.build_with_layer, 9, weights)
    assert_equal(student.keras_predict(model, tokens, vocab), reference.predict_next(tokens, vocab, weights))
    assert_unchanged(student)


def test_short_string(student, reference, rng):
    """Keras and NumPy predict the same for a short string from a large vocabulary."""
    vocab = vocabulary(rng, 12)
    tokens, weights = sentence(rng, reference, vocab, 5, 4, random_weights)
    while vocab[-1] in tokens:  # so that the width cannot be taken from the largest id
        tokens, weights = sentence(rng, reference, vocab, 5, 4, random_weights)
    model, text = untraced(student, student.build_with_cell, 4, weights), "".join(tokens)
    assert_equal(student.keras_predict(model, text, vocab), reference.predict_next(text, vocab, weights))
