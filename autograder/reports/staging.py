"""Write files aside, and move them into the results folder only when all are complete."""

import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from autograder.errors import CourseError
from autograder.gradebook.database import explained, make_folder

Stage = Callable[[str], Path]


@contextmanager
def staging(out: Path, purpose: str = "export") -> Iterator[Stage]:
    """Give, for a file of `out`, where to write it. One that is not written after all is left as it was."""
    folder, names = out / f".{purpose}-staging", []

    def stage(name: str) -> Path:
        names.append(name)
        (out / name).parent.mkdir(exist_ok=True)
        return folder / str(len(names))

    make_folder(out)
    with explained(out), FileLock(out / f".{purpose}-staging.lock"):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield stage
            for number, name in enumerate(names, 1):
                try:
                    if (folder / str(number)).exists():
                        os.replace(folder / str(number), out / name)
                except PermissionError:
                    raise CourseError(f"Cannot replace {out / name}. Close it, and run this again.") from None
        finally:
            shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def going_to_disk(staged: Path) -> Iterator[None]:
    """Flush a large file meanwhile. Renaming it and closing the store would each wait for that."""

    def flush() -> None:
        if staged.exists():
            with staged.open("r+b") as file:
                os.fsync(file)

    with ThreadPoolExecutor(1) as thread:
        flushed = thread.submit(flush)
        yield
        flushed.result()
