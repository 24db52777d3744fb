"""An exercise's result as a notebook cell's output. It is plain text, so no front end takes any of it for HTML."""

import textwrap

from autograder.records import ExerciseResult

GREEN, RED, BOLD, PLAIN = "\x1b[32m", "\x1b[31m", "\x1b[1m", "\x1b[0m"


def verdict(heading: str, result: ExerciseResult) -> str:
    lines = [_signed(result.status == "passed", heading)]
    if result.status != "passed":
        lines += ["  " + _signed(check.passed, check.label) for check in result.checks]
    story, gap, diagnosis = result.message.replace("\x1b", "").rpartition("\n\n")
    if result.mistake and gap:
        lines += ["", story, "", BOLD + textwrap.fill(diagnosis, 90, break_on_hyphens=False) + PLAIN]
    elif result.message:
        lines += ["", story + gap + diagnosis]
    return "\n".join(lines) + "\n"


def _signed(passed: bool, text: str) -> str:
    return f"{GREEN}✓{PLAIN} {text}" if passed else f"{RED}✗{PLAIN} {text}"
