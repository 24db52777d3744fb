"""`course grade`."""

from contextlib import ExitStack
from pathlib import Path

from autograder.cli.options import BY, OUT, course_for, marker
from autograder.cli.parsing import Commands, argument, flag, option, whole_number

commands = Commands("Instructors")


@commands.add(
    OUT,
    argument(
        "submissions",
        "A folder or zip, as it was downloaded. Without one, the stored work is marked again.",
        type=Path,
        nargs="?",
    ),
    option(
        "--unit",
        "ID",
        "A unit; repeat for more. Default: all that someone has begun.",
        dest="units",
        action="append",
    ),
    option("--roster", "SHEET", "The class list, to show who is missing.", type=Path, action="append"),
    option("--extensions", "SHEET", "student, unit, and until or days.", type=Path, action="append"),
    option("--overrides", "SHEET", "student, item, score and reason.", type=Path, action="append"),
    flag("--again", "Mark unchanged work too."),
    flag("--drop-absent", "Forget work that this download lacks."),
    flag("--no-search", "Stop once the grades and pages are saved."),
    flag("--unconfined", "Run code that you trust with your rights."),
    option("--jobs", "N", "Cores to use. Default: all.", type=whole_number(1)),
    option("--scheduler", "ADDRESS", "Mark on a Dask cluster."),
    BY,
)
def grade(
    out: Path,
    submissions: Path | None,
    units: list[str] | None,
    roster: list[Path] | None,
    extensions: list[Path] | None,
    overrides: list[Path] | None,
    again: bool,
    drop_absent: bool,
    no_search: bool,
    unconfined: bool,
    jobs: int | None,
    scheduler: str | None,
    by: str,
) -> None:
    """Mark a class. Running it again marks only what has changed."""
    from rich.progress import MofNCompleteColumn, Progress

    from autograder import grading
    from autograder.cli.summary import print_summary
    from autograder.cli.terminal import console

    course = course_for(out)
    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True)
    task = bar.add_task("Reading", total=None)
    with ExitStack() as stack:
        if console.is_terminal:
            stack.enter_context(bar)
        outcome = grading.grade(
            course,
            submissions,
            out,
            course.select_units(units) if units else (),
            confined=not unconfined,
            jobs=jobs,
            scheduler=scheduler,
            rosters=roster or (),
            extensions=extensions or (),
            overrides=overrides or (),
            again=again,
            drop_absent=drop_absent,
            search=not no_search,
            who=marker(by),
            progress=lambda stage, done, total: bar.update(
                task, description=stage, completed=done, total=total
            ),
        )
    print_summary(outcome)
