"""Translation. A catalogue maps each English text to its translation, so a changed text needs a new one."""

import os
from pathlib import Path

from autograder.course import Course, Unit, read_yaml
from autograder.errors import CourseError, unknown

ENGINE_CATALOGUES = Path(__file__).parent / "translations"
_active: dict[str, str] = {}


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in ENGINE_CATALOGUES.glob("*.yml"))]


def language_of(course: Course) -> str:
    language = (os.environ.get("COURSE_LANGUAGE") or course.language).lower()
    if language not in languages():
        raise CourseError(unknown("language", language, languages()))
    return language


def catalogue(course: Course, language: str) -> dict[str, str]:
    texts: dict[str, str] = {}
    for folder in (ENGINE_CATALOGUES, *map(course.public, course.units)):
        if (path := folder / f"{language}.yml").is_file():
            texts |= read_yaml(path, dict[str, str])
    return texts


def speak(course: Course) -> None:
    """Make `tr` use the course's language in this process."""
    _active.clear()
    _active.update(catalogue(course, language_of(course)))


def tr(text: str, /, **values: object) -> str:
    """Translate a text for a student, then fill in its {fields}."""
    text = _active.get(text, text)
    return text.format(**values) if values else text


def lesson(course: Course, unit: Unit) -> Path:
    translated = course.public(unit) / f"lesson.{language_of(course)}.md"
    return translated if translated.is_file() else course.public(unit) / "lesson.md"
