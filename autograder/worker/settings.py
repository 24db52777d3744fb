"""What the judge and the warm parent agree on. Importing it costs nothing."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

FIRST_UID = 2_000_000_000  # far above any real account; a worker with a user of its own adds its process id
ENVIRONMENT = {
    # One thread each: the parent must have no other when it forks, and the cores are already shared out.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "TF_NUM_INTRAOP_THREADS": "1",
    "TF_NUM_INTEROP_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",  # or each thread takes 64 MB of the address space that a worker is allowed
    "TF_ENABLE_ONEDNN_OPTS": "0",  # oneDNN is slow to start, and the models are tiny
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "CUDA_VISIBLE_DEVICES": "-1",
    "KERAS_BACKEND": "tensorflow",
    "MPLBACKEND": "agg",
    "PYTHONHASHSEED": "0",  # equal work gets equal marks, even if it depends on the order of a set
    "PYTHONUTF8": "1",
}


class Settings(Struct, frozen=True):
    """Workers with equal settings share a warm parent."""

    uses: tuple[str, ...]
    forbidden_packages: tuple[str, ...]
    confined: bool
    private: tuple[str, ...]
    memory_bytes: int
    disk_bytes: int


def remove_folder(path: str) -> None:
    """Remove what a worker wrote, which may be unreadable or nested deeper than Python can recurse."""
    try:
        os.rmdir(path)
    except FileNotFoundError:
        pass
    except OSError:
        if sys.platform == "win32":
            shutil.rmtree(path, ignore_errors=True)
        else:
            for command in (["chmod", "-R", "u+rwX"], ["rm", "-rf"]):
                subprocess.run([*command, path], stderr=subprocess.DEVNULL, check=False)


def sweep(user: int) -> None:
    """Without Landlock a worker can write where everyone can, and leave word there for the next."""
    for shared in ("/tmp", "/var/tmp", "/dev/shm", "/run/lock"):
        for path in Path(shared).glob("*"):
            with suppress(FileNotFoundError):
                if path.lstat().st_uid == user:
                    remove_folder(str(path))
