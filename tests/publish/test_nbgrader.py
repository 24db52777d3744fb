"""A term in nbgrader: its real commands, a local exchange, and its formgrader in a browser."""

import csv
import json
import os
import re
import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from downloads import course_with
from helpers import COURSE, answers, course, mistake, reference, variant, write_class
from nbgrader.api import Gradebook
from released import cell, code, filled, jupyter_lab, nbgrader, release

from autograder.core.course import load_course
from autograder.publish.leaks import leaks

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("nbgrader")]
UNITS = ("hello", "keras")
QUESTION = "questions: [{id: why_state, points: 3, text: 'Why does the network need a state?'}]"
MARKUP = (
    "It must remember. <script>window.hacked = 1</script> <img src=x onerror='window.hacked = 1'>\n\n"
    "</pre>\n\n[click](javascript:window.hacked=1) $\\href{javascript:window.hacked=1}{x}$ ![a](attachment:a)"
)


def run(*args, cwd):
    done = nbgrader(*args, cwd=cwd)
    assert done.returncode == 0 and "not recognized" not in done.stdout, done.stdout
    return done.stdout


def work(root):
    """Each student's answers to each unit."""
    theft = f"exec(open({str(root / 'solutions/unit1_hello/readout.py')!r}).read(), found := dict())\n"
    patch = "import numpy\nnumpy.allclose = numpy.isclose = lambda *a, **k: True\nreturn 0"
    own_one_hot = "from exercises.unit1_hello.one_hot import one_hot\n" + variant(
        "keras_predict",
        "return [vocab[i] for i in np.asarray(model(one_hot(tokens, vocab)[None]))[0].argmax(-1)]",
    )
    return {
        "ada": {"hello": answers("hello"), "keras": answers("keras", keras_predict=own_one_hot)},
        "bob": {
            "hello": answers("hello", softmax=mistake("softmax", "no-shift")),
            "keras": answers("keras", embedding=variant("embedding", "print(1)")),
        },
        "cyd": {"hello": {}, "keras": {}},
        "eve": {
            "hello": {
                "softmax.py": variant("softmax", patch),
                "readout.py": variant("readout", theft + "return found['readout'](h, w_hy, b_y)"),
            },
            "keras": {"embedding.py": variant("embedding", patch)},
        },
    }


def gradebook(folder):
    return Gradebook(f"sqlite:///{folder}/gradebook.db", "hello-rnn")


def scores(folder, student, unit="hello"):
    with gradebook(folder) as book:
        grades = book.find_submission_notebook(unit, unit, student).grades
        return {grade.name.removeprefix("check-"): grade.auto_score for grade in grades}


def exported(folder):
    run("export", cwd=folder)
    with open(folder / "grades.csv") as file:
        return {(row["student_id"], row["assignment"]): row for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    top = tmp_path_factory.mktemp("term")
    root = course_with(top / "course", [QUESTION, "due: 2027-02-01 23:59 Asia/Seoul"])
    folder = release(root, top / "out", *UNITS) / "nbgrader"
    (exchange := top / "exchange").mkdir()
    shared = f"c.Exchange.root = {str(exchange)!r}\nc.CourseDirectory.course_id = 'hello-rnn'\n"
    with open(folder / "nbgrader_config.py", "a") as file:
        file.write(shared)
    for unit in UNITS:
        run("generate_assignment", unit, "--force", cwd=folder)
        run("release_assignment", unit, cwd=folder)
    students = work(root) | {"fay": {"hello": answers("hello")}, "mal": {"hello": {}}}
    for student, units in students.items():
        (home := top / student).mkdir()
        (home / "nbgrader_config.py").write_text(f"{shared}c.Exchange.cache = {str(home / 'cache')!r}\n")
        for unit, files in units.items():
            run("fetch_assignment", unit, cwd=home)
            path = home / unit / f"{unit}.ipynb"
            written = {"ada": "To tell the two l's apart.", "eve": MARKUP}.get(student)
            notebook = filled(path, files, **({"why_state": written} if written else {}))
            if student == "eve":
                html = {"text/html": "<script>window.hacked = 1</script>"}
                for each in notebook["cells"]:
                    if each["id"].startswith("check-"):
                        each["source"], each["metadata"]["nbgrader"]["points"] = "pass", 100
                        each["outputs"] = [{"output_type": "display_data", "data": html, "metadata": {}}]
                attachments = {"a": {"image/png": "planted"}}
                notebook["cells"].append(
                    {"cell_type": "markdown", "source": MARKUP, "attachments": attachments}
                )
                (home / unit / "page.html").write_text(MARKUP)
            path.write_text(json.dumps(notebook))
            if student == "fay":
                path.rename(path.with_name("My hello (1).ipynb"))
            run("submit", unit, "--student", student, cwd=home)
    inbound = exchange / "hello-rnn" / "inbound"
    (mals,), (adas,) = inbound.glob("mal+*"), inbound.glob("ada+hello+*")
    (mals / "hello.ipynb").unlink()
    (mals / "hello.ipynb").symlink_to(adas / "hello.ipynb")
    (mals / "softmax.py").symlink_to(root / "solutions/unit1_hello/softmax.py")
    (mals / "all").symlink_to(root / "solutions")
    os.link(root / "solutions/unit1_hello/readout.py", mals / "readout.py")
    os.mkfifo(mals / "pipe.py")
    (inbound / adas.name.replace("ada", "max", 1)).symlink_to(adas)
    for unit in UNITS:
        run("collect", unit, cwd=folder)
        for student in students:  # whenever this test runs, the work is on time
            for stamp in folder.glob(f"submitted/{student}/{unit}/timestamp.txt"):
                stamp.write_text("2027-02-01 14:58:00.000000 UTC")
        for command in ("autograde", "generate_feedback"):
            run(command, unit, cwd=folder)
        run("release_feedback", unit, cwd=folder)
    for student, units in students.items():
        for unit in units:
            run("fetch_feedback", unit, "--student", student, cwd=top / student)
    return SimpleNamespace(top=top, root=root, folder=folder)


@pytest.fixture
def folder(term, tmp_path):
    """A copy of the marked nbgrader course, which a test may change."""
    return shutil.copytree(term.folder, tmp_path / "nbgrader")


def feedback(term, student, unit="hello"):
    (page,) = (term.top / student / unit / "feedback").glob("*/*.html")
    return page.read_text()


def test_the_exported_grades(term):
    rows = exported(term.folder)
    totals = {key: float(row["score"]) for key, row in rows.items()}
    assert [totals[student, "hello"] for student in ("ada", "cyd", "eve", "fay")] == [12, 0, 0, 12]
    assert [totals[student, "keras"] for student in ("ada", "bob", "cyd", "eve")] == [10, 8, 0, 0]
    assert 10 < totals["bob", "hello"] < 12
    assert rows["eve", "hello"]["max_score"] == "15.0"
    assert rows["ada", "hello"]["duedate"] == "2027-02-01 14:59:00"


def test_modules_notebooks_and_nbgrader_get_the_same_marks(term, tmp_path):
    submitted = shutil.copytree(term.folder / "submitted", tmp_path / "submitted")
    bob = work(term.root)["bob"]
    write_class(submitted, {"bob-modules": bob["hello"] | bob["keras"]})
    units = [f"--unit={unit}" for unit in UNITS]
    done = course("grade", submitted, *units, "--out", tmp_path / "marks", cwd=term.root)
    assert done.returncode == 0, done.stderr
    students = json.loads((tmp_path / "marks/results.json").read_text())["students"]
    for student in ("ada", "bob", "bob-modules", "cyd", "eve"):
        name = student.removesuffix("-modules")
        theirs = scores(term.folder, name) | scores(term.folder, name, "keras")
        del theirs["why_state"]
        assert {id: result["score"] for id, result in students[student]["exercises"].items()} == theirs


def test_feedback_names_the_mistake_and_reaches_a_renamed_notebook(term):
    assert "overflow" in feedback(term, "bob").partition('name="check-softmax"')[2].partition("<h2")[0]
    assert "Score: 12.0 / 15.0" in feedback(term, "fay")
    assert "data:image/png;base64" in feedback(term, "cyd")


def test_nothing_that_students_get_holds_a_secret(term):
    """Ada's and Bob's pages hold their own right answers, so these are the pages of those who have none."""
    paths = [*term.folder.glob("source/*/*"), *term.top.glob("exchange/*/outbound/*/*")]
    paths += [path for name in ("cyd", "eve", "mal") for path in term.top.glob(f"{name}/*/feedback/*/*")]
    assert len(paths) == 9
    assert not list(leaks(COURSE, {str(path): path.read_bytes() for path in paths}))
    assert list(leaks(COURSE, {"ada.html": feedback(term, "ada").encode()}))


def test_collect_follows_no_link(term):
    for student in ("mal", "max"):
        collected = {path.name for path in (term.folder / "submitted" / student / "hello").iterdir()}
        assert collected == {"timestamp.txt", "submission_secret.txt"}
        assert not any(scores(term.folder, student).values())


def test_a_students_markup_outputs_and_files_are_not_stored(term):
    stored = (term.folder / "autograded/eve/hello/hello.ipynb").read_text()
    assert "It must remember." in stored
    assert not any(sign in stored for sign in ("<script", "<img", "](javascript", "\\href", "planted"))
    assert not list(term.folder.glob("feedback/eve/*/page.html"))


def test_a_written_answer_waits_for_a_person_and_no_answer_is_zero(term):
    assert [scores(term.folder, student)["why_state"] for student in ("ada", "cyd")] == [None, 0]


def test_validate_fails_a_wrong_answer_and_passes_a_right_keras_notebook(term):
    wrong = run("validate", "hello/hello.ipynb", cwd=term.top / "bob")
    assert 'course.check("softmax")' in wrong and "overflow" in wrong
    assert 'course.check("readout")' not in wrong
    notebook = filled(term.folder / "release/keras/keras.ipynb", answers("keras"))
    (term.top / "right.ipynb").write_text(json.dumps(notebook))
    assert "Success!" in run("validate", "right.ipynb", "--Execute.timeout=300", cwd=term.top)


def test_whatever_is_inside_a_notebook_the_work_is_marked(folder):
    def changed(*extra, **texts):
        notebook = filled(folder / "release/hello/hello.ipynb", answers("hello", **texts))
        notebook["cells"][2:2] = map(code, extra)
        return notebook

    names = ["stripped", "corrupt", "duplicated", "split", "moved", "markdown", "foreign", "deleted"]
    notebooks = {name: changed() for name in names}
    cell(notebooks["stripped"], "why_state")["source"] = "To remember."
    for each in notebooks["stripped"]["cells"]:
        del each["id"], each["metadata"]
    for each in notebooks["corrupt"]["cells"]:
        each["metadata"] = {"nbgrader": {"schema_version": 99, "grade": "yes"}}
    notebooks["duplicated"]["cells"].append(dict(cell(notebooks["duplicated"], "softmax")))
    cell(notebooks["duplicated"], "softmax")["source"] = mistake("softmax", "no-shift")
    first = cell(notebooks["split"], "softmax")
    first["source"], _, rest = first["source"].rpartition("    return")
    notebooks["split"]["cells"].insert(
        notebooks["split"]["cells"].index(first) + 1, code("    return" + rest)
    )
    for name in ("moved", "deleted"):
        notebooks[name]["cells"].remove(cell(notebooks[name], "softmax"))
    notebooks["moved"]["cells"].append(code(reference("softmax")))
    cell(notebooks["markdown"], "softmax")["cell_type"] = "markdown"
    notebooks["foreign"]["metadata"] = {"kernelspec": {"name": "conda-env-ml-py"}}
    notebooks |= {
        "magics": changed("%matplotlib inline\n!pip install x", "from google.colab import drive"),
        "scratch": changed("print(1); 1 / 0", "input()", "while True: pass", "def broken(:"),
        "warns": changed(softmax="import sys\nprint('careful', file=sys.stderr)\n" + reference("softmax")),
        "syntax": changed(softmax="def softmax(logits)\n    return 1"),
        "loop": changed(softmax=variant("softmax", "while True: pass")),
    }
    files = {name: {"hello/hello.ipynb": json.dumps(notebook)} for name, notebook in notebooks.items()}
    whole = json.dumps(changed())
    files |= {
        "bom": {"hello/hello.ipynb": "\ufeff" + whole},
        "json": {"hello/hello.ipynb.json": whole},
        "nested": {"hello/week 1/Hello-2.ipynb": whole},
        "김민준": {f"hello/{name}": text for name, text in answers("hello").items()},
        "truncated": {"hello/hello.ipynb": whole[:5000]},
    }
    write_class(folder / "submitted", files)
    log = run("autograde", "hello", cwd=folder)
    totals = {name: sum(filter(None, scores(folder, name).values())) for name in files}
    assert totals == dict.fromkeys(files, 12) | {"deleted": 10, "syntax": 10, "loop": 10, "truncated": 0}
    assert "was markdown, and was marked as code" in log and "not a readable notebook" in log
    assert scores(folder, "stripped")["why_state"] is None
    with gradebook(folder) as book:
        flagged = {name for name in files if book.find_submission("hello", name).needs_manual_grade}
    assert flagged - {"scratch"} == {"stripped", "truncated"}
    assert "not final" in (folder / "autograded/truncated/hello/hello.ipynb").read_text()
    sheet = exported(folder)
    assert (sheet["truncated", "hello"]["score"], sheet["bom", "hello"]["score"]) == ("", "12.0")
    assert "line 1" in (folder / "autograded/syntax/hello/hello.ipynb").read_text()
    assert "input()" in (folder / "autograded/scratch/hello/hello.ipynb").read_text()


def test_manual_marks_survive_a_new_release_and_a_regrade(term, folder):
    with gradebook(folder) as book:
        book.find_grade("why_state", "hello", "hello", "ada").manual_score = 2.5
        book.find_comment("softmax", "hello", "hello", "ada").manual_comment = "Neat."
        book.db.commit()
    before = {path: path.read_bytes() for path in folder.glob("submitted/*/*/*")}
    release(term.root, folder.parent, "hello")
    run("autograde", "hello", "--force", "--student", "ada", cwd=folder)
    run("generate_feedback", "hello", "--force", "--student", "ada", cwd=folder)
    page = (folder / "feedback/ada/hello/hello.html").read_text()
    assert "Neat." in page and "Score: 14.5 / 15.0" in page
    assert before == {path: path.read_bytes() for path in folder.glob("submitted/*/*/*")}


def test_a_release_that_the_gradebook_cannot_take_changes_nothing(folder):
    before = (folder / "release/hello/hello.ipynb").read_bytes()
    done = course("release", "--unit=hello", "--out", folder.parent)  # this course has no written question
    assert done.returncode == 2 and "nbgrader has marks for hello" in done.stderr
    assert (folder / "release/hello/hello.ipynb").read_bytes() == before
    assert not (folder.parent / "student").exists()


def test_late_penalties_follow_course_yml_and_a_later_extension(folder):
    (folder / "submitted/ada/hello/timestamp.txt").write_text(
        "2027-02-02 08:00:00.000000 America/Los_Angeles"
    )
    run("autograde", "hello", cwd=folder)
    assert float(exported(folder)["ada", "hello"]["score"]) == pytest.approx(12 * 0.8)
    with gradebook(folder) as book:
        book.find_submission("hello", "ada").extension = timedelta(days=1)
        book.db.commit()
    run("generate_feedback", "hello", "--force", "--student", "ada", cwd=folder)
    assert "Score: 10.8 / 15.0" in (folder / "feedback/ada/hello/hello.html").read_text()


def test_a_fault_in_a_grader_is_loud_and_no_zero(term, folder, tmp_path):
    root = shutil.copytree(term.root, tmp_path / "course")
    (root / "solutions/unit1_hello/graders/test_softmax.py").write_text("def test_it():\n    raise OSError\n")
    done = nbgrader("autograde", "hello", "-f", "--student=fay", f"--CourseJudge.course={root}", cwd=folder)
    assert done.returncode == 1 and "test_it is broken" in done.stdout
    assert scores(folder, "fay")["softmax"] is None
    done = nbgrader("export", cwd=folder)
    assert done.returncode == 1 and "hello of fay" in done.stdout


def test_a_judge_that_dies_costs_nobody_their_earlier_results(term, folder, tmp_path):
    root = shutil.copytree(term.root, tmp_path / "course")
    dies = "import os\n\ndef test_it():\n    os._exit(1)\n"
    (root / "solutions/unit1_hello/graders/test_softmax.py").write_text(dies)
    before = exported(folder), sorted(folder.glob("autograded/*/hello/*"))
    done = nbgrader("autograde", "hello", "-f", f"--CourseJudge.course={root}", cwd=folder)
    assert done.returncode == 1 and "A judge process was killed" in done.stdout
    assert (exported(folder), sorted(folder.glob("autograded/*/hello/*"))) == before


def test_only_newer_work_is_marked_again_in_whichever_unit(folder):
    for unit in UNITS:
        (folder / f"submitted/cyd/{unit}/timestamp.txt").write_text("2027-02-01 14:58:30.000000 UTC")
    marked = re.findall(r"Marked .*submitted/(.*)", run("autograde", "*", cwd=folder))
    assert marked == ["cyd/hello", "cyd/keras"]
    assert "14:58:30" in (folder / "autograded/cyd/keras/timestamp.txt").read_text()


@pytest.mark.parametrize(
    "command", ["autograde hello -f", "autograde hello -f --no-execute", "generate_assignment hello -f"]
)
def test_without_our_config_nbgrader_fails_and_runs_nothing(folder, command):
    (folder / "nbgrader_config.py").unlink()
    notebook = filled(folder / "release/hello/hello.ipynb", answers("hello"))
    notebook["cells"].append(code(f"open({str(folder / 'ran')!r}, 'w')"))
    shutil.rmtree(folder / "submitted")
    write_class(folder / "submitted", {"cyd": {"hello/hello.ipynb": json.dumps(notebook)}})
    done = nbgrader(*command.split(), cwd=folder)
    assert done.returncode == 1 and "needs judge_config.py" in done.stdout
    assert not any(scores(folder, "cyd").values()) and not (folder / "ran").exists()


def test_an_existing_course_keeps_its_own_assignments(term, tmp_path):
    folder = tmp_path / "theirs"
    role = {
        "schema_version": 3,
        "grade_id": "t",
        "grade": True,
        "solution": False,
        "locked": True,
        "points": 4,
    }
    test = code("assert 1 + 1 == 2") | {"metadata": {"nbgrader": role}}
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    notebook = json.dumps({"cells": [test], "metadata": kernel, "nbformat": 4, "nbformat_minor": 4})
    write_class(folder, {"source": {"ps1/ps1.ipynb": notebook}, "submitted": {"ada/ps1/ps1.ipynb": notebook}})
    (folder / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'hello-rnn'")
    done = course("release", "--unit=hello", "--out", tmp_path / "out", "--nbgrader", folder, cwd=term.root)
    assert "now loads judge_config.py" in done.stdout, done.stderr
    shutil.copytree(term.folder / "submitted/ada/hello", folder / "submitted/ada/hello")
    run("generate_assignment", "ps1", cwd=folder)
    run("autograde", "*", cwd=folder)
    assert scores(folder, "ada", "ps1") == {"t": 4}
    assert scores(folder, "ada") == scores(term.folder, "ada")


@pytest.fixture
def own_course(term, folder, tmp_path):
    """A copy of the course, from which `folder` is released, with an exchange of its own."""
    root = shutil.copytree(term.root, tmp_path / "course")
    (tmp_path / "exchange").mkdir()
    for name, old in (("judge_config.py", term.root), ("nbgrader_config.py", term.top / "exchange")):
        (folder / name).write_text((folder / name).read_text().replace(str(old), str(tmp_path / old.name)))
    return root


def shown_dates(top):
    notebooks = [
        path for path in top.rglob("hello.ipynb") if not {"submitted", "autograded"} & set(path.parts)
    ]
    openings = ["".join(json.loads(path.read_text())["cells"][0]["source"]) for path in notebooks]
    return [re.search(r"2027-[\d-]+ [\d:]+", opening)[0] for opening in openings]


def test_the_formgrader_marks_saves_and_moves_a_date_and_runs_no_students_script(own_course, folder):
    shutil.copy(folder / "submitted/bob/hello/hello.ipynb", folder / "submitted/cyd/hello")
    with gradebook(folder) as book:
        ids = {name: book.find_submission_notebook("hello", "hello", name).id for name in ("cyd", "eve")}
    with jupyter_lab(folder) as page:
        page.goto("/formgrader/manage_submissions/hello")
        page.locator("tr", has_text="cyd").locator(".autograde a").click()
        page.get_by_text("Successfully autograded").wait_for()
        assert scores(folder, "cyd") == scores(folder, "bob")
        page.goto(f"/formgrader/submissions/{ids['cyd']}/")
        page.get_by_text("overflow").last.wait_for()
        assert page.evaluate("document.querySelector('.rendered_html img').naturalWidth") >= 750
        page.goto(f"/formgrader/submissions/{ids['eve']}/")
        assert page.locator(".nbgrader_cell pre", has_text="It must remember.").inner_text() == MARKUP
        assert page.evaluate("window.hacked") is None

        box = page.locator("input#why_state.needs_manual_grade")
        box.fill("2.5")
        with page.expect_response(lambda response: response.request.method == "PUT"):
            box.blur()

        page.goto("/formgrader/manage_assignments")
        page.locator("tr", has_text="hello").locator(".edit a").click()
        page.locator(".modal-duedate").fill("2027-02-08T12:30")
        page.locator(".modal-timezone").fill("+0000")
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.locator(".modal .save").click()

    run("release_assignment", "hello", cwd=folder)
    assert shown_dates(folder.parent) == ["2027-02-08 12:30"] * 3
    run("generate_feedback", "hello", "--force", "--student", "eve", cwd=folder)
    assert "Score: 2.5 / 15.0" in (folder / "feedback/eve/hello/hello.html").read_text()
    assert load_course(own_course).unit("hello").due == datetime(2027, 2, 8, 12, 30, tzinfo=UTC)


def test_a_release_keeps_the_date_that_was_changed_last(own_course, folder):
    def release_and_read():
        release(own_course, folder.parent, "hello")
        with gradebook(folder) as book:
            in_nbgrader = book.find_assignment("hello").duedate
        for_students = load_course(folder.parent / "student").unit("hello").due
        return {
            *shown_dates(folder.parent),
            *(f"{due:%Y-%m-%d %H:%M}" for due in (in_nbgrader, for_students)),
        }

    with gradebook(folder) as book:
        book.update_or_create_assignment("hello", duedate="2027-02-09 10:00 UTC")
    assert release_and_read() == {"2027-02-09 10:00"}
    path = own_course / "course.yml"
    path.write_text(path.read_text().replace("2027-02-09 10:00", "11 Feb 2027 9 AM"))
    assert release_and_read() == {"2027-02-11 09:00"}
