"""`gunbai diff`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gunbai.revisions.words import word_changes
from tests.press.measuring import fails, succeeds


@pytest.fixture
def diff(gunbai, write):
    def compare(old, new):
        result = gunbai("diff", write("old.csv", old), write("new.csv", new))
        return succeeds(result).stdout.splitlines()

    return compare


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("Draw two cards.", "Draw three cards.", "Draw [-two-]{+three+} cards."),
        ("Deal 10 damage", "Deal 12 damage", "Deal [-10-]{+12+} damage"),
        ("Never on a hill", "Only off a hill", "[-Never on-]{+Only off+} a hill"),
        ("Draw.", "Draw twice.", "Draw{+ twice+}."),
        (
            "相手はカードを2枚捨てる。",
            "自分はカードを3枚捨てる。",
            "[-相手-]{+自分+}はカードを[-2-]{+3+}枚捨てる。",
        ),
        ("Run. Hide.", "Run.\nHide.", "Run.[- -]{+↵+}Hide."),
        ("Run", "Run\x1b[2J", "Run{+<U+001B>[2J+}"),
    ],
)
def test_a_change_is_shown_word_by_word(diff, old, new, shown):
    lines = diff(f'name,text\nElf,"{old}"\n', f'name,text\nElf,"{new}"\n')
    assert lines == ['changed: card "Elf", line 2', f"  text: {shown}"]


@given(st.text("ab 1.あ漢ア\n'_"), st.text("ab 1.あ漢ア\n'_"))
def test_the_changes_spell_out_both_texts(old, new):
    stretches = list(word_changes(old, new))
    assert "".join(text for kind, text in stretches if kind != "added") == old
    assert "".join(text for kind, text in stretches if kind != "removed") == new


def test_cards_are_added_removed_and_counted(diff):
    assert diff("name,qty\nElf,2\nOrc,1\n", "name,qty\nImp,4\nElf,3\n") == [
        'added: card "Imp", line 2',
        "  quantity: {+4+}",
        "  name: {+Imp+}",
        'changed: card "Elf", line 3',
        "  quantity: [-2-]{+3+}",
        'removed: card "Orc"',
        "  quantity: [-1-]",
        "  name: [-Orc-]",
    ]


def test_sorting_and_saving_a_list_another_way_changes_nothing(diff):
    old = "name,qty,text\nElf,1,Run.\nOrc,2,Hit.\n"
    assert diff(old, "Text;Copies;Name\r\nHit.;2.0;Orc\r\nRun. ;;Elf\r\n".encode("utf-16")) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("id,name\ne,Elf\n", "id,name\ne,Fay\n"),
        ("name,text\nElf,Run away from it all.\n", "name,text\nFay,Run away from it all.\n"),
    ],
)
def test_a_renamed_card_is_the_same_card(diff, old, new):
    assert diff(old, new) == ['changed: card "Fay", line 2', "  name: [-Elf-]{+Fay+}"]


def test_renumbering_does_not_pair_a_card_with_its_neighbour(diff):
    lines = diff("no,name\n1,Elf\n", "no,name\n1,Imp\n2,Elf\n")
    assert lines[-2:] == ['changed: card "Elf", line 3', "  no: [-1-]{+2+}"]


def test_a_game_is_compared_with_a_revision_row_by_row_with_its_rules(gunbai, write, commit):
    def version(word):
        write("cards/war/game.yaml", "sets: sets.csv\nrules: rules.yaml")
        write("cards/war/cards.csv", f"name,text\nElf,Go {word}.\n")
        write("cards/war/sets.csv", f"side,home\nRed,{word}\nBlue,south\n")
        write(
            "cards/war/rules.yaml", f"rules: [{{id: go, section: a, title: Go, text: To {word}}}]"
        )

    version("east")
    commit()
    version("west")
    result = succeeds(gunbai("diff", "HEAD"))
    assert result.stdout.splitlines() == [
        'changed: card "Elf", line 2',
        "  text: Go [-east-]{+west+}.",
        'changed: set "Red", line 2',
        "  home: [-east-]{+west+}",
        'changed: rule "go"',
        "  text: To [-east-]{+west+}",
    ]
    assert "war: 3 changed since HEAD" in result.stderr


def test_a_list_is_not_compared_with_the_bundled_games(gunbai, write):
    fails(gunbai("diff", write("cards.csv", "name\nElf\n")), "gunbai diff OLD NEW", code=2)


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("default: 20", "default: 30", ['changed: house rule "goal"', "  default: [-20-]{+30+}"]),
        ("moves: [a1]", "moves: [a1, b2]", ['changed: example "first"', "  moves: a1{+; b2+}"]),
        ("ruling: no", "ruling: yes", ['changed: rule "win"', "  ruling: {+yes+}"]),
    ],
)
def test_every_part_of_the_rules_is_compared(gunbai, write, old, new, shown):
    rules = """
        rules: [{id: win, text: Score., ruling: no}]
        house_rules: [{name: goal, default: 20, text: Points to win.}]
        examples: [{id: first, text: A move., moves: [a1]}]
    """
    for folder, content in (("old", rules), ("new", rules.replace(old, new))):
        write(f"{folder}/game.yaml", "rules: rules.yaml")
        write(f"{folder}/cards.csv", "name\nElf\n")
        write(f"{folder}/rules.yaml", content)
    assert succeeds(gunbai("diff", "old", "new")).stdout.splitlines() == shown
