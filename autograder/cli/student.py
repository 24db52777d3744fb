"""A student's commands."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autograder.course import Exercise, find_course
from autograder.errors import GraderFault
from autograder.language import lesson, tr
from autograder.records import Marks

if TYPE_CHECKING:
    from autograder.learner.desk import Desk

app = typer.Typer()
PANEL = "Students"
Name = Annotated[str, typer.Argument(help="An exercise, such as softmax.")]
SIGNS = {"passed": ("ok", "green"), "not-started": ("--", None), "missing": ("--", None)}


@contextmanager
def _desk() -> Iterator["Desk"]:
    from autograder.learner.desk import Desk

    with closing(Desk(find_course())) as desk:
        yield desk


def _say(text: str = "", colour: str | None = None, indent: int = 0, wrap: bool = False) -> None:
    import shutil
    import textwrap

    from autograder.cli.terminal import printable

    if wrap:
        width = min(shutil.get_terminal_size().columns, 100) - indent
        text = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))
    typer.secho(textwrap.indent(printable(text), " " * indent), fg=colour)


def _line(status: str, text: str, indent: int = 0) -> None:
    sign, colour = SIGNS.get(status, ("XX", "red"))
    _say(f"{sign} {text}", colour, indent)


def report(marks: Marks, points: bool = False) -> None:
    for id, result in marks.items():
        if result.status == "fault":
            raise GraderFault(result.notes[0])
        passed = sum(check.passed for check in result.checks)
        tally = (
            tr("{passed} of {total} checks pass", passed=passed, total=len(result.checks))
            if result.checks
            else ""
        )
        _line(
            result.status, f"{id}  {f'{result.score:g} / {result.max_score:g}' if points else tally}".strip()
        )
        for check in result.checks if result.status != "passed" else ():
            _line("passed" if check.passed else "failed", check.label, 3)
        if result.message:
            story, gap, diagnosis = result.message.rpartition("\n\n")
            named = bool(result.mistake and gap)
            _say("\n" * bool(result.checks) + (story if named else result.message) + "\n", indent=3)
            if named:
                _say(diagnosis + "\n", "yellow", 3, wrap=True)


def _point_to(desk: "Desk", exercise: Exercise | None) -> None:
    if exercise is None:
        return _say(tr("Every exercise passes. Hand in with: course pack"), "green")
    unit = desk.course.unit(exercise.unit)
    if not desk.begun(unit.exercises):
        _say(tr("Read the lesson: {path}", path=os.path.relpath(lesson(desk.course, unit))))
    _say(
        tr(
            "Next: edit {path}. Stuck? Run: course hint {name}",
            path=os.path.relpath(desk.course.stub(exercise)),
            name=exercise.id,
        )
    )


def _follow_up(desk: "Desk", marks: Marks) -> Exercise | None:
    """Say what to do after these results."""
    exercises = desk.course.exercises
    if failing := [id for id, result in marks.items() if result.status != "passed"]:
        current: Exercise | None = exercises[marks[failing[0]].blocked_by or failing[0]]
    else:
        last = exercises[next(reversed(marks))]
        if last == desk.course.unit(last.unit).exercises[-1]:
            _say(tr("See what your code computes: course show {unit}", unit=last.unit))
        current = desk.next_up(desk.progress(recheck=False))
    _point_to(desk, current)
    return current


@app.command(rich_help_panel=PANEL)
def check(
    name: Annotated[str | None, typer.Argument(help="An exercise or a unit. All so far if left out.")] = None,
    hidden: Annotated[
        bool, typer.Option("--hidden", help="Run the hidden graders, in a copy that has them.")
    ] = False,
) -> None:
    """Check your answers, and name what is wrong with them."""
    with _desk() as desk:
        marks = desk.check(desk.course.select(name) if name else desk.so_far(), hidden)
        report(marks, points=hidden)
        _follow_up(desk, marks)
    raise typer.Exit(any(result.status != "passed" for result in marks.values()))


@app.command(rich_help_panel=PANEL)
def watch() -> None:
    """Check each time you save, and move on when an exercise passes."""
    import watchfiles

    from autograder.cli.terminal import console

    with _desk() as desk:
        course = desk.course
        current = desk.next_up(desk.progress())
        # Timing out once before the first check starts the watcher, so that no save is missed.
        events = watchfiles.watch(
            course.root / "exercises",
            watch_filter=watchfiles.PythonFilter(),
            step=10,
            rust_timeout=200,
            yield_on_timeout=True,
            raise_interrupt=False,
        )
        for number, changes in enumerate(events):
            stems = {Path(path).stem for _, path in changes}
            if number and not stems:
                continue
            saved = [each for each in course.exercises.values() if each.id in stems] or [
                current or desk.so_far()[-1]
            ]
            marks = desk.check(saved)
            console.clear()
            report(marks)
            current = _follow_up(desk, marks)
            desk.warm([current] if current else [])
            _say(tr("Watching for saves. Ctrl-C stops."))


@app.command("list", rich_help_panel=PANEL)
def list_() -> None:
    """Show your progress, and what is next."""
    with _desk() as desk:
        progress = desk.progress()
        for unit in desk.course.units:
            done = sum(progress[exercise.id] == "passed" for exercise in unit.exercises)
            due = tr(", due {date}", date=f"{unit.due:%Y-%m-%d %H:%M %Z}") if unit.due else ""
            _say(f"{unit.id}: {tr(unit.title)} ({done}/{len(unit.exercises)}{due})")
            for exercise in unit.exercises:
                _line(progress[exercise.id], exercise.id, 3)
        _say()
        _point_to(desk, desk.next_up(progress))


@app.command(rich_help_panel=PANEL)
def hint(name: Name) -> None:
    """Get a nudge. Ask again for more."""
    with _desk() as desk:
        shown, total = desk.hints(desk.course.exercise(name))
        for number, text in enumerate(shown, 1):
            _say(f"{number}/{total}  {text}", wrap=True)
        _say(tr("Ask again for the next hint.") if len(shown) < total else tr("Those are all the hints."))


@app.command(rich_help_panel=PANEL)
def reset(name: Name) -> None:
    """Put an exercise's stub back, keeping a copy of your work."""
    with _desk() as desk:
        exercise = desk.course.exercise(name)
        if kept := desk.reset(exercise):
            _say(tr("Your work is kept in {path}", path=os.path.relpath(kept)))
        _say(tr("{path} is the stub again.", path=os.path.relpath(desk.course.stub(exercise))))


@app.command(rich_help_panel=PANEL)
def show(
    unit: Annotated[str, typer.Argument(help="A unit, such as hello.")],
    out: Annotated[
        Path | None, typer.Option(help="The picture to write. plots/UNIT.png if left out.")
    ] = None,
    text: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A text to learn from, for a unit that takes one.")
    ] = None,
    reference: Annotated[
        bool, typer.Option("--reference", help="Use the reference answers, in a copy that has them.")
    ] = False,
) -> None:
    """Draw what your own code computes."""
    from autograder.answers.assemble import Answers, given_files, own_work, reference_work
    from autograder.language import speak
    from autograder.learner.plots import draw, functions_in

    speak(course := find_course())
    if reference:
        course.seed()
    chosen = course.unit(unit)
    answers = Answers(course, reference_work(course) if reference else own_work(course), given_files(course))
    out = out or Path("plots", f"{chosen.id}.png")
    if out.suffix.lower() not in (".png", ".svg", ".pdf", ".jpg"):
        raise typer.BadParameter("name a .png, .svg, .pdf or .jpg file", param_hint="--out")
    figure = draw(course, chosen, functions_in(answers), text)
    out.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(out, dpi=110)
    _say(tr("The picture is in {path}", path=out))


@app.command(rich_help_panel=PANEL)
def pack(out: Annotated[Path, typer.Option(help="The zip to write.")] = Path("hand-in.zip")) -> None:
    """Make the zip to hand in, and say what is unfinished."""
    from autograder.learner.pack import pack

    with _desk() as desk:
        pack(desk.course, out)
        _say(tr("Hand in {path}", path=out))
        if unfinished := {id: status for id, status in desk.progress().items() if status != "passed"}:
            _say(tr("Still unfinished:"))
            for id, status in unfinished.items():
                _line(status, id, 3)


@app.command(rich_help_panel=PANEL)
def update(release: Annotated[Path, typer.Argument(help="The newer release's folder or zip.")]) -> None:
    """Take in a newer release, leaving your answers as they are."""
    from autograder.learner.update import update

    for line in update(release):
        _say(line)
