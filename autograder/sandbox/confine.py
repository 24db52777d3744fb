"""Confinement on Linux: Landlock for files, seccomp for everything else. See docs/security.md."""

import ctypes
import errno
import os
import resource
import socket
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import pyseccomp as seccomp
from py_landlock import AccessFs, LandlockError, abi, landlock_sys

from autograder.sandbox import view
from autograder.sandbox.libc import call, libc
from autograder.sandbox.settings import FIRST_UID, package_folders, readable_roots

READ = AccessFs.READ_FILE | AccessFs.READ_DIR
FILE = AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE
SCRATCH = READ | FILE | AccessFs.MAKE_REG | AccessFs.MAKE_DIR | AccessFs.REMOVE_FILE | AccessFs.REMOVE_DIR
# Any call that is not listed here, or in _filter, fails with "Operation not permitted".
CALLS = """read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 recvfrom sendto
    fstat stat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    ftruncate fsync fdatasync mmap munmap mremap mprotect madvise brk mbind get_mempolicy membarrier
    futex set_robust_list rseq set_tid_address sched_yield sched_getaffinity getcpu exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall setitimer getitimer alarm pause
    clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep poll ppoll select pselect6
    epoll_create1 epoll_ctl epoll_wait epoll_pwait getsockname
    getpid gettid getuid geteuid getgid getegid getrusage getrlimit getrandom uname sysinfo"""
_CLONE_THREAD, _PR_SET_NAME, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 0x10000, 15, 22, 38
Rules = Iterable[tuple[Path, AccessFs]]


def landlock_version() -> int:
    try:
        return 0 if os.environ.get("COURSE_CONFINEMENT") == "user" else landlock_sys.get_abi_version()
    except (LandlockError, OSError):
        return 0


class Confinement:
    """Everything that can be worked out once, in the warm parent, so that entering takes under a millisecond."""

    def __init__(self, private: Iterable[str], forbidden_packages: Iterable[str], data: str) -> None:
        self.version = landlock_version()
        if not self.version and os.geteuid() != 0:
            raise OSError("this kernel has no Landlock, and only root can give each worker a user of its own")
        self.program = _filter()
        self.roots = {root.resolve() for root in readable_roots()}
        if data:
            self.roots.add(Path(data))
        forbidden = [folder / name for folder in package_folders() for name in forbidden_packages]
        closed = [path.resolve() for path in (*map(Path, private), *forbidden) if path.exists()]
        self.has_view = bool(self.version) and view.can_make_view()
        if self.has_view:
            view.make_view(
                [*readable_roots(), Path("/proc"), Path(os.devnull), Path.cwd()], map(Path, private)
            )
        if self.version:
            self.handled = abi.get_supported_fs(abi.ABIVersion(self.version))
            # Landlock can only allow, so leaving a folder out takes a rule for each of its neighbours. Those
            # hundreds of rules are one layer, made here. Each worker adds a layer of a dozen of its own.
            libraries = [rule for root in self.roots for rule in _around(root, closed)]
            shared = [(Path("/proc"), READ), (Path(os.devnull), FILE), (Path.cwd(), SCRATCH)]
            self.layer = self._ruleset([*libraries, *shared])
            self.root_rules = [self._rule(root, READ) for root in self.roots]

    def enter(self, scratch: Path, disk_bytes: int) -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (disk_bytes, disk_bytes))
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
        os.umask(0o077)
        call(libc.prctl, _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        if self.version:
            own = [(Path("/proc/self"), READ), (Path(os.devnull), FILE), (scratch, SCRATCH)]
            for layer in (self.layer, self._ruleset(own, self.root_rules)):
                landlock_sys.restrict_self(layer, None)
                os.close(layer)
            if self.has_view:
                os.chroot(view.ROOT)
            os.chdir(scratch)
            # Root without capabilities: version 3 of the header, then six empty sets.
            call(libc.capset, (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)())
        else:
            user = FIRST_UID + os.getpid()
            os.chown(scratch, user, user)
            os.setgroups([])
            os.setresgid(user, user, user)
            os.setresuid(user, user, user)

    def seal(self) -> None:
        """The last step, after which the process can change none of the above."""
        header = _Program(len(self.program) // 8, self.program)
        call(libc.prctl, _PR_SET_SECCOMP, 2, ctypes.byref(header), 0, 0)

    def _rule(self, path: Path, access: AccessFs) -> landlock_sys.PathBeneathAttr:
        """It holds a descriptor, which is closed when the rule is used."""
        rule = landlock_sys.PathBeneathAttr()
        rule.allowed_access = access & self.handled & (SCRATCH if path.is_dir() else FILE)
        rule.parent_fd = os.open(path, os.O_PATH)
        return rule

    def _ruleset(
        self, rules: Rules, ready: Iterable[landlock_sys.PathBeneathAttr] = ()
    ) -> landlock_sys.RulesetFd:
        attributes = landlock_sys.RulesetAttr()
        attributes.handled_access_fs = self.handled
        ruleset = landlock_sys.create_ruleset(attributes)
        for rule in chain(ready, (self._rule(path, access) for path, access in rules)):
            landlock_sys.add_rule(ruleset, rule)
            os.close(rule.parent_fd)
        return ruleset


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("filter", ctypes.c_char_p))


def _around(path: Path, closed: list[Path]) -> Iterator[tuple[Path, AccessFs]]:
    """Rules for reading all of `path` except the closed places inside it."""
    inside = [place for place in closed if place.is_relative_to(path)]
    if not inside:
        yield path, READ
    elif path not in inside:
        yield path, AccessFs.READ_DIR  # imports list the folder
        for child in path.iterdir():
            if not child.is_symlink():
                yield from _around(child, inside)


def _filter() -> bytes:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, 2)  # as a tree, which the kernel takes in under half the time

    def allow(name: str, *conditions: seccomp.Arg) -> None:
        rules.add_rule(seccomp.ALLOW, name, *conditions)

    for name in CALLS.split():
        allow(name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Landlock 3, O_TRUNC empties a file that was opened only for reading.
        allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_ACCMODE, mode))
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    # The flags of clone3 cannot be seen. Without it, libc falls back to clone.
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))  # reading its own
    rules.add_rule(seccomp.ERRNO(0), "flock")  # HDF5 needs it to succeed, but two workers could signal by it
    # asyncio wakes itself through a pair of streams, which can reach nothing else.
    allow("socketpair", seccomp.Arg(1, seccomp.MASKED_EQ, 0xF, socket.SOCK_STREAM))
    allow("prctl", seccomp.Arg(0, seccomp.EQ, _PR_SET_NAME))
    for command in (0, 1, 2, 3, 1030):  # duplicate and read flags; not F_SETOWN, which sends signals
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    for request in (
        0x5401,
        0x5413,
        0x5421,
        0x5450,
        0x5451,
    ):  # isatty, terminal size, no blocking, close on exec
        allow("ioctl", seccomp.Arg(1, seccomp.EQ, request))
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
