"""What the tests of the instructor's week share: making downloads, and reading a results folder."""

import csv
import io
import json
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import yaml
from helpers import COURSE, ROOT, answers, copy_course, course, notebook, write_class

from autograder.intake.hand_in import HandInReader
from autograder.lms.reading import open_download

FULL = 12
reader_for = cache(HandInReader)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def under(folder, files):
    return {folder + name: content for name, content in files.items()}


def take(files, as_zip=True, unit="hello", course=COURSE):
    """The download that these files make, and each sender's hand-in."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "download")
        if as_zip:
            path.write_bytes(files if isinstance(files, bytes) else zipped(files))
        else:
            write_class(Path(folder), {"download": files})
        with open_download(course, path) as download:
            reader = reader_for(course)
            return download, {each.id: reader.read(each, course.units)[unit] for each in download.submissions}


def cells(**changed):
    """The hello unit's answers as a notebook has them, where no cell imports another."""
    texts = answers("hello", **changed).values()
    return ["".join(s for s in text.splitlines(True) if not s.startswith("from exercises")) for text in texts]


def hello_notebook(**changed):
    return notebook(*cells(**changed))


def course_with(folder, unit_lines):
    """A copy of the course in which these lines of YAML set keys of the hello unit."""
    path = copy_course(folder) / "course.yml"
    settings = yaml.safe_load(path.read_text())
    settings["units"][0] |= yaml.load("\n".join(unit_lines), yaml.CSafeLoader)
    path.write_text(yaml.safe_dump(settings, sort_keys=False))
    return folder


def succeed(*args, cwd=ROOT):
    done = course(*args, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def refusal(*args, cwd=ROOT):
    """The one line with which a command ends."""
    done = course(*args, cwd=cwd)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stdout + done.stderr
    return done.stderr


def grade(submissions, out, *more, cwd=ROOT):
    return succeed("grade", submissions, "--unit", "hello", "--out", out, "--no-search", *more, cwd=cwd)


def results(out):
    return json.loads((out / "results.json").read_bytes())["students"]


def finals(out):
    return {student: result["final"]["score"] for student, result in results(out).items()}


def rows(path):
    return list(csv.reader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))


def published(out):
    """Every file that an instructor reads."""
    paths = [out / "grades.csv", out / "results.json", out / "report.html", *out.glob("feedback/*")]
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}
