"""What a device may ask about the game without changing it."""

from collections.abc import Callable
from pathlib import Path

from referee.engine.core import RefusalError
from referee.engine.scene import Face
from referee.record.header import Header
from referee.record.match import begin
from referee.table.opening import new_header
from referee.table.reference import Reference
from referee.table.tap_options import Option
from referee.table.voices import presenter_of, voice_for
from referee.web.host import Host
from referee.web.requests import Asked
from referee.web.views import Json, for_page, menu_of, seats, viewer
from referee.web.words import page_words

BOTS = ("random", "greedy", "search")
REAL_CARDS, DEALT = "real-cards", "dealt"
_CARDS_ON_SHOW = 3


def ways_to_play(header: Header) -> tuple[str, ...]:
    """Only a designer's own game can be dealt to several people."""
    return (REAL_CARDS, DEALT, *BOTS) if header.folder else (REAL_CARDS, *BOTS)


def _words(host: Host, asked: Asked) -> Json:
    return page_words(asked.language)


def _games(host: Host, asked: Asked) -> Json:
    """What the form for a new game offers. The game that was played last comes first."""
    last = host.table and host.catalogue.key_for(host.table.match.header)
    games = sorted(host.catalogue.games.items(), key=lambda item: item[0] != last)
    players = host.table.match.header.players if host.table else {}
    offered = [{"key": key, **_offered(game, asked.language)} for key, game in games]
    return {"games": offered, "names": players}


def _offered(game: str | Path, language: str) -> Json:
    header = new_header(game)
    rules, voice = header.rules(), voice_for(header, language)
    title = presenter_of(rules).scene(voice, begin(header).state, None).title
    copy = game if isinstance(game, Path) and not header.folder else None
    cards = list(rules.cards)
    return {
        "title": f"{title} ({copy.resolve().name})" if copy else title,
        "cards": cards[:: max(len(cards) // _CARDS_ON_SHOW, 1)][:_CARDS_ON_SHOW],
        "ways": ways_to_play(header),
        "seatings": {n: seats(new_header(game, seats=n), language) for n in rules.seat_counts},
        "usual_seats": rules.seat_counts[0],
        "house_rules": Reference(voice, header, copy).house_rules(),
    }


def _history(host: Host, asked: Asked) -> Json:
    table = host.require_table()
    return {"version": host.version, "lines": table.history(viewer(table, asked))}


def _review(host: Host, asked: Asked) -> Json:
    table, number = host.require_table(), asked.number("number")
    reply = table.review(number, viewer(table, asked))
    entry = next((account.entry for account in reply.news), "")
    title = table.voice.say("web-review", number=number, count=len(table.match.entries), text=entry)
    return {"number": number, "title": title, "reply": for_page(reply), "menu": None}


def _before(host: Host, asked: Asked) -> Json:
    """The position in which to tap what should replace an entry."""
    table, number = host.require_table(), asked.number("number")
    offer = table.before(number)
    if table.viewer() is not None:  # The choices would show a hand.
        raise RefusalError(None, "no-corrections")
    reply = table.review(number - 1)._replace(
        news=(), question=offer.question().asked, chooser=table.match.game.actor(offer.state)
    )
    old = table.voice.entry(table.match.entries[number - 1])
    title = table.voice.say("web-fix", number=number, old=old)
    menu = menu_of(offer, reply.scene, ())
    return {"number": number, "title": title, "reply": for_page(reply), "menu": menu}


def _topics(host: Host, asked: Asked) -> Json:
    reference, words = host.reference(host.require_table()), asked.text("words")
    found = reference.search(words) if words.strip() else reference.topics()
    return {"topics": [topic._replace(paragraphs=()) for topic in found]}


def _topic(host: Host, asked: Asked) -> Json:
    """A card's text is followed by the rulings on it."""
    table, key = host.require_table(), asked.text("key")
    reference, role = host.reference(table), table.match.game.role(key)
    related = [rule.id for rule in reference.book.rules.values() if role in rule.cards]
    return {"topics": [reference.topic(one) for one in (key, *related)]}


def _fighters(host: Host, asked: Asked) -> Json:
    """The words from which a question to `judge` is put together."""
    table = host.require_table()
    voice, presenter = table.voice, table.presenter
    cards = [
        Option(voice.word(card), voice.card(card), "card", (Face(card, voice.card(card)),))
        for card in presenter.fighters()
    ]
    flags = [
        Option(voice.word(flag), voice.say(f"web-judge-{flag}"), "word")
        for flag in presenter.fight_flags
    ]
    if voice.knows("web-judge-behind"):
        flags.append(Option("+", voice.say("web-judge-behind"), "word"))
    return {"how": voice.say("web-judge"), "options": cards + flags}


def _judge(host: Host, asked: Asked) -> Json:
    return {"block": host.require_table().judge(asked.text("text"))}


def _hint(host: Host, asked: Asked) -> Json:
    return {"block": host.require_table().hint()}


LOOKUPS: dict[str, Callable[[Host, Asked], Json]] = {
    "words": _words,
    "games": _games,
    "history": _history,
    "review": _review,
    "before": _before,
    "topics": _topics,
    "topic": _topic,
    "fighters": _fighters,
    "judge": _judge,
    "hint": _hint,
}
