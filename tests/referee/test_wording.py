"""Everything can be said in both languages, and cites rules that are in print."""

import ast
import re
import string
from itertools import chain

import pytest

from gunbai.cardset.load import load_game
from gunbai.cardset.table import ReadOptions, read_table
from gunbai.inputs.files import BUNDLED_CARDS
from gunbai.phrases import read_phrases, system_language
from referee.games import GAME_NAMES, find_game
from referee.record.header import Header
from referee.table.commands import COMMANDS
from referee.table.voices import LANGUAGES, phrases_of, voice_for
from referee.terminal.screen import width, wrapped
from tests.referee.sittings import FACING, FORMED, ROOT, SURROUNDED, flat

JAPANESE = re.compile("[ぁ-ヿ一-鿿、「（：]")
PHRASE_FOLDERS = sorted(ROOT.glob("referee/**/phrases"))
each_game = pytest.mark.parametrize("game", GAME_NAMES)


def sources(game, *left_out):
    """The referee's modules, less those of the other game."""
    others = {*GAME_NAMES, *left_out} - {game}
    paths = (ROOT / "referee").rglob("*.py")
    return [
        p.read_text(encoding="utf-8")
        for p in paths
        if not others & {*p.relative_to(ROOT).parts, p.stem}
    ]


def fields(template, shown=False):
    """What a phrase is filled with. A number that only chooses a plural is not `shown`."""
    parts = string.Formatter().parse(template)
    return {
        name.partition(".")[0] for _, name, spec, _ in parts if name and not (shown and "|" in spec)
    }


def flattened(table, path=()):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, (*path, key))
        else:
            yield (*path, key), value


def game_phrases(game, language, dealt=False):
    return phrases_of(ROOT / "referee" / "games" / game / "phrases", language, dealt)


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
@pytest.mark.parametrize("folder", PHRASE_FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_language_has_the_same_keys_and_fields(folder, language):
    english, other = (dict(flattened(read_phrases(folder, one))) for one in ("en", language))
    assert sorted(other) == sorted(english)
    for key, text in english.items():
        assert type(other[key]) is type(text), key
        if isinstance(text, str):
            assert fields(text, shown=True) <= fields(other[key]) <= fields(text), key


@pytest.mark.parametrize("folder", PHRASE_FOLDERS, ids=lambda folder: folder.parent.name)
def test_no_phrase_is_left_in_the_other_language(folder):
    english, japanese = (dict(flattened(read_phrases(folder, one))) for one in ("en", "ja"))
    for key, text in english.items():
        assert not JAPANESE.search(str(text)), key
        own_words = re.sub("{.*?}", "", japanese[key]) if isinstance(text, str) else ""
        assert JAPANESE.search(own_words) or not re.search("[a-z]{2}", own_words), key


def test_shared_code_names_no_game_and_none_of_its_cards():
    names = {*GAME_NAMES, *(card for game in GAME_NAMES for card in find_game(game).cards)}
    for path in (*ROOT.glob("referee/table/*.py"), *ROOT.glob("referee/terminal/*.py")):
        constants = (
            n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Constant)
        )
        assert not {node.value for node in constants} & {*names, "south", "north"}, path


@each_game
def test_each_reason_that_is_raised_has_a_phrase(game):
    calls = [
        node
        for source in sources(game, "playtest")
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("RefusalError", "file_error")
    ]
    reasons = {c.args[1].value for c in calls if c.args[1:] and isinstance(c.args[1], ast.Constant)}
    assert len(reasons) > 40
    assert reasons - set(game_phrases(game, "en", dealt=True).say) == set()


@each_game
def test_each_rule_that_is_cited_is_on_the_rule_sheet(game):
    cited = {
        rule
        for s in sources(game)
        for rule in re.findall(rf"(?<![.\w]){game}\.[a-z-]+(?=[\")）])", s)
    }
    assert len(cited) > 15
    assert cited - set(load_game(BUNDLED_CARDS / game).rulebook.rules) == set()


@each_game
def test_no_phrase_uses_a_word_that_the_glossary_avoids(game):
    files = [read_phrases(ROOT / "referee" / "games" / game / "phrases", one) for one in LANGUAGES]
    glossary = read_table(BUNDLED_CARDS / game / "glossary.csv", ReadOptions())
    avoided = [word for row in glossary.rows for word in row.cells["avoid"].split(";")]
    said = (flattened({"say": file["say"], "examples": file["examples"]}) for file in files)
    for key, phrase in chain(*said):
        text = re.sub("{.*?}", "", phrase).lower()
        used = [w for w in avoided if re.search(rf"\b{w}\b" if w.isascii() else w, text)]
        assert used == [], key


@each_game
def test_help_has_an_example_of_every_form(game):
    grammar = find_game(game).grammar
    examples = [
        tuple(example.split()) for example in voice_for(Header(game), "en").phrases.examples
    ]
    shown = {form for e in examples for form in grammar.begun(e) if form.ends_at(len(e))}
    assert all(map(grammar.accepts, examples))
    assert shown == {form for forms in grammar.forms.values() for form in forms}


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(("game", "position"), [("hoisen", FACING), ("senjo", FORMED)])
def test_the_board_and_help_fit_a_small_screen(record, game, position, lang):
    table = record(game, position)
    opening = len(table.play(lang=lang).stdout.splitlines())
    for asked in ("help", "help entries", "help set", "rule house", "attacks", "history"):
        lines = table.play(asked, lang=lang).stdout.splitlines()[:-1]
        assert max(map(width, lines)) < 80
        assert 0 < len(lines) + 1 - opening < 24, asked
    rows = [line for line in lines if re.match(r" \d \||   \+", line)]
    assert len({width(re.sub(r"(?<=[|+])   \w.*\d$", "", row)) for row in rows}) == 1


def test_help_names_every_command(record):
    said = record("hoisen").play("help").stdout
    assert all(f"\n  {name}" in said for name in COMMANDS if name != "hint")


def test_the_sides_differ_without_colour(record):
    board = record("senjo", SURROUNDED).play().stdout
    assert " 3 | S assassin   3 |[N shield     4]|" in board
    assert ">> South  0 pts, 20 more to win  breakthrough 0/3  hand 4  deck 16" in board


def test_a_battle_is_explained_and_its_chores_are_given(record):
    table = record("hoisen", f"{FACING}; set b3 south archer; set b5 north infantry")
    assert (
        "Lane b: South's archer beats North's cavalry. North's cavalry on b4 goes back into the "
        "unit deck. Move b5 up to b4. The archer's ability costs North 1 card. "
        "Shuffle the unit deck."
    ) in flat(table.do("scout b").stdout)


def test_japanese_leaves_squares_in_lower_case(record):
    said = record("senjo", SURROUNDED).do("attack b3", "--lang", "ja").stdout
    assert "歩兵5 + 刺客3 = 8 で、盾兵の撃破に必要な8に届きます。" in said
    assert "b3の北の盾兵を南の点数区へ送ります（4点、合計4点）。" in said


def test_a_japanese_line_never_begins_with_a_stop():
    for length in range(36, 42):
        assert not any(line[0] in "、。" for line in wrapped(["あ" * length + "。" + "い" * 50]))


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "ja_JP"}, "ja"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({}, "ja"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, language):
    monkeypatch.setattr("locale.getlocale", lambda: ("Japanese_Japan", "932"))  # as on Windows
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language
