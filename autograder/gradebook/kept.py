"""Everyone's grade in memory, so that a write costs only the students and the units that it touches."""

from collections.abc import Collection

from msgspec import Struct

from autograder.gradebook.dossier import Dossier
from autograder.gradebook.records import Grade
from autograder.gradebook.term import KnownUnits


class KeptStudent(Struct):
    dossier: Dossier
    units: KnownUnits = {}

    def forget(self, units: Collection[str | None]) -> None:
        """None stands for a decision that is about no one unit."""
        self.units = (
            {} if None in units else {at: each for at, each in self.units.items() if at[0] not in units}
        )


class Kept(Struct):
    revision: int = -1  # of the store, at which the grades hold
    next_entry: int = 0  # the first of the log's that they do not know
    grades: dict[str, Grade] = {}
    students: dict[str, KeptStudent] = {}  # what they were worked out from
