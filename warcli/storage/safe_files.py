"""Writing files so that nothing is lost: one writer at a time, and an old file outlives a failure."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from typing import NamedTuple

from warcli import system
from warcli.game.errors import WarError
from warcli.system.signals import emergency_cleanup, uninterrupted

STANDARD_STREAM = "-"

_LONGEST_WAIT = 2  # seconds to wait for a lock


class NameInUse(WarError):
    """Something else is using this name."""


def file_exists(path: str) -> NameInUse:
    return NameInUse(f"{path}: the file exists. Add --force to replace it, or choose another name.")


def is_stdout(path: str | None) -> bool:
    """True for `-`, and for other names of the place that standard output goes to."""
    if path is None or _is_null_device(path):
        return False
    # On macOS the status of /dev/stdout is not that of the pipe behind it, so the name is compared too.
    if path == STANDARD_STREAM or os.path.realpath(path) == os.path.realpath("/dev/stdout"):
        return True
    try:
        ours = os.fstat(1)
        is_identifiable = ours.st_ino != 0  # on Windows, no device or pipe is
        return is_identifiable and os.path.samestat(os.stat(path), ours)
    except OSError:
        return False


def is_special(path: str) -> bool:
    """Whether something other than a file has this name, such as a device, a pipe or a folder."""
    return os.path.exists(path) and not os.path.isfile(path)


def _is_null_device(path: str) -> bool:
    return os.path.normcase(path) == os.devnull


def make_folder(folder: str) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        cause = "a file has that name" if isinstance(error, FileExistsError) else error.strerror
        raise WarError(f"{folder}: cannot make the folder: {cause}. Choose another place.") from None


def check_writable(folder: str) -> None:
    """Refuse a folder in which no file can be made and written."""
    try:
        with _temporary(folder) as (_, fd):
            os.write(fd, b"\n")
    except OSError as error:
        raise WarError(f"{folder}: cannot write: {error.strerror}. Choose another place.") from None


def remove(path: str) -> None:
    with suppress(OSError):
        os.unlink(path)


@contextmanager
def lock(path: str) -> Iterator[None]:
    """Take turns with other processes, by a file that is kept for that alone.

    The wait is short, and then the block runs without the lock: its holder may have been stopped.
    """
    fd = os.open(path, os.O_RDWR | os.O_CREAT | system.BINARY, 0o666)
    try:
        if not _take_lock(fd, path):
            deadline = time.monotonic() + _LONGEST_WAIT
            while not system.try_lock(fd) and time.monotonic() < deadline:
                time.sleep(0.002)
        yield
    finally:
        os.close(fd)


def _take_lock(fd: int, path: str) -> bool:
    """False if somebody else holds the file's lock."""
    return system.try_lock(fd) or not _locks_work(os.path.dirname(path))


def _locks_work(folder: str) -> bool:
    """On some network drives every lock fails, even one on a file that nobody else knows of."""
    try:
        with _temporary(folder) as (_, fd):
            return system.try_lock(fd)
    except OSError:
        return True


@contextmanager
def _temporary(folder: str) -> Iterator[tuple[str, int]]:
    """A new file for the block. On Windows `tempfile` would try two billion names in a read-only folder."""
    path = os.path.join(folder, f".war-{os.urandom(6).hex()}.tmp")
    emergency_cleanup.callback(remove, path)
    fd = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL | system.BINARY, 0o600)
    try:
        yield path, fd
    finally:
        os.close(fd)
        remove(path)


def _cannot_write(path: str, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return f"{path}: cannot write: its folder does not exist. Make it, or choose another place."
    if isinstance(error, IsADirectoryError) or os.path.isdir(path):
        return f"{path}: cannot write: it is a folder. Name a file in it."
    return f"{path}: cannot write: {error.strerror}. Put that right, or choose another place."


class FileState(NamedTuple):
    """Enough to notice that somebody else has changed or replaced a file."""

    inode: int
    size: int
    modified: int


class Output:
    """An unbuffered file that is locked while it is open, or else a device or a pipe."""

    def __init__(self, path: str, fd: int, *, regular: bool, created: bool = False) -> None:
        self.path = path
        self.regular = regular
        self.was_occupied = False  # it held something when it was opened
        self._fd = fd
        self._created = created

    @classmethod
    def open(cls, path: str, start: bytes) -> "Output":
        """Open or create a file. If it holds nothing, it is given `start`; otherwise it is not touched."""
        is_stream = path == STANDARD_STREAM or _is_null_device(path) or is_special(path)
        # A signal must not leave a new file empty, but it must end the wait for a pipe's reader.
        with nullcontext() if is_stream else uninterrupted(), ExitStack() as on_failure:
            file = on_failure.enter_context(cls._open(path, is_stream))
            file.was_occupied = file.size > 0
            if not file.was_occupied:
                file.append(start)
            on_failure.pop_all()
        return file

    @classmethod
    def _open(cls, path: str, is_stream: bool) -> "Output":
        try:
            if path == STANDARD_STREAM:
                return cls(path, os.dup(1), regular=False)
            if is_stream:
                return cls(path, os.open(path, os.O_WRONLY | system.BINARY), regular=False)
            if path.endswith((os.sep, "/")):
                raise IsADirectoryError
            return cls._open_locked(path)
        except BrokenPipeError:
            raise
        except OSError as error:
            kind = NameInUse if os.path.lexists(path) else WarError  # another name may do better
            raise kind(_cannot_write(path, error)) from None

    @classmethod
    def _open_locked(cls, path: str) -> "Output":
        flags, real = os.O_RDWR | system.BINARY, os.path.realpath(path)
        try:
            fd, created = os.open(real, flags | os.O_CREAT | os.O_EXCL, 0o666), True
        except FileExistsError:
            fd, created = os.open(real, flags), False
        file = cls(path, fd, regular=True, created=created)
        is_free = _take_lock(fd, real)
        was_just_replaced = not (created or file.has_its_name())  # by its last writer, before we got the lock
        if is_free and not was_just_replaced:
            return file
        os.close(fd)
        raise NameInUse(
            f"{path}: another war process is using this file. Let it finish, or choose another file."
        )

    def __enter__(self) -> "Output":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._created and not self.size:
            remove(os.path.realpath(self.path))
        os.close(self._fd)

    @property
    def size(self) -> int:
        return os.fstat(self._fd).st_size if self.regular else 0

    def has_its_name(self) -> bool:
        """False once the file has been removed, moved or replaced."""
        try:
            return os.path.samestat(os.fstat(self._fd), os.stat(self.path))
        except OSError:
            return False

    def state(self) -> FileState | None:
        """The state of the file that now has this name, or None if there is none."""
        try:
            now = system.status(self.path, self._fd)
        except OSError:
            return None
        return FileState(now.st_ino, now.st_size, now.st_mtime_ns)

    def read(self, limit: int) -> bytes:
        """The file's first bytes."""
        if not self.regular:
            return b""
        with self._explaining(), open(self._fd, "rb", closefd=False) as file:
            file.seek(0)
            return file.read(limit)

    def cut(self, size: int) -> None:
        with self._explaining():
            os.ftruncate(self._fd, size)

    def append(self, data: bytes) -> None:
        """Add all of the data or, in a regular file, none of it."""
        with self._explaining():
            before = os.lseek(self._fd, 0, os.SEEK_END) if self.regular else 0
            try:
                while data:
                    data = data[os.write(self._fd, data) :]
            except OSError:
                if self.regular:
                    os.ftruncate(self._fd, before)
                raise

    @contextmanager
    def replacement(self) -> Iterator["Output"]:
        """A file beside this one, which takes its place only if the block ends well."""
        target = os.path.realpath(self.path)
        with self._explaining(), ExitStack() as stack:
            try:
                beside, fd = stack.enter_context(_temporary(os.path.dirname(target)))
            except PermissionError:
                raise WarError(
                    f"{self.path}: cannot replace it: the new file is first written beside it, and its "
                    "folder is read-only. Allow writing there, or choose another place."
                ) from None
            system.try_lock(fd)
            yield Output(self.path, fd, regular=True)
            system.sync(fd)
            with suppress(OSError):  # a drive without permissions, such as FAT or some shares
                os.chmod(beside, stat.S_IMODE(os.fstat(self._fd).st_mode))
            system.replace(beside, fd, target, self._fd)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if not self.regular and system.is_broken_pipe(error):
                raise BrokenPipeError from None
            raise WarError(_cannot_write(self.path, error)) from None
