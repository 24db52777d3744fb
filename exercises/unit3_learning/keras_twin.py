"""Given: a Keras model to try the last two exercises on. You need not read how it is made."""

from collections.abc import Mapping

import numpy as np

from exercises.unit3_learning.hello_task import NAMES


def keras_twin(weights: Mapping[str, np.ndarray]):
    """The network of this unit, from (B, T, V) to logits (B, T, V), for any T and from a state of zeros.

    Its trainable weights start as w_xh, w_hh, b_h, w_hy and b_y, and are in that order.
    """
    import keras  # here, so that the NumPy exercises work without TensorFlow
    import tensorflow as tf

    class Twin(keras.layers.Layer):
        def __init__(self):
            super().__init__()
            self.arrays = [keras.Variable(weights[name], dtype="float32", name=name) for name in NAMES]

        def compute_output_shape(self, shape):
            return shape

        def call(self, xs):
            w_xh, w_hh, b_h, w_hy, b_y = self.arrays
            drives = tf.einsum("btv,vh->tbh", xs, w_xh) + b_h
            states = tf.scan(lambda h, drive: tf.tanh(drive + h @ w_hh), drives, tf.zeros_like(drives[0]))
            return tf.einsum("tbh,hv->btv", states, w_hy) + b_y

    return keras.Sequential([keras.Input((None, len(weights["b_y"]))), Twin()])
