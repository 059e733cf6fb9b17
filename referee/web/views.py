"""The state that a device is sent: the whole of it every time, and only what its seat may see."""

from typing import Any

from gunbai.inputs.faults import printable
from referee.engine.core import RefusalError
from referee.engine.scene import Scene
from referee.engine.tapping import Taps
from referee.record.faults import RecordError
from referee.record.header import Header
from referee.record.players import LONGEST_PLAYER
from referee.table.offer import Offer
from referee.table.refusals import explained, record_error
from referee.table.reply import Account, News, Reply
from referee.table.table import Table
from referee.table.taps import Menu, tap_menu
from referee.table.voices import LANGUAGES, voice_for
from referee.web.host import TROUBLES, Host, Notice
from referee.web.requests import Asked
from referee.web.words import page_words

Json = dict[str, Any]


def state(host: Host, asked: Asked) -> Json:
    game, fault = None, host.fault
    if host.table and not fault:
        try:
            game = _game(host, host.table, asked)
        except TROUBLES as error:  # such as a mistake in a designer's own rules
            fault = error
    return {
        "version": host.version,
        "language": asked.language,
        "languages": {code: page_words(code)["own-name"] for code in LANGUAGES},
        "phones": host.phones,
        "longest_name": LONGEST_PLAYER,
        "fault": in_words(fault, host, asked.language) if fault else (),
        "game": game,
    }


def _game(host: Host, table: Table, asked: Asked) -> Json:
    seat = viewer(table, asked)
    reply = table.reply(_notice(host.notice, table), seat)
    header = table.match.header
    return {
        "file": printable(table.path.name),
        "reply": for_page(reply),
        "menu": menu_of(table.offer(), reply.scene, ()) if may_choose(table, asked) else None,
        "entries": len(table.match.entries),
        "can_undo": table.can_undo,
        "can_redo": table.can_redo,
        "dealt": table.deals,
        "viewer": None if table.viewer() is None else seat,
        "is_own_game": bool(header.folder),
        "has_fights": table.voice.knows("web-judge"),
        "seats": seats(header, asked.language),
        "citations": _citations(host, table),
        "altered": [] if header.folder or table.cards else _altered(header),
        "art": host.catalogue.key_for(header),
    }


def _altered(header: Header) -> list[str]:
    """The cards whose standard pictures would show other numbers than this game's."""
    return [card for card, numbers in header.terms.cards.items() if numbers.keys() - {"copies"}]


def _citations(host: Host, table: Table) -> dict[str, tuple[str, str]]:
    """Each way in which a sentence may cite a rule, with the rule's id and what its link says."""
    voice = table.voice
    citations: dict[str, tuple[str, str]] = {}
    for topic in host.reference(table).topics():
        if topic.kind == "rule":
            title = voice.part("quoted", text=topic.title)
            link = (topic.key, voice.say("cite", rule=title))
            citations |= {voice.say("cite", rule=name): link for name in (topic.key, title)}
    return citations


def _notice(notice: Notice | None, table: Table) -> News | None:
    has_secrets = table.viewer() is not None and not table.deals  # kept from one another
    if notice is None or has_secrets:
        return None
    if notice.language == table.language:
        return notice.news
    has_chores = any(account.chores for account in notice.news)
    return (Account("", chores=(table.voice.say("put-back"),)),) if has_chores else ()


def viewer(table: Table, asked: Asked) -> int | None:
    """Whose hidden cards a device is shown. Against the computer it has no say in that."""
    has_seat = asked.seat is not None and asked.seat < len(table.match.game.seats)
    return asked.seat if has_seat and not table.deals else table.viewer()


def may_choose(table: Table, asked: Asked) -> bool:
    """With real cards anyone may tap for anyone. Otherwise the choices would show a hand."""
    chooser = table.chooser()
    return chooser is not None and (table.viewer() is None or viewer(table, asked) == chooser)


def menu_of(offer: Offer, scene: Scene | None, taps: Taps) -> Menu:
    return tap_menu(offer, taps, tuple(scene.board.cards) if scene and scene.board else ())


def for_page(reply: Reply) -> Reply:
    """Without the record's own version, which is worked out from the hidden cards too."""
    return reply._replace(version="", how=())


def seats(header: Header, language: str) -> list[Json]:
    voice = voice_for(None, language)
    return [
        {"id": seat, "label": voice.say(seat), "name": header.players.get(seat, "")}
        for seat in header.rules().seats
    ]


def in_words(error: Exception, host: Host, language: str) -> tuple[str, ...]:
    if isinstance(error, RecordError):
        return (record_error(language, error),)
    if not isinstance(error, RefusalError):
        return (printable(str(error)),)
    return host.table.explain(error) if host.table else explained(voice_for(None, language), error)
