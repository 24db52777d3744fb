"""`course init` and `course merge`: a course's copies, and how later changes reach them through git.

A snapshot is a commit that holds an original's files as they were, without its seed. Each descends from the last
one of that original, so git finds the common ancestor by itself, and no merge has a seed to bring.
"""

import os
import re
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from autograder.core.course import Course, installed_course, load_course
from autograder.core.paths import BUNDLED, COURSE_FILE, ENGINE, EXERCISES, SOLUTIONS
from autograder.errors import CourseError

STOCK = "the installed course"
_TRAILER = "Snapshot-Of"
_SEED = f"{SOLUTIONS}/seed.txt"
_IGNORED = ".course/\n.venv/\n__pycache__/\n/demo/\n/marks/\n/plots/\n/release/\n/roster*\n/submissions*\n"
_NOBODY = {"NAME": "course", "EMAIL": "course@localhost"}  # for whoever has not told git who they are


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._environment: dict[str, str] = {}
        if self.attempt("var", "GIT_COMMITTER_IDENT").returncode:
            roles = ("AUTHOR", "COMMITTER")
            self._environment = {
                f"GIT_{role}_{key}": value for role in roles for key, value in _NOBODY.items()
            }

    def attempt(self, *args: str, **variables: str) -> subprocess.CompletedProcess[str]:
        command = ["git", "-C", str(self.root), "-c", "core.quotePath=false", *args]
        environment = os.environ | self._environment | variables
        return subprocess.run(
            command, env=environment, capture_output=True, encoding="utf-8", errors="replace"
        )

    def git(self, *args: str, **variables: str) -> str:
        done = self.attempt(*args, **variables)
        if done.returncode:
            raise CourseError(f"git failed in {self.root}: {' '.join((done.stderr or done.stdout).split())}")
        return done.stdout.strip()

    def snapshots(self) -> dict[str, str]:
        """The latest snapshot of each original, by that one's name."""
        if not (self.root / ".git").exists():
            return {}
        log = self.attempt("log", "--topo-order", "--reverse", f"--grep=^{_TRAILER}: ", "--format=%x00%H%n%B")
        found = re.findall(rf"(?ms)\0(\w+)\n.*?^{_TRAILER}: (.*?)$", log.stdout)
        return {name: commit for commit, name in found}

    def snapshot(self, original: Path, name: str, *parents: str) -> str:
        with tempfile.TemporaryDirectory() as scratch:
            files, index = Path(scratch, "files"), str(Path(scratch, "index"))
            _copy(original, files)
            self.git(f"--work-tree={files}", "add", "--all", "--force", GIT_INDEX_FILE=index)
            tree = self.git("write-tree", GIT_INDEX_FILE=index)
        return self.commit(
            tree, f"Record the course that this one was copied from\n\n{_TRAILER}: {name}", *parents
        )

    def commit(self, tree: str, message: str, *parents: str) -> str:
        return self.git(
            "commit-tree", tree, "-m", message, *(word for each in parents for word in ("-p", each))
        )

    def head(self) -> list[str]:
        """Empty before the first commit."""
        return self.attempt("rev-parse", "--verify", "--quiet", "HEAD").stdout.split()


def _copy(original: Path, folder: Path) -> None:
    for name in (EXERCISES, SOLUTIONS):
        shutil.copytree(original / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".git"))
    shutil.copyfile(original / COURSE_FILE, folder / COURSE_FILE)
    (folder / _SEED).unlink(missing_ok=True)


def _name_of(original: Path) -> str:
    """Any checkout or installation of the project holds the same original, wherever it is."""
    is_stock = original == BUNDLED.resolve() or (original / ENGINE.name / "cli").is_dir()
    return STOCK if is_stock else str(original)


def init(course: Course, folder: Path) -> Iterator[str]:
    """Yield what there is to say."""
    course.seed()
    if folder.exists() and any(path.name != ".git" for path in folder.iterdir()):
        raise CourseError(f"{folder} is not empty. Name a new folder.")
    if any(folder.resolve().is_relative_to(course.root / name) for name in (EXERCISES, SOLUTIONS)):
        raise CourseError(f"{folder} is inside the course that it would copy. Name another folder.")
    _copy(course.root, folder)
    (folder / SOLUTIONS).chmod(0o700)
    (folder / _SEED).write_text(secrets.token_hex(16) + "\n")
    name, ignored = _name_of(course.root), course.root / ".gitignore"
    (folder / ".gitignore").write_bytes(
        ignored.read_bytes() if name != STOCK and ignored.is_file() else _IGNORED.encode()
    )
    yield f"{folder} is a copy of {name}. Edit course.yml there, then run `course release --out release`."
    if any(unit.due for unit in course.units):
        yield "Its due dates are still the old ones."
    if shutil.which("git"):
        _start_history(Repository(folder.resolve()), course.root, name)
    else:
        yield "git is not installed, so a later `course merge` will need --ancestor."
    yield "Keep that folder and its repository private: solutions/ holds the answers and your new seed."


def _start_history(repository: Repository, original: Path, name: str) -> None:
    """The original's own snapshots come along, so that next term's course can take corrections too."""
    repository.git("init", "--quiet")
    inherited = {} if name == STOCK else Repository(original).snapshots()
    if inherited:
        # Asking for a commit by its id takes version 2 of git's protocol.
        repository.git("-c", "protocol.version=2", "fetch", "--quiet", str(original), *inherited.values())
    ancestor = repository.snapshot(original, name, *inherited.values())
    repository.git("add", "--all", "--force")
    first = repository.commit(
        repository.git("write-tree"), "Start the course with a new seed", *repository.head(), ancestor
    )
    repository.git("update-ref", "HEAD", first)


def merge(course: Course, source: Path | None, ancestor: Path | None) -> tuple[list[str], list[str]]:
    """Take what has changed in the original. Gives the files that changed, and those left in conflict."""
    course.seed()
    if not shutil.which("git"):
        raise CourseError("`course merge` needs git, which is not installed.")
    repository = Repository(course.root)
    if not (course.root / ".git").exists() or not repository.head():
        raise CourseError(
            f"{course.root} must be a git repository. There, run `git init`, and commit all of it."
        )
    if repository.git("status", "--porcelain", "--untracked-files=no"):
        raise CourseError(
            "Commit your changes first, so that a merge can be undone: git add -A && git commit"
        )
    snapshots = repository.snapshots()
    original = _original(course, source, snapshots)
    name = _name_of(original)
    if ancestor:
        last = repository.snapshot(
            load_course(ancestor).root, name, *([snapshots[name]] if name in snapshots else [])
        )
        repository.git(
            "merge", "--strategy=ours", "--allow-unrelated-histories", "-m", "Note the common ancestor", last
        )
    elif name in snapshots:
        last = snapshots[name]
    elif name != STOCK and len(snapshots) == 1:  # the only original has moved
        ((name, last),) = snapshots.items()
    else:
        raise CourseError(
            f"This course has no record of {name}. Add --ancestor DIR, where DIR holds that one as you copied it."
        )
    newest = repository.snapshot(original, name, last)
    if not repository.git("diff", "--name-only", last, newest):
        return [], []
    return _merge_snapshot(course, repository, newest, name)


def _original(course: Course, source: Path | None, snapshots: dict[str, str]) -> Path:
    if source is None and snapshots and STOCK not in snapshots:
        source = Path(list(snapshots)[-1])
    original = load_course(source) if source else installed_course()
    original.seed()
    if original.root == course.root:
        raise CourseError(
            "This is the original itself. Run `course merge` in a copy that `course init` made."
        )
    return original.root


def _merge_snapshot(
    course: Course, repository: Repository, snapshot: str, name: str
) -> tuple[list[str], list[str]]:
    (before,) = repository.head()
    done = repository.attempt(
        "merge", "--no-ff", "--no-commit", "-m", f"Take the changes in {name}", snapshot
    )
    unmerged = repository.git("diff", "--name-only", "--diff-filter=U").splitlines()
    if done.returncode and not unmerged:
        raise CourseError(f"git could not merge: {' '.join((done.stderr or done.stdout).split())}")
    # `course build` derives these again. It replaces a stub only if that is the recording's, so the two stay a pair.
    conflicts = set(unmerged)
    for exercise in course.exercises.values():
        pair = [
            path.relative_to(course.root).as_posix()
            for path in (course.stub(exercise), course.recording(exercise))
        ]
        if conflicts & set(pair) and not repository.attempt("checkout", before, "--", *pair).returncode:
            conflicts -= set(pair)
    if not conflicts:
        repository.git("commit", "--quiet", "--no-edit")
    return repository.git("diff", "--name-only", before).splitlines(), sorted(conflicts)
