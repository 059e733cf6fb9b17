"""What a device may do to the game. Each is refused unless the device has seen the latest state."""

from collections.abc import Callable
from random import randrange

from referee.engine.core import RefusalError
from referee.table.changes import with_players
from referee.table.offer import ANY_TIME
from referee.table.opening import new_header, with_computer, with_rules
from referee.table.reply import News
from referee.table.series import SEEDS
from referee.table.table import Table
from referee.table.taps import Menu
from referee.web.host import Host, Notice
from referee.web.lookups import BOTS, DEALT, REAL_CARDS, ways_to_play
from referee.web.requests import Asked, MalformedError
from referee.web.views import may_choose, menu_of, viewer


def make_change(host: Host, action: str, asked: Asked) -> Menu | None:
    """Gives a menu where the taps so far do not yet make an entry."""
    if action not in ("start", *_CHANGES):
        raise MalformedError
    if asked.text("version") != host.version:
        raise RefusalError(None, "stale")
    if action == "start":
        _start(host, asked)
        return None
    return _CHANGES[action](host, host.require_table(), asked)


def _start(host: Host, asked: Asked) -> None:
    header = new_header(host.catalogue.game(asked.text("game")), seats=asked.number("seats"))
    usual, chosen = header.terms.house(header.rules().house_rules), asked.named_texts("rules")
    changed = [f"{name}={value}" for name, value in chosen.items() if value != usual.get(name)]
    header = with_rules(header, changed)
    names = asked.named_texts("names")
    header = with_players(header, [names.get(seat, "") for seat in header.rules().seats])
    way = asked.text("way") or REAL_CARDS
    if way not in ways_to_play(header):
        raise MalformedError
    host.start(with_computer(header, way) if way in BOTS else header)
    if way == DEALT:
        host.require_table().tap(("seed", str(randrange(SEEDS))))


def _tap(host: Host, table: Table, asked: Asked) -> Menu | None:
    taps, replacing = asked.texts("taps"), asked.number("replacing")
    if not taps:
        raise MalformedError
    if not (replacing or taps[0] in ANY_TIME or may_choose(table, asked)):
        raise RefusalError(None, "tap-unoffered")
    seat = viewer(table, asked)
    if replacing:
        menu = menu_of(table.before(replacing), table.review(replacing - 1, seat).scene, taps)
    else:
        menu = menu_of(table.offer(), table.reply((), seat).scene, taps)
    if menu.entry is None or (menu.confirm and asked.values.get("confirmed") is not True):
        return menu
    if replacing:
        _notify(host, table, table.fix(replacing, menu.entry, table.version))
    else:
        table.tap(menu.entry, table.version)
    return None


def _type(host: Host, table: Table, asked: Asked) -> None:
    table.enter(asked.text("text"), table.version)


def _fix(host: Host, table: Table, asked: Asked) -> None:
    _notify(host, table, table.fix(asked.number("number"), asked.text("text"), table.version))


def _undo(host: Host, table: Table, asked: Asked) -> None:
    _notify(host, table, table.undo(1, table.version))


def _undo_to(host: Host, table: Table, asked: Asked) -> None:
    _notify(host, table, table.undo_to(asked.number("number"), table.version))


def _redo(host: Host, table: Table, asked: Asked) -> None:
    table.redo(table.version)


def _names(host: Host, table: Table, asked: Asked) -> None:
    names = asked.named_texts("names")
    table.name_all([names.get(seat, "") for seat in table.match.game.seats], table.version)


def _comment(host: Host, table: Table, asked: Asked) -> None:
    table.comment(asked.text("text"), table.version)


def _rematch(host: Host, table: Table, asked: Asked) -> None:
    table.rematch(table.version)
    host.open(table.path)


def _notify(host: Host, table: Table, news: News) -> None:
    host.tell(Notice(table.language, news))


_CHANGES: dict[str, Callable[[Host, Table, Asked], Menu | None]] = {
    "tap": _tap,
    "type": _type,
    "fix": _fix,
    "undo": _undo,
    "undo-to": _undo_to,
    "redo": _redo,
    "names": _names,
    "comment": _comment,
    "rematch": _rematch,
}
