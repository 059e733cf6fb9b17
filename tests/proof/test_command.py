import json

import openpyxl
import pytest

TYPO = "name,text\nImp,Draw a card.\nOgre,Deal 2 damge to an enemy.\n"


def places(findings):
    return [(finding["line"], finding["check"], finding["text"]) for finding in findings]


def test_both_bundled_games_are_clean_with_nothing_silenced(gunbai):
    from gunbai.cardset.load import default_sources, load_game

    result = gunbai("proof", "--json")
    assert json.loads(result.stdout) == {"findings": []}
    assert result.exit_code == 0
    assert result.stderr == "hoisen: no findings.\nsenjo: no findings.\n"
    assert not any(load_game(game).settings.get("proof").given for game in default_sources())


def test_json_has_the_documented_keys(gunbai, write):
    result = gunbai("proof", write("cards.csv", TYPO), "--json")
    (finding,) = json.loads(result.stdout)["findings"]
    assert finding.pop("message")
    assert finding == {
        "file": "cards.csv",
        "line": 3,
        "card": "Ogre",
        "field": "text",
        "span": [7, 12],
        "also": [],
        "check": "spelling",
        "severity": "warning",
        "text": "damge",
        "suggestion": "damage",
    }
    assert result.exit_code == 1


def test_the_marker_stands_under_wide_characters(gunbai, write):
    result = gunbai("proof", write("rules.txt", "手札を1枚づつ引く。"))
    assert result.stdout.splitlines()[1:] == [
        "    手札を1枚づつ引く。",
        "    " + " " * 9 + '^^^^ write "ずつ"',
    ]


def test_text_cannot_steer_the_terminal(gunbai, write):
    result = gunbai("proof", write("cards.csv", "name,text\nImp\x1b[2J,Draw \u202ea card.\n"))
    assert "<U+001B>" in result.stdout
    assert not {"\x1b", "\u202e"} & set(result.output)


def test_notes_alone_do_not_fail(gunbai, write):
    result = gunbai("proof", write("cards.csv", "名前,効果\n兵士,カードを引く。\n".encode("cp932")))
    assert result.stdout.startswith("note: ")
    assert result.exit_code == 0


def test_a_line_is_the_files_own_past_cells_with_line_breaks(proof, write):
    text = '\nname,text\n"Big\nImp","Draw a card.\nThen rest."\nOgre,"Rest.\nDeal 2 damge."\n'
    assert places(proof(write("cards.csv", text))) == [(7, "spelling", "damge")]


def test_a_line_in_a_workbook_is_its_row(proof, tmp_path):
    book = openpyxl.Workbook()
    for row in (["name", "text"], ["Imp", "Rest.\nDraw a card.\nDeal 2 damge."]):
        book.active.append(row)
    book.save(tmp_path / "cards.xlsx")
    assert places(proof("cards.xlsx")) == [(2, "spelling", "damge")]


def test_a_line_in_folded_rules_is_the_files_own(proof, write):
    write("game/game.yaml", "languages: [en]\nrules: rules.yaml\n")
    write("game/cards.csv", "name,text\nImp,Draw a card.\n")
    wording = "      Draw a card.\n\n      Then\n      deal damge.\n"
    write("game/rules.yaml", "rules:\n- id: a\n  text:\n    en: >-\n" + wording)
    assert places(proof("game")) == [(8, "spelling", "damge")]


def test_code_and_links_in_markdown_are_not_read(proof, write):
    text = "# Rules\n\n```\nteh (\n```\n\nSee `teh` or [the list](teh.md).\n\nShuffle teh deck.\n"
    assert places(proof(write("rules.md", text))) == [(9, "spelling", "teh")]


def test_unicode_text_from_excel_is_a_card_list(proof, write):
    path = write("cards.txt", TYPO.replace(",", "\t").encode("utf-16"))
    assert [finding["card"] for finding in proof(path)] == ["Ogre"]


def test_a_glossary_is_lent_to_a_bare_file(proof, write):
    rules = write("rules.txt", "Put the card in your library.")
    assert proof(rules) == []
    glossary = write("terms.csv", "term,avoid\ndeck,library\n")
    assert places(proof(rules, "--glossary", glossary)) == [(1, "glossary", "library")]


def test_a_games_glossary_lends_its_cards_too(proof, write):
    write("game/game.yaml", "glossary: terms.csv\n")
    write("game/cards.csv", "name,copies\nFire Knight,3\nWizard,4\n")
    glossary = write("game/terms.csv", "term\ndeck\n")
    rules = write("rules.txt", "The game contains 8 cards.\nPlay the Fire Knigth first.")
    assert places(proof(rules, "--glossary", glossary)) == [
        (1, "total", "8"),
        (2, "near-miss", "Fire Knigth"),
    ]


@pytest.mark.parametrize(
    "texts",
    [
        ["Piochez une carte, puis défaussez-la.", "Votre adversaire perd deux points de vie."],
        ["Ziehe eine Karte und wirf sie ab.", "Dein Gegner verliert zwei Lebenspunkte."],
        ["Roba una carta del mazo.", "Tu oponente descarta dos cartas de su mano."],
        ["抽一张牌，然后弃掉一张手牌。", "对敌方单位造成两点伤害，并获得一个标记。"],
        ["Возьмите карту из колоды.", "Противник сбрасывает две карты."],
    ],
)
def test_another_language_gets_only_the_general_checks(proof, card_list, texts):
    rows = [["name", "text"], ["A", texts[0]], ["B", "(" + texts[1]]]
    found = [finding for finding in proof(card_list(rows)) if finding["check"] != "missing-glyph"]
    assert places(found) == [(3, "brackets", "(")]


def test_a_short_column_is_in_its_lists_language(proof, card_list):
    rows = [["nom", "texte", "lieu"], ["Le roi", "Il pioche une carte de la pile.", "grand palais"]]
    assert proof(card_list([*rows, ["La reine", "Elle joue avec vous.", "place marche"]])) == []


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("rules.txt", b"PK\x03\x04word", "not plain text"),
        ("rules.md", b"\x00\x01\x02\x03\x04\x05\x06", "Save it as UTF-8"),
        ("cards.csv", b"", "the list is empty"),
    ],
)
def test_an_unreadable_source_does_not_stop_the_next(gunbai, write, name, content, said):
    result = gunbai("proof", write(name, content), write("next.csv", TYPO), "--json")
    assert said in result.stderr
    findings = json.loads(result.stdout)["findings"]
    assert {(f["file"], f["check"]) for f in findings} == {
        (name, "input"),
        ("next.csv", "spelling"),
    }
    assert result.exit_code == 1


class TestSettings:
    @pytest.fixture
    def game(self, write, proof):
        write("game/cards.csv", TYPO + "Elf,Take a extra turn and deal damge.\n")

        def with_settings(settings):
            write("game/game.yaml", f"proof:\n  {settings}\n")
            return proof("game")

        return with_settings

    def test_a_check_is_switched_off(self, game):
        assert places(game("off: [spelling]")) == [(4, "a-an", "a extra")]

    def test_a_word_is_allowed_everywhere(self, game):
        assert places(game("allow: [Damge]")) == [(4, "a-an", "a extra")]

    def test_one_finding_is_accepted(self, game):
        findings = game("accept: [{check: spelling, card: Ogre, text: damge}]")
        assert places(findings) == [(4, "a-an", "a extra"), (4, "spelling", "damge")]

    def test_an_acceptance_without_use_is_noted(self, game):
        note = game("accept: [{check: brackets, card: Ogre}]")[-1]
        assert (note["file"].endswith("game.yaml"), note["severity"]) == (True, "note")

    @pytest.mark.parametrize(
        ("settings", "said"),
        [
            ("off: [speling]", 'Did you mean "spelling"?'),
            ("alow: [x]", 'Did you mean "allow"?'),
            ("accept: [{check: spelling}]", "give a check with its card or text"),
        ],
    )
    def test_a_wrong_setting_is_an_error(self, game, settings, said):
        error = game(settings)[-1]
        assert (error["line"], error["severity"]) == (2, "error")
        assert said in error["message"]
