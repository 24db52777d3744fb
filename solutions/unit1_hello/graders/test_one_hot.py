from autograder.cases import Case, cases
from exercises.unit1_hello.worked_example import INPUTS, VOCAB
from solutions.draws import vocabulary


@cases
def test_hello(reference, rng):
    """The worked example, and its letters in another order."""
    yield Case("one_hot", ["hello", VOCAB], INPUTS)
    order = rng.permutation([0, 1, 2, 4, 4])
    yield Case("one_hot", ["".join("hello"[t] for t in order), VOCAB], INPUTS[order])


@cases
def test_few_tokens(reference, rng):
    """A short string from a large vocabulary."""
    vocab = vocabulary(rng, 11)
    yield Case("one_hot", [vocab[6] + vocab[0] + vocab[3], vocab])
    yield Case("one_hot", [vocab[-1].upper(), [*vocab, vocab[-1].upper()]])


@cases
def test_words(reference, rng):
    """A long list of words, with repeats, and the lists are left as they were."""
    vocab = vocabulary(rng, 6, words=True)
    yield Case("one_hot", [[*vocab[::-1], *rng.choice(vocab, 9).tolist()], vocab], unchanged=True)


@cases
def test_no_tokens(reference, rng):
    """One token gives shape (1, V), and no tokens give shape (0, V)."""
    vocab = vocabulary(rng, 4)
    for tokens in (vocab[2:3], "", []):
        yield Case("one_hot", [tokens, vocab])


@cases
def test_unknown_token(reference, rng):
    """Known tokens are encoded, and an unknown one raises ValueError or KeyError."""
    vocab = vocabulary(rng, 7)
    yield Case("one_hot", [vocab[4] + vocab[1], vocab])
    for tokens in (vocab[4] + "z" + vocab[1], [vocab[0], "xyz"]):
        yield Case("one_hot", [tokens, vocab], raises=(ValueError, KeyError))
