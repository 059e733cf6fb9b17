"""docs/proof.md tells the truth: each check has an example, and each example does what it says."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

from gunbai.proof.checks.registry import CHECKS, PRINT_CHECKS, TEXT_CHECKS

MANUAL = (Path(__file__).parents[2] / "docs/proof.md").read_text(encoding="utf-8")
ROWS = {
    row[0][0]: row[2:]
    for line in MANUAL.replace("<U+200B>", "\u200b").splitlines()
    if line.startswith("| `")
    for row in [[re.findall("`([^`]*)`", cell) for cell in line.strip("|").split("|")]]
}
OGRE = "name,text\nImp,Draw a card.\nOgre,Deal 2 damage to a enemy.\n"


def block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_manual_lists_exactly_the_checks():
    assert sorted(ROWS) == sorted(CHECKS)


@pytest.mark.parametrize("check", TEXT_CHECKS)
def test_a_text_example_gives_its_finding_and_no_other(proof, write, card_list, check):
    lines, (text,), suggestion = ROWS[check]
    has_header = re.fullmatch(r"[a-z_]+(,[a-z_]+)+", lines[0])
    rows = [line.split(",") if has_header else [1, line] for line in lines]
    card_list(rows if has_header else [["copies", "text"], *rows], "game/cards.csv")
    write("game/glossary.csv", block("csv"))
    write("game/game.yaml", "glossary: glossary.csv\nicons: {rock: art/rock.yaml}\n")
    # No bundled font has simplified Chinese, so that is a missing glyph too.
    (finding,) = (finding for finding in proof("game") if finding["check"] != "missing-glyph")
    assert (finding["check"], finding["text"]) == (check, text)
    assert (finding["suggestion"] or "") == "".join(suggestion)
    assert finding["severity"] != "note"


@pytest.mark.parametrize("check", PRINT_CHECKS)
def test_a_print_example_gives_its_finding_and_no_other(proof, write, check):
    ((element,),) = ROWS[check]
    write("game/cards.csv", "name,text\nImp,Draw a card from the top of the deck.\n")
    write("game/front.yaml", f"size: 63x88\nelements:\n  example: {element}\n")
    folder = write("game/game.yaml", "front: front.yaml\n").parent
    Image.new("RGB", (100, 100)).save(folder / "100-pixels.png")
    assert [finding["check"] for finding in proof("game")] == [check]


def test_the_output_is_as_shown(gunbai, write, proof):
    path = write("cards.csv", OGRE)
    assert f"```\n{gunbai('proof', path).stdout}```" in MANUAL
    assert proof(path) == json.loads(block("json"))["findings"]


def test_the_settings_silence_what_they_name(proof, write):
    write("game/cards.csv", OGRE + "Elf,Deal 1 damge.\n")
    write("game/game.yaml", "format: 1\n")
    assert len(proof("game")) == 2
    write("game/game.yaml", block("yaml"))
    assert proof("game") == []
