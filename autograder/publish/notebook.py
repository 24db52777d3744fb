"""A unit's notebook: its lesson, with the stubs as answer cells, and all that it needs to work alone."""

import base64
import hashlib
import io
import json
import mimetypes
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import resvg_py
from nbformat import NotebookNode, v4

from autograder.answers.assemble import MAX_CODE
from autograder.core.course import Course, Exercise, Unit
from autograder.core.language import language_of, lesson, tr
from autograder.core.templates import render
from autograder.errors import CourseError
from autograder.publish import markdown, package
from autograder.student.set_up import NEEDS

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
SET_UP = "set-up"  # no exercise or question has a hyphen in its id
MARKER = "course_unit"  # in the metadata of each notebook that we wrote
_FIXED = {"editable": False, "deletable": False}
_MAY_FAIL = {"tags": ["raises-exception"]}  # Run All goes on past such a cell


def check_id(exercise: Exercise) -> str:
    return f"check-{exercise.id}"


def points_in(unit: Unit) -> dict[str, float]:
    """By the id of the cell that carries them."""
    points = {check_id(exercise): exercise.points for exercise in unit.exercises if exercise.points}
    return points | {question.id: question.points for question in unit.questions}


def notebook(course: Course, unit: Unit) -> NotebookNode:
    files = package.unit_files(course, unit)
    hidden = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for JupyterLab, and for Colab
    cells = [
        v4.new_markdown_cell(render("release/opening.md", unit=unit)),
        v4.new_code_cell(_set_up(course, unit, files), id=SET_UP, metadata=hidden | _FIXED),
        *_lesson(course, unit, files),
        v4.new_markdown_cell(f"## {tr('Where you stand')}"),
        _call("course.progress()", {}),
    ]
    for number, cell in enumerate(cells):
        if cell.id != SET_UP:  # the same course always gives the same file
            cell.id = cell.metadata.get("nbgrader", {}).get("grade_id", f"lesson-{number}")
    language = {"name": "python", "pygments_lexer": "ipython3"}
    metadata = {"kernelspec": KERNEL, "language_info": language, MARKER: unit.id}
    metadata["course_language"] = language_of(course)
    made: NotebookNode = v4.new_notebook(cells=cells, metadata=metadata)
    return made


def _role(id: str, solution: bool, points: float | None = None) -> dict[str, Any]:
    role = {"schema_version": 3, "grade_id": id, "solution": solution, "locked": not solution, "task": False}
    role |= {"grade": True, "points": points} if points else {"grade": False}
    return {"nbgrader": role, **_FIXED, "editable": solution}


def _call(code: str, metadata: dict[str, Any]) -> NotebookNode:
    """Before the set-up none of our code can speak, but the NameError shows this line with its comment."""
    advice = tr("NameError? Run the set-up cell at the top first.")
    cell: NotebookNode = v4.new_code_cell(f"{code}  # {advice}", metadata=metadata | _MAY_FAIL)
    return cell


def _embedded(path: Path) -> str:
    """A picture as a data URL. Colab shows no SVG, so that is drawn here, in fonts that come with matplotlib."""
    import matplotlib  # only here, since every nbgrader command imports this module

    kind, data = mimetypes.guess_type(path)[0], path.read_bytes()
    if path.suffix.lower() == ".svg":
        try:
            kind, data = (
                "image/png",
                resvg_py.svg_to_bytes(
                    svg_path=str(path),
                    background="white",
                    font_dirs=[str(Path(matplotlib.get_data_path(), "fonts", "ttf"))],
                    font_family="DejaVu Sans",
                    sans_serif_family="DejaVu Sans",
                    serif_family="DejaVu Serif",
                    monospace_family="DejaVu Sans Mono",
                ),
            )
        except ValueError as error:
            raise CourseError(f"{path} cannot be drawn: {error}") from None
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _lesson(course: Course, unit: Unit, files: package.Files) -> Iterator[NotebookNode]:
    waiting = {f"{exercise.id}.py": exercise for exercise in unit.exercises}
    given: dict[str, str] = {}

    def link(found: markdown.Link) -> str:
        """A notebook may be alone in its folder, so it can link to no file."""
        path = (course.public(unit) / found.path).resolve()
        if not (path.is_file() and path.is_relative_to(course.public_root)):
            return found.label
        if found.is_picture:
            return f"![{found.label}]({_embedded(path)})"
        if path.suffix != ".py" or path.stem in course.exercises:
            return found.label
        given[f"exercises.{path.parent.name}.{path.stem}"] = path.read_text(encoding="utf-8-sig").strip()
        return tr("{file} (printed at the end of this notebook)", file=found.label)

    def answer(name: str) -> Iterator[NotebookNode]:
        if exercise := waiting.pop(name, None):
            stub = files[f"exercises/{unit.folder}/{name}"].decode().strip()
            yield v4.new_code_cell(stub, metadata=_role(exercise.id, True) | _MAY_FAIL)
            role = _role(check_id(exercise), False, exercise.points)
            yield _call(f'course.check("{exercise.id}")', role)

    def prose(part: str) -> Iterator[NotebookNode]:
        if part.strip():
            yield v4.new_markdown_cell(markdown.relink(part.strip(), link))

    text = files[f"exercises/{unit.folder}/{lesson(course, unit).name}"].decode()
    for span in markdown.code_spans(text):
        if call := _show_call(span):
            text = text.replace(f"`{span}`", f"`{call}`")
    done = 0
    for block in markdown.blocks(text):
        if call := _show_call(block.code):
            yield from prose(text[done : block.place.start])
            yield v4.new_code_cell(call, metadata=_MAY_FAIL)
            done = block.place.stop
        elif block.kind == "blockquote" and waiting.keys() & block.paths:
            yield from prose(text[done : block.place.start])
            yield from prose(text[block.place])
            for name in block.paths:
                yield from answer(name)
            done = block.place.stop
    yield from prose(text[done:])
    for name in list(waiting):
        yield from answer(name)
    for question in unit.questions:
        yield v4.new_markdown_cell(f"## {question.id}\n\n{tr(question.text)}")
        yield v4.new_markdown_cell(
            tr("Write your answer here."), metadata=_role(question.id, True, question.points)
        )
    for module, text in given.items():
        yield v4.new_markdown_cell(render("release/given.md", module=module, text=text))


def _show_call(command: str) -> str | None:
    """What a notebook has in the place of this command, if it is `course show`."""
    match command.split():
        case ["course", "show", _]:
            return "course.show()"
        case ["course", "show", _, "--text", file]:
            return f'course.show(text="{file}")'
    return None


def _set_up(course: Course, unit: Unit, files: package.Files) -> str:
    so_far = course.units[: course.units.index(unit) + 1]
    files = {name: data for name, data in files.items() if not re.search(r"/lesson\.[^/]*$|\.svg$", name)}
    beside = package.too_large_to_carry(course, unit)
    for name in beside:
        files.pop(f"exercises/{unit.folder}/{name}", None)
    files = package.with_imports(course, files, ["student/set_up.py"])
    files["course.yml"] = package.course_file(course, so_far)
    for exercise in (each for earlier in so_far for each in earlier.exercises):
        files[f"exercises/{exercise.folder}/{exercise.id}.py"] = render(
            "release/live.py.j2", exercise=exercise
        ).encode()
    needs = {
        "always": package.LIBRARIES,
        "large": {name: package.LARGE_LIBRARIES.get(name, name) for name in package.uses([unit])},
        "beside": beside,
        "hash": hashlib.sha256(b"".join(data for _, data in sorted(files.items()))).hexdigest(),
    }
    files[NEEDS] = json.dumps(needs).encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    payload = base64.b64encode(packed.getvalue()).decode()
    if len(payload) > MAX_CODE * 0.8:
        raise CourseError(f"The files in {course.public(unit)} are too large for a notebook to carry.")
    return render("release/set_up.py.j2", payload=payload).strip()
