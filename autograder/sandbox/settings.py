"""What the judge and the warm parent agree on. Importing it costs nothing."""

import sys
import sysconfig
from pathlib import Path

from msgspec import Struct

from autograder.core.paths import ENGINE

FIRST_UID = 2_000_000_000  # far above any real account; a worker with a user of its own adds its process id
_SYSTEM = """/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /usr/share/zoneinfo /etc/ld.so.cache /etc/localtime
    /etc/alternatives /dev/urandom /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu"""
_SHELL, PLOTS = "autograder.runtime.shell", "matplotlib.pyplot"
# What a hand-in may need besides its exercise's libraries. Each has a parent of its own, so that what is
# loaded in a worker never depends on a classmate's work.
EXTRAS: tuple[tuple[str, ...], ...] = ((), (_SHELL,), (PLOTS,), (_SHELL, PLOTS))


def extras_number(ipython: bool, plots: bool) -> int:
    return (1 if ipython else 0) + (2 if plots else 0)


class WorkerSettings(Struct, frozen=True):
    """Workers with equal settings share a warm parent. A worker can find these in its memory."""

    uses: tuple[str, ...]
    forbidden_packages: tuple[str, ...]
    confined: bool
    closed: tuple[str, ...]  # only those private paths that lie inside the readable roots
    memory_bytes: int
    disk_bytes: int
    data_root: str = ""  # the course, or for a confined worker a copy of its data files; empty if it has none
    data_folder: str = ""  # the unit's, if it has any


def package_folders() -> list[Path]:
    return [Path(path) for path in sys.path if path.endswith(("site-packages", "dist-packages"))]


def readable_roots() -> list[Path]:
    """Python, its libraries and the system's: all that a confined worker may read."""
    roots = [*map(Path, _SYSTEM.split()), *package_folders(), ENGINE / "runtime"]
    roots += [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix, "lib"), Path(sys.prefix, "lib")]
    return [root for root in roots if root.exists()]
