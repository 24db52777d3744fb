"""All that one run asks of the judge: the marks that the store lacks, and then the faulty lines."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from autograder.core.course import Unit
from autograder.core.libraries import require_libraries
from autograder.core.records import Work
from autograder.gradebook.book import Gradebook
from autograder.gradebook.records import Attempt, Marking, fingerprint
from autograder.sandbox.launcher import Launcher

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is done, and out of how much
Batch = tuple[str, frozenset[str]]  # a language, and the ids of some units
SEARCHING = "Grades are saved. Finding lines"


def may_answer(work: Work, unit: Unit) -> bool:
    return any(work.notebooks or exercise.id in work.modules for exercise in unit.exercises)


class Judging:
    """Identical work is marked once. Each result is saved as it comes, so a killed run loses none."""

    def __init__(
        self,
        book: Gradebook,
        download: Path | None,
        confined: bool,
        again: bool,
        processes: int | None,
        scheduler: str | None,
        progress: Progress,
    ) -> None:
        self.book, self.store, self.download, self.confined = book, book.store, download, confined
        self.processes, self.scheduler, self.progress = processes, scheduler, progress
        self.private = tuple(path.resolve() for path in (download, book.out) if path)
        self._finished = set() if again else book.store.finished_keys()
        self._keys: set[str] = set()  # of every marking of the work that this run may execute
        self._missing: dict[tuple[str, str], dict[str, Marking]] = defaultdict(dict)  # by work and language
        self._launcher = Launcher()  # so that the search does not import TensorFlow again

    def close(self) -> None:
        self._launcher.close()

    def key_for(self, attempt: Attempt, unit: Unit) -> str:
        """The key that an attempt's marks have under this course and engine, once `mark` has run."""
        language = self.book.language_for([attempt])
        digest = self.book.digest(unit.id, language)
        key = fingerprint(attempt.work, digest, self.confined)
        self._keys.add(key)
        if key not in self._finished:
            marking = Marking(key, attempt.work, digest, self.book.engine, language, self.confined)
            self._missing[attempt.work, language][unit.id] = marking
        return key

    def renewed(self, attempt: Attempt, units: Sequence[Unit]) -> Attempt:
        """A stored attempt with its present key, if it is at one of `units` and its files were kept."""
        unit = next((unit for unit in units if unit.id == attempt.unit), None)
        marking = self.store.marking(attempt.key)
        if not unit or not marking or not self.store.has_work(attempt.work):
            return attempt
        if self.download and marking.confined and not self.confined:
            return attempt  # trusting this download says nothing about an earlier one
        return replace(attempt, key=self.key_for(attempt, unit))

    def mark(self) -> int:
        """Make the missing markings, and return how many pieces of work that took."""
        batches, done = self._batches(), 0
        require_libraries(self.book.course.unit(name) for _, names in batches for name in names)
        for (language, names), works in batches.items():
            from autograder.marking.hand_ins import mark_hand_ins

            self.progress("Marking", done, len(self._missing))
            units = self.book.course.select_units(names)
            results = mark_hand_ins(
                self.book.course_in(language),
                units,
                ((work, self.store.work(work)) for work in works),
                confined=self.confined,
                private=self.private,
                processes=self.processes,
                scheduler=self.scheduler,
                launcher=self._launcher,
            )
            with closing(results):
                for work, marks in results:
                    for unit in units:
                        if marking := self._missing[work, language].get(unit.id):
                            self.store.put_marks(
                                marking, {each.id: marks[each.id] for each in unit.exercises}
                            )
                    done += 1
                    self.progress("Marking", done, len(self._missing))
        return done

    def _batches(self) -> dict[Batch, list[str]]:
        """Each starts the judge anew, so work joins a batch of more units if it has nothing for the rest."""
        batches = defaultdict(list)
        for (work, language), markings in self._missing.items():
            batches[language, frozenset(markings)].append(work)
        for batch in sorted(batches, key=lambda batch: len(batch[1])):
            wider = next((other for other in batches if other[0] == batch[0] and other[1] > batch[1]), None)
            if wider:
                rest = self.book.course.select_units(wider[1] - batch[1])
                works = map(self.store.work, batches[batch])
                if not any(may_answer(work, unit) for work in works for unit in rest):
                    batches[wider] += batches.pop(batch)
        return batches

    def search(self) -> None:
        """Look for the faulty line of each wrong answer that no run has searched."""
        waiting = defaultdict(list)
        for key, exercise in self.store.unsearched():
            marking = self.store.marking(key)
            if marking and key in self._keys:
                waiting[marking.language].append((marking, exercise))
        for language, answers in waiting.items():
            self._search(language, answers)

    def _search(self, language: str, answers: list[tuple[Marking, str]]) -> None:
        from autograder.marking.pool import Setup
        from autograder.marking.search import Case, search_all

        course, store = self.book.course_in(language), self.store
        cases = (
            (
                (each.key, name),
                Case(store.work(each.work), course.exercises[name], store.marks(each.key)[name]),
            )
            for each, name in answers
        )
        setup = Setup(course, course.select_all({name for _, name in answers}), self.confined, self.private)
        self.progress(SEARCHING, 0, len(answers))
        with closing(search_all(setup, cases, self.processes, self.scheduler, self._launcher)) as findings:
            for done, ((key, name), finding) in enumerate(findings, 1):
                store.put_finding(key, name, finding)
                self.progress(SEARCHING, done, len(answers))
