"""Records as people save, edit and damage them."""

import pytest

from tests.referee.sittings import BEGUN, DRAWN

TEXT = "gunbai 1\ngame hoisen # 金曜\n\ngeneral south fierce\ngeneral north wise\nfirst south"


@pytest.mark.parametrize(
    ("mark", "newline", "encoding"),
    [
        ("", "\n", "utf-8"),
        ("\ufeff", "\r\n", "utf-8"),
        ("\ufeff", "\r\n", "utf-16-le"),
        ("\ufeff", "\r\n", "utf-16-be"),
        ("", "\r\n", "cp932"),
        ("", "\r", "utf-8"),
    ],
)
def test_a_record_stays_as_it_was_saved(referee, write, mark, newline, encoding):
    def saved(text):
        return (mark + text).replace("\n", newline).encode(encoding)

    path = write("game.txt", saved(TEXT))
    assert referee("do", path, "draw unit").exit_code == 0
    assert path.read_bytes() == saved(f"{TEXT}\ndraw unit\n")
    referee("undo", path)
    assert path.read_bytes() == saved(f"{TEXT}\n")


def test_comments_survive_an_undo(record, referee):
    table = record("hoisen", f"{BEGUN}; # before; draw unit  # a lucky one; ＃ after")
    referee("undo", table.path)
    table.do("draw action")
    assert table.path.read_text(encoding="utf-8").endswith(
        "first south\n# before\n# a lucky one\n＃ after\ndraw action\n"
    )


@pytest.mark.parametrize(
    ("content", "line", "said"),
    [
        (b"", 1, "not a game record"),
        (b"\x89PNG\r\n\x1a\n\0\0", 1, "not a game record"),
        (b"# old\ngunbai 3\ngame go", 2, "Upgrade"),
        (b"gunbai 1\n", 2, "hoisen or senjo"),
        (b"gunbai 1\ngame chess\n", 2, "hoisen or senjo"),
        (b"gunbai 1\ngame hoisen\nrule margins 8", 3, "margin, archer, fierce, formation, raid"),
        (b"gunbai 1\ngame hoisen\nrule", 3, "margin, archer"),
        (b"gunbai 1\ngame hoisen\nrule margin 0", 3, "1 or more"),
        (b"gunbai 1\ngame hoisen\nrule margin", 3, "1 or more"),
        (b"gunbai 1\ngame hoisen\nrule raid open blind", 3, "open, blind"),
        (b"gunbai 1\ngame hoisen\nrule margin 6\nrule margin 6", 4, "twice"),
        (b"gunbai 1\ngame hoisen\ngeneral south wise\nrule margin 8", 4, "before the first entry"),
        (b"gunbai 1\ngame senjo\ncard dragon copies 1", 3, '"dragon"'),
        (b"gunbai 1\ngame senjo\ncard medic copies 1000", 3, "0 to 999"),
        (b"gunbai 1\ngame senjo\ncard medic draw 1", 3, "copies, strength"),
        (b"gunbai 1\ngame senjo\ncard medic copies 1\ncard medic copies 2", 4, "already"),
        (b"gunbai 1\ngame senjo\nname medic en \x1b[2J", 3, "cannot be a card's name"),
        (b"gunbai 1\ngame hoisen\ncard archer copies 0\ncard cavalry copies 0", 4, "at least 8"),
        (b"gunbai 1\ngame hoisen\n\ngeneral south wi\nfirst south", 4, "does not fit"),
        (b"gunbai 1\r\ngame hoisen\r\ngeneral \xff\xfe wise", 3, "UTF-8"),
        (b"gunbai 1\ngame hoisen\n# \x0c\xe2\x80\xa8\n\0\0\0", 4, "<U+0000>"),
        ("gunbai 1\ngame hoisen\nx".encode("utf-16")[:-1], 3, "UTF-8"),
    ],
)
def test_a_damaged_record_is_refused_by_line_and_left_alone(referee, write, content, line, said):
    path = write("game.txt", content)
    for command, *rest in (["do", "pass"], ["undo"], ["show"], ["play"], ["replay"]):
        result = referee(command, "game.txt", *rest, typing="undo\n")
        assert result.exit_code == 1
        assert f"game.txt, line {line}: " in result.stderr
        assert said in result.stderr
    assert f"{line}行目" in referee("show", path, "--lang", "ja").stderr
    assert f'"line": {line},' in referee("replay", "--json", path).stdout
    assert path.read_bytes() == content


def test_a_file_over_10_mb_is_refused_unread(record, monkeypatch):
    table = record("hoisen", BEGUN)
    with table.path.open("ab") as file:
        file.truncate(10_000_001)
    monkeypatch.setattr("pathlib.Path.read_bytes", lambda path: pytest.fail("it was read"))
    assert "10 MB" in table.do("draw unit").stderr


def test_a_record_is_not_grown_past_what_can_be_read(record):
    table = record("hoisen", BEGUN)
    with table.path.open("ab") as file:
        file.write(b"#" * (9_999_995 - file.tell()))
    assert "10 MB" in table.do("draw unit").stderr
    assert table.json()["turn"] == 1


def test_new_never_overwrites(referee, write):
    path = write("game.txt", "mine")
    result = referee("new", "hoisen", path)
    assert (result.exit_code, path.read_text()) == (1, "mine")
    assert "already exists" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("show absent.txt", "no such file"),
        ("do absent.txt pass", "no such file"),
        ("undo .", "not a file"),
        ("new senjo absent/game.txt", "no such folder"),
        ("new hoisen game.txt --rule raid=shut", "open, blind"),
    ],
)
def test_a_wrong_name_is_explained(referee, tmp_path, arguments, said):
    result = referee(*arguments.split())
    assert result.exit_code == 1
    assert said in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_link_and_the_file_s_mode_are_kept(record, referee, tmp_path):
    table = record("hoisen", DRAWN)
    table.path.chmod(0o640)
    mode, link = table.path.stat().st_mode, tmp_path / "link.txt"
    try:
        link.symlink_to(table.path)
    except OSError:
        pytest.skip("links are not allowed here")
    referee("do", link, "infantry b")
    assert (table.added(), table.path.stat().st_mode) == (["deploy infantry b"], mode)
    assert link.is_symlink()
