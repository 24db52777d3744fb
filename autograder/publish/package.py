"""The files that students get: the public course, and the student's side of the engine."""

import ast
import posixpath
import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path

import msgspec
import yaml
from msgspec.structs import replace

from autograder.authoring.variants import expected_stub
from autograder.checking import recording
from autograder.core.course import Course, Unit
from autograder.core.data_files import data_files
from autograder.core.language import TRANSLATIONS, language_of, languages, lesson
from autograder.core.libraries import TENSORFLOW, TENSORFLOW_NUMPY, TENSORFLOW_PYTHON
from autograder.core.paths import ENGINE
from autograder.core.templates import render
from autograder.core.yaml_files import read_yaml
from autograder.errors import CourseError
from autograder.publish.arranged import arranged
from autograder.publish.markdown import Link, relink

Files = dict[str, bytes]  # by path, with forward slashes
# What starts in a student's package. cli/__init__.py and the judge name some of these only in strings.
ENTRIES = ("__main__.py", "cli/student.py", "sandbox/warm_parent.py")
# The launcher imports this only to confine other people's code, which no student does.
_FOR_INSTRUCTORS = ("autograder/sandbox/confine.py",)
# By the name that each is imported with. The bounds are low enough to leave Colab's own libraries as they are.
LIBRARIES = {
    "cloudpickle": "cloudpickle>=3.1",
    "matplotlib": "matplotlib>=3.10",
    "msgspec": "msgspec>=0.19",
    "numpy": "numpy>=2.1",
    "pytest": "pytest>=9,<10",
    "tzdata": "tzdata",
    "yaml": "pyyaml>=6",
}
LARGE_LIBRARIES = {"keras": "keras>=3.13", "tensorflow": "tensorflow>=2.21"}
TERMINAL_LIBRARIES = (
    "charset-normalizer>=3.4",
    "psutil>=5.9",
    "rich>=13.9",
    "watchfiles>=1.1",
    f"{TENSORFLOW_NUMPY}; python_version <= '{TENSORFLOW_PYTHON}'",
    f"uv>=0.14; python_version > '{TENSORFLOW_PYTHON}'",  # it fetches a Python that TensorFlow runs on
)
MAX_CARRIED = 300_000  # bytes of data files inside one notebook
_IMPORT = re.compile(r"(?:from|import) ((?:autograder|exercises)[\w.]*)(?: import (\([^)]*|.*))?")


def uses(units: Sequence[Unit]) -> list[str]:
    return list(dict.fromkeys(name for unit in units for each in unit.exercises for name in each.uses or ()))


def course_file(course: Course, units: Sequence[Unit]) -> bytes:
    """course.yml for these units alone, without the instructor's comments."""
    data = msgspec.to_builtins(replace(course, units=tuple(units), language=language_of(course)))
    del data["path"]
    present = {each.id for unit in units for each in unit.exercises}
    for exercise in (each for unit in data["units"] for each in unit["exercises"]):
        del exercise["unit"], exercise["folder"]
        if lacking := set(exercise["needs"]) - present:
            raise CourseError(f"{exercise['id']} needs {min(lacking)}, so release that one's unit with it.")
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None).encode()


def unit_files(course: Course, unit: Unit) -> Files:
    """The stubs are the recorded ones, since someone may have worked in this copy."""
    folder = course.public(unit)
    files = {
        path.relative_to(course.root).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not re.search(r"(^|/)(\.|__pycache__)|~$", path.relative_to(folder).as_posix())
    }
    for exercise in unit.exercises:
        recorded = recording.read(course, exercise)
        if recorded.stub != expected_stub(course, exercise, recorded):
            raise CourseError(f"The stub of {exercise.id} is older than its reference. Run `course build`.")
        files[f"exercises/{unit.folder}/{exercise.id}.py"] = recorded.stub.encode()
    return arranged(course, unit, files)


def too_large_to_carry(course: Course, unit: Unit) -> list[str]:
    """The unit's data files that go beside its notebook and not inside it, by their names in its folder."""
    names = [name.partition("/")[2] for name in data_files(course.root) if name.startswith(f"{unit.folder}/")]
    sizes = {name: (course.public(unit) / name).stat().st_size for name in names}
    smallest_first = sorted(sizes, key=sizes.__getitem__)
    totals = accumulate(sizes[name] for name in smallest_first)
    return [name for name, total in zip(smallest_first, totals, strict=True) if total > MAX_CARRIED]


def beside_notebooks(course: Course, units: Sequence[Unit]) -> Files:
    files: Files = {}
    for unit in units:
        for name in too_large_to_carry(course, unit):
            data = (course.public(unit) / name).read_bytes()
            if files.setdefault(name, data) != data:
                raise CourseError(
                    f"{course.public(unit) / name} would stand beside another unit's {name}. Rename it."
                )
    return files


def with_imports(course: Course, files: Files, entries: Sequence[str]) -> Files:
    """Add the engine's `entries`, and each module of the engine or given module that any of these imports."""
    stubs = {course.stub(exercise) for exercise in course.exercises.values()}
    files = files | {f"autograder/{name}": (ENGINE / name).read_bytes() for name in entries}
    waiting = [name for name in files if name.endswith(".py")]
    followed: set[tuple[str, str]] = set()
    while waiting:
        for module, members in _IMPORT.findall(files[waiting.pop()].decode()):
            if (module, members) in followed:
                continue
            followed.add((module, members))
            parts = module.split(".")
            root = ENGINE.parent if parts[0] == "autograder" else course.root
            names = [Path(*parts[:depth], "__init__.py") for depth in range(1, len(parts) + 1)]
            names += [
                Path(*parts, *last).with_suffix(".py") for last in ([], *zip(re.findall(r"\w+", members)))
            ]
            for name in (name.as_posix() for name in names):
                wanted = name not in files and name not in _FOR_INSTRUCTORS and root / name not in stubs
                if wanted and (root / name).is_file():
                    files[name] = (root / name).read_bytes()
                    waiting.append(name)
    return files | _catalogues(files)


@cache
def _strings_in(code: bytes) -> set[object]:
    return {node.value for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant)}


def _catalogues(files: Files) -> Files:
    """The translations of what the engine's modules among these files can say, and no others."""
    said = set().union(*(_strings_in(data) for name, data in files.items() if name.startswith("autograder/")))
    catalogues = {}
    for language in languages()[1:]:
        kept = {
            text: translation
            for path in sorted((TRANSLATIONS / language).glob("*.yml"))
            for text, translation in read_yaml(path, dict[str, str]).items()
            if text in said
        }
        catalogues[f"autograder/translations/{language}/messages.yml"] = yaml.safe_dump(
            kept, allow_unicode=True
        ).encode()
    return catalogues


def student_package(course: Course, units: Sequence[Unit]) -> Files:
    files = {name: data for unit in units for name, data in unit_files(course, unit).items()}
    files["exercises/conftest.py"] = (course.public_root / "conftest.py").read_bytes()
    files = with_imports(course, files, ENTRIES)
    folders = [unit.folder for unit in units]
    for name, data in list(files.items()):
        if (given := re.fullmatch(r"exercises/(\w+)/((?!show\b)\w+\.py)", name)) and given[1] not in folders:
            # An answer finds given modules only in the folders that course.yml lists.
            files.setdefault(f"exercises/{folders[0]}/{given[2]}", data)
        elif name.endswith(".md"):
            files[name] = _without_dangling_links(name, files)
    files["course.yml"] = course_file(course, units)
    context = {
        "libraries": [*LIBRARIES.values(), *TERMINAL_LIBRARIES],
        "extras": uses(units),
        "tensorflow": any(name in TENSORFLOW for name in uses(units)),
        "heavy": [unit.id for unit in units if uses([unit])],
        "lessons": [lesson(course, unit).name for unit in units],
    }
    templates = {"README.md": "README.md", "pyproject.toml": "pyproject.toml.j2", ".gitignore": "gitignore"}
    if any(unit.questions for unit in units):
        templates["answers.md"] = "answers.md"
    for name, template in templates.items():
        files[name] = render(f"release/{template}", course=course, units=units, **context).encode()
    return files


def _without_dangling_links(name: str, files: Files) -> bytes:
    def link(found: Link) -> str:
        return found.source if posixpath.normpath(f"{name}/../{found.path}") in files else found.label

    return relink(files[name].decode("utf-8-sig"), link).encode()
