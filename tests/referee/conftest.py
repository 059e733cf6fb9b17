import pytest
from click.testing import CliRunner

from tests.referee.sittings import Record


@pytest.fixture
def referee(tmp_path, monkeypatch):
    """Run the `referee` command in English in an empty folder. A traceback fails the test."""
    from referee.cli import referee as command

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("GUNBAI_HOME", str(tmp_path / ".gunbai-home"))

    def run(*arguments, typing=None):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(command, words, input=typing, catch_exceptions=False)

    return run


@pytest.fixture
def record(tmp_path, referee):
    """Write a record from its game and its lines, which `;` separates."""

    def write_record(game, lines=""):
        path = tmp_path / "game.txt"
        said = ["gunbai 1", f"game {game}", *filter(None, map(str.strip, lines.split(";")))]
        path.write_bytes("".join(f"{line}\n" for line in said).encode())
        return Record(path, referee, len(said))

    return write_record
