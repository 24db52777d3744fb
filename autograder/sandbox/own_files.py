"""Put a student's modules in the working folder, for code that reads them as files and does not import them."""

import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from autograder.runtime.program import Program

_READS_CODE = ("%run", "exec(", "runpy", "spec_from_file_location")


def write_out(program: Program) -> None:
    """Each goes where it stood, as seen from the answer, or else beside it."""
    answer = program.answers.get(program.exercise)
    if not answer or not any(sign in chunk.text for chunk in answer.chunks for sign in _READS_CODE):
        return
    home = PurePosixPath(answer.name).parent
    for file in (*program.answers.values(), *program.helpers):
        path = PurePosixPath(file.name)
        below = path.is_relative_to(home) and not re.search(r"\.\.|[\\:]|^/", file.name)
        target = Path(path.relative_to(home) if below else Path(path.name).name)
        with suppress(OSError, ValueError):
            if not file.notebook and not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_text(file.chunks[0].text, encoding="utf-8")
