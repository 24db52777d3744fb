"""Spare each worker the set-up that TensorFlow does for large models, and does again in every process.

Nothing here runs an operation or makes a graph, since either starts a thread, which a fork would lose.
It all rests on private parts, so releases other than those that it was written for are left as they are.
"""

import ctypes
import sys
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from autograder.runtime.rules import hidden

TENSORFLOW, KERAS = "2.22.", "3.16."
_MAX_BYTES = 2**20  # larger arrays are not worth a shuffled copy
_REGISTER_XLA_KERNELS = "_ZN10tensorflow13XlaOpRegistry26RegisterCompilationKernelsEv"


def warm_tensorflow(uses: Collection[str]) -> None:
    """Import it, if it is among the libraries that the workers use."""
    if set(uses).isdisjoint(("tensorflow", "keras")) or not (find_spec("tensorflow") and find_spec("keras")):
        return
    if metadata.version("keras").startswith(KERAS):
        _import_without_plots()
    import_module("tensorflow")
    if not _is_loaded("tensorflow", TENSORFLOW):
        return
    _fill_registries()
    _run_operations_directly()
    if _is_loaded("keras", KERAS):
        _load_tf_keras()
        _batch_without_tracing()
        _remember_what_is_not_saved()


def _import_without_plots() -> None:
    """Keras would import matplotlib for two galleries, which takes a sixth of the time. They get it on use."""
    with hidden("matplotlib"):
        import_module("tensorflow")
        import_module("keras")
    lazily = import_module("keras.src.utils.module_utils").LazyModule
    for gallery, name, module in (("image", "plt", "pyplot"), ("bounding_box", "patches", "patches")):
        owner = import_module(f"keras.src.visualization.plot_{gallery}_gallery")
        setattr(owner, name, lazily(f"matplotlib.{module}", required_attr="__name__"))


def _is_loaded(name: str, release: str) -> bool:
    return str(getattr(sys.modules.get(name), "__version__", "")).startswith(release)


def _fill_registries() -> None:
    """The first traced function would add XLA's kernels, and the next look-up would copy the whole list."""
    library = Path(sys.modules["tensorflow"].__file__ or "").with_name("libtensorflow_cc.so.2")
    with suppress(OSError, AttributeError):  # other systems have other names
        getattr(ctypes.CDLL(library), _REGISTER_XLA_KERNELS)()
    import_module("tensorflow.python.framework.kernels").get_registered_kernels_for_op("MatMul")


def _run_operations_directly() -> None:
    """Otherwise each new kind of eager operation is first wrapped in a graph, which then runs the same kernel."""
    wrapper: Any = import_module("tensorflow.python.pywrap_tfe")
    set_option = wrapper.TFE_ContextOptionsSetRunEagerOpAsFunction
    wrapper.TFE_ContextOptionsSetRunEagerOpAsFunction = lambda options, _: set_option(options, False)


def _load_tf_keras() -> None:
    """`tf.keras` replaces itself on first use, which would look like a patch and cost the student a new worker."""
    dir(sys.modules["tensorflow"].keras.layers)
    import_module("tensorflow.keras.layers")


def _batch_without_tracing() -> None:
    """`fit` and `predict` get the same batches of small arrays, from a dataset that holds no function.

    Keras's own holds three. They are traced in each call and optimised in each epoch, which can take longer
    than the training.
    """
    tf, keras = sys.modules["tensorflow"], sys.modules["keras"]
    slicing = import_module("keras.src.trainers.data_adapters.array_slicing")
    adapter_class = import_module("keras.src.trainers.data_adapters.array_data_adapter").ArrayDataAdapter
    usual_dataset = adapter_class.get_tf_dataset

    def dataset(adapter: Any) -> Any:
        is_usual_order = adapter._shuffle != "batch" and adapter._num_data_shards == 1
        is_usual_size = type(adapter._batch_size) is int and adapter._batch_size > 0
        if not (is_usual_order and is_usual_size and _are_small(keras.tree.flatten(adapter._inputs))):
            return usual_dataset(adapter)
        arrays = keras.tree.lists_to_tuples(slicing.convert_to_sliceable(adapter._inputs, "tensorflow"))
        if adapter._shuffle:
            order = adapter._tf_shuffle(tf.range(adapter._num_samples, dtype=tf.int64))
            arrays = keras.tree.map_structure(lambda array: tf.gather(array, order), arrays)
        options = tf.data.Options()
        options.autotune.enabled = False
        options.experimental_optimization.apply_default_optimizations = False
        rows = tf.data.Dataset.from_tensor_slices(arrays)
        batches = rows.batch(adapter._batch_size, drop_remainder=not adapter._partial_batch_size)
        return batches.with_options(options)

    adapter_class.get_tf_dataset = dataset


def _remember_what_is_not_saved() -> None:
    """Keras's own cache of this list misspells its key, so saving and loading make a spare layer for each one."""
    saving: Any = import_module("keras.src.saving.saving_lib")
    saving.get_attr_skipset = cache(saving.get_attr_skipset)


def _are_small(arrays: list[Any]) -> bool:
    """Whether they are all NumPy arrays of numbers, and none is empty or large."""
    return all(
        type(array) is np.ndarray and array.dtype.kind in "biuf" and 0 < array.nbytes <= _MAX_BYTES
        for array in arrays
    )
