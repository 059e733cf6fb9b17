"""Looking at a revision leaves everything outside the scratch folder alone."""

import hashlib
import os
import subprocess

import pytest
from PIL import Image

from tests.press.measuring import fails, succeeds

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


def git(folder, *arguments):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    done = subprocess.run(["git", *author, *arguments], cwd=folder, check=True, capture_output=True)
    return done.stdout.decode().strip()


@pytest.fixture
def program(write, tmp_path):
    """A program that a repository names. It leaves a file behind if it is run."""
    path = write(".git/program", f"#!/bin/sh\ntouch '{tmp_path}/ran'\n")
    path.chmod(0o755)
    return str(path)


@pytest.mark.parametrize(
    "key",
    ["filter.x.smudge", "filter.x.clean", "filter.x.process", "diff.x.textconv", "core.pager"],
)
def test_no_program_of_the_settings_is_run(gunbai, write, commit, game, tmp_path, program, key):
    write(".gitattributes", "* filter=x diff=x\n")
    commit()
    git(tmp_path, "config", key, program)
    write("game/cards.csv", "name\nElf\nOrc\n")
    assert 'added: card "Orc"' in succeeds(gunbai("diff", "HEAD", game)).stdout
    succeeds(gunbai("build", game, "--changed-since", "HEAD"))
    assert not (tmp_path / "ran").exists()


def test_a_missing_object_is_not_fetched(gunbai, commit, game, tmp_path, program):
    commit()
    blob = git(tmp_path, "rev-parse", "HEAD:game/cards.csv")
    (tmp_path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    settings = {"url": str(tmp_path), "promisor": "true", "uploadpack": program}
    for key, value in settings.items():
        git(tmp_path, "config", f"remote.origin.{key}", value)
    fails(gunbai("diff", "HEAD", game), "cannot be read")
    assert not (tmp_path / "ran").exists()


def paint(path, color):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", (900, 900), color).save(path)


def news(gunbai, game):
    return succeeds(gunbai("build", game, "--changed-since", "HEAD")).stderr


def test_a_picture_in_a_submodule_counts_only_if_it_changed(gunbai, write, commit, game):
    write("game/cards.csv", "name,art\nElf,art/elf.png\nOrc,art/orc.png\n")
    for name in ("elf", "orc"):
        paint(game / f"art/{name}.png", "green")
    for step in (["init"], ["add", "."], ["commit", "-m", "Art"]):
        git(game / "art", *step)
    commit()
    assert "no card looks different" in news(gunbai, game)
    paint(game / "art/orc.png", "red")
    git(game / "art", "commit", "-am", "Repaint")
    said = news(gunbai, game)
    assert ("1 × Orc" in said, "1 × Elf" in said) == (True, False)


def test_a_picture_in_git_lfs_counts_only_if_it_changed(gunbai, write, commit, game):
    write("game/cards.csv", "name,art\nElf,elf.png\n")
    paint(picture := game / "elf.png", "green")
    real = picture.read_bytes()
    digest = hashlib.sha256(real).hexdigest()
    picture.write_text(
        f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(real)}\n"
    )
    commit()
    picture.write_bytes(real)
    assert "no card looks different" in news(gunbai, game)
    paint(picture, "red")
    write(f".git/lfs/objects/{digest[:2]}/{digest[2:4]}/{digest}", real)
    said = news(gunbai, game)
    assert ("1 × Elf" in said, "warning" in said) == (True, False)


def test_windows_line_endings_are_no_change(gunbai, write, commit, game):
    files = {
        "game/cards.csv": 'name,art,text\nElf,elf.svg,"Run.\nHide."\n',
        "game/elf.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n'
        '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>\n'
        '<circle r="4" filter="url(#f)"/></svg>',
    }
    for name, text in files.items():
        write(name, text)
    commit()
    for name, text in files.items():
        write(name, text.replace("\n", "\r\n"))
    assert "no card looks different" in news(gunbai, game)
