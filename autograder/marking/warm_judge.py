"""Imported once by the process that every judge on this machine is forked from. It never holds a course."""

import gc
import importlib
import os

from autograder.runtime.environment import ENVIRONMENT

os.environ.update(ENVIRONMENT)  # before NumPy, which would start threads that a fork loses
gc.disable()
for name in (
    "numpy.random",
    "autograder.checking.assess",
    "autograder.marking.pool",
    "autograder.sandbox.probe",
):
    importlib.import_module(name)
gc.freeze()
gc.enable()
