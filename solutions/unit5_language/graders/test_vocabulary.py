from autograder.checks import assert_equal, assert_raises, assert_unchanged
from exercises.unit5_language.checks.language_steps import assert_ids

POOL = list("abcdeABC019 \n\t.,'$éß한글😀")


def shuffled_text(rng, characters):
    return "".join(rng.permutation(characters * 2).tolist())


def test_letters(student, reference, rng):
    """vocabulary: random letters."""
    text = shuffled_text(rng, rng.choice(list("abcdefghijklmnopqrstuvwxyz"), 12).tolist())
    assert_equal(student.vocabulary(text), reference.vocabulary(text))


def test_every_character(student, reference, rng):
    """vocabulary: capitals, spaces, line breaks and other scripts."""
    for text in (shuffled_text(rng, POOL), " z\n", "q"):
        assert_equal(student.vocabulary(text), reference.vocabulary(text))


def test_encode(student, reference, rng):
    """encode_text: vocabularies in any order, small and large."""
    for pool in (POOL, [chr(0xAC00 + i) for i in range(2000)]):
        vocab = rng.permutation(pool).tolist()
        for text in ("".join(rng.choice(vocab, 40)), vocab[-1]):
            assert_ids(student.encode_text(text, vocab), reference.encode_text(text, vocab))
    assert_unchanged(student)


def test_unknown(student, reference, rng):
    """encode_text: known characters are encoded, and an unknown one raises an error."""
    vocab, text = rng.permutation(POOL).tolist(), " " + shuffled_text(rng, POOL) + "\n"
    assert_ids(student.encode_text(text, vocab), reference.encode_text(text, vocab))
    assert_raises((ValueError, KeyError), student.encode_text, text + "z" + text, vocab)


def test_decode(student, reference, rng):
    """decode_ids: lists and arrays of ids."""
    vocab = rng.permutation(POOL).tolist()
    for ids in (rng.integers(len(vocab), size=40), [vocab.index(" "), *range(len(vocab)), vocab.index("\n")]):
        assert_equal(student.decode_ids(ids, vocab), reference.decode_ids(ids, vocab))
    assert_unchanged(student)
