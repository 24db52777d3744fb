"""A student's commands."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.checking.layout import Block, lay_out, where_to_look
from autograder.cli.parsing import Commands, argument, flag, option
from autograder.core.course import Course, Exercise, Unit, find_course
from autograder.core.language import lesson, tr
from autograder.core.libraries import absent_libraries, missing_library
from autograder.core.records import Marks, Status, Verdict
from autograder.core.text import printable
from autograder.errors import CourseError, GraderFault

if TYPE_CHECKING:
    from autograder.student.workspace import Workspace

commands = Commands("Students")
SIGNS = {"passed": ("ok", "green"), "not-started": ("--", None), "missing": ("--", None)}


@contextmanager
def _workspace() -> Iterator["Workspace"]:
    from autograder.student.workspace import Workspace

    with closing(Workspace(find_course())) as workspace:
        yield workspace


def _say(text: str = "", colour: str | None = None, indent: int = 0, wrap: bool = False) -> None:
    import shutil
    import textwrap

    from autograder.cli.terminal import console

    if wrap:
        width = min(shutil.get_terminal_size().columns, 100) - indent
        text = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))
    console.out(textwrap.indent(printable(text), " " * indent), style=colour)


def _shown(path: Path) -> str:
    """The path from the working folder, or the whole of it if it is on another of Windows's drives."""
    try:
        return os.path.relpath(path)
    except ValueError:
        return str(path)


def _line(status: str, text: str, indent: int = 0) -> None:
    sign, colour = SIGNS.get(status, ("XX", "red"))
    _say(f"{sign} {text}", colour, indent)


def report(
    marks: Marks, points: bool = False, locate: Callable[[str, Verdict], Verdict] | None = None
) -> None:
    """`locate` searches for the faulty line, which takes a moment, so the verdicts are shown before it."""
    for id, result in marks.items():
        if result.status == "fault":
            raise GraderFault(result.notes[0])
        layout = lay_out(id, result, points, lines=not locate)
        _line(result.status, f"{id}  {layout.tally}".strip())
        if not layout.passed:
            for check in layout.checks:
                _line("passed" if check.passed else "failed", check.label, 3)
        if layout.checks and layout.blocks:
            _say()
        _say_blocks(layout.blocks, result)
    for id, result in marks.items():
        if locate and result.status != "passed":
            _say_blocks(where_to_look(locate(id, result)), result)


def _say_blocks(blocks: Sequence[Block], result: Verdict) -> None:
    for block in blocks:
        stands_out = block.kind == "lines" or (block.kind == "diagnosis" and result.mistake)
        gap = "" if block.kind == "advice" else "\n"
        _say(block.text + gap, "yellow" if stands_out else None, indent=3, wrap=block.prose)


def _unit_of(course: Course, name: str) -> Unit:
    """The unit that has this name, or the exercise of this name."""
    return course.unit(course.select(name)[0].unit)


def _is_unit(course: Course, name: str) -> bool:
    """An exercise may have its unit's name, and then counts first."""
    try:
        course.exercise(name)
    except CourseError:
        course.select(name)
        return True
    return False


def _standing(workspace: "Workspace", exercise: Exercise, status: Status) -> None:
    first = workspace.memory.blocked_by.get(exercise.id) if status == "failed" else None
    remark = tr("Fix {name} first.", name=first) if first else ""
    _line(status, f"{exercise.id}  {remark}".strip(), 3)


def _remind_of_questions(units: Sequence[Unit], indent: int = 0) -> None:
    """No check reads them, and a blank one gets 0."""
    if ids := [question.id for unit in units for question in unit.questions]:
        _say(
            tr("Answer in answers.md, which is not checked here: {names}", names=", ".join(ids)),
            "yellow",
            indent,
        )


def _point_to(workspace: "Workspace", exercise: Exercise | None) -> None:
    if exercise is None:
        return _say(tr("Every exercise passes. Hand in with: course pack"), "green")
    unit = workspace.course.unit(exercise.unit)
    if not workspace.begun(unit.exercises):
        _say(tr("Read the lesson: {path}", path=_shown(lesson(workspace.course, unit))))
    _say(
        tr(
            "Next: edit {path}. Stuck? Run: course hint {name}",
            path=_shown(workspace.course.stub(exercise)),
            name=exercise.id,
        )
    )


def _follow_up(workspace: "Workspace", marks: Marks) -> Exercise | None:
    """Say what to do after these results."""
    exercises = workspace.course.exercises
    if failing := [id for id, result in marks.items() if result.status != "passed"]:
        current: Exercise | None = exercises[marks[failing[0]].blocked_by or failing[0]]
    else:
        last = exercises[next(reversed(marks))]
        unit = workspace.course.unit(last.unit)
        if last == unit.exercises[-1]:
            if (workspace.course.public(unit) / "show.py").is_file():
                _say(tr("See what your code computes: course show {unit}", unit=unit.id))
            _remind_of_questions([unit])
        current = workspace.next_up(workspace.progress(recheck=False))
    _point_to(workspace, current)
    return current


@commands.add(
    argument("name", "An exercise or a unit. All so far if left out.", nargs="?"),
    flag("--hidden", "Run the hidden graders, in a copy that has them."),
)
def check(name: str | None, hidden: bool) -> int:
    """Check your answers, and name what is wrong with them."""
    with _workspace() as workspace:
        exercises = workspace.course.select(name) if name else workspace.so_far()
        held_up = workspace.held_up(exercises)
        marks = workspace.check([each for each in exercises if each not in held_up], hidden)
        report(marks, hidden, workspace.locate)
        if held_up:
            raise missing_library(absent_libraries(held_up)[0])
        _follow_up(workspace, marks)
    return int(any(result.status != "passed" for result in marks.values()))


@commands.add()
def watch() -> None:
    """Check each time you save, and move on when an exercise passes."""
    import watchfiles

    from autograder.cli.terminal import console

    with suppress(KeyboardInterrupt), _workspace() as workspace:
        course = workspace.course
        current = workspace.next_up(workspace.progress())
        # Timing out once before the first check starts the watcher, so that no save is missed.
        events = watchfiles.watch(
            course.public_root,
            watch_filter=watchfiles.PythonFilter(),
            step=10,
            rust_timeout=200,
            yield_on_timeout=True,
        )
        for number, changes in enumerate(events):
            stems = {Path(path).stem for _, path in changes}
            if number and not stems:
                continue
            saved = [each for each in course.exercises.values() if each.id in stems] or [
                current or workspace.so_far()[-1]
            ]
            marks = workspace.check(saved)
            console.clear()
            report(marks, locate=workspace.locate)
            current = _follow_up(workspace, marks)
            workspace.warm([current] if current else [])
            _say(tr("Watching for saves. Ctrl-C stops."))


@commands.add(
    argument("name", "A unit to list in full, even if you have not begun it.", nargs="?", metavar="UNIT")
)
def list_(name: str | None) -> None:
    """Show your progress, and what is next."""
    with _workspace() as workspace:
        units = [_unit_of(workspace.course, name)] if name else workspace.course.units
        progress = workspace.progress()
        current = workspace.next_up(progress)
        for unit in units:
            done = sum(progress[exercise.id] == "passed" for exercise in unit.exercises)
            due = tr(", due {date}", date=f"{unit.due:%Y-%m-%d %H:%M %Z}") if unit.due else ""
            _say(f"{unit.id}: {tr(unit.title)} ({done}/{len(unit.exercises)}{due})")
            if name or current in unit.exercises or workspace.begun(unit.exercises):
                for exercise in unit.exercises:
                    _standing(workspace, exercise, progress[exercise.id])
                _remind_of_questions([unit], 3)
        _say()
        _point_to(workspace, current)


@commands.add(argument("name", "An exercise. The one that is next if left out.", nargs="?"))
def hint(name: str | None) -> None:
    """Get a nudge. Ask again for more."""
    with _workspace() as workspace:
        course = workspace.course
        if name and not _is_unit(course, name):
            exercise = course.exercise(name)
        else:
            exercise = workspace.current(course.unit(name) if name else None)
            _say(exercise.id)
        shown, total = workspace.hints(exercise)
        for number, text in enumerate(shown, 1):
            _say(f"{number}/{total}  {text}", wrap=True)
        _say(tr("Ask again for the next hint.") if len(shown) < total else tr("Those are all the hints."))


@commands.add(argument("name", "An exercise, such as softmax."))
def reset(name: str) -> None:
    """Put an exercise's stub back, keeping a copy of your work."""
    with _workspace() as workspace:
        if _is_unit(workspace.course, name):
            names = ", ".join(each.id for each in workspace.course.select(name))
            raise CourseError(tr("That is a unit. Name one of its exercises: {names}.", names=names))
        exercise = workspace.course.exercise(name)
        if kept := workspace.reset(exercise):
            _say(tr("Your work is kept in {path}", path=_shown(kept)))
        _say(tr("{path} is the stub again.", path=_shown(workspace.course.stub(exercise))))


@commands.add(
    argument("unit", "A unit, such as hello. The last that you have begun if left out.", nargs="?"),
    option("--out", "FILE", "The picture to write. plots/UNIT.png if left out.", type=Path),
    option("--text", "FILE", "A text to learn from, for a unit that takes one.", type=Path),
    flag("--reference", "Use the reference answers, in a copy that has them."),
)
def show(unit: str | None, out: Path | None, text: Path | None, reference: bool) -> None:
    """Draw what your own code computes."""
    from autograder.answers.assemble import Answers
    from autograder.answers.course_files import given_files, own_work, reference_work
    from autograder.core.language import use_language
    from autograder.student.plots import draw, functions_in

    use_language(course := find_course())
    if reference:
        course.seed()
    if unit:
        chosen = _unit_of(course, unit)
    else:
        with _workspace() as workspace:
            chosen = course.unit(workspace.so_far()[-1].unit)
    answers = Answers(course, reference_work(course) if reference else own_work(course), given_files(course))
    out = out or Path("plots", f"{chosen.id}.png")
    if out.suffix.lower() not in (".png", ".svg", ".pdf", ".jpg"):
        raise CourseError("With --out, name a .png, .svg, .pdf or .jpg file.")
    figure = draw(course, chosen, functions_in(answers), text)
    out.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(out, dpi=110)
    _say(tr("The picture is in {path}", path=out))
    if not reference:
        _warn_of_failures(chosen)


def _warn_of_failures(unit: Unit) -> None:
    """Wrong code often draws a picture that looks right."""
    with _workspace() as workspace:
        for id, status in workspace.progress(unit=unit).items():
            if status in ("failed", "stopped"):
                said = tr("It may be wrong, since {name} does not pass yet: course check {name}", name=id)
                return _say(said, "yellow")


@commands.add(option("--out", "FILE", "The zip to write.", type=Path, default=Path("hand-in.zip")))
def pack(out: Path) -> None:
    """Make the zip to hand in, and say what is unfinished."""
    from autograder.student.pack import pack

    with _workspace() as workspace:
        pack(workspace.course, out)
        _say(tr("Hand in {path}", path=out))
        progress, units = workspace.progress(), workspace.course.units
        begun = [unit for unit in units if workspace.begun(unit.exercises)]
        if unfinished := [each for unit in begun for each in unit.exercises if progress[each.id] != "passed"]:
            _say(tr("Still unfinished:"))
            for exercise in unfinished:
                _standing(workspace, exercise, progress[exercise.id])
        if untouched := [unit.id for unit in units if unit not in begun]:
            _say(tr("Units not begun: {names}", names=", ".join(untouched)))
        _remind_of_questions(begun)


@commands.add(argument("release", "The newer release's folder or zip.", type=Path))
def update(release: Path) -> None:
    """Take in a newer release, leaving your answers as they are."""
    from autograder.student.update import update

    for line in update(release):
        _say(line)
