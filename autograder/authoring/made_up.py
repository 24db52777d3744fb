"""Made-up hand-ins, from the course's own variants: for `course demo` and the benchmarks."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from autograder.authoring.variants import read_variants, reference_text, stub_text, variant_text, with_bodies
from autograder.course import Course, Exercise

HandIn = dict[str, str]  # exercise id -> source


class Repertoire:
    """Every way in which the variants answer these exercises."""

    def __init__(self, course: Course, exercises: Sequence[Exercise]) -> None:
        self.right: dict[str, list[str]] = {}
        self.wrong: dict[str, dict[str, str]] = {}
        for exercise in exercises:
            variants = read_variants(course, exercise)
            self.right[exercise.id] = [variant_text(course, exercise, way) for way in ({}, *variants.correct)]
            self.wrong[exercise.id] = {
                name: variant_text(course, exercise, ways[0]) for name, ways in variants.mistakes.items()
            }

    def correct(self, rng: random.Random) -> HandIn:
        return {id: rng.choice(texts) for id, texts in self.right.items()}


def write_hand_in(folder: Path, hand_in: HandIn) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for id, text in hand_in.items():
        (folder / f"{id}.py").write_text(text, encoding="utf-8")


def write_demo_class(course: Course, exercises: Sequence[Exercise], folder: Path) -> list[str]:
    students = dict(_demo_class(course, exercises))
    for student, hand_in in students.items():
        write_hand_in(folder / student, hand_in)
    return list(students)


def _demo_class(course: Course, exercises: Sequence[Exercise]) -> Iterator[tuple[str, HandIn]]:
    rng, repertoire = random.Random(0), Repertoire(course, exercises)
    yield "all-correct", repertoire.correct(rng)
    yield "blank", {exercise.id: stub_text(course, exercise) for exercise in exercises}
    for id in [id for id, wrong in repertoire.wrong.items() if wrong][1::2][:4]:
        name, text = next(iter(repertoire.wrong[id].items()))
        yield name, repertoire.correct(rng) | {id: text}
    first = exercises[0]
    loop = with_bodies(reference_text(course, first), dict.fromkeys(first.functions, "while True:\n    pass"))
    yield "endless-loop", repertoire.correct(rng) | {first.id: loop}
