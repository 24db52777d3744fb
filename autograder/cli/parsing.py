"""A command's arguments, declared beside its function, and the way from a command line to that function."""

from argparse import Action, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import Any

from autograder.errors import CourseError

Run = Callable[..., int | None]  # a command's function, which may return the exit status
Argument = Callable[[ArgumentParser], Action]


class Commands:
    """The commands under one heading of `course --help`. A function's docstring is its help."""

    def __init__(self, heading: str, first_word: str = "") -> None:
        self.heading, self._first_word = heading, first_word
        self.named: dict[str, tuple[Run, Sequence[Argument]]] = {}

    def add(self, *arguments: Argument) -> Callable[[Run], Run]:
        def declare(run: Run) -> Run:
            name = run.__name__.strip("_").replace("_", "-")
            self.named[f"{self._first_word} {name}".strip()] = run, arguments
            return run

        return declare


def argument(name: str, help: str, **more: Any) -> Argument:
    more.setdefault("metavar", name.upper())
    return lambda parser: parser.add_argument(name, help=help, **more)


def option(name: str, metavar: str, help: str, **more: Any) -> Argument:
    more.setdefault("action", _Once)
    return lambda parser: parser.add_argument(name, metavar=metavar, help=help, **more)


def flag(name: str, help: str) -> Argument:
    return lambda parser: parser.add_argument(name, action="store_true", help=help)


def on_or_off(name: str, help: str) -> Argument:
    """On unless it is given as `--no-NAME`."""
    return lambda parser: parser.add_argument(name, action=BooleanOptionalAction, default=True, help=help)


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.strip().isdecimal() and least <= int(text) <= (most or int(text)):
            return int(text)
        raise ArgumentTypeError(f"give a whole number from {least} {f'to {most}' if most else 'up'}")

    return read


def dispatch(program: str, about: str, groups: Iterable[Commands], words: Sequence[str]) -> int:
    """Run the command that the first words name, and return its exit status. Later groups are not read."""
    passed = []
    for group in groups:
        for name, (run, arguments) in group.named.items():
            if words[: len(first := name.split())] == first:
                return run(**_parse(f"{program} {name}", run, arguments, words[len(first) :])) or 0
        passed.append(group)
    begun = " ".join(takewhile(lambda word: not word.startswith("-"), words[:2]))
    names = [name for group in passed for name in group.named]
    listed = [name for name in names if not begun or name.startswith(f"{begun} ")]
    if not listed:
        from difflib import get_close_matches

        near = get_close_matches(begun, names, 1, 0.8) or get_close_matches(words[0], names, 1)
        advice = f"Did you mean `{program} {near[0]}`?" if near else f"`{program} --help` lists them."
        raise CourseError(f"No such command: {begun}. {advice}")
    print(_overview(program, about, passed, listed))
    return 0 if "--help" in words else 2


def _parse(name: str, run: Run, arguments: Sequence[Argument], words: Sequence[str]) -> dict[str, Any]:
    parser = ArgumentParser(name, description=run.__doc__, add_help=False, allow_abbrev=False)
    actions = [declare(parser) for declare in arguments]
    parser.add_argument("--help", action="help", help="Show this.")
    # Joined to its option, a value may start with a dash.
    valued = {option for action in actions if action.nargs is None for option in action.option_strings}
    joined: list[str] = []
    for word in words:
        joined.append(f"{joined.pop()}={word}" if joined and joined[-1] in valued else word)
    return vars(parser.parse_intermixed_args(joined))


def _overview(program: str, about: str, groups: Sequence[Commands], names: Sequence[str]) -> str:
    from textwrap import fill

    sections: dict[str, list[str]] = {}
    width = max(map(len, names)) + 4
    for group in groups:
        for name, (run, _) in group.named.items():
            if name in names:
                indents = f"  {name}".ljust(width), " " * width
                line = fill(run.__doc__ or "", 80, initial_indent=indents[0], subsequent_indent=indents[1])
                sections.setdefault(group.heading, []).append(line)
    lists = ["\n".join([f"{heading}:", *lines]) for heading, lines in sections.items()]
    return "\n\n".join([f"usage: {program} COMMAND [--help] ...", about, *lists])


class _Once(Action):
    """Refuses a second value, since the first would be dropped."""

    given = False

    def __call__(self, parser: ArgumentParser, found: Namespace, value: Any, name: str | None = None) -> None:
        if self.given:
            raise CourseError(f"{name} is given more than once, and takes one value.")
        self.given = True
        setattr(found, self.dest, value)
