"""The one game that every device shares, kept in step with its record."""

import hmac
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from gunbai.inputs.faults import InputError
from referee.engine.core import RefusalError
from referee.record import store
from referee.record.faults import RecordError
from referee.record.header import Header
from referee.table.opening import open_table, start_record
from referee.table.reference import Reference
from referee.table.reply import News
from referee.table.series import latest_in_series
from referee.table.table import Table
from referee.table.voices import ENGLISH
from referee.web.catalogue import Catalogue

# What a game may raise that the players can be told in words.
TROUBLES = (RefusalError, RecordError, InputError)
_PAUSE = 0.2  # seconds between two looks at the record, and between the computer's choices
_AN_EVENING = 12 * 60 * 60


class Notice(NamedTuple):
    """What an undo or a fix had to tell, which the record does not hold."""

    language: str
    news: News


class Host:
    """Hold `locked` while using it.

    `file` is where the first game is or will be. `phones` is the address on the local network, if
    there is one. `on_record` is told of each record that is opened.
    """

    def __init__(
        self,
        file: Path | None,
        catalogue: Catalogue,
        phones: str,
        on_record: Callable[[Path], None],
    ) -> None:
        self.catalogue, self.phones = catalogue, phones
        self.table: Table | None = None
        self.fault: Exception | None = None  # why the game cannot go on just now
        self.notice: Notice | None = None
        self.version = ""  # changes with anything that a device shows
        self.closed = threading.Event()
        self._file, self._on_record = file, on_record
        self._references: dict[str, tuple[Header, Reference]] = {}  # by language
        self._lock, self._key = threading.Lock(), os.urandom(16)
        self._position: tuple[object, ...] = ()
        self._stamp: tuple[object, ...] = ()
        self._publish()

    @contextmanager
    def locked(self, language: str) -> Iterator[None]:
        """Brings the game up to date first, and lets every device know of a change after."""
        with self._lock:
            self._catch_up()
            self._publish()
            if self.table:
                self.table.language = language
            try:
                yield
            finally:
                self._publish()

    def require_table(self) -> Table:
        if self.fault:
            raise self.fault
        if self.table is None:
            raise RefusalError(None, "stale")
        return self.table

    def open(self, path: Path) -> None:
        cards = self.catalogue.copy_for(store.load(path).header)
        language = self.table.language if self.table else ENGLISH
        self.table, self.fault = open_table(path, language, cards), None
        self._on_record(path)

    def start(self, header: Header) -> None:
        """A new game never takes the place of a record that exists."""
        is_free = self._file and not self._file.exists()
        self.open(start_record(header, self._file if is_free else None))

    def reference(self, table: Table) -> Reference:
        """The cards' and rules' texts, which are too slow to read for every tap."""
        header = table.match.header._replace(dealt=None)
        known = self._references.get(table.language)
        if not known or known[0] != header:
            known = self._references[table.language] = header, table.reference()
        return known[1]

    def tell(self, notice: Notice) -> None:
        """Show this in place of the last entry's news, until the entries change again."""
        self._publish()
        self.notice = notice

    def watch(self) -> None:
        """Until it is closed, take up what is entered elsewhere and make the computer's moves."""
        while not self.closed.wait(_PAUSE):
            with self.locked(ENGLISH):
                if self.table and not self.fault:
                    self._move_computer(self.table)

    def _move_computer(self, table: Table) -> None:
        try:
            if table.computer_to_move:
                table.move_computer()
        except TROUBLES as error:
            was_overtaken = isinstance(error, RefusalError) and error.reason == "stale"
            self.fault = None if was_overtaken else error

    def _catch_up(self) -> None:
        path = self.table.path if self.table else self._file
        if path is None or (self._stamp == (stamp := _stamp(path)) and not self.fault):
            return
        self._stamp = stamp
        try:
            if self.table:
                self._refresh(self.table)
            elif path.exists():  # The prompt has started the game.
                self.open(path)
        except TROUBLES as error:
            self.fault = error

    def _refresh(self, table: Table) -> None:
        table.refresh()
        self.fault = None
        if table.match.state.result:
            rematch = latest_in_series(table.path)
            if rematch != table.path and is_recent(rematch):
                self.open(rematch)

    def _publish(self) -> None:
        table = self.table
        position = (table.path, table.match.entries, table.match.header.dealt) if table else ()
        if position != self._position:
            self._position, self.notice = position, None
        shown = ascii((table and (table.path, table.version), self.fault))
        # Keyed, because the record's own version would give the seed of a hidden deal away.
        self.version = hmac.new(self._key, shown.encode(), "sha256").hexdigest()[:16]


def is_recent(record: Path) -> bool:
    """Whether people may still be at this game, rather than looking back on an older one."""
    return record.is_file() and time.time() - record.stat().st_mtime < _AN_EVENING


def _stamp(record: Path) -> tuple[object, ...]:
    """Changes when the record is written, or a rematch is put beside it."""
    try:
        file, folder = record.stat(), record.parent.stat()
    except OSError:
        return ()
    return record, file.st_ino, file.st_size, file.st_mtime_ns, folder.st_mtime_ns
