"""From matched submissions to attempts. Their files go into the store, so that memory need not hold a class."""

from collections.abc import Sequence
from datetime import UTC

from msgspec.structs import replace

from autograder.core.course import Unit
from autograder.core.language import languages
from autograder.gradebook.book import Gradebook
from autograder.gradebook.download import Attempts
from autograder.gradebook.records import Attempt
from autograder.grading.judging import Judging, may_answer
from autograder.intake.hand_in import HandInReader
from autograder.intake.matching import Match
from autograder.intake.skimming import Skimmer
from autograder.intake.submissions import attempts


def read_attempts(
    book: Gradebook,
    judging: Judging,
    matches: dict[str, Match],
    units: Sequence[Unit],
    always: Sequence[Unit],
) -> Attempts:
    """Each student's attempts at `units`, with the keys under which `judging` will mark them.

    But for those in `always`, a unit that nobody can have begun is not marked, so its libraries are not loaded.
    """
    reader, known_languages = HandInReader(book.course), languages()
    delivered: Attempts = {}
    unbegun = [unit for unit in units if unit not in always]
    with_code: list[tuple[str, int, Unit]] = []  # a student, and the place and unit of an attempt of theirs
    for done, (student, match) in enumerate(matches.items()):
        judging.progress("Reading", done, len(matches))
        delivered[student] = []
        for submission in attempts(match.submission):
            skimmer = Skimmer(book.course)
            kept: dict[int, str] = {}  # most units share one work, which is slow to fingerprint
            for unit, hand_in in zip(units, reader.read(submission, units).values(), strict=True):
                if id(hand_in.work) not in kept:
                    kept[id(hand_in.work)] = book.store.put_work(hand_in.work)
                if unit in unbegun and (hand_in.answers or skimmer.may_have_begun(hand_in.work, unit)):
                    unbegun.remove(unit)
                time = (match.time if submission is match.submission else None) or hand_in.time
                attempt = Attempt(
                    student=student,
                    unit=unit.id,
                    sender=submission.id,
                    work=kept[id(hand_in.work)],
                    time=time.astimezone(UTC) if time and not submission.lms_penalises else None,
                    exercises=tuple(exercise.id for exercise in unit.exercises),
                    answers={
                        each.id: hand_in.answers.get(each.id, "")
                        for each in unit.questions
                        if each.id not in hand_in.unasked
                    },
                    notes=(*match.notes, *hand_in.notes),
                    unread=hand_in.unread,
                    members=match.group,
                    language=hand_in.language if hand_in.language in known_languages else "",
                    account=submission.account,
                    return_to=submission.return_to,
                    flagged_late=submission.flagged_late,
                    lms_penalises=submission.lms_penalises,
                )
                if may_answer(hand_in.work, unit):
                    with_code.append((student, len(delivered[student]), unit))
                delivered[student].append(attempt)
    for student, at, unit in with_code:
        if unit not in unbegun:
            attempt = delivered[student][at]
            delivered[student][at] = replace(attempt, key=judging.key_for(attempt, unit))
    return delivered
