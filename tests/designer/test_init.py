import io
import json

import pytest
from PIL import Image

from tests.press.measuring import text_of


@pytest.mark.parametrize("name", ["my game", "私のゲーム", "a #b {c} 'd'"])
def test_a_new_game_builds_and_proofs_clean(gunbai, tmp_path, name):
    assert gunbai("init", name).exit_code == 0
    result = gunbai("build", name)
    assert (result.exit_code, "warning" in result.stderr) == (0, False)
    assert "Lighthouse" in text_of(tmp_path / f"build/{name}/{name}-cards.pdf")
    assert name.replace("'d'", "‘d’") in text_of(tmp_path / f"build/{name}/{name}-rules.pdf")
    assert gunbai("proof", name).exit_code == 0


def test_a_game_around_a_list_keeps_its_bytes_pictures_and_options(gunbai, write, tmp_path):
    Image.new("RGB", (900, 600)).save(png := io.BytesIO(), "PNG")
    write("mine/pics/elf.png", png.getvalue())
    content = "名前;何個;絵\r\n勇者;3;pics/elf.png\r\n".encode("cp932")
    own = write("mine/一覧.txt", content)
    assert gunbai("init", "new", "--cards", own, "--quantity", "何個").exit_code == 0
    assert (tmp_path / "new/一覧.txt").read_bytes() == content
    assert json.loads(gunbai("list", "new", "--json").stdout)["total"] == 3
    assert gunbai("build", "new").exit_code == 0
    assert text_of(tmp_path / "build/new/new-cards.pdf").count("勇者") == 3


def test_a_list_may_already_lie_in_the_folder(gunbai, write):
    assert gunbai("init", "new", "--cards", write("new/cards.csv", "name\nElf\n")).exit_code == 0
    assert "Elf" in gunbai("list", "new").stdout


def test_nothing_is_overwritten(gunbai, write):
    own = write("new/front.yaml", "mine")
    result = gunbai("init", "new")
    assert (result.exit_code, own.read_text()) == (1, "mine")
    assert "front.yaml: this file is already there" in result.stderr
    assert list(own.parent.iterdir()) == [own]


def test_a_copy_of_a_bundled_game_uses_its_own_layouts(gunbai, tmp_path):
    assert gunbai("init", "new", "--from", "senjo").exit_code == 0
    front = tmp_path / "new/layouts/classic/front.yaml"
    front.write_bytes(front.read_bytes().replace(b'"{{ footer }}"', b"Edited"))
    assert gunbai("build", "new", "--lang", "en").exit_code == 0
    assert text_of(tmp_path / "build/new/new-cards-en.pdf").count("Edited") == 64
