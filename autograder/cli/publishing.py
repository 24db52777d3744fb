"""The command that hands a course out."""

import sys
from pathlib import Path

from autograder.cli.parsing import Commands, flag, option

commands = Commands("Instructors")


@commands.add(
    option("--out", "DIR", "Where to write student/ and nbgrader/.", type=Path, required=True),
    option("--unit", "ID", "A unit to add; repeat for more. Default: all.", dest="units", action="append"),
    option("--nbgrader", "DIR", "An existing nbgrader course to add the units to.", type=Path),
    flag("--site", "Also write site/, where the notebooks run in a browser. Needs npm."),
)
def release(out: Path, units: list[str] | None, nbgrader: Path | None, site: bool) -> None:
    """Write all that students get, and an nbgrader course that marks it."""
    # jsonschema takes a second to import this if it can, for a format that no notebook has.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from autograder.core.course import find_course
    from autograder.publish.release import release

    for line in release(find_course(), units, out, nbgrader, site):
        print(line)
