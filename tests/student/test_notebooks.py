"""Released notebooks, run by real kernels."""

import json
import re
import subprocess
from contextlib import contextmanager

import nbformat
import pytest
from helpers import COURSE, answers, mistake, reference, stub, variant
from jupyter_client.manager import run_kernel
from playwright.sync_api import expect
from released import cell, environment, filled, jupyter_lab, text_of

from autograder.publish.notebook import notebook

pytestmark = pytest.mark.xdist_group("notebooks")


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    for unit in COURSE.units:
        nbformat.write(notebook(COURSE, unit), folder / f"{unit.id}.ipynb")
    return folder


def source(released, id, unit="hello"):
    return cell(nbformat.read(released / f"{unit}.ipynb", 4), id).source


@contextmanager
def kernel(folder):
    """Gives a function that runs a cell and returns all that it shows."""
    with run_kernel(cwd=str(folder)) as client:

        def run(code, typed=(), interrupt_on=None):
            outputs, typed = [], list(typed)

            def collect(message):
                outputs.append(message["content"])
                if interrupt_on and interrupt_on in message["content"].get("text", ""):
                    client.parent.interrupt_kernel()

            client.execute_interactive(
                code,
                output_hook=collect,
                stdin_hook=lambda _: client.input(typed.pop(0)),
                allow_stdin=True,
                stop_on_error=False,
                timeout=300,
            )
            return text_of({"outputs": outputs}).strip()

        yield run


@pytest.fixture(scope="module")
def running(released):
    with kernel(released) as run:
        yield run


@pytest.fixture
def run(released, running):
    """A kernel in which nothing is defined, and the set-up cell of `hello` has run."""
    running("%reset -f")
    assert running(source(released, "set-up")).startswith("Ready")
    return running


def follow(run, *steps):
    for code, expected in steps:
        text = run(code)
        assert re.search(expected, text) and "Traceback" not in text, f"{code[-200:]}\n{text}"


@pytest.mark.parametrize("unit", COURSE.units, ids=lambda unit: unit.id)
def test_a_notebook_has_each_exercise_and_links_to_no_file(released, unit):
    made = nbformat.read(released / f"{unit.id}.ipynb", 4)
    nbformat.validate(made)
    for exercise in unit.exercises:
        answer = cell(made, exercise.id)
        assert (answer.source, answer.metadata.nbgrader.grade_id) == (stub(exercise.id).strip(), exercise.id)
        assert made.cells[made.cells.index(answer) + 1].metadata.nbgrader.get("points", 0) == exercise.points
    prose = "\n".join(each.source for each in made.cells if each.cell_type == "markdown")
    targets = re.findall(r"\]\(([^)]+)\)", re.sub(r"(?s)```.*?```|`.*?`", "", prose))
    assert targets and all(target.startswith(("data:image/png", "http")) for target in targets)
    assert any(each.source == "course.show()" for each in made.cells)
    assert len(cell(made, "set-up").source.splitlines()) < 10


def executed(scripts, made, folder):
    """As Run All does it: an error ends the run, unless its cell allows it."""
    folder.mkdir()
    (folder / "a.ipynb").write_text(json.dumps(made))
    done = subprocess.run(
        [scripts / "jupyter-execute", "--inplace", "a.ipynb"], cwd=folder, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    assert [path.name for path in folder.iterdir()] == ["a.ipynb"]
    return json.loads((folder / "a.ipynb").read_text())


@pytest.mark.slow
def test_a_notebook_works_alone_beside_colabs_libraries(released, tmp_path):
    colab = ["ipython==7.34.0", "ipykernel==6.17.1", "numpy==2.1.3", "matplotlib==3.10.0", "pytest==8.4.2"]
    scripts = environment(tmp_path / "env", "3.13", *colab, "nbclient", "pip")
    made = filled(released / "hello.ipynb", answers("hello", softmax=mistake("softmax", "no-shift")))
    done = executed(scripts, made, tmp_path / "empty")
    installed = text_of(cell(done, "set-up"))
    assert "msgspec" in installed and "pytest" in installed and "numpy" not in installed
    assert text_of(cell(done, "check-rnn_forward")).startswith("✓ rnn_forward")
    assert "exponentials overflow" in text_of(cell(done, "check-softmax"))
    assert cell(done, "check-softmax")["outputs"][-1]["output_type"] == "error"
    plot = next(each for each in done["cells"] if "".join(each["source"]) == "course.show()")
    assert "image/png" in plot["outputs"][0]["data"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("version", "why"), [("3.15", "no build for Python 3.15"), ("3.14", "not installed")]
)
def test_without_tensorflow_one_line_says_so_and_the_rest_works(
    released, tmp_path, monkeypatch, version, why
):
    present = [
        "ipykernel",
        "nbclient",
        "pip",
        "matplotlib",
        "pytest",
        "msgspec",
        "pyyaml",
        "cloudpickle",
        "tzdata",
    ]
    scripts = environment(tmp_path / "env", version, *present)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    done = executed(scripts, filled(released / "learning.ipynb", answers("learning")), tmp_path / "empty")
    assert text_of(cell(done, "check-bptt")).startswith("✓ bptt")
    for id in ("keras_fit", "check-keras_fit"):
        assert why in text_of(cell(done, id)) and "\n" not in text_of(cell(done, id))
    assert "You have done all that can be done here" in text_of(done["cells"][-1])
    assert "Traceback" not in "".join(text_of(each) for each in done["cells"] if "outputs" in each)


def test_checks_follow_the_kernel_as_a_student_works(released, run):
    follow(
        run,
        ('course.check("softmax")', "Run the cell that answers softmax first"),
        (reference("rnn_forward"), "Run the cell that answers rnn_step first"),
        (stub("rnn_step"), ""),
        ('course.check("rnn_step")', "Not started yet"),
        (reference("rnn_forward"), ""),
        ('course.check("rnn_forward")', "Fix rnn_step first"),
        (variant("rnn_step", "return nothing_here"), ""),
        ('course.check("rnn_step")', r"(?s)cell \[\d+\].*return nothing_here"),
        ("course.show()", "^Run the cell that answers one_hot first"),
        (reference("rnn_step"), ""),
        ('course.check("rnn_forward")', "^✓ rnn_forward"),
        (variant("softmax", "import scipy\nreturn scipy.special.softmax(logits, -1)"), ""),
        ('course.check("softmax")', "rules out"),
        ("scale = 2\n" + variant("softmax", {"np.exp(shifted)": "np.exp(scale * shifted)"}), ""),
        ('course.check("softmax")', "^✗ softmax"),
        ('globals()["scale"] = 1', ""),
        ('course.check("softmax")', "^✓ softmax"),
        ('course.hint("softmax"); course.hint("softmax")', r"(?s)^1/\d .*\n2/\d "),
        ('course.check("sofmax")', "Did you mean softmax"),
        (source(released, "set-up"), "^Ready"),
        ('course.check("rnn_forward")', "^✓ rnn_forward"),
        ("course.progress()", r"(?s)^3 of 6 exercises pass.*Next: one_hot"),
    )


def test_the_faulty_line_is_found_and_the_function_stays_the_students(run):
    run(variant("rnn_step", {"h_prev @ w_hh": "h_prev @ w_hh.T"}) + "mine = rnn_step")
    follow(
        run,
        ('course.check("rnn_step")', r"(?s)Look at line \d+ of cell \[\d+\].*\| return np.tanh"),
        ("print(mine is rnn_step)", "True"),
        ('course.check("rnn_step")', "^✗ rnn_step"),
    )


def test_an_accident_in_the_kernel_changes_no_verdict(run):
    passes = ('course.check("softmax")', "^✓ softmax")
    run(reference("softmax"))
    assert "ValueError" in run("import matplotlib.pyplot as plt\nplt.plot([1, 2], [1, 2, 3])")
    follow(run, passes)
    assert "KeyboardInterrupt" in run("print('now', flush=True)\nwhile True: pass", interrupt_on="now")
    follow(run, passes)
    assert "Error" in run(reference("softmax") + "    return (")
    follow(run, ('course.check("softmax")', "failed with SyntaxError"))
    for magic in ("%matplotlib inline", "%%time"):
        follow(run, (f"{magic}\n{mistake('softmax', 'no-shift')}", ""), (passes[0], "exponentials overflow"))
    follow(
        run,
        (variant("softmax", "while True: pass"), ""),
        (passes[0], r"(?s)did not finish.*line \d+.*while True"),
    )

    run(
        "import sys\nout = sys.stdout\n"
        + variant("softmax", "print('now', file=out, flush=True)\nwhile True: pass")
    )
    assert "KeyboardInterrupt" in run('course.check("softmax")', interrupt_on="now")
    follow(run, (reference("softmax"), ""), passes, ("import sys; print(sys.stdout is out)", "True"))


def test_print_is_shown_and_breakpoint_is_honoured(run):
    run(variant("softmax", {"    exps = ": "    print('shifted is', shifted)\n    exps = "}))
    follow(run, ('course.check("softmax")', r"(?s)^✓ softmax.*shifted is \["))
    run(variant("softmax", {"    exps = ": "    breakpoint()\n    exps = "}))
    shown = run('course.check("softmax")', typed=["p 'top', float(shifted.max())", "c"])
    assert shown.startswith("✓ softmax") and "('top', 0.0)" in shown


def test_a_cell_before_the_set_up_is_named_and_no_code_is_blamed(released, tmp_path):
    """The kernel's Python has the course installed, stubs and all."""
    with kernel(tmp_path) as run:
        assert "Run the set-up cell" in run(source(released, "check-rnn_step"))
        follow(
            run,
            (reference("rnn_step"), ""),
            (reference("rnn_forward"), "^$"),
            (source(released, "set-up"), "^Ready"),
            ('course.check("rnn_forward")', "^Run the cell that answers rnn_step first"),
            (reference("rnn_step"), ""),
            (reference("rnn_forward"), ""),
            ('course.check("rnn_forward")', "^✓ rnn_forward"),
        )


def test_a_later_notebook_takes_an_earlier_exercise_that_is_copied_in(released, run):
    body = "return [vocab[i] for i in np.asarray(model(one_hot(tokens, vocab)[None]))[0].argmax(-1)]"
    answer = "from exercises.unit1_hello.one_hot import one_hot\n" + variant("keras_predict", body)
    follow(
        run,
        (source(released, "set-up", "keras"), "^Ready"),
        (reference("build_rnn"), ""),
        (answer, "copy it into a new cell here"),
        (reference("one_hot"), ""),
        (answer, ""),
        ('course.check("keras_predict")', "^✓ keras_predict"),
    )


@pytest.mark.slow
def test_in_jupyterlab_run_all_ends_by_showing_where_the_student_stands(released, tmp_path):
    half = answers("hello", softmax=mistake("softmax", "no-shift"), readout="def readout(:", predict=None)
    notebooks = {0: {}, 3: half, 6: answers("hello")}
    for passing, files in notebooks.items():
        (tmp_path / f"{passing}.ipynb").write_text(json.dumps(filled(released / "hello.ipynb", files)))
    with jupyter_lab(tmp_path) as page:
        for passing in notebooks:
            page.goto(f"/lab/workspaces/w{passing}/tree/{passing}.ipynb")
            page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
            page.wait_for_function("document.querySelector('.jp-RenderedMarkdown img')?.naturalWidth == 750")
            assert not page.get_by_text("extractall").is_visible()
            page.get_by_role("menuitem", name="Run", exact=True).click()
            page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
            last = page.locator(".jp-CodeCell", has_text="course.progress()")
            expect(last.get_by_text(f"{passing} of 6 exercises pass")).to_be_in_viewport(timeout=120_000)
