"""What the tests of a release share: notebooks as students fill them in, and nbgrader's commands."""

import json
import multiprocessing
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from multiprocessing import forkserver
from pathlib import Path

import pytest
import yaml
from helpers import chromium, copy_course, course
from uv import find_uv_bin


def course_with_question(folder):
    """A copy of the course in which `hello` has one written question and a due date."""
    path = copy_course(folder) / "course.yml"
    data = yaml.safe_load(path.read_text())
    question = {"id": "why_state", "points": 3, "text": "Why does the network need a state?"}
    data["units"][0] |= {"questions": [question], "due": "2027-02-01 23:59 Asia/Seoul"}
    path.write_text(yaml.safe_dump(data, sort_keys=False))
    return folder


def release(root, out, *units):
    done = course("release", "--out", out, *(f"--unit={unit}" for unit in units), cwd=root)
    assert done.returncode == 0, done.stderr
    return out


def uv(*args):
    subprocess.run([find_uv_bin(), "--quiet", *args], check=True)


def environment(folder, version, *requirements):
    """The scripts folder of a new environment. Skips the test without that Python; CI makes sure of 3.15."""
    found = subprocess.run(
        [find_uv_bin(), "python", "find", "--system", "--no-project", version],
        env=os.environ | {"PYENV_VERSION": version},
        capture_output=True,
        text=True,
    )
    if found.returncode:
        pytest.skip(f"needs Python {version}")
    uv("venv", "--python", found.stdout.strip(), folder)
    uv("pip", "install", "--python", folder, *requirements)
    return folder / "bin"


def filled(path, files, **written):
    """A released notebook with answers in it. `files` is as `helpers.answers` gives them."""
    notebook = json.loads(path.read_text())
    texts = {name.removesuffix(".py"): text for name, text in files.items()} | written
    for cell in notebook["cells"]:
        cell["source"] = texts.get(cell["id"], "".join(cell["source"]))
    return notebook


def cell(notebook, id):
    return next(each for each in notebook["cells"] if each.get("id") == id)


def text_of(cell):
    """All that a cell shows, as plain text."""
    parts = (
        output.get("text") or output.get("data", {}).get("text/plain") or output.get("traceback", ())
        for output in cell["outputs"]
    )
    return re.sub(r"\x1b\[[\d;]+m", "", "\n".join(map("".join, parts)))


def code(text):
    return {"cell_type": "code", "metadata": {}, "source": text, "outputs": [], "execution_count": None}


def nbgrader(*args, cwd):
    """The real command line, forked from a process that has spent the three seconds on importing it."""
    with tempfile.NamedTemporaryFile("r") as output:
        details = [*map(str, args)], cwd, dict(os.environ), output.name
        process = _with_nbgrader().Process(target=_nbgrader, args=details)
        process.start()
        process.join(600)
        return subprocess.CompletedProcess(args, process.exitcode, output.read())


@cache
def _with_nbgrader():
    """A process has one fork server, and the judges of an earlier test may have started it."""
    forkserver._forkserver._stop()
    forkserver.set_forkserver_preload(["autograder.marking.warm_judge", "nbgrader.apps.nbgraderapp"])
    forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def _nbgrader(args, cwd, environment, output):
    import atexit

    from nbgrader.apps.nbgraderapp import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    descriptor = os.open(output, os.O_WRONLY | os.O_APPEND)
    os.dup2(descriptor, 1)
    os.dup2(descriptor, 2)
    sys.argv = ["nbgrader", *args]
    try:
        main()
    finally:
        atexit._run_exitfuncs()


@contextmanager
def jupyter_lab(folder):
    """A page in headless Chromium, logged in to a JupyterLab of its own that serves the folder."""
    from playwright.sync_api import sync_playwright

    program = chromium()
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        places = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
        options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--LabApp.news_url=None"]
        options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
        options += ["--LabApp.extension_manager=readonly"]
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            cwd=folder,
            env=os.environ | dict.fromkeys(places, home),
            stderr=subprocess.DEVNULL,
        )
        try:
            while not list(Path(home).glob("jpserver-*-open.html")):
                assert server.poll() is None
                time.sleep(0.1)
            info = json.loads(next(Path(home).glob("jpserver-*.json")).read_text())
            browser = playwright.chromium.launch(executable_path=program)
            page = browser.new_page(base_url=info["url"], viewport={"width": 1200, "height": 1000})
            page.set_default_timeout(120_000)
            page.route(lambda url: not url.startswith(info["url"]), lambda route: route.abort())
            page.goto(f"/login?token={info['token']}&next=/api")
            yield page
        finally:
            server.terminate()
            server.wait()
