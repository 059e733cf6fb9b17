import ast
import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from gunbai.cli import gunbai
from referee.cli import referee

ROOT = Path(__file__).parents[1]
# What each part of the project may import from the others.
DATA = (
    "gunbai.phrases",
    "gunbai.output",
    "gunbai.settings",
    "gunbai.start",
    "gunbai.workers",
    "gunbai.inputs",
    "gunbai.cardset",
    "gunbai.text",
)
ALLOWED = {
    "gunbai/cardset": DATA,
    "gunbai/layout": (*DATA, "gunbai.graphics", "gunbai.layout"),
    "gunbai/press": (*DATA, "gunbai.graphics", "gunbai.layout", "gunbai.press"),
    "gunbai": ("gunbai",),
    "referee": ("referee", *DATA),
}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def commands(group, name):
    yield pytest.param(group, id=name)
    context = click.Context(group)
    for each in group.list_commands(context) if isinstance(group, click.Group) else ():
        yield from commands(group.get_command(context, each), f"{name} {each}")


@pytest.mark.parametrize("part", ALLOWED)
def test_data_flows_one_way(part):
    own = {name for path in (ROOT / part).rglob("*.py") for name in imported(path)}
    own = {name for name in own if name.startswith(("gunbai", "referee"))}
    assert own
    assert [name for name in own if not name.startswith(ALLOWED[part])] == []


def test_the_generator_knows_no_game():
    # Only the commands' help names them, in its examples.
    sources = [path for path in (ROOT / "gunbai").rglob("*.py") if path.parent.name != "commands"]
    texts = {path.name: path.read_text(encoding="utf-8").lower() for path in sources}
    assert [name for name, text in texts.items() if "hoisen" in text or "senjo" in text] == []


@pytest.mark.parametrize(
    ("arguments", "unneeded"),
    [
        (["--help"], {"reportlab", "PIL", "yaml", "jinja2", "watchfiles"}),
        (["list", "cards.csv"], {"reportlab", "PIL", "yaml", "jinja2"}),
        (["build", "cards.csv"], {"pypdfium2", "markdown_it", "budoux", "resvg_py"}),
    ],
)
def test_a_command_imports_only_what_it_needs(write, arguments, unneeded):
    folder = write("cards.csv", "name\nElf\n").parent
    command = [sys.executable, "-X", "importtime", "-m", "gunbai", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    modules = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in modules
    assert modules & unneeded == set()


@pytest.mark.parametrize("command", [*commands(gunbai, "gunbai"), *commands(referee, "referee")])
def test_every_help_has_an_example(command):
    assert "Example" in command.help


def test_shell_completion():
    asking = {"_GUNBAI_COMPLETE": "bash_complete", "COMP_WORDS": "gunbai bu", "COMP_CWORD": "1"}
    answer = subprocess.check_output([sys.executable, "-m", "gunbai"], env=os.environ | asking)
    assert answer.split() == [b"plain,build"]
