from autograder.cases import Case, cases
from autograder.checks import assert_equal
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit1_hello.checks.ties import assert_tie_broken, with_tie
from exercises.unit1_hello.worked_example import NEXT, VOCAB, WEIGHTS, random_weights
from solutions.draws import sentence, vocabulary


def draw(rng, reference, size, hidden_size, steps, words):
    vocab = vocabulary(rng, size, words)
    tokens, weights = sentence(rng, reference, vocab, hidden_size, steps, random_weights)
    return tokens if words else "".join(tokens), vocab, weights


@cases
def test_hello(reference, rng):
    """The worked example, and its letters in another order."""
    for tokens in ("hello", "".join(rng.permutation(list("heloo")))):
        yield Case("next_token_probs", [tokens, VOCAB, WEIGHTS])
    yield Case("predict_next", ["hello", VOCAB, WEIGHTS], NEXT, compare=assert_equal)


@cases
def test_probs_of_words(reference, rng):
    """Probabilities for a list of words, with random weights that are left as they were."""
    yield Case("next_token_probs", draw(rng, reference, 6, 4, 9, words=True), unchanged=True)


@cases
def test_probs_of_strings(reference, rng):
    """Probabilities for short strings, down to one token. The arrays lie in memory column by column."""
    for steps in (3, 1):
        yield Case("next_token_probs", by_columns(draw(rng, reference, 8, 5, steps, words=False)))


@cases
def test_likeliest_words(reference, rng):
    """The likeliest tokens for a long list of words, and the arguments are left as they were."""
    args = draw(rng, reference, 7, 4, 16, words=True)
    yield Case("predict_next", args, compare=assert_equal, unchanged=True)


@cases
def test_likeliest_letters(reference, rng):
    """The likeliest tokens for strings, down to one token, and where two tokens tie."""
    for steps in (6, 1):
        yield Case("predict_next", draw(rng, reference, 9, 6, steps, words=False), compare=assert_equal)
    tokens, vocab, weights = draw(rng, reference, 5, 3, 3, words=False)
    args = tokens, vocab, with_tie(weights)
    yield Case("predict_next", args, compare=lambda got, _: assert_tie_broken(got, tokens, vocab))
