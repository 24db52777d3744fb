"""Texts derived from a reference answer: its stub, and the right and wrong answers in variants/."""

import ast
import re
import textwrap
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from autograder.answers.course_files import reference_work
from autograder.checking.recording import Recording
from autograder.core.course import Course, Exercise
from autograder.core.records import File, Work
from autograder.core.yaml_files import YamlRecord, read_yaml
from autograder.errors import CourseError

SOLUTION = re.compile(r"^( *)### BEGIN SOLUTION\n(.*?)^ *### END SOLUTION\n", re.S | re.M)
_NUMBER = re.compile(r'\A("""Exercise \d+\.)\d+')
# A new body for the first function, or replacements: {function or Class.method: new body} and {old text: new text}.
Variant = str | dict[str, str]


class Variants(YamlRecord, frozen=True):
    mistakes: dict[str, list[Variant]] = {}  # recorded, and so recognised
    respelled: dict[str, list[Variant]] = {}  # not recorded, but must get the same name
    unlisted: tuple[Variant, ...] = ()  # wrong, and must get no name
    correct: tuple[Variant, ...] = ()
    equivalent: dict[str, str] = {}  # mutant -> why it changes nothing


def read_variants(course: Course, exercise: Exercise) -> Variants:
    path = course.variants(exercise)
    return read_yaml(path, Variants) if path.is_file() else Variants()


def reference_text(course: Course, exercise: Exercise) -> str:
    """A number such as "Exercise 1.4" at the top follows the order in course.yml."""
    path = course.reference(exercise)
    text = read_source(path)
    blocks = len(SOLUTION.findall(text))
    if not blocks or len(re.findall(r"#+ *(?:BEGIN|END) +SOLUTION", text, re.I)) != 2 * blocks:
        raise CourseError(
            f"{path}: put each answer between a line ### BEGIN SOLUTION and a line ### END SOLUTION."
        )
    paths = [course.reference(each) for each in course.unit(exercise.unit).exercises]
    earlier = [each for each in paths[: paths.index(path)] if each.is_file()]
    numbered = [each for each in earlier if _NUMBER.match(each.read_text("utf-8-sig", "replace"))]
    return _NUMBER.sub(rf"\g<1>{len(numbered) + 1}", text)


def read_source(path: Path) -> str:
    """The text of one of the course's Python files, which Python can parse."""
    try:
        text = path.read_text(encoding="utf-8-sig").removesuffix("\n") + "\n"
        _compile(text, str(path))
    except FileNotFoundError:
        raise CourseError(f"{path} is missing.") from None
    except SyntaxError as error:
        raise CourseError(f"{path}, line {error.lineno or 1}: {error.msg}.") from None
    except ValueError:
        raise CourseError(f"{path} is not UTF-8 text.") from None
    return text


@lru_cache(256)
def _compile(text: str, name: str) -> None:
    """A reference is read again for each of its variants."""
    compile(text, name, "exec", dont_inherit=True)


@lru_cache(256)
def solution_blocks(text: str) -> list[tuple[str, range]]:
    """What each block belongs to, such as `softmax` or `Linear.forward`, and its lines."""
    tree, found = ast.parse(text), []
    for block in SOLUTION.finditer(text):
        lines = range(text.count("\n", 0, block.start()) + 1, text.count("\n", 0, block.end()) + 1)
        found.append((_owner(tree.body, lines), lines))
    return found


def _owner(body: list[ast.stmt], lines: range) -> str:
    for node in body:
        if node.lineno < lines.stop and (node.end_lineno or 0) >= lines.start:
            match node:
                case ast.ClassDef(name) if node.lineno not in lines:
                    method = _owner(node.body, lines)
                    is_inside = any(each.lineno < lines.start < (each.end_lineno or 0) for each in node.body)
                    return f"{name}.{method}" if is_inside else name
                case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                    return name
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                    return name
    return ""


def owners(text: str) -> list[str]:
    return [name for name, _ in solution_blocks(text)]


def with_bodies(text: str, bodies: Mapping[str, str]) -> str:
    """The reference with some solutions replaced, and the markers gone. A class stands for all its methods."""
    names = iter(owners(text))

    def fill(block: re.Match[str]) -> str:
        name = next(names)
        body = bodies.get(name, bodies.get(name.partition(".")[0]))
        return block[2] if body is None else textwrap.indent(body.rstrip() + "\n", block[1])

    return SOLUTION.sub(fill, text)


def stub_text(course: Course, exercise: Exercise) -> str:
    text = reference_text(course, exercise)
    todo = "# TODO: write {} here, in place of the next line.\nraise NotImplementedError"
    return with_bodies(
        text, {name: todo.format(name.rpartition(".")[2] or "your code") for name in owners(text)}
    )


def expected_stub(course: Course, exercise: Exercise, recorded: Recording | None) -> str:
    """The stub of a course that is up to date. With format 1 its number was the reference's, in any order."""
    stub = stub_text(course, exercise)
    if recorded and recorded.format == 1 and _NUMBER.sub("", recorded.stub) == _NUMBER.sub("", stub):
        return recorded.stub
    return stub


def variant_text(course: Course, exercise: Exercise, variant: Variant, reference: str = "") -> str:
    """A caller that has the reference's text spares reading it again."""
    reference = reference or reference_text(course, exercise)
    methods = [name for name in owners(reference) if "." in name]
    first = next(
        (name for name in methods if name.startswith(f"{exercise.functions[0]}.")), exercise.functions[0]
    )
    edits = {first: variant} if isinstance(variant, str) else variant
    bodies = {name: body for name, body in edits.items() if name in (*exercise.functions, *methods)}
    text = with_bodies(reference, bodies)
    for old, new in edits.items():
        if old not in bodies:
            # Docstrings quote formulas, and stay as they are.
            pieces = text.split('"""')
            if not any(old in code for code in pieces[::2]):
                raise CourseError(
                    f"{course.variants(exercise)}: the reference's code has no {old!r} to replace."
                )
            pieces[::2] = [code.replace(old, new) for code in pieces[::2]]
            text = '"""'.join(pieces)
    return text


def work_with(course: Course, texts: Mapping[str, str]) -> Work:
    """The references, but for these exercises."""
    return Work(
        reference_work(course).modules | {id: File(f"{id}.py", text.encode()) for id, text in texts.items()}
    )
