"""Names that are not UTF-8, as an archive from an older Windows unpacks to on Linux."""

import os
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")


@pytest.fixture
def card_list(write):
    name = os.fsdecode(b"caf\xe9")
    return write(f"{name}/{name}.csv", "name,qty\nElf,2\n")


@pytest.mark.parametrize("command", ["list", "proof", "build --box", "export tts"])
def test_commands_take_the_list(gunbai, card_list, command):
    assert gunbai(*command.split(), card_list).exit_code == 0


def test_a_game_is_made_around_it(gunbai, card_list):
    folder = card_list.parent / card_list.stem
    assert gunbai("init", folder, "--cards", card_list).exit_code == 0
    assert gunbai("build", folder).exit_code == 0
