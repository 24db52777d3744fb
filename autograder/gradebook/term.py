"""A student's units added up: slip days, dropping the lowest, and weights."""

import math
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from autograder.core.course import Unit
from autograder.core.language import tr
from autograder.gradebook import holds
from autograder.gradebook.dossier import Dossier, Rules
from autograder.gradebook.policy import grade_unit, total
from autograder.gradebook.records import Grade, HoldKind, UnitGrade, points

URGENCY = get_args(HoldKind)
KnownUnits = dict[tuple[str, int], UnitGrade]  # by the unit's id, and the slip days that were left for it


def grade_student(
    rules: Rules,
    dossier: Dossier,
    language: str,
    only: Sequence[Unit] | None = None,
    known: KnownUnits | None = None,
) -> Grade:
    """The term's grade, or with `only` the plain sum of those units, as one assignment of an LMS takes it.

    A unit in `known` is not worked out again, and the others are added to it.
    """
    graded = _grade_units(rules, dossier, {} if known is None else known)
    units = rules.units if only is None else only
    parts = {unit.id: graded[unit.id] for unit in units}
    said = [line for part in parts.values() for line in part.adjustments]
    if only is None and rules.course.term.drop_lowest:
        for name in _lowest(rules, parts):
            parts[name] = replace(parts[name], dropped=True)
            said.append(tr("{item}: dropped, as one of your lowest.", item=name))

    counted = [unit for unit in units if not parts[unit.id].excused and not parts[unit.id].dropped]
    score, max_score = total(parts[unit.id].score for unit in counted), sum(unit.points for unit in counted)
    weighted = only is None and any(unit.weight and unit.points for unit in counted)
    if weighted:
        score, max_score, how = _weighted_percent(counted, parts)
        said.append(how)

    lost = [hold for hold in holds.of_lost_items(rules, dossier) if not hold.unit or hold.unit in parts]
    found = [*(hold for part in parts.values() for hold in part.holds), *lost]
    unlisted = ["Not on the roster."] if rules.has_roster and not dossier.person.listed else []
    return Grade(
        person=dossier.person,
        units=parts,
        score=score,
        max_score=max_score,
        language=language,
        weighted=weighted,
        adjustments=tuple(said),
        holds=tuple(sorted(found, key=lambda hold: URGENCY.index(hold.kind))),
        flags=(*unlisted, *(line for part in parts.values() for line in part.flags)),
        notes=tuple(dict.fromkeys(note for part in parts.values() for note in part.notes)),
    )


def _grade_units(rules: Rules, dossier: Dossier, known: KnownUnits) -> dict[str, UnitGrade]:
    """Slip days are spent in the order of the due dates."""
    grades, left = {}, rules.course.term.slip_days
    undecided: Unit | None = None
    for unit in rules.by_due_date:
        if (unit.id, left) not in known:
            known[unit.id, left] = grade_unit(rules, dossier, unit, left)
        grade = known[unit.id, left]
        if undecided and (grade.penalty or grade.slip_days):
            grade = replace(grade, holds=(*grade.holds, holds.of_slip_days(unit, undecided)))
        elif left and any(hold.kind == "attempts" for hold in grade.holds):
            undecided = unit
        grades[unit.id], left = grade, left - grade.slip_days
    return grades


def _lowest(rules: Rules, parts: dict[str, UnitGrade]) -> list[str]:
    """The units to drop: those with the lowest share, the heavier of two equal ones, and never the last."""
    ranks = {}
    for unit in rules.units:
        part = parts[unit.id]
        if not part.excused and unit.points and unit.weight != 0:
            share = math.inf if part.score is None else part.score / unit.points
            ranks[unit.id] = (share, -(unit.weight or unit.points))
    count = min(rules.course.term.drop_lowest, len(ranks) - 1)
    return sorted(ranks, key=lambda name: ranks[name])[:count]


def _weighted_percent(units: list[Unit], parts: dict[str, UnitGrade]) -> tuple[float | None, float, str]:
    weights = {unit.id: unit.weight for unit in units if unit.weight and unit.points}
    whole = sum(weights.values())
    terms = [
        f"{points(weight)} × {points(parts[name].score)}/{points(parts[name].max_score)}"
        for name, weight in weights.items()
    ]
    score = None
    if all(parts[name].score is not None for name in weights):
        shares = [
            weight * (parts[name].score or 0) / parts[name].max_score for name, weight in weights.items()
        ]
        score = round(100 * math.fsum(shares) / whole, 2)
    sum_text = f"100 × ({' + '.join(terms)}) / {points(whole)} = {points(score)}"
    return score, 100.0, tr("Total, with each unit by its weight: {sum}", sum=sum_text)
