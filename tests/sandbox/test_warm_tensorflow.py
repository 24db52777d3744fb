"""A warmed TensorFlow must be safe to fork, and must give a student's code what a cold one gives."""

import sys
from contextlib import closing

import numpy as np
import psutil
import pytest
from helpers import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.checking.proxy import Student
from autograder.core.course import load_course
from autograder.sandbox.launcher import Launcher, settings_for
from autograder.sandbox.worker import Worker

pytestmark = [
    pytest.mark.xdist_group("warm_tensorflow"),
    pytest.mark.skipif(sys.platform != "linux", reason="Linux only"),
]


@pytest.fixture(scope="module")
def worker():
    course = load_course(ROOT)
    with closing(Launcher()) as launcher:
        kind = settings_for(course, course.exercise("keras_fit"), confined=False)
        with closing(Worker(kind, launcher)) as worker:
            yield worker


@pytest.fixture(scope="module")
def run(worker):
    def in_worker(function, *args):
        worker.allow(30)
        return Student(worker, ()).run(function, *args)

    return in_worker


def test_the_parent_has_one_thread(run):
    def parent():
        import os

        return os.getppid()

    assert psutil.Process(run(parent)).num_threads() == 1


def test_keras_by_its_other_name_leaves_the_worker_reusable(run, worker):
    def names():
        import tensorflow as tf
        from tensorflow import keras
        from tensorflow.keras.layers import Dense

        return Dense is tf.keras.layers.Dense is keras.layers.Dense

    assert run(names) and worker.reusable()


def test_keras_gets_matplotlib_only_when_it_draws(run):
    def draw():
        import io
        import sys

        import keras
        import numpy as np

        before, picture = "matplotlib" in sys.modules, io.BytesIO()
        keras.visualization.plot_image_gallery(np.zeros((2, 4, 4, 3)), path=picture)
        return before, picture.getvalue()[:4]

    assert run(draw) == (False, b"\x89PNG")


def test_an_operation_is_not_wrapped_and_still_fails(run):
    """It fails too once TensorFlow is upgraded past the release that the warming was written for."""

    def error():
        import tensorflow as tf

        try:
            tf.matmul(tf.ones((2, 3)), tf.ones((2, 3)))
        except tf.errors.InvalidArgumentError as raised:
            return raised.message

    assert run(error).startswith("Matrix size-incompatible")


@settings(max_examples=20)
@given(
    rows=st.integers(1, 9),
    batch_size=st.none() | st.integers(1, 10),
    shuffle=st.booleans(),
    dtype=st.sampled_from(["float64", "float32", "int64", "uint8", "bool"]),
    nested=st.booleans(),
)
def test_arrays_are_batched_as_keras_batches_tensors(run, rows, batch_size, shuffle, dtype, nested):
    def two_epochs(xs, ys):
        import keras
        import tensorflow as tf
        from keras.src.trainers.data_adapters import get_data_adapter

        found = []
        for convert in (np.asarray, tf.constant):
            x = [convert(xs), {"again": convert(xs)}] if nested else convert(xs)
            adapter = get_data_adapter(x, convert(ys), batch_size=batch_size, shuffle=shuffle)
            dataset, batches = adapter.get_tf_dataset(), []
            for _ in range(2):
                batches += [keras.tree.map_structure(lambda each: each.numpy().tolist(), b) for b in dataset]
                adapter.on_epoch_end()
            found.append([dataset.options().autotune.enabled, repr(dataset.element_spec), repr(batches)])
        return found

    xs = np.random.default_rng(rows).uniform(0, 9, (rows, 2)).astype(dtype)
    (ours_tunes, *ours), (theirs_tunes, *theirs) = run(two_epochs, xs, np.arange(rows))
    assert (ours_tunes, theirs_tunes) == (False, None), "Arrays should take the short way, and tensors not."
    assert ours == theirs
