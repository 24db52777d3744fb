"""Start and stop the warm parents. This imports little, so that they warm up while the judge loads pytest."""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from autograder.core.course import Course, Exercise
from autograder.core.data_files import data_files, has_data
from autograder.core.paths import BUNDLED, ENGINE
from autograder.errors import CourseError
from autograder.runtime.environment import ENVIRONMENT
from autograder.sandbox.data import copy_data
from autograder.sandbox.scratch import remove_folder
from autograder.sandbox.settings import EXTRAS, WorkerSettings, package_folders, readable_roots

NICENESS = 5  # of a class's judges and workers: two of them together weigh less than one other process
HOW_TO_CONFINE = (
    "Mark on Linux, in WSL 2 or with the Dockerfile, or add --unconfined for code that you trust."
)


def forking() -> bool:
    """COURSE_WORKERS=spawn takes the path of macOS and Windows on Linux too."""
    return sys.platform == "linux" and os.environ.get("COURSE_WORKERS") != "spawn"


def can_confine() -> bool:
    """For the course's own code, which is confined where that just works and is safe to run elsewhere."""
    try:
        from autograder.sandbox.confine import landlock_version
    except (ImportError, RuntimeError, OSError):
        return False
    return forking() and landlock_version() > 0


def private_paths(course: Course, others: Iterable[Path] = ()) -> list[Path]:
    return [path.resolve() for path in (course.secret_root, BUNDLED, *others)]


def settings_for(
    course: Course, exercise: Exercise, confined: bool, private: Iterable[Path] = ()
) -> WorkerSettings:
    roots = _resolved_roots()
    return WorkerSettings(
        exercise.uses or (),
        tuple(name for name in exercise.forbids or () if "." not in name),
        confined,
        tuple(str(path) for path in private_paths(course, private) if not roots.isdisjoint(path.parents)),
        int(course.limits.memory_mb * 2**20),
        int(course.limits.disk_mb * 2**20),
        course.path if data_files(course.root) else "",
        exercise.folder if has_data(course.root, exercise.folder) else "",
    )


@cache
def _resolved_roots() -> set[Path]:
    return {root.resolve() for root in readable_roots()}


class Launcher:
    """One parent for each kind of worker. `known` holds the addresses of those that another process started."""

    def __init__(self, known: Mapping[WorkerSettings, str] = {}) -> None:
        self.addresses = dict(known)
        self._started: list[tuple[subprocess.Popen[bytes], str]] = []

    def warm(self, settings: Iterable[WorkerSettings]) -> None:
        for each in settings:
            if forking():
                self.address(each)
            elif each.confined:
                raise CourseError(f"This system cannot confine submitted code. {HOW_TO_CONFINE}")

    def give_way(self) -> None:
        """Let other commands go before the workers. Linux may share the cores by session first."""
        for process, _ in self._started:
            with suppress(OSError):
                os.setpriority(os.PRIO_PGRP, process.pid, NICENESS)
                Path(f"/proc/{process.pid}/autogroup").write_text(str(NICENESS))

    def address(self, settings: WorkerSettings) -> str:
        if settings not in self.addresses:
            self.addresses[settings] = self._start(settings)
        return self.addresses[settings]

    def _start(self, settings: WorkerSettings) -> str:
        folder = tempfile.mkdtemp(prefix="course-")
        os.chmod(folder, 0o711)  # a worker with a user of its own must reach its scratch folder
        if settings.confined and settings.data_root:
            copy_data(Path(settings.data_root), Path(folder, "data"))
            settings = replace(settings, data_root=os.path.join(folder, "data"))
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not settings.confined or name in ("LD_LIBRARY_PATH", "COURSE_CONFINEMENT")
        }
        paths = os.pathsep.join(map(str, [*package_folders(), ENGINE.parent]))
        own = {"PYTHONPATH": paths, "IPYTHONDIR": os.path.join(folder, "ipython")}
        address = f"\0course-{secrets.token_hex(12)}"
        with ExitStack() as stack:
            descriptors = []
            for number in range(len(EXTRAS)):
                listener = stack.enter_context(socket.socket(socket.AF_UNIX))
                listener.bind(f"{address}-{number}")
                listener.listen(512)  # connections wait here until the parent is warm
                descriptors.append(listener.fileno())
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "autograder.sandbox.warm_parent", *map(str, descriptors)],
                stdin=subprocess.PIPE,
                bufsize=0,
                cwd=folder,
                env={"HOME": folder, "PATH": os.defpath} | inherited | ENVIRONMENT | own,
                pass_fds=descriptors,
                start_new_session=True,  # Ctrl-C is for the judge, which then tidies up
            )
        self._started.append((process, folder))
        assert process.stdin
        process.stdin.write(msgspec.json.encode(settings) + b"\n")
        return address

    def close(self) -> None:
        for process, _ in self._started:
            os.killpg(process.pid, 9)
        while self._started:
            process, folder = self._started.pop()
            process.communicate()
            remove_folder(folder)
