import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest

from gunbai.cardset.load import SETTINGS_KEYS
from gunbai.cardset.rules import Example, HouseRule, Rule
from gunbai.layout.kinds import COMMON_KEYS, KINDS
from gunbai.layout.reading import LAYOUT_KEYS
from gunbai.press.rulesheet.template import FUNCTIONS
from tests.press.measuring import succeeds, text_of

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def documented(name, heading):
    """The names in the first column of the tables under a heading."""
    section = page(name).split(f"\n## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (.*?) \|", section, re.MULTILINE)
    return sorted(key for cell in cells for key in re.findall(r"`(\w+)[`(]", cell))


def follow_commands(gunbai, block):
    """Run a block's commands, which must print the lines shown. Only findings make one fail."""
    for step in block.split("$ gunbai ")[1:]:
        command, *shown = step.splitlines()
        result = gunbai(*shlex.split(command))
        assert result.exit_code == ("^^" in step), result.output
        said = result.output.replace("\\", "/").splitlines()
        assert [line for line in shown if line not in said] == []


def test_the_tutorial_works(gunbai, tmp_path):
    shutil.copytree(ROOT / "docs/tutorial", tmp_path, dirs_exist_ok=True)
    for kind, block in blocks("tutorial.md"):
        if kind == "yaml":
            with (tmp_path / "Harbour/front.yaml").open("a", encoding="utf-8") as front:
                front.write(block)
        else:
            follow_commands(gunbai, block)
    assert text_of(tmp_path / "build/Harbour/Harbour-cards.pdf").count("Play at any time") == 2


def test_the_japanese_tutorial_works(gunbai, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    shutil.copytree(ROOT / "docs/tutorial-ja", tmp_path, dirs_exist_ok=True)
    text, workbook = page("tutorial.ja.md"), openpyxl.load_workbook("yomise.xlsx")
    for row in workbook.active.values:
        shown = " | ".join(str(cell or "") for cell in row).replace("  ", " ")
        assert shown in re.sub(r"[`\\]", "", text)
    (_, with_slips), *steps = blocks("tutorial.ja.md")
    follow_commands(gunbai, with_slips)
    for cell, corrected in re.findall(r"^\| (E\d) \| `(.*)`", text, re.MULTILINE):
        workbook.active[cell] = corrected
    workbook.save("yomise.xlsx")
    for kind, block in steps:
        if kind == "yaml":
            with (tmp_path / "夜店/front.yaml").open("a", encoding="utf-8") as front:
                front.write(block)
        else:
            follow_commands(gunbai, block)
    assert text_of(tmp_path / "build/夜店/夜店-cards.pdf").count("いつでも使える") == 3
    for command in re.findall(r"\| `gunbai (.*?)`", text):
        succeeds(gunbai(*command.split()))


def test_the_references_examples_build(gunbai, write, tmp_path):
    (_, settings), (_, rules), (_, template) = blocks("rule-sheets.md")
    write("game/game.yaml", f"{settings}front: front.yaml")
    write("game/rules.yaml", rules)
    write("game/rules.md.j2", template)
    write("game/front.yaml", blocks("layouts.md")[0][1])
    write("game/cards.csv", "name,type,text\nZap,Spell,Burn.\n")
    succeeds(gunbai("build", "game"))
    assert "Zap" in text_of(tmp_path / "build/game/game-cards.pdf")
    assert "The higher number wins." in text_of(tmp_path / "build/game/game-rules.pdf")


@pytest.mark.parametrize(
    ("heading", "accepted"),
    [("The file", LAYOUT_KEYS), ("Every element", COMMON_KEYS)]
    + [(name, (name, *kind.keys)) for name, kind in KINDS.items() if name != "text"],
)
def test_the_layout_reference_has_exactly_the_accepted_keys(heading, accepted):
    assert documented("layouts.md", heading) == sorted(accepted)


def test_the_text_reference_has_exactly_the_accepted_keys():
    assert documented("text.md", "The text element") == sorted(("text", *KINDS["text"].keys))


def test_the_settings_are_documented():
    assert documented("games.md", "Game folders") == sorted(SETTINGS_KEYS)


def test_the_rule_sheets_functions_and_keys_are_documented():
    text = page("rule-sheets.md")
    assert re.findall(r"^\| `(\w+)\(", text, re.MULTILINE) == list(FUNCTIONS)
    for name, entry in (("rules", Rule), ("house_rules", HouseRule), ("examples", Example)):
        keys = re.sub(r"\(.*?\)", "", re.search(rf"^\| `{name}` \|(.*)", text, re.MULTILINE)[1])
        assert sorted(re.findall(r"`(\w+)`", keys)) == sorted(entry._fields)


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)(?!`)", path.read_text("utf-8")
    ):
        target = path.parent / name if name else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
