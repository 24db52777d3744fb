"""Given: a Keras model to try the last two exercises on."""

from collections.abc import Mapping

import numpy as np


def keras_twin(weights: Mapping[str, np.ndarray]):
    """The network of this unit, from (B, T, V) to logits (B, T, V), for any T and from a state of zeros.

    Its trainable weights start as w_xh, w_hh, b_h, w_hy and b_y, and are in that order.
    """
    import keras  # here, so that the NumPy exercises work without TensorFlow

    start = {name: keras.initializers.Constant(array) for name, array in weights.items()}
    v, h = weights["w_xh"].shape
    recurrent = keras.layers.SimpleRNN(
        h,
        kernel_initializer=start["w_xh"],
        recurrent_initializer=start["w_hh"],
        bias_initializer=start["b_h"],
        return_sequences=True,
    )
    output = keras.layers.Dense(v, kernel_initializer=start["w_hy"], bias_initializer=start["b_y"])
    model = keras.Sequential([recurrent, output])
    model.build((None, None, v))
    return model
