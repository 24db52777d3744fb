"""`course verify`: prove that the graders pass what is right, fail what is wrong, and name it."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from autograder.authoring import nonsense
from autograder.authoring.build import previous, record
from autograder.authoring.lessons import lesson_problem, lessons_to_run
from autograder.authoring.mutants import mutants
from autograder.authoring.oversights import oversights
from autograder.authoring.proofread import in_one_line, one_line, proofread, require_uses, why_it_fails
from autograder.authoring.translations import untranslated
from autograder.authoring.variants import (
    expected_stub,
    read_variants,
    reference_text,
    stub_text,
    variant_text,
    with_bodies,
    work_with,
)
from autograder.checking import assess, recording
from autograder.checking.judge import Judge
from autograder.checking.work_checker import WorkChecker
from autograder.core.course import Course, Exercise
from autograder.core.hints import general_mistakes, help_for
from autograder.core.records import Work
from autograder.marking.pool import Setup, judge_for, run_all
from autograder.sandbox.launcher import can_confine

Kind = Literal[
    "recording", "lesson", "right", "hollow", "nonsense", "mistake", "unlisted", "mutant", "equivalent"
]
# Answers with no work in them, which must earn nothing.
HOLLOW = ("return None", "raise ValueError('no')", "return 0.0", "return []")
THE_REFERENCE = "the reference"
MAX_FOR_NONSENSE = 0.25  # of the points, for zeros, the input handed back and typed-in values


class Trial(Struct, frozen=True):
    kind: Kind
    exercise: Exercise
    name: str
    text: str = ""
    seeds: int = 0  # besides the class's own
    mistake: str = ""
    dependants: tuple[Exercise, ...] = ()  # which must not lose a mark for it


class Report(Struct):
    problems: list[str]
    counts: Counter[str]


def verify(
    course: Course,
    exercises: Sequence[Exercise],
    seeds: int,
    mutate: bool,
    track: Callable[..., Iterable[tuple[Trial, str]]],
) -> Report:
    course.seed()
    proofread(course, exercises)
    require_uses(course, exercises)
    problems = [
        f"{exercise.id}: {problem}" for exercise in exercises for problem in _paperwork(course, exercise)
    ]
    problems += untranslated(course, exercises)
    problems += oversights(course, exercises)
    trials = [trial for exercise in exercises for trial in _trials(course, exercise, seeds, mutate)]
    for unit in course.units:
        if unit.exercises and set(unit.exercises) <= set(exercises):
            trials += [
                Trial("lesson", unit.exercises[-1], path.name) for path in lessons_to_run(course, unit)
            ]
    setup = Setup(course, tuple(exercises), can_confine())
    with (
        in_one_line(course),
        closing(run_all(setup, _attempt, ((trial, trial) for trial in trials))) as verdicts,
    ):
        failed = [(trial, problem) for trial, problem in track(verdicts, total=len(trials)) if problem]
    # A grader that fails the reference says nothing true about any other answer.
    broken = {trial.exercise for trial, _ in failed if trial.name == THE_REFERENCE}
    for trial, problem in failed:
        if trial.kind == "lesson":
            problems.append(f"{trial.exercise.unit}: {trial.name} {problem}")
        elif trial.exercise not in broken or trial.name == THE_REFERENCE or trial.kind == "recording":
            problems.append(f"{trial.exercise.id}: {trial.name} {problem}")
    return Report(sorted(problems), Counter(trial.kind for trial in trials))


def _paperwork(course: Course, exercise: Exercise) -> Iterator[str]:
    stub, help, variants = course.stub(exercise), help_for(course, exercise), read_variants(course, exercise)
    expected = expected_stub(course, exercise, previous(course, exercise))
    if not stub.is_file() or stub.read_text(encoding="utf-8", errors="replace") != expected:
        yield "the stub is stale or has been edited. Run `course build`."
    if not help.hints:
        yield "has no hints in hints.yml."
    used = variants.mistakes.keys() | variants.respelled.keys()
    for mistake in sorted(used - help.mistakes.keys() - general_mistakes().keys()):
        yield f"the mistake {mistake} has no sentence in hints.yml."
    for mistake in sorted(help.mistakes.keys() - used):
        yield f"the mistake {mistake} has no implementation in variants/."
    for mutant in sorted(variants.equivalent.keys() - mutants(reference_text(course, exercise)).keys()):
        yield f"there is no such mutant to call equivalent: {mutant}"


def _trials(course: Course, exercise: Exercise, seeds: int, mutate: bool) -> Iterator[Trial]:
    variants, reference = read_variants(course, exercise), reference_text(course, exercise)
    yield Trial("recording", exercise, "the recording")
    yield Trial("right", exercise, THE_REFERENCE, reference, seeds)
    for number, variant in enumerate(variants.correct, 1):
        yield Trial(
            "right",
            exercise,
            f"correct answer {number}",
            variant_text(course, exercise, variant, reference),
            seeds,
        )
    yield Trial("hollow", exercise, "the stub", stub_text(course, exercise))
    for body in HOLLOW:
        yield Trial(
            "hollow", exercise, f"`{body}`", with_bodies(reference, dict.fromkeys(exercise.functions, body))
        )
    for name, wrapper in (("zeros of the right shapes", "zeros"), ("the input handed back", "handed_back")):
        wrapped = "".join(f"{function} = {wrapper}({function})\n" for function in exercise.functions)
        yield Trial("nonsense", exercise, name, f"{reference}\n{inspect.getsource(nonsense)}\n{wrapped}")
    dependants = tuple(each for each in course.exercises.values() if exercise.id in each.needs)
    for title, listed in (("mistake", variants.mistakes), ("respelled", variants.respelled)):
        for mistake, ways in listed.items():
            for number, way in enumerate(ways, 1):
                first = number == 1 and (title == "mistake" or mistake not in variants.mistakes)
                text = variant_text(course, exercise, way, reference)
                yield Trial(
                    "mistake",
                    exercise,
                    f"{title} {mistake} {number}",
                    text,
                    seeds * first,
                    mistake,
                    dependants * first,
                )
    for number, variant in enumerate(variants.unlisted, 1):
        yield Trial(
            "unlisted",
            exercise,
            f"unlisted mistake {number}",
            variant_text(course, exercise, variant, reference),
        )
    for name, text in mutants(reference).items() if mutate else ():
        yield Trial(
            "equivalent" if name in variants.equivalent else "mutant", exercise, f"mutant `{name}`", text
        )


def _attempt(setup: Setup, trial: Trial) -> str:
    """What is wrong, or nothing."""
    judge, exercise = judge_for(setup), trial.exercise
    if trial.kind == "recording":
        old = previous(setup.course, exercise)
        new = replace(
            recording.loads(record(setup, exercise)), stub=expected_stub(setup.course, exercise, old)
        )
        return "" if old and recording.same(old, new) else "is stale. Run `course build`."
    if trial.kind == "lesson":
        return lesson_problem(
            judge, setup.course.unit(exercise.unit), setup.course.public(exercise) / trial.name
        )
    work = work_with(setup.course, {exercise.id: trial.text})
    if trial.kind == "mutant":
        return (
            ""
            if _failed(judge, work, exercise, 0)
            else "gets full marks. Add a check, or list it under `equivalent`."
        )
    if trial.kind in ("right", "equivalent"):
        failures = (_failed(judge, work, exercise, seed) for seed in range(trial.seeds + 1))
        if failure := next(filter(None, failures), ""):
            return f"fails {failure}"
        public = assess.check(judge, work, [exercise])[exercise.id] if trial.kind == "right" else None
        return f"fails the public checks:\n{public.message}" if public and public.status != "passed" else ""
    marks = assess.mark(judge, work, [exercise, *trial.dependants])
    result = marks[exercise.id]
    if faults := [each.notes[0] for each in marks.values() if each.status == "fault"]:
        return f"breaks a grader: {one_line(setup.course, faults[0])}"
    if trial.kind == "hollow":
        return f"earns {result.share:.0%} for no work." if result.share else ""
    if (trial.kind == "nonsense" or trial.mistake == "typed-in") and result.share > MAX_FOR_NONSENSE:
        checks = "".join(f"\n    {check.label} {check.detail or 'Passed.'}" for check in result.checks)
        return f"earns {result.share:.0%}, and may earn at most {MAX_FOR_NONSENSE:.0%}.{checks}"
    if trial.kind == "nonsense":
        return ""
    if result.status == "passed" or not all(
        _failed(judge, work, exercise, seed + 1) for seed in range(trial.seeds)
    ):
        return "gets full marks" + ("." if result.status == "passed" else " under another seed.")
    if (result.mistake or "") != trial.mistake:
        return f"is named {result.mistake}:\n{result.message}"
    return "".join(
        f"also costs marks in {each.id}. " for each in trial.dependants if marks[each.id].status != "passed"
    )


def _failed(judge: Judge, work: Work, exercise: Exercise, seed: int) -> str:
    """The first hidden check to fail. Seed 0 is the class's own."""
    grader = judge.course.grader(exercise).relative_to(judge.course.root)
    with WorkChecker(judge, work) as checker:
        for outcome in checker.hidden(
            exercise, seed=f"{judge.seed}+{seed}" if seed else "", until_failure=True
        ).outcomes:
            if outcome.failure:
                return f"{outcome.name} in {grader}, with seed {seed}. {why_it_fails(judge.course, outcome)}"
    return ""
