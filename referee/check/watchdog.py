"""Stopping a designer's loop that never ends."""

import _thread
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 5.0  # seconds of processor time, for one move


class Watchdog:
    def __init__(self) -> None:
        self.has_barked = False
        self.feed()

    def feed(self) -> None:
        """Say that the game is still going on."""
        self._fed = time.process_time()

    def is_starved(self) -> bool:
        return time.process_time() - self._fed > PATIENCE


@contextmanager
def watching() -> Iterator[Watchdog]:
    """Raises KeyboardInterrupt, at the line that is running, if the watchdog is not fed."""
    dog, done = Watchdog(), threading.Event()

    def watch() -> None:
        while not done.wait(PATIENCE / 20):
            if dog.is_starved():
                dog.has_barked = True
                dog.feed()
                _thread.interrupt_main()

    # A command that was started in the background ignores interrupts, the watchdog's included.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=watch, daemon=True).start()
    try:
        yield dog
    finally:
        done.set()
        signal.signal(signal.SIGINT, before)
