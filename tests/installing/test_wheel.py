"""The wheel, installed away from the checkout. It borrows this environment's libraries, to stay quick."""

import sysconfig
import venv

import pytest
from helpers import ROOT, answers, course, grade, variant
from released import uv


@pytest.mark.slow
def test_an_installed_wheel_marks_and_keeps_its_solutions_from_workers(tmp_path):
    python = tmp_path / "env/bin/python"
    venv.create(tmp_path / "env", symlinks=True)
    uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    uv("pip", "install", "--no-deps", "--python", python, *tmp_path.glob("*.whl"))
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    secret = packages / "autograder/bundled/solutions/unit1_hello/readout.py"
    students = {
        "honest": answers("hello"),
        "thief": {"readout.py": variant("readout", f"open({str(secret)!r}).read()\nreturn h @ w_hy + b_y")},
    }
    assert course("init", "mine", cwd=tmp_path, python=python).returncode == 0
    for place, options, stolen in (
        (tmp_path, (), 0),
        (tmp_path / "mine", (), 0),
        (tmp_path, ("--unconfined",), 2),
    ):
        marks = grade(tmp_path, students, "--unit", "hello", "--again", *options, cwd=place, python=python)
        assert sum(each["score"] for each in marks["honest"].values()) == 12
        assert marks["thief"]["readout"]["score"] == stolen
