"""Seeded random play and random text, through the same door that players use."""

import random
from itertools import product

import pytest

from referee.engine.core import RefusalError
from referee.engine.grammar import NUMBER
from referee.games import GAME_NAMES
from referee.record import store
from referee.record.document import read_document
from referee.record.faults import RecordError
from referee.table.commands import COMMANDS
from referee.table.conversation import Conversation
from referee.table.offer import Offer
from referee.table.refusals import explained, record_error
from referee.table.table import Table
from referee.table.voices import voice_for
from referee.terminal.prompt import answer
from referee.terminal.replies import position_lines
from tests.referee.sittings import BEGUN, FACING, FORMED, RECORDS

OPENINGS = {"hoisen": BEGUN, "senjo": FORMED}
NOISE = [
    *"\0\x1b\t\r\u2028\u202e\udcff{}%\\'\"«»-ー;；#=+,、？?½²٣ßİ🙂",
    "{0}",
    "{seat}",
    "9" * 5000,
    "",
]
each_game = pytest.mark.parametrize("game", GAME_NAMES)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


def legal_entry(chance, match):
    verb = chance.choice(sorted({entry[0] for entry in match.game.legal(match.state)}))
    return chance.choice(match.game.entries(match.state, verb))


def any_entry(chance, grammar):
    """Well formed, but seldom legal."""
    form = chance.choice([form for forms in grammar.forms.values() for form in forms])
    slots = form.fixed + form.repeated * chance.randint(1, 3)
    return tuple(
        chance.choice(["0", "1", "3", "40"] if s == NUMBER else list(grammar.words(s)))
        for s in slots
    )


@each_game
@pytest.mark.parametrize("seed", range(2))
def test_undo_restores_and_a_refusal_changes_nothing(record, game, seed):
    chance, path = random.Random(seed), record(game, OPENINGS[game]).path
    table, refusals = Table(path, "en", spoken=True), 0
    while not table.match.state.result and len(table.match.entries) < 50:
        before, data = table.match, path.read_bytes()
        try:
            table.enter(" ".join(any_entry(chance, before.game.grammar)))
            table.undo()
        except RefusalError:
            refusals += 1
        assert (table.match, path.read_bytes()) == (before, data)
        entry = legal_entry(chance, before)
        table.enter(" ".join(entry))
        table.undo()
        assert (table.match, path.read_bytes()) == (before, data)
        table.redo()
        assert table.match == before.play([entry])[0] == store.load(path)
    assert refusals > 5


@each_game
def test_every_event_and_refusal_of_random_play_can_be_put_in_words(record, game):
    table = Table(record(game, OPENINGS[game]).path, "en")
    chance, start = random.Random(0), table.match
    voices = [voice_for(start.header, language) for language in ("en", "ja")]
    match, refusals = start, {}
    for _ in range(1500):
        wild = chance.random() < 0.7
        entry = any_entry(chance, match.game.grammar) if wild else legal_entry(chance, match)
        try:
            after, steps = match.play([entry])
        except RefusalError as refusal:
            refusals[refusal.reason, refusal.rule] = refusal, match
            continue
        table.match, table.language = after, chance.choice(voices).language
        lines = position_lines(table.voice, table.reply(table.news_of(steps, None)))
        assert not set("{}«»") & set("".join(lines))
        match = match if entry[0] == "resign" else start if after.state.result else after
    assert len(refusals) > 15
    for (refusal, match), voice in product(refusals.values(), voices):
        assert refusal.rule in "".join(explained(voice, refusal, Offer(match, voice)))


def garbled(chance, words):
    word = chance.choice(words)
    return chance.choice([word, word, word[:1], word[:2].upper(), chance.choice(NOISE)])


@pytest.mark.parametrize(
    ("game", "position"), [("hoisen", ""), ("hoisen", FACING), ("senjo", ""), ("senjo", FORMED)]
)
def test_no_typed_text_gives_a_traceback(record, capsys, game, position):
    chance, path = random.Random(position), record(game, position).path
    conversation = Conversation(Table(path, "ja", spoken=True))
    commands = [name for name in COMMANDS if name not in ("quit", "rule")]
    for _ in range(250):
        entry = any_entry(chance, conversation.table.match.game.grammar)
        words = [*entry, *conversation.table.voice.entry(entry).split(), chance.choice(commands)]
        line = chance.choice(" ;、").join(
            garbled(chance, words) for _ in range(chance.randint(0, 5))
        )
        conversation.complete(line)
        answer(conversation, line)
        assert "\x1b" not in "".join(capsys.readouterr())
    assert store.load(path) == conversation.table.match


@each_game
def test_no_damage_to_a_record_gives_a_traceback(game, tmp_path):
    chance, whole = random.Random(0), (RECORDS / "format-1" / f"{game}.txt").read_bytes()
    refused = []
    for _ in range(400):
        at, patch = chance.randrange(len(whole)), chance.choice([*NOISE, "\n", " ", "7"])
        data = (
            whole[:at] + patch.encode(errors="surrogateescape") + whole[at + chance.randrange(9) :]
        )
        try:
            read_document(data, tmp_path)
        except RecordError as error:
            refused.append(error)
    assert len(refused) > 100
    for error in refused:
        assert f"{error.line}行目" in record_error("ja", error)
