import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.serving import Phone, Server


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GUNBAI_HOME", str(tmp_path / "settings"))
    monkeypatch.setenv("LC_ALL", "C")


@pytest.fixture
def serve():
    """Start a server with these arguments. A traceback from it fails the test."""
    servers = []

    def start(*arguments):
        servers.append(Server(*arguments))
        return servers[-1]

    yield start
    assert ["Traceback" in server.kill() for server in servers] == [False] * len(servers)


@pytest.fixture
def record(write):
    """Write g.txt from its game and its lines, which `;` separates."""
    return lambda game, lines="": write(
        "g.txt", f"gunbai 1;game {game};{lines};".replace(";", "\n")
    )


@pytest.fixture
def phone():
    """Open an address at the size of a small phone. An error in the page fails the test."""
    chromium = shutil.which("chromium")
    if not chromium and not os.environ.get("CI"):
        pytest.skip("needs chromium")
    expect.set_options(timeout=30_000)
    phones = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)

        def open_phone(server, **options):
            phones.append(Phone(browser, server.address, **options))
            return phones[-1]

        yield open_phone
    assert [error for one in phones for error in one.errors] == []
