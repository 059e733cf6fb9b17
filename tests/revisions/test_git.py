"""Looking at a revision leaves everything outside the scratch folder alone."""

import os
import subprocess

import pytest

from tests.press.measuring import succeeds

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs links and shell scripts")


@pytest.fixture
def game(write):
    write("game/game.yaml", "")
    return write("game/cards.csv", "name\nElf\n").parent


def test_no_hook_is_run(gunbai, write, commit, game, tmp_path):
    commit()
    hook = write(".git/hooks/post-index-change", f"#!/bin/sh\ntouch '{tmp_path}/ran'\n")
    hook.chmod(0o755)
    subprocess.run(["git", "config", "core.fsmonitor", hook], cwd=tmp_path, check=True)
    succeeds(gunbai("diff", "HEAD", game))
    assert not (tmp_path / "ran").exists()


def test_nothing_is_written_through_a_link_of_the_revision(gunbai, write, commit, game, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (game / "art").symlink_to(elsewhere)
    commit()
    (game / "art").unlink()
    write("game/art/elf.png", b"a picture")
    succeeds(gunbai("diff", "HEAD", game))
    assert list(elsewhere.iterdir()) == []
