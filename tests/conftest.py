import os
import signal

import pytest
from click.testing import CliRunner

# Messages follow the system's language, here and in the programs that the tests start.
os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="")

# A run in the background ignores Ctrl-C, and would pass that on to the commands that tests stop.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def gunbai(tmp_path, monkeypatch):
    """Run the `gunbai` command in an empty folder. A traceback fails the test."""
    from gunbai.cli import gunbai as command

    monkeypatch.chdir(tmp_path)
    # Keep the user's saved settings out of the tests, and the tests out of them.
    monkeypatch.setenv("GUNBAI_HOME", str(tmp_path / ".gunbai-home"))

    def run(*arguments):
        return CliRunner().invoke(command, [str(a) for a in arguments], catch_exceptions=False)

    return run


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file in the test's folder, and return its path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file
