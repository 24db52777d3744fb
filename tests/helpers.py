"""What many tests need: the real command, and answers made from the course's own variants."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from autograder.authoring.variants import read_variants, stub_text, variant_text
from autograder.core.course import load_course

ROOT = Path(__file__).parent.parent
COURSE = load_course(ROOT)


def chromium():
    """Skips the test where there is no browser. CI installs one."""
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    return found or pytest.skip("needs Chromium")


def course(*args, cwd=ROOT, env=None, python=sys.executable, user=None):
    command = [python, "-P", "-m", "autograder", *map(str, args)]
    environment = os.environ | (env or {})
    return subprocess.run(
        command, cwd=cwd, env=environment, user=user, capture_output=True, text=True, timeout=600
    )


def variant(id, edits):
    """The reference with a new body, or with replacements, as in variants/."""
    return variant_text(COURSE, COURSE.exercises[id], edits)


def reference(id):
    return variant(id, {})


def stub(id):
    return stub_text(COURSE, COURSE.exercises[id])


def mistake(id, name):
    variants = read_variants(COURSE, COURSE.exercises[id])
    return variant(id, (variants.respelled | variants.mistakes)[name][0])


def answers(unit, **changed):
    """A unit's files by name: the references, but for those given. None leaves one out."""
    texts = {exercise.id: reference(exercise.id) for exercise in COURSE.unit(unit).exercises} | changed
    return {f"{id}.py": text for id, text in texts.items() if text is not None}


def write_class(folder, students):
    for student, files in students.items():
        (folder / student).mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            path = folder / student / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def grade(folder, students, *args, **options):
    """Mark a class with the real command, and return each student's exercises from results.json."""
    done = course(
        "grade", write_class(folder / "class", students), "--out", folder / "marks", *args, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    results = json.loads((folder / "marks" / "results.json").read_bytes())
    return {id: student["exercises"] for id, student in results["students"].items()}


def notebook(*sources):
    cells = [
        {
            "cell_type": "code",
            "id": f"c{n}",
            "metadata": {},
            "source": text,
            "outputs": [],
            "execution_count": None,
        }
        for n, text in enumerate(sources)
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def copy_course(folder, secrets=True):
    """A copy that a test may edit. Without the secrets it is like a student's."""
    for name in ("exercises", "solutions")[: 1 + secrets]:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "course.yml", folder)
    return folder
