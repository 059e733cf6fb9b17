"""What may be typed at the prompt that is not an entry.

A command gives news when it has changed the table, and a Reply when it only shows something.
"""

from collections.abc import Callable
from typing import NamedTuple

from referee.engine.core import RefusalError
from referee.engine.terms import is_number
from referee.record.notation import folded
from referee.table.help import commands_help, entries_help
from referee.table.interpret import interpret
from referee.table.lexicon import spelled
from referee.table.offer import Offer
from referee.table.reply import Account, Block, News, Reply
from referee.table.table import Table

_RECENT = 20


class Command(NamedTuple):
    """`run` takes the text that follows the command, as it was typed."""

    run: Callable[[Table, str], News | Reply]
    takes_text: bool = False


def _text(*blocks: Block) -> Reply:
    return Reply(text=blocks)


def _number(table: Table, text: str, command: str) -> int:
    if not is_number(digits := folded(text).strip(" .:")):
        raise RefusalError(None, "command-shape", usage=table.voice.part(f"usage-{command}"))
    return int(digits)


def _help(table: Table, topic: str) -> Reply:
    if topic:
        return _text(entries_help(table.offer(), table.lexicon, topic))
    return _text(commands_help(table.voice, commands_of(table)))


def _undo(table: Table, count: str) -> News:
    return table.undo(_number(table, count, "undo") if count else 1)


def _fix(table: Table, text: str) -> News:
    text = folded(text)
    entry = text.lstrip("0123456789")
    number = _number(table, text.removesuffix(entry) if entry.strip(" .:") else "", "fix")
    return table.fix(number, entry.strip(" .:"))


def _history(table: Table, count: str) -> Reply:
    voice, lines = table.voice, table.history()
    if not table.lexicon.is_exact(count, "all"):
        lines = lines[-max(_number(table, count, "history") if count else _RECENT, 1) :]
    rows = []
    for line in lines:
        remarks = [voice.part("remark", text=comment) for comment in line.comments]
        rows.append((f"{line.number}." if line.number else "", "  ".join((line.entry, *remarks))))
    return _text(Block(rows=tuple(rows)) if rows else Block("", (voice.say("no-entries"),)))


def _review(table: Table, number: str) -> Reply:
    at = _number(table, number, "review")
    said = table.voice.say("reviewing", number=at, count=len(table.match.entries))
    return table.review(at)._replace(question=(said,))


def _attacks(table: Table, _: str) -> Reply:
    voice, state = table.voice, table.match.state
    if state.result or not state.turn:
        raise RefusalError(None, "game-over" if state.result else "phase-setup")
    found = table.presenter.attacks(voice, state) or [voice.say("no-attacks", seat=state.active)]
    return _text(Block("", tuple(found)))


def _judge(table: Table, text: str) -> Reply:
    return _text(table.judge(text))


def _try(table: Table, entries: str) -> Reply:
    """Against the computer too, it plays on what a spectator knows."""
    voice, parts = table.voice, list(filter(str.strip, folded(entries).split(";")))
    if not parts:
        raise RefusalError(None, "try-what")
    if not table.presenter.has_real_cards(table.match.state):
        raise RefusalError(None, "try-hidden")
    offer = Offer(table.match, voice, table.spoken and not table.deals)
    news: list[Account] = []
    over = (voice.say("what-if-over"),)
    for part in parts:
        try:
            reading = interpret(offer, table.lexicon, part)
        except RefusalError as refusal:
            said = (voice.say("refused", word=part.strip()), *table.explain(refusal, offer))
            return Reply(news=(*news, Account("", said)), question=over)
        news += table.news_of(offer.play(reading)[1], table.viewer(), chores=False)
        offer = offer.after(reading)
    scene = table.presenter.scene(voice, offer.state, None)
    scene = scene._replace(status=voice.say("what-if", status=scene.status))
    return Reply(scene=scene, news=tuple(news), question=over)


def _rule(table: Table, text: str) -> News | Reply:
    """Sets a house rule if that is what the words are, and otherwise looks them up."""
    lexicon, known = table.lexicon, table.match.game.house_rules
    typed, *values = " ".join(lexicon.essentials(lexicon.split(text))).replace(
        "=", " "
    ).split() or [""]
    name = next((name for name in known if lexicon.is_exact(typed, name)), None)
    if name and len(values) == 1:
        choices = [choice for choice in known[name].choices if lexicon.is_exact(values[0], choice)]
        # During a game, "archer ability" is a question.
        if choices or is_number(values[0]) or not table.match.entries:
            return table.house_rule(name, (choices or values)[0])
    return _text(*table.reference().answer(text))


def _name(table: Table, text: str) -> News:
    """One seat and its name, or a name for every seat."""
    seats, voice = table.match.game.seats, table.voice
    first, *rest = text.split(maxsplit=1) or [""]
    for seat, word in enumerate(seats):
        is_a_name = spelled(first) == spelled(table.match.header.players.get(word, "#"))
        if table.lexicon.is_exact(first, word) and not is_a_name:
            return table.name(seat, "".join(rest))
    listed = text.replace("、", ",").replace("，", ",")
    names = listed.split(",") if "," in listed else listed.split()
    if len(names) != len(seats):
        raise RefusalError(None, "name-shape", count=len(seats), usage=voice.part("usage-name"))
    return table.name_all(names)


COMMANDS = {
    "help": Command(_help, takes_text=True),
    "hint": Command(lambda table, _: _text(table.hint())),
    "undo": Command(_undo, takes_text=True),
    "redo": Command(lambda table, _: table.redo()),
    "history": Command(_history, takes_text=True),
    "fix": Command(_fix, takes_text=True),
    "review": Command(_review, takes_text=True),
    "attacks": Command(_attacks),
    "try": Command(_try, takes_text=True),
    "judge": Command(_judge, takes_text=True),
    "rule": Command(_rule, takes_text=True),
    "name": Command(_name, takes_text=True),
    "rematch": Command(lambda table, _: table.rematch()),
    "show": Command(lambda table, _: ()),
    "quit": Command(lambda table, _: Reply()),
}


def commands_of(table: Table) -> list[str]:
    """Those that are of use at this table."""
    useless = {"fix"} if table.deals else {"hint"}
    if table.match.game.folder:
        useless |= {"attacks", "judge"}
    return [name for name in COMMANDS if name not in useless]
