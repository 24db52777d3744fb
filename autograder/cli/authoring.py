"""Commands for whoever writes or tries out a course."""

from pathlib import Path
from typing import TYPE_CHECKING

from autograder.cli.parsing import Commands, argument, on_or_off, option, whole_number
from autograder.errors import CourseError

if TYPE_CHECKING:
    from autograder.core.course import Course

commands = Commands("Authors")
NAMES = argument("names", "Units or exercises. All of them if left out.", nargs="*")


@commands.add(NAMES)
def build(names: list[str]) -> None:
    """Derive the stubs and the recorded outputs from solutions/. An edited stub is left alone."""
    from autograder.authoring.build import build
    from autograder.core.course import find_course

    course = find_course()
    for line in build(course, course.select_all(names)):
        print(line)
    print("The stubs and recordings are built.")


@commands.add(
    NAMES,
    option("--seeds", "N", "Seeds to try besides the class's own.", type=whole_number(0), default=2),
    on_or_off("--mutants", "Also try automatic mutants of each reference."),
)
def verify(names: list[str], seeds: int, mutants: bool) -> int:
    """Prove the graders: right answers pass, and wrong ones fail and get their names."""
    from autograder.authoring.verify import verify
    from autograder.cli.terminal import track
    from autograder.core.course import find_course

    course = find_course()
    exercises = course.select_all(names)
    report = verify(course, exercises, seeds, mutants, track)
    print(*report.problems, sep="\n", end="\n" * bool(report.problems))
    counts = report.counts
    print(
        f"{len(exercises)} exercises, {seeds + 1} seeds: {counts['right']} right answers, {counts['mistake']} named "
        f"mistakes, {counts['unlisted']} unlisted ones, {counts['mutant']} mutants and {counts['equivalent']} "
        f"equivalent ones. {len(report.problems)} problems."
    )
    return 1 if report.problems else 0


@commands.add(
    argument("unit", "A unit's id. A new one is added at the end."),
    argument("id", "The exercise's id, which names its file."),
)
def new(unit: str, id: str) -> None:
    """Start an exercise that passes `course verify`, for you to rewrite."""
    from autograder.authoring.new_exercise import new_exercise

    course = _own_course()
    files = new_exercise(course, unit, id)
    print(f"{id} is started. Rewrite these, then run `course build {id}` and `course verify {id}`:")
    for path in files:
        print(f"  {path.relative_to(course.root).as_posix()}")


@commands.add(
    argument(
        "notebooks", "Source notebooks, or an assignment's folder.", type=Path, nargs="+", metavar="NOTEBOOK"
    ),
    option("--unit", "ID", "The new unit's id, if not the file's name.", default=""),
)
def import_(notebooks: list[Path], unit: str) -> None:
    """Turn nbgrader source notebooks into a unit, and list what could not be carried over."""
    from autograder.authoring.importing.unit import import_unit
    from autograder.core.text import printable

    for line in import_unit(_own_course(), notebooks, unit):
        print(printable(line))


@commands.add(argument("folder", "A new folder.", type=Path, metavar="DIR"))
def init(folder: Path) -> None:
    """Copy the course that you are in, or else the installed one, with a new seed."""
    from autograder.authoring.copies import init
    from autograder.core.course import find_course

    for line in init(find_course(), folder):
        print(line)


@commands.add(
    argument("source", "The original, if not the installed course.", type=Path, nargs="?", metavar="DIR"),
    option("--ancestor", "DIR", "The original as it was copied, if that is not on record.", type=Path),
)
def merge(source: Path | None, ancestor: Path | None) -> int:
    """Take the original's later changes into your copy, with git's merge. Your seed stays."""
    from autograder.authoring.copies import merge

    changed, conflicts = merge(_own_course(), source, ancestor)
    if conflicts:
        print("You and the original changed the same lines of:", *conflicts, sep="\n  ")
        print("Mend them, run `course build`, and commit. Or go back with `git merge --abort`.")
        return 1
    if changed:
        print(
            f"Merged and committed. Files changed: {len(changed)}. Now run `course build` and `course verify`."
        )
    else:
        print("There is nothing new to take.")
    return 0


def _own_course() -> Course:
    """Outside any course the installed one would be found, which is nobody's to change."""
    from autograder.core.course import find_course

    course = find_course()
    if not Path.cwd().resolve().is_relative_to(course.root):
        raise CourseError("This is not inside a course. Start one with `course init DIR`, and go there.")
    return course
