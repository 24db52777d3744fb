"""The command that hands a course out."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

app = typer.Typer()


@app.command()
def release(
    out: Annotated[Path, Option(metavar="DIR", help="Where to write student/ and nbgrader/.")],
    units: Annotated[
        list[str] | None, Option("--unit", metavar="ID", help="A unit to add; repeat for more. Default: all.")
    ] = None,
    nbgrader: Annotated[
        Path | None, Option(metavar="DIR", help="An existing nbgrader course to add the units to.")
    ] = None,
    site: Annotated[
        bool, Option("--site", help="Also write site/, where the notebooks run in a browser. Needs npm.")
    ] = False,
) -> None:
    """Write all that students get, and an nbgrader course that marks it."""
    # jsonschema takes a second to import this if it can, for a format that no notebook has.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from autograder.core.course import find_course
    from autograder.publish.release import release

    for line in release(find_course(), units, out, nbgrader, site):
        print(line)
