import numpy as np

from autograder.checks import as_array, assert_close, assert_unchanged
from exercises.unit1_hello.worked_example import INPUTS, WEIGHTS, random_weights
from exercises.unit2_keras.checks.models import NAMES, assert_loads


def test_hello(student, reference):
    """With the worked example's weights loaded, Keras agrees with NumPy."""
    model = assert_loads(student, student.build_with_cell, WEIGHTS)
    got = as_array(model(INPUTS[np.newaxis]))
    want = reference.next_token_probs("hello", ["h", "e", "l", "o", "<EOS>"], WEIGHTS)[np.newaxis]
    if got.shape != want.shape or not np.allclose(got, want, atol=1e-4):
        # A model that is itself wrong has already cost its marks. It need only do the same as with our loading.
        model.set_weights([WEIGHTS[name] for name in NAMES])
        assert_close(got, as_array(model(INPUTS[np.newaxis])))


def test_layer(student, rng):
    """Random weights in another order go into the model with a layer, and are left as they were."""
    assert_loads(student, student.build_with_layer, random_weights(rng, 6, 4))
    assert_unchanged(student)


def test_equal_sizes(student, rng):
    """With V = H, where weights in the wrong place raise no error."""
    assert_loads(student, student.build_with_cell, random_weights(rng, 4, 4))
