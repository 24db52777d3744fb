from autograder.checks import assert_close, assert_equal, assert_unchanged
from exercises.unit1_hello.worked_example import NEXT, VOCAB, WEIGHTS, random_weights
from solutions.draws import sentence, vocabulary


def draw(rng, reference, size, hidden_size, steps, words):
    vocab = vocabulary(rng, size, words)
    tokens, weights = sentence(rng, reference, vocab, hidden_size, steps, random_weights)
    return tokens if words else "".join(tokens), vocab, weights


def test_hello(student, reference):
    """The worked example's probabilities and predictions at all five timesteps."""
    args = "hello", VOCAB, WEIGHTS
    assert_close(student.next_token_probs(*args), reference.next_token_probs(*args))
    assert_equal(student.predict_next(*args), NEXT)


def test_probs_of_words(student, reference, rng):
    """Probabilities for a list of words, with random weights that are left as they were."""
    args = draw(rng, reference, 6, 4, 9, words=True)
    assert_close(student.next_token_probs(*args), reference.next_token_probs(*args))
    assert_unchanged(student)


def test_probs_of_strings(student, reference, rng):
    """Probabilities for short strings, down to one token."""
    for steps in (3, 1):
        args = draw(rng, reference, 8, 5, steps, words=False)
        assert_close(student.next_token_probs(*args), reference.next_token_probs(*args))


def test_likeliest_words(student, reference, rng):
    """The likeliest tokens for a long list of words, and the arguments are left as they were."""
    args = draw(rng, reference, 7, 4, 16, words=True)
    assert_equal(student.predict_next(*args), reference.predict_next(*args))
    assert_unchanged(student)


def test_likeliest_letters(student, reference, rng):
    """The likeliest tokens for strings, down to one token."""
    for steps in (6, 1):
        args = draw(rng, reference, 9, 6, steps, words=False)
        assert_equal(student.predict_next(*args), reference.predict_next(*args))
