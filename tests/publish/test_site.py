"""The site, served from loopback under a sub-path, in a browser that can reach no other host."""

import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import COURSE, answers, chromium, copy_course, grade, reference, variant
from playwright.sync_api import expect, sync_playwright
from released import cell, text_of

from autograder.core.course import load_course
from autograder.errors import CourseError
from autograder.publish import site
from autograder.publish.notebook import notebook
from autograder.publish.release import release

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]
PATIENCE = 300_000  # milliseconds
PANEL = "window.jupyterapp.shell.currentWidget"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("needs npm")
    folder = tmp_path_factory.mktemp("out")
    (folder / "site").mkdir()
    (folder / "site/CNAME").write_text("course.example.edu")
    list(release(COURSE, ["hello", "learning"], folder, with_site=True))
    return folder


@pytest.fixture
def page(out):
    program = chromium()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=out))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin, asked = f"http://127.0.0.1:{server.server_port}", []
    with server, sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        context = playwright.chromium.launch(executable_path=program, args=[only_loopback]).new_context()
        context.on("request", lambda request: asked.append(request.url))
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(f"{origin}/site/")
        yield page
        server.shutdown()
    assert not [url for url in asked if url.startswith("http") and not url.startswith(origin)]


def ready(page):
    page.get_by_role("button", name="Download to hand in").wait_for()
    page.wait_for_function(f"{PANEL}.sessionContext.session?.kernel?.status == 'idle'")


def select(page, id):
    """Scroll to a cell, as Jupyter draws only those in view."""
    page.evaluate(
        f"""async (id) => {{
            const notebook = {PANEL}.content;
            notebook.activeCellIndex = [...notebook.model.cells].findIndex((cell) => cell.id == id);
            await notebook.scrollToItem(notebook.activeCellIndex);
        }}""",
        id,
    )
    return page.locator(".jp-Cell.jp-mod-active")


def run(page, id, text=None):
    """Type into a cell and run it. Gives its output."""
    active = select(page, id)
    active.locator(".cm-content").click()
    if text is not None:
        page.keyboard.press("Control+A")
        page.keyboard.insert_text(text)
    page.keyboard.press("Control+Enter")
    return active.locator(".jp-OutputArea")


def shows(output, text):
    expect(output).to_contain_text(text, timeout=PATIENCE)


def download(page):
    with page.expect_download() as waiting:
        page.get_by_role("button", name="Download to hand in").click()
    return json.loads(waiting.value.path().read_text())


def saved(page):
    page.wait_for_function(f"!{PANEL}.model.dirty")


def test_the_front_page_tells_of_each_unit_and_what_else_was_there_stays(out):
    text = (out / "site/index.html").read_text()
    assert "About two hours" in text and "Scores become probabilities" in text and "TensorFlow" in text
    assert "path=hello.ipynb" in text and "path=keras.ipynb" not in text
    assert (out / "site/CNAME").exists() and (out / "site/.nojekyll").exists()


def test_another_site_is_not_written_over(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("mine")
    with pytest.raises(CourseError, match="holds another site"):
        list(release(COURSE, ["hello"], tmp_path, with_site=True))
    assert [path.name for path in tmp_path.rglob("*")] == ["site", "index.html"]


def test_a_student_goes_from_a_link_to_a_marked_hand_in(page, out, tmp_path):
    page.get_by_role("link", name="Open the notebook").first.click()
    ready(page)
    shows(run(page, "check-one_hot"), "Run the cell that answers one_hot first")
    run(page, "one_hot")
    shows(run(page, "check-one_hot"), "Not started yet")

    run(page, "softmax", variant("softmax", {"exps.sum(axis=-1, keepdims=True)": "exps.sum()"}))
    shows(output := run(page, "check-softmax"), "sums over the whole array")
    shows(output, "| return exps / exps.sum()")
    run(page, "readout", variant("readout", "while True: pass"))
    shows(output := run(page, "check-readout"), "did not finish")
    shows(output, "while True: pass")
    run(page, "rnn_step", "course.allow(seconds=1)")
    shows(run(page, "rnn_step", "while True: pass"), "This cell did not finish within 1 seconds")
    run(page, "rnn_step", "course.allow(seconds=600)\n" + reference("rnn_step"))
    run(page, "softmax", reference("softmax"))
    shows(run(page, "check-softmax"), "8 of 8 checks pass")

    # Her own cell, and then a new release with a longer lesson and a reworded stub.
    page.keyboard.press("b")
    page.keyboard.press("Enter")
    page.keyboard.insert_text("mine = 1")
    saved(page)
    root = copy_course(tmp_path / "course")
    lesson = root / "exercises/unit1_hello/lesson.md"
    lesson.write_text("Newly added.\n\n```\ncourse show hello\n```\n\n" + lesson.read_text())
    made = notebook(changed := load_course(root), changed.unit("hello"))
    cell(made, "predict").source += "\n# reworded"
    name = "jupyter/files/hello.ipynb"
    (out / "site" / name).write_bytes(site.own_files(changed, {"hello": made})[name])

    page.reload()
    ready(page)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    shows(page.locator(".jp-CodeCell", has_text="course.progress()"), "2 of 6 exercises pass")
    handed_in = download(page)
    sources = ["".join(each["source"]) for each in handed_in["cells"]]
    assert sources.count("mine = 1") == 1 and len(sources) == len(made.cells) + 1
    assert sources[sources.index("mine = 1") - 1].startswith('course.check("softmax")')
    assert "Newly added." in sources and "# reworded" in "".join(cell(handed_in, "predict")["source"])
    assert "does not run in a browser" in text_of(handed_in["cells"][sources.index("course.show()")])

    marks = grade(tmp_path, {"ada": {"hello.ipynb": json.dumps(handed_in)}}, "--unit", "hello")["ada"]
    assert {id for id, each in marks.items() if each["score"]} == {"rnn_step", "softmax"}
    assert marks["softmax"]["score"] == marks["rnn_step"]["score"] == 2


def test_tensorflow_blocks_only_its_own_exercises(page):
    page.get_by_role("link", name="Open the notebook").last.click()
    ready(page)
    page.evaluate(
        f"(files) => [...{PANEL}.model.cells].forEach((cell) => {{"
        "cell.sharedModel.source = files[cell.id + '.py'] ?? cell.sharedModel.source })",
        answers("learning"),
    )
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    shows(
        page.locator(".jp-CodeCell", has_text="course.progress()"), "You have done all that can be done here"
    )
    said = text_of(cell(download(page), "check-keras_fit")).strip()
    assert "open it in Colab" in said and "\n" not in said
