"""Properties of the edits, and of the limit that stops one which never ends."""

import ast

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.runtime.editing.bench import Bench
from autograder.runtime.editing.candidates import candidates, unsafe_to_edit
from autograder.runtime.editing.source import Source, spliced
from autograder.runtime.editing.steps import TooManySteps
from autograder.runtime.editing.versions import Version

TEXT = '''import numpy as np
!pip list
def f(xs, w):
    """합 and "key"."""
    total, found = 0, {"가": []}  # 처음
    for i, x in enumerate(xs):
        if not x > 0 or (i == 3): continue
        elif x in [1, 2]:
            total += (x  # one
                      * w[i - 1, :].sum(axis=0))
        else:
            found["가"].append(f"{x}")
    return np.tanh(total / len(xs)), [y for y in xs[1:] if y], found
'''


def on_the_bench(text, *args):
    source, namespace = Source(text), {"np": np}
    bench = Bench(source, namespace, lambda frame: frame.f_globals is namespace)
    bench.steps.start()
    try:
        bench.install_watched(source)
        seen = bench.watch()
        bench.steps.allow(10_000)
        namespace["f"](*args)
    finally:
        bench.close()
    assert "f" not in namespace
    return source, candidates(source, seen, namespace)


@pytest.fixture(scope="module")
def made():
    return on_the_bench(TEXT, [1, 5, -1, 2], np.ones((4, 3)))


def test_nearly_every_edit_is_python_and_the_likeliest_come_first(made):
    _, edits = made
    assert len(edits) > 500 and [edit.cost for edit in edits] == sorted(edit.cost for edit in edits)
    broken = 0
    for edit in edits[::5]:
        try:
            ast.parse(spliced(TEXT, edit.splices).replace("!pip", "#"))
        except SyntaxError:
            broken += 1
    assert broken < 0.05 * len(edits[::5])


@settings(max_examples=60)
@given(data=st.data())
def test_an_edit_leaves_the_rest_alone_and_points_into_the_function(made, data):
    source, edits = made
    version = Version(source).edited(data.draw(st.sampled_from(edits)))
    assert version.source.text.startswith(TEXT[: TEXT.index("    total, found")])
    assert version.lines() and all(5 <= line <= 13 for line in version.lines())


def test_the_same_edit_has_the_same_words_whatever_the_names():
    def words(name):
        source, edits = on_the_bench(f"def f(xs):\n    {name} = xs[0]\n    return {name}\n", [1])
        edit = next(each for each in edits if each.splices[0].text == f"[{name}]")
        return Version(source).edited(edit).in_words()

    assert words("first") == words("head") == "`v1` → `[v1]`"


@pytest.mark.parametrize(
    "body", ["pass", "x += x", "x.append(x); x[9:] and np.array(x)", "n *= n", "f(x, n)"]
)
def test_code_that_never_ends_is_stopped_before_it_fills_memory(body):
    with pytest.raises((TooManySteps, RecursionError)):
        on_the_bench(f"def f(x, n):\n    while True:\n        {body}\n", [0], 3)


def test_a_function_is_unsafe_to_edit_if_it_or_its_helper_reaches_outside():
    text = "def a(p): shutil.rmtree(p)\ndef b(p): a(p)\ndef c(p): open(p).read()\ndef d(xs): xs.remove(1)\n"
    assert unsafe_to_edit(Source(text)) == {"a", "b"}


TALLY = """class Tally:
    seen = []
    def __init__(self):
        self.total = 0
    def add(self, n):
        self.total += n
        self.seen.append(self.total)
    def take(self, n):
        self.total -= n
def f():
    Tally().take(1)
"""


def test_a_method_is_offered_the_update_of_another_and_an_instance_its_own_state():
    texts = [spliced(TALLY, edit.splices) for edit in on_the_bench(TALLY)[1]]
    assert TALLY.replace("-= n", "-= n\n        self.seen.append(self.total)") in texts
    assert TALLY.replace("self.total = 0", "self.seen = []\n        self.total = 0") in texts
