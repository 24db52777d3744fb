"""From a command line to a command's function."""

import inspect
import os
import sys
from subprocess import PIPE, Popen

import pytest
from helpers import course

from autograder.cli import _groups, parsing
from autograder.errors import CourseError

COMMANDS = {name: command for group in _groups() for name, command in group.named.items()}


def parsed(name, *words):
    return parsing._parse(name, *COMMANDS[name], words)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_declares_just_what_its_function_takes_and_has_help(name, capsys):
    run, arguments = COMMANDS[name]
    parser = parsing.ArgumentParser()
    assert {declare(parser).dest for declare in arguments} == set(inspect.signature(run).parameters)
    with pytest.raises(SystemExit) as ended:
        parsing.dispatch("course", "", _groups(), [*name.split(), "--help"])
    assert ended.value.code == 0 and f"course {name}" in capsys.readouterr().out


@pytest.mark.parametrize("reason", ["-late", "-handed in late", "--group", "--out", "a=b", "50%", ""])
def test_a_value_stays_as_it_was_typed(reason):
    found = parsed("override", "ada", "--reason", reason, "softmax", "--out=marks", "1")
    assert (found["reason"], found["group"], found["score"]) == (reason, False, "1")


def test_options_may_stand_between_arguments():
    assert parsed("confirm", "ada", "--out", "marks", "softmax")["item"] == "softmax"
    assert parsed("grade", "--unit", "a", "class", "--out", "m", "--unit=b")["units"] == ["a", "b"]
    found = parsed("verify", "hello", "--seeds", "0", "keras", "--no-mutants")
    assert found == {"names": ["hello", "keras"], "seeds": 0, "mutants": False}


@pytest.mark.parametrize("words", [["--jobs", "0"], ["--jobs", "two"], ["--un", "hello"], ["--unit"]])
def test_a_bad_option_is_named(words, capsys):
    with pytest.raises(SystemExit) as ended:
        parsed("grade", "--out", "marks", *words)
    assert ended.value.code == 2 and words[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(("typed", "meant"), [("chek softmax", "check"), ("export canvs", "export canvas")])
def test_a_mistyped_command_gets_the_nearest(typed, meant):
    with pytest.raises(CourseError, match=f"Did you mean `course {meant}`"):
        parsing.dispatch("course", "", _groups(), typed.split())


def test_the_overview_lists_every_command_and_that_of_export_only_its_own():
    whole, exports = course("--help"), course("export")
    assert whole.returncode == 0 and all(f"\n  {name} " in whole.stdout for name in COMMANDS)
    assert exports.returncode == 2 and "export moodle" in exports.stdout and "Students" not in exports.stdout


def test_a_reader_that_stops_early_gets_no_complaint():
    script = (
        "from autograder import cli\ncli.dispatch = lambda *_: [print('x') for _ in range(10**6)]\ncli.main()"
    )
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with Popen([sys.executable, "-c", script], stdout=PIPE, stderr=PIPE, env=buffered) as run:
        assert run.stdout.readline() == b"x\n"
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 1)
