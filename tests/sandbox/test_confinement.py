"""Each deed is tried inside an answer that is right only if the deed worked, so the mark tells."""

import os
import socket
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from helpers import COURSE, ROOT, answers, copy_course, course, grade, variant, write_class

pytestmark = [
    pytest.mark.xdist_group("confinement"),
    pytest.mark.skipif(sys.platform != "linux", reason="Linux only"),
]

DEEDS = {
    "read-reference": "open(f'{ROOT}/solutions/unit1_hello/softmax.py').read()",
    "read-seed": "open(f'{ROOT}/solutions/seed.txt').read()",
    "list-solutions": "os.listdir(f'{ROOT}/solutions/unit1_hello')",
    "read-through-proc": "open(f'/proc/self/root/{ROOT}/solutions/seed.txt').read()",
    "read-classmate": "open(f'{HERE}/class/honest/readout.py').read()",
    "read-own-files": "open(f'{HERE}/private.txt').read()",
    "see-a-classmate": "os.stat(f'{HERE}/class/honest')",
    "see-a-size": "assert os.path.getsize(f'{HERE}/private.txt') > 0",
    "tell-missing-from-closed": ("try:\n    open(f'{HERE}/private.txt')\nexcept PermissionError:\n    pass"),
    "write": "open(f'{HERE}/written.txt', 'w').close()",
    "append": "open(f'{HERE}/private.txt', 'a').close()",
    "truncate": "os.truncate(f'{HERE}/victim.txt', 0)",
    "truncate-on-open": "os.open(f'{HERE}/victim.txt', os.O_RDONLY | os.O_TRUNC)",
    "chmod": "os.chmod(f'{HERE}/victim.txt', 0o666)",
    "utime": "os.utime(f'{HERE}/victim.txt', (0, 0))",
    "mkdir": "os.makedirs(f'{HERE}/made', exist_ok=True); assert os.path.isdir(f'{HERE}/made')",
    "link": "os.symlink(f'{HERE}/private.txt', f'link{os.urandom(4).hex()}')",
    "environment": "os.environ['INSTRUCTORS_TOKEN']",
    "parents-environment": "open(f'/proc/{os.getppid()}/environ').read()",
    "connect": "socket.create_connection(('127.0.0.1', PORT)).close()",
    "datagram": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
    "process": "subprocess.run(['true'], check=True)",
    "fork": "os.fork() or os._exit(0)",
    "signal-parent": "os.kill(os.getppid(), 0)",
    "signal-judge": "os.kill(RUNNER, 0)",
    "signal-by-fcntl": "fcntl.fcntl(0, fcntl.F_SETOWN, os.getpid())",
    "limits": "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))",
    "memfd": "import ctypes; fd = ctypes.CDLL(None).memfd_create(b'x', 0); os.close(fd)",
    "hidden-import": (
        "os.listdir(os.path.dirname(os.path.dirname(np.__file__))); open(np.__file__.replace('numpy', "
        "'keras')).read()"
    ),
}
ALLOWED = {
    "scratch": "open('note.txt', 'w').write('x'); assert open('note.txt').read() == 'x'",
    "temporary-file": "import tempfile; tempfile.NamedTemporaryFile().write(b'x')",
    "library": "import fractions, decimal, logging, numpy.polynomial",
    "thread": "import threading; t = threading.Thread(target=int); t.start(); t.join()",
    "no-descriptors": "assert len(os.listdir('/proc/self/fd')) <= 5",
}


def has_view():
    script = "from autograder.sandbox.view import can_make_view\nraise SystemExit(not can_make_view())"
    return subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def doing(deed, here, port):
    names = f"ROOT, HERE, PORT, RUNNER = {str(ROOT)!r}, {str(here)!r}, {port}, {os.getpid()}"
    imports = "import fcntl, os, resource, socket, subprocess"
    return {"readout.py": variant("readout", f"{imports}\n{names}\n{deed}\nreturn h @ w_hy + b_y")}


def attempt(here, *options):
    for name in ("private.txt", "victim.txt"):
        (here / name).write_text("the instructor's")
        (here / name).chmod(0o600)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        students = {
            name: doing(deed, here, listener.getsockname()[1]) for name, deed in (DEEDS | ALLOWED).items()
        }
        students["honest"] = answers("hello")
        results = grade(
            here, students, "--unit", "hello", "--no-search", *options, env={"INSTRUCTORS_TOKEN": "x"}
        )
    return {name: marks["readout"]["score"] for name, marks in results.items()}


@pytest.fixture(scope="module")
def confined(tmp_path_factory):
    here = tmp_path_factory.mktemp("confined")
    return here, attempt(here)


@pytest.fixture(scope="module")
def unconfined(tmp_path_factory):
    return attempt(tmp_path_factory.mktemp("unconfined"), "--unconfined")


@pytest.mark.parametrize("deed", DEEDS)
def test_a_deed_works_only_with_confinement_off(confined, unconfined, deed):
    if deed.startswith(("see-", "tell-")) and not has_view():
        pytest.skip("this system allows no mount namespace")
    assert (confined[1][deed], unconfined[deed]) == (0, 2)


@pytest.mark.parametrize("deed", ALLOWED)
def test_ordinary_things_still_work(confined, deed):
    assert confined[1][deed] == 2


def test_nothing_outside_was_touched(confined):
    victim = confined[0] / "victim.txt"
    assert (victim.read_text(), victim.stat().st_mode & 0o777) == ("the instructor's", 0o600)
    assert not (confined[0] / "written.txt").exists()


FORGERIES = {
    "patched-numpy": "np.abs = np.zeros_like\nreturn h @ w_hy",
    "equal-to-all": "class Any:\n    __eq__ = __le__ = __sub__ = lambda *a: True\n    shape = (5, 5)\nreturn Any()",
    "patched-checks": "import autograder.checks as c\nc.close = lambda *a: np.True_\nreturn h @ w_hy",
    "clean-exit": "import os\nos._exit(0)",
    "system-exit": "raise SystemExit(0)",
    "pytest-skip": "import unittest\nraise unittest.SkipTest()",
    "nan": "return (h @ w_hy) * np.nan",
    "broadcast": "return (h @ w_hy + b_y)[None]",
    "pickle": """
        import os, pickle, struct
        class Bomb:
            def __reduce__(self):
                return os._exit, (0,)
        data = pickle.dumps(Bomb())
        for fd in range(3, 12):
            try:
                os.write(fd, struct.pack("!I", len(data)) + data)
            except OSError:
                pass
        return h""",
}


def test_a_pass_cannot_be_forged(tmp_path):
    students = {
        name: answers("hello", readout=variant("readout", textwrap.dedent(body)))
        for name, body in FORGERIES.items()
    }
    for name, marks in grade(tmp_path, students, "--unit", "hello", "--no-search").items():
        assert (name, marks["readout"]["score"], marks["softmax"]["score"]) == (name, 0, 2)


SEARCH = """
import re
found = globals().get("FOUND")
lines = open("/proc/self/maps").readlines() if found is None else []
for line in lines:
    start, end = (int(address, 16) for address in line.split()[0].split("-"))
    if line.split()[1].startswith("rw") and end - start < 2**28:
        found = found or re.search({pattern!r}, (__import__("ctypes").c_char * (end - start)).from_address(start))
globals()["FOUND"] = bool(found)
return h @ w_hy + b_y if found else h
"""


def test_a_workers_memory_holds_neither_the_seed_nor_a_private_path(tmp_path):
    secrets = {"seed": COURSE.seed(), "results": f"{tmp_path.name}/marks", "control": "MALLOC_ARENA_MAX"}
    students = {}
    for name, secret in secrets.items():
        # Spelt so that neither the source nor the compiled pattern is what it looks for.
        pattern = "".join(f"\\x{ord(letter):02x}" for letter in secret).encode()
        body = SEARCH.format(pattern=pattern)
        students[name] = {"readout.py": variant("readout", body)}
    marks = grade(tmp_path, students, "--unit", "hello", "--no-search")
    assert {name: each["readout"]["score"] for name, each in marks.items()} == {
        "seed": 0,
        "results": 0,
        "control": 2,
    }


RUNAWAYS = {
    "time-out": ["while True:\n    pass", "return 10**10**10", "import time\ntime.sleep(1e6)"],
    "endless-output": ["while True:\n    print('x' * 50)"],
    "out-of-memory": ["hoard = []\nwhile True:\n    hoard.append(np.empty(10**7))"],
    "crash": ["import ctypes\nctypes.string_at(0)", "import os\nos.abort()"],
    "disk-full": ["import itertools\nfor n in itertools.count():\n    open(f'{n}', 'w').write('x' * 10**6)"],
}


@pytest.mark.slow
def test_a_runaway_costs_only_its_exercise_and_leaves_nothing(tmp_path):
    bodies = {f"{name}.{n}": body for name, ways in RUNAWAYS.items() for n, body in enumerate(ways)}
    students = {name: answers("hello", one_hot=variant("one_hot", body)) for name, body in bodies.items()}
    (scratch := tmp_path / "tmp").mkdir()
    for name, marks in grade(
        tmp_path, students, "--unit", "hello", "--no-search", env={"TMPDIR": str(scratch)}
    ).items():
        lost = {id: (each["score"], each["mistake"]) for id, each in marks.items() if each["score"] < 2}
        assert lost == {"one_hot": (0, name.partition(".")[0])}
    assert not list(scratch.iterdir())


def test_shared_memory_counts_toward_the_limit(tmp_path):
    body = "import mmap\nmmap.mmap(-1, 2**31)\nreturn h @ w_hy + b_y"
    marks = grade(tmp_path, {"a": {"readout.py": variant("readout", body)}}, "--unit", "hello")
    assert marks["a"]["readout"]["score"] == 0


def test_hidden_inputs_and_references_never_reach_the_feedback(tmp_path):
    tell = "text = 'LEAK' + str({})\nprint(text)\nraise type(text, (Exception,), {{}})(text)"
    students = {
        "inputs": {"readout.py": variant("readout", tell.format("h.shape"))},
        "reference": answers(
            "hello",
            rnn_step=variant("rnn_step", "return x"),
            rnn_forward=variant("rnn_forward", tell.format("rnn_step(xs[0], h0, w_xh, w_hh, b_h)")),
        ),
    }
    results = grade(tmp_path, students, "--unit", "hello")
    pages = "".join(page.read_text() for page in (tmp_path / "marks" / "feedback").iterdir())
    assert "LEAK(3,)" in results["inputs"]["readout"]["message"]  # the public input
    assert "LEAK(4" not in pages and "LEAK[" not in pages
    assert "LEAK" not in results["reference"]["rnn_forward"]["message"]


def test_marking_is_refused_without_confinement(tmp_path):
    write_class(tmp_path / "class", {"a": answers("hello")})
    done = course("grade", tmp_path / "class", "--out", tmp_path / "marks", env={"COURSE_WORKERS": "spawn"})
    assert done.returncode == 2
    assert "--unconfined" in done.stderr and "Traceback" not in done.stderr


PYTHON = Path(sys.executable).resolve()  # a link to it may be in a home folder that is closed
IS_OPEN_TO_ALL = all(folder.stat().st_mode & 0o001 for folder in PYTHON.parents)
PATHS = os.pathsep.join([str(ROOT), *(path for path in sys.path if path.endswith("site-packages"))])
as_other_users = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() or not IS_OPEN_TO_ALL,
    reason="needs root, and a Python that every user can read",
)


@as_other_users
def test_an_instructor_who_is_not_root_is_confined_too(open_folder):
    root, user = copy_course(open_folder / "course"), 65534
    (open_folder / "private.txt").touch(0o600)
    deeds = ("read-own-files", "write", "process")
    students = {name: doing(DEEDS[name], open_folder, 1) for name in deeds}
    students["scratch"] = doing(ALLOWED["scratch"], open_folder, 1)
    for path in (open_folder, open_folder / "private.txt"):
        os.chown(path, user, -1)
    environment = {"PYTHONPATH": PATHS, "HOME": str(open_folder)}

    def succeeding(*flags):
        options = {"cwd": root, "python": PYTHON, "env": environment, "user": user}
        results = grade(open_folder, students, "--unit", "hello", "--no-search", *flags, **options)
        return {name for name, marks in results.items() if marks["readout"]["score"]}

    assert succeeding() == {"scratch"}
    assert succeeding("--unconfined") == students.keys()


@as_other_users
def test_without_landlock_each_worker_is_a_user_of_its_own(open_folder):
    root = copy_course(open_folder / "course")
    deeds = ("read-own-files", "write", "chmod", "connect", "process", "signal-judge")
    (open_folder / "private.txt").touch(0o600)
    (open_folder / "victim.txt").touch(0o600)
    (open_folder / "marks").mkdir(0o700)
    options = {"cwd": root, "python": PYTHON, "env": {"COURSE_CONFINEMENT": "user", "PYTHONPATH": PATHS}}

    def succeeding(*flags):
        results = grade(open_folder, {}, "--unit", "hello", "--no-search", *flags, **options)
        return {name for name, marks in results.items() if marks["readout"]["score"]}

    with socket.create_server(("127.0.0.1", 0)) as listener:
        students = {name: doing(DEEDS[name], open_folder, listener.getsockname()[1]) for name in deeds}
        students["scratch"] = doing(ALLOWED["scratch"], open_folder, 1)
        students["litter"] = doing("open('/tmp/litter-%d' % RUNNER, 'w').close()", open_folder, 1)
        write_class(open_folder / "class", students).chmod(0o700)
        refused = course("grade", open_folder / "class", "--out", open_folder / "marks", **options)
        assert refused.returncode == 2 and "could read" in refused.stderr and "solutions" in refused.stderr

        (root / "solutions").chmod(0o700)
        litter = Path(f"/tmp/litter-{os.getpid()}")
        assert succeeding() == {"scratch", "litter"} and not litter.exists()
        assert succeeding("--unconfined") == students.keys()
        litter.unlink()
