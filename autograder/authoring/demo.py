"""What `course demo` marks: a made-up class, and a copy of the course with a written question turned on."""

import random
import shutil
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

import yaml

from autograder.authoring.made_up import AnswerTexts, VariantTexts, write_hand_in
from autograder.authoring.variants import reference_text, stub_text, with_bodies
from autograder.core.course import Course, Exercise, Unit, load_course
from autograder.core.paths import COURSE_FILE, EXERCISES, SOLUTIONS
from autograder.core.yaml_files import YamlRecord, read_yaml
from autograder.errors import CourseError

ANSWERS_FILE = "made_up_answers.yml"  # in a unit's folder of solutions/
HEADER = "# `course demo` wrote this copy of the course, and will replace it.\n"
_REMARKS = (
    "took me ages to see why the shapes did not line up here",
    "not sure this is how we were meant to do it, but it passes",
    "TODO ask in the lab whether there is a shorter way",
    "do not touch, it finally works on the example",
)


class _MadeUpAnswers(YamlRecord, frozen=True):
    questions: dict[str, list[str]] = {}
    ticks: dict[str, list[list[int]]] = {}  # the rubric items that each of a question's first answers has


def _files(course: Course, units: Sequence[Unit]) -> list[_MadeUpAnswers]:
    paths = [course.secret(unit) / ANSWERS_FILE for unit in units]
    return [read_yaml(path, _MadeUpAnswers) for path in paths if path.is_file()]


def _written_answers(course: Course, units: Sequence[Unit]) -> dict[str, list[str]]:
    files = _files(course, units)
    return {question: texts for file in files for question, texts in file.questions.items() if texts}


def ticks_given(
    course: Course, units: Sequence[Unit], students: Sequence[str]
) -> Iterator[tuple[str, str, list[str]]]:
    """A student, a question and its rubric items, for each answer that the demo marks by itself."""
    writers = [student for student in students if student != "blank"]
    for file in _files(course, units):
        for question, marks in file.ticks.items():
            for student, items in zip(writers, marks, strict=False):
                yield student, question, [str(item) for item in items]


def copy_course(course: Course, units: Sequence[Unit], folder: Path) -> Course:
    """Turn on, in the copy, the questions that have made-up answers."""
    parts, target = (EXERCISES, SOLUTIONS), folder / COURSE_FILE
    is_ours = target.is_file() and target.read_bytes().startswith(HEADER.encode())
    is_taken = not is_ours and any((folder / name).exists() for name in (COURSE_FILE, *parts))
    inside = [folder.resolve().is_relative_to(course.root / name) for name in parts]
    if is_taken or any(inside) or folder.resolve() == course.root:
        raise CourseError(f"{folder} holds a course or is part of one. Give --out another folder.")

    settings = yaml.safe_load((course.root / COURSE_FILE).read_bytes())
    answered = _written_answers(course, units)
    for unit in settings["units"]:
        for question in unit.get("questions", ()):
            question["enabled"] = question["id"] in answered
    folder.mkdir(parents=True, exist_ok=True)
    target.write_bytes((HEADER + yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)).encode())
    for name in parts:
        shutil.rmtree(folder / name, ignore_errors=True)
        shutil.copytree(course.root / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / SOLUTIONS).chmod(0o700)
    return load_course(folder)


def write_class(course: Course, units: Sequence[Unit], folder: Path) -> list[str]:
    students = dict(_hand_ins(course, [exercise for unit in units for exercise in unit.exercises]))
    answers = {question: cycle(texts) for question, texts in _written_answers(course, units).items()}
    for student, hand_in in students.items():
        write_hand_in(folder / student, hand_in)
        if answers and student != "blank":
            text = "".join(f"## {question}\n\n{next(texts)}\n" for question, texts in answers.items())
            (folder / student / "answers.md").write_text(text, encoding="utf-8")
    return list(students)


def _hand_ins(course: Course, exercises: Sequence[Exercise]) -> Iterator[tuple[str, AnswerTexts]]:
    rng, variant_texts = random.Random(0), VariantTexts(course, exercises)
    yield "all-correct", variant_texts.correct(rng)
    yield "blank", {exercise.id: stub_text(course, exercise) for exercise in exercises}
    mistakes = [(id, *next(iter(wrong.items()))) for id, wrong in variant_texts.wrong.items() if wrong][1::2][
        :4
    ]
    for id, name, text in mistakes:
        yield name, variant_texts.correct(rng) | {id: text}
    first = exercises[0]
    loop = with_bodies(reference_text(course, first), dict.fromkeys(first.functions, "while True:\n    pass"))
    yield "endless-loop", variant_texts.correct(rng) | {first.id: loop}

    shared = {id: texts[-1] for id, texts in variant_texts.right.items()}
    shared |= {id: text for id, _, text in mistakes[1:2]}
    shared |= {
        id: f"{text}    # {remark}\n" for (id, text), remark in zip(shared.items(), _REMARKS, strict=False)
    }
    yield "lender", shared
    yield "borrower", shared | {first.id: variant_texts.right[first.id][0]}
