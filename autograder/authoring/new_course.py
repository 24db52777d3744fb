"""`course init`: a whole course to edit, with a seed of its own."""

import secrets
import shutil
from pathlib import Path

from autograder.course import Course
from autograder.errors import CourseError


def init(course: Course, folder: Path) -> None:
    course.seed()
    if folder.exists() and any(path.name != ".git" for path in folder.iterdir()):
        raise CourseError(f"{folder} is not empty. Name a new folder.")
    if any(folder.resolve().is_relative_to(course.root / name) for name in ("exercises", "solutions")):
        raise CourseError(f"{folder} is inside the course that it would copy. Name another folder.")
    for name in ("exercises", "solutions"):
        shutil.copytree(course.root / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copyfile(course.root / "course.yml", folder / "course.yml")
    (folder / "solutions" / "seed.txt").write_text(secrets.token_hex(16) + "\n")
    (folder / "solutions").chmod(0o700)
    (folder / ".gitignore").write_text(
        ".course/\n.venv/\n__pycache__/\n/demo/\n/marks/\n/plots/\n/release/\n"
    )
