"""One writer at a time. The system frees the lock when its holder dies, however that happens."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

PATIENCE = 30.0  # seconds
_PAUSE = 0.01


def locked(path: Path) -> AbstractContextManager[object]:
    """Hold the record's lock. Raises TimeoutError if someone else will not let go."""
    try:
        import fcntl  # noqa: F401
    except ImportError:
        return _lock_beside(path)
    return _lock_itself(path)


def _lock_beside(path: Path) -> AbstractContextManager[object]:
    """Works everywhere, but filelock takes longer to import than an entry takes to settle."""
    from filelock import FileLock

    return FileLock(path.with_name(f".{path.name}.lock"), timeout=PATIENCE)


@contextmanager
def _lock_itself(path: Path) -> Iterator[None]:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with path.open("r+b") as file:
            # The last holder may have replaced the file since we opened it.
            if _try_lock(file.fileno()) and os.path.samestat(os.fstat(file.fileno()), path.stat()):
                yield
                return
        time.sleep(_PAUSE)
    raise TimeoutError


def _try_lock(descriptor: int) -> bool:
    if sys.platform != "win32":  # for the type checker
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True
