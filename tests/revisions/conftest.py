import os
import subprocess

import pytest


@pytest.fixture
def commit(tmp_path, monkeypatch):
    """Commit everything in the test's folder, which becomes a repository."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)

    def commit_all():
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for step in (["init"], ["add", "."], [*author, "commit", "-m", "Playtest"]):
            subprocess.run(["git", *step], cwd=tmp_path, check=True, capture_output=True)

    return commit_all
