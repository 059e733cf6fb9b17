import codecs
import os
import stat

import openpyxl
import pytest

from gunbai.proof.output import fixing

LIST = (
    '名前,効果,備考\n"剣士","1枚{0}引く。\n""{1}""と言う。",づつ\n\n'
    '弓兵 ,  "敵{2}倒し、1枚{0}捨てる。" ,ｶｰﾄﾞ\n盾兵,守る。,'
)
WRONG = LIST.format("づつ", "ｶｰﾄﾞ", "をを")
RIGHT = LIST.format("ずつ", "カード", "を").replace("弓兵 ", "弓兵")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp932"),
    ],
)
def test_every_other_byte_stays(gunbai, write, mark, encoding, line_end):
    wrong, right = (mark + t.replace("\n", line_end).encode(encoding) for t in (WRONG, RIGHT))
    path = write("cards.csv", wrong)
    result = gunbai("proof", path, "--fix")
    assert path.read_bytes() == right
    assert result.stderr.count("fixed: ") == 5
    assert 'line 2, card "剣士", field "効果": "づつ" is now "ずつ"' in result.stderr
    assert result.exit_code == 0


def test_a_sign_with_two_codes_keeps_its_own(gunbai, write):
    def saved(word):  # Python would write this ≒ as 81 E0
        return (
            "名前,効果\n剣士,カード".encode("cp932") + b"\x87\x90" + f"1枚{word}。".encode("cp932")
        )

    path = write("cards.csv", saved("づつ"))
    gunbai("proof", path, "--fix")
    assert path.read_bytes() == saved("ずつ")


def test_a_guess_is_not_applied(gunbai, write):
    text = "name,text\nTeh Imp,Deal 2 damge to a enemy (or not.\n"
    path = write("cards.csv", text)
    result = gunbai("proof", path, "--fix")
    assert path.read_text() == text
    assert (result.exit_code, result.stdout.count("write ")) == (1, 3)


def test_without_fix_nothing_changes(gunbai, write):
    path = write("cards.csv", WRONG)
    assert "--fix corrects 5." in gunbai("proof", path).stderr
    assert path.read_bytes() == WRONG.encode()


def test_a_rule_text_keeps_its_mixed_line_ends(gunbai, write):
    text = "# Rules\r\n\n  You {0} a card from the top of the deck, and\r\nthen {0} `recieve`.\r"
    path = write("rules.md", text.format("recieve"))
    gunbai("proof", path, "--fix")
    assert path.read_bytes() == text.format("receive").encode()


def test_rules_and_sets_keep_their_comments_and_quoting(gunbai, write):
    rules = (
        "rules:  # recieve\r\n- id: recieve\r\n"
        "  text: {{ja: 1枚{1}引く。, en: 'Don''t {0} it.'}}\r\n"
        "- id: b\r\n  text:\r\n    ja: 引く。\r\n    en: >-\r\n      Draw, and\r\n      {0} it.\r\n"
    )
    write("game/game.yaml", "languages: [ja, en]\nrules: rules.yaml\nsets: sets.csv\n")
    write("game/cards.csv", "name\nImp\n")
    sets = write("game/sets.csv", "side,motto\nred,We recieve all.\nblue,We give.\n")
    path = write("game/rules.yaml", rules.format("recieve", "づつ"))
    gunbai("proof", "game", "--fix")
    assert path.read_bytes() == rules.format("receive", "ずつ").encode()
    assert sets.read_text() == "side,motto\nred,We receive all.\nblue,We give.\n"


def test_a_workbook_is_left_alone(gunbai, tmp_path):
    book = openpyxl.Workbook()
    for row in (["name", "text"], ["Imp", "You recieve a card."]):
        book.active.append(row)
    book.save(path := tmp_path / "cards.xlsx")
    before = path.read_bytes()
    assert "--fix corrects" not in gunbai("proof", path).stderr
    assert "does not change a workbook" in gunbai("proof", path, "--fix").stderr
    assert path.read_bytes() == before


def test_a_read_only_file_is_left_alone(gunbai, write):
    path = write("cards.csv", WRONG)
    path.chmod(stat.S_IREAD)
    assert "read-only" in gunbai("proof", path, "--fix").stderr
    assert path.read_bytes() == WRONG.encode()


@pytest.mark.skipif(os.name == "nt", reason="links and modes are Unix's")
def test_a_link_and_the_files_mode_stay(gunbai, write, tmp_path):
    path = write("real/cards.csv", WRONG)
    path.chmod(0o640)
    (link := tmp_path / "link.csv").symlink_to(path)
    gunbai("proof", link, "--fix")
    assert link.is_symlink()
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (RIGHT.encode(), 0o640)


def test_a_failed_write_leaves_the_file_whole(gunbai, write, monkeypatch, tmp_path):
    def full(_):
        raise OSError(28, "No space left on device")

    path = write("cards.csv", WRONG)
    monkeypatch.setattr(os, "fsync", full)
    result = gunbai("proof", path, "--fix")
    assert "No space left" in result.stderr
    assert "fixed:" not in result.stderr
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (WRONG.encode(), [path])


def test_a_correction_that_lands_in_another_cell_is_not_written(gunbai, write, monkeypatch):
    text = "note,text\nYou recieve it.,You recieve it.\n"
    path = write("cards.csv", text)
    monkeypatch.setattr(fixing, "_start", lambda source, *_: source.line_start(2))
    assert "without risk" in gunbai("proof", path, "--fix").stderr
    assert path.read_text() == text


def test_a_space_just_inside_a_quote_is_found(gunbai, write):
    text = 'name,cost,text\n"Imp",,"{}Draw, then rest."\nOgre,1,Rest.\n'
    path = write("cards.csv", text.format(" "))
    gunbai("proof", path, "--fix")
    assert path.read_text() == text.format("")


def test_a_games_rule_sheet_in_plain_markdown_is_read_and_fixed(write, gunbai, proof):
    write("game/game.yaml", "rulesheet: rules.md\n")
    write("game/cards.csv", "name,qty,text\nImp,3,Rest.\n")
    sheet = write("game/rules.md", "# Rules\n\nThere are 4 cards.\n\nShuffle the the deck.\n")
    assert [(f["line"], f["check"]) for f in proof("game")] == [(3, "total"), (5, "doubled-word")]
    gunbai("proof", "game", "--fix")
    assert sheet.read_text("utf-8") == "# Rules\n\nThere are 4 cards.\n\nShuffle the deck.\n"
