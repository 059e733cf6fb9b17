"""`gunbai build --changed-since` and `--only`."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.press.measuring import (
    FRONT,
    fails,
    numbered,
    printed,
    succeeds,
    text_of,
    tint,
    write_game,
)

CHANGES = Path("build/deck/deck-changes.pdf")
REPRINT = Path("build/deck/deck-reprint.pdf")
ELF, ORC, IMP, BAT = (
    ("Elf", 3, tint(1)),
    ("Orc", 2, tint(2)),
    ("Imp", 4, tint(3)),
    ("Bat", 1, tint(4)),
)


def taken_out(result):
    listed = re.search(r"Take out of the box:\n((?:    .*\n)*)", succeeds(result).stderr)
    return [line.strip() for line in listed[1].splitlines()] if listed else []


@pytest.fixture(params=["folder", "parent folder", "list", "git"])
def earlier(request, write, commit):
    """Keep the game as it is now, in each of the ways a designer might. Gives the REF."""

    def keep(rows):
        folder = write_game(write, rows)
        if request.param == "git":
            commit()
            return "HEAD"
        if request.param == "list":
            return shutil.copy(folder / "cards.csv", "cards (1).csv")
        copy = shutil.copytree(folder, "backup/deck" if "parent" in request.param else "deck-v1")
        return "backup" if "parent" in request.param else copy

    return keep


def test_only_changed_cards_and_extra_copies_are_printed(gunbai, write, earlier):
    ref = earlier([ELF, ORC, IMP, BAT])
    write_game(
        write, [("Imp", 1, tint(3)), ("Elf", 3, tint(5)), ("Orc", 3, tint(2)), *numbered(6)[5:]]
    )
    result = gunbai("build", "deck", "--changed-since", ref)
    assert taken_out(result) == ["3 × Elf", "3 × Imp", "1 × Bat"]
    assert printed(CHANGES) == [2, 5, 5, 5, 6]
    assert list(CHANGES.parent.iterdir()) == [CHANGES]


def test_an_edit_that_does_not_show_prints_nothing(gunbai, write, earlier):
    ref = earlier([ELF, ORC])
    # Reordered, split over two rows, and with a seal that no back shows.
    write_game(write, [ORC, ("Elf", 1, tint(1)), ("Elf", 2, tint(1).upper(), "", "red")])
    assert (
        "no card looks different"
        in succeeds(gunbai("build", "deck", "--changed-since", ref)).stderr
    )
    assert not Path("build").exists()


def test_a_partial_print_leaves_the_full_kit_alone(gunbai, write):
    write_game(write, [ELF], folder="old")
    succeeds(gunbai("build", write_game(write, [ELF, ORC], "box: yes")))
    kit = {path: path.read_bytes() for path in CHANGES.parent.iterdir()}
    succeeds(gunbai("build", "deck", "--changed-since", "old"))
    succeeds(gunbai("build", "deck", "--only", "Elf"))
    assert {path: path.read_bytes() for path in kit} == kit
    assert (printed(CHANGES), printed(REPRINT)) == ([2, 2], [1])


def test_fewer_copies_need_no_print_and_an_old_print_is_pointed_out(gunbai, write):
    write_game(write, [ELF, ORC], folder="old")
    write(CHANGES, "from the last playtest")
    result = gunbai("build", write_game(write, [ELF]), "--changed-since", "old")
    assert taken_out(result) == ["2 × Orc"]
    assert "deck-changes.pdf is from an earlier run" in result.stderr


def test_a_changed_layout_counts_for_the_cards_that_it_changes(gunbai, write, commit):
    write_game(write, [ELF, ORC])
    commit()
    write(
        "deck/front.yaml", FRONT + "  star: {if: name == 'Orc', shape: ellipse, box: [9, 40, 5, 5]}"
    )
    assert taken_out(gunbai("build", "deck", "--changed-since", "HEAD")) == ["2 × Orc"]


def test_a_changed_back_counts_only_if_backs_are_printed(gunbai, write):
    write_game(write, [(*BAT, "navy")], folder="old")
    arguments = ("build", write_game(write, [(*BAT, "red")]), "--changed-since", "old")
    assert taken_out(gunbai(*arguments)) == ["1 × Bat"]
    assert taken_out(gunbai(*arguments, "--backs", "none")) == []


def test_a_repainted_picture_counts_and_one_kept_out_of_git_does_not(gunbai, write, commit):
    write("ゲーム 1/cards.csv", "name,art\nElf,elf.png\nOrc,orc.png\nImp,imp.png\n")
    write(".gitignore", "imp.png\n")
    for name in ("elf", "orc", "imp"):
        Image.new("RGB", (600, 600), "red").save(f"ゲーム 1/{name}.png")
    commit()
    index = Path(".git/index").read_bytes()
    Image.new("RGB", (600, 600), "blue").save("ゲーム 1/orc.png")
    assert taken_out(gunbai("build", "ゲーム 1/cards.csv", "--changed-since", "HEAD")) == [
        "1 × Orc"
    ]
    assert Path(".git/index").read_bytes() == index


def test_a_list_copied_without_its_pictures_uses_todays(gunbai, write):
    write("backup/old.csv", "name,art,text\nElf,elf.png,Run.\nOrc,elf.png,Hit.\n")
    write("deck.csv", "name,art,text\nElf,elf.png,Run.\nOrc,elf.png,Hit hard.\n")
    Image.new("RGB", (600, 600), "red").save("elf.png")
    assert taken_out(gunbai("build", "deck.csv", "--changed-since", "backup/old.csv")) == [
        "1 × Orc"
    ]
    assert "Hit hard." in text_of(CHANGES)


def test_a_copys_name_is_not_taken_for_the_title_that_was_printed(gunbai, write):
    for folder in ("deck", "deck copy"):
        write_game(write, [ELF], folder=folder)
        write(f"{folder}/front.yaml", 'elements: {title: {text: "{{ game_title }}"}}')
    assert taken_out(gunbai("build", "deck", "--changed-since", "deck copy")) == []


def test_a_change_in_one_language_is_printed_in_that_language_alone(gunbai, write):
    write("deck/game.yaml", "languages: [ja, en]")
    write("old.csv", "name_ja,name_en\n盾兵,Shield\n弓兵,Bow\n")
    write("deck/cards.csv", "name_ja,name_en\n盾兵,Shield\n弓兵,Archer\n")
    assert taken_out(gunbai("build", "deck", "--changed-since", "old.csv")) == ["1 × Bow"]
    assert [path.name for path in CHANGES.parent.iterdir()] == ["deck-changes-en.pdf"]


def test_a_fault_in_an_earlier_revision_is_told_with_the_revision(gunbai, write, commit):
    write_game(write, [("Elf", "many", tint(1))])
    commit()
    result = gunbai("build", write_game(write, [ELF]), "--changed-since", "HEAD")
    fails(result, "HEAD:cards.csv, line 2", "not a quantity")


def test_a_ref_that_is_no_earlier_version_is_refused(gunbai, write, commit, monkeypatch):
    def since(ref, *sources):
        return gunbai("build", *sources, f"--changed-since={ref}")

    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(Path.cwd().parent))
    write_game(write, [ELF])
    fails(since("HEAD", "deck"), "git knows no history", "earlier copy")
    commit()
    fails(since("v9", "deck"), "no such git revision")
    fails(since("--all", "deck"), "no such git revision")
    fails(since("deck/cards.csv", "deck"), "the present version")
    fails(since(".git", "deck"), 'no earlier "deck"')
    fails(since("HEAD", write("new.csv", "name\nElf\n")), "no such game or list at HEAD")
    fails(since("new.csv"), "Name the one game", code=2)
    monkeypatch.setenv("PATH", "")
    fails(since("HEAD", "deck"), "git is not installed")


def test_only_prints_one_copy_for_each_time_that_a_card_is_named(gunbai, write):
    write_game(write, [ELF, ORC, IMP])
    succeeds(gunbai("build", "deck", "--only", "imp", "--only", "Ｅｌｆ", "--only", "Imp"))
    assert printed(REPRINT) == [1, 3, 3]


def test_only_knows_a_card_by_its_id_its_other_language_and_its_set(gunbai):
    names = ("--only", "medic", "--only", "将軍 (楚)")
    succeeds(gunbai("build", "--lang", "en", "--backs", "none", *names))
    [path] = Path("build").rglob("*.pdf")
    assert path.name == "senjo-reprint-en.pdf"
    cards = re.findall(r"(Medic|General).*?· (Han|Chu) ·", text_of(path), re.DOTALL)
    assert cards == [("Medic", "Han"), ("Medic", "Chu"), ("General", "Chu")]


def test_only_refuses_a_name_that_no_card_has(gunbai, write):
    write_game(write, [ELF, ORC])
    fails(gunbai("build", "deck", "--only", "Elf", "--only", "Orcs"), 'Did you mean "Orc"?')
    assert not REPRINT.exists()
    fails(gunbai("build", "deck", "--only", "Elf", "--changed-since", "HEAD"), "only one", code=2)
