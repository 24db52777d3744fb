"""`course grade`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from autograder.cli.options import By, Out, course_for, marker

app = typer.Typer()


@app.command()
def grade(
    out: Out,
    submissions: Annotated[
        Path | None,
        Argument(help="A folder or zip, as it was downloaded. Without one, the stored work is marked again."),
    ] = None,
    units: Annotated[
        list[str] | None,
        Option("--unit", metavar="ID", help="A unit; repeat for more. Default: all that someone has begun."),
    ] = None,
    roster: Annotated[
        list[Path] | None, Option(metavar="SHEET", help="The class list, to show who is missing.")
    ] = None,
    extensions: Annotated[
        list[Path] | None, Option(metavar="SHEET", help="student, unit, and until or days.")
    ] = None,
    overrides: Annotated[
        list[Path] | None, Option(metavar="SHEET", help="student, item, score and reason.")
    ] = None,
    again: Annotated[bool, Option("--again", help="Mark unchanged work too.")] = False,
    drop_absent: Annotated[
        bool, Option("--drop-absent", help="Forget work that this download lacks.")
    ] = False,
    no_search: Annotated[
        bool, Option("--no-search", help="Stop once the grades and pages are saved.")
    ] = False,
    unconfined: Annotated[
        bool, Option("--unconfined", help="Run code that you trust with your rights.")
    ] = False,
    jobs: Annotated[int | None, Option(min=1, metavar="N", help="Cores to use. Default: all.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Mark on a Dask cluster.")] = None,
    by: By = "",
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
