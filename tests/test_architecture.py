"""The shape of the house: what may import what, and what a command loads."""

import ast
import os
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import click
import pytest

from gunbai.cli import gunbai
from referee.cli import referee

ROOT = Path(__file__).parents[1]
# Each part may import from the parts before it, and from no others.
ORDER = {
    "gunbai": (
        *("phrases", "start", "workers", "inputs", "output", "graphics", "text", "cardset"),
        *("settings", "layout", "press", "proof", "revisions", "pipeline", "objects", "api"),
        *("starter", "preview", "commands", "cli", "__main__"),
    ),
    "referee": (
        *("engine", "own", "api", "games", "record", "simulate", "check", "table", "terminal"),
        *("web", "commands", "cli", "__main__"),
    ),
}
# What the referee takes from the generator: card data, and what both commands need.
LENT = ("phrases", "start", "workers", "inputs", "output", "cardset", "text.markup", "settings")


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {module_name(path): path for top in ORDER for path in (ROOT / top).rglob("*.py")}


def imports_of(path):
    """The project's modules that a file imports, wherever in the file it does so."""
    names = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            whole = (f"{node.module}.{alias.name}" for alias in node.names)
            names |= {name if name in SOURCES else node.module for name in whole}
    return names & SOURCES.keys()


IMPORTS = {name: imports_of(path) for name, path in SOURCES.items()}


def modules_in(package):
    return [name for name in SOURCES if name.startswith(f"{package}.")]


def commands(group, name):
    yield pytest.param(group, id=name)
    context = click.Context(group)
    for each in group.list_commands(context) if isinstance(group, click.Group) else ():
        yield from commands(group.get_command(context, each), f"{name} {each}")


@pytest.mark.parametrize("top", ORDER)
def test_data_flows_one_way(top):
    def rank(name):
        return ORDER[top].index(name.split(".")[1])

    assert {name.split(".")[1] for name in modules_in(top)} == set(ORDER[top])
    backwards = [
        (name, used)
        for name in modules_in(top)
        for used in IMPORTS[name]
        if used.startswith(f"{top}.") and rank(used) > rank(name)
    ]
    assert backwards == []


def test_no_modules_import_each_other():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(SOURCES)


def test_the_generator_never_imports_the_referee():
    used = {used for name in modules_in("gunbai") for used in IMPORTS[name]}
    assert used & {"referee", *modules_in("referee")} == set()


def test_the_referee_takes_only_card_data_and_the_public_api():
    used = {used for name in modules_in("referee") for used in IMPORTS[name]}
    lent = tuple(f"gunbai.{part}" for part in LENT)
    assert [name for name in used if name.startswith("gunbai.") and not name.startswith(lent)] == []


def test_shared_code_names_no_game():
    # Only the commands' help names them, in its examples.
    allowed = ("gunbai.commands", "referee.commands", "referee.cli", "referee.games.")
    shared = {name: path for name, path in SOURCES.items() if not name.startswith(allowed)}
    texts = {name: path.read_text(encoding="utf-8").lower() for name, path in shared.items()}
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
