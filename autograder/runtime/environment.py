"""The environment variables under which a student's code is run."""

ENVIRONMENT = {
    # One thread each: the parent must have no other when it forks, and the cores are already shared out.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "TF_NUM_INTRAOP_THREADS": "1",
    "TF_NUM_INTEROP_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",  # or each thread takes 64 MB of the address space that a worker is allowed
    "TF_ENABLE_ONEDNN_OPTS": "0",  # oneDNN is slow to start, and the models are tiny
    "TENSORFLOW_USE_CUSTOM_CONTRACTION_KERNEL": "false",  # or it still compiles a product of matrices first
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "CUDA_VISIBLE_DEVICES": "-1",
    "KERAS_BACKEND": "tensorflow",
    "MPLBACKEND": "agg",
    "MPL_IGNORE_SYSTEM_FONTS": "1",  # listing them takes seconds
    "PYTHONHASHSEED": "0",  # equal work gets equal marks, even if it depends on the order of a set
    "PYTHONUTF8": "1",
}
