"""For translators: what a language's phrase files lack, and what they no longer need.

    python tools/phrases.py ja

It prints lines to paste into gunbai/phrases/ja.toml and ja.help.toml and fill in. To add a
language, make those two files under its own code. The referee's phrases are in referee/phrases/.
"""

import argparse
import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from gunbai.cli import gunbai
from gunbai.phrases import FOLDER, read_phrases
from gunbai.phrases.help import CLICK_PHRASES, help_texts
from referee.cli import referee

ROOT = Path(__file__).parents[1]

Origins = dict[str, str]  # each English phrase, and where it is first used


def phrases_by_file(language: str) -> dict[str, Origins]:
    """What each of a language's files must hold, by its name without ".toml"."""
    return {language: messages(), f"{language}.help": help_phrases()}


def messages() -> Origins:
    origins: Origins = {}
    for path in sorted([*ROOT.glob("gunbai/**/*.py"), *ROOT.glob("referee/**/*.py")]):
        for english in _marked(ast.parse(path.read_text(encoding="utf-8"))):
            origins.setdefault(english, path.relative_to(ROOT).as_posix())
    return origins


def help_phrases() -> Origins:
    origins = dict.fromkeys(CLICK_PHRASES, "click")
    for program in (gunbai, referee):
        for context in _contexts(click.Context(program, info_name=program.name)):
            for _, _, english in help_texts(context.command, context):
                origins.setdefault(english, f"{context.command_path} --help")
    return origins


def _marked(tree: ast.AST) -> Iterator[str]:
    """The literal given to each `say` or `phrase`, in the order of the source."""
    match tree:
        case ast.Call(ast.Name("say" | "phrase"), [ast.Constant(str(english)), *_]):
            yield english
    for child in ast.iter_child_nodes(tree):
        yield from _marked(child)


def _contexts(context: click.Context) -> Iterator[click.Context]:
    yield context
    if isinstance(group := context.command, click.Group):
        for name in group.list_commands(context):
            if command := group.get_command(context, name):
                yield from _contexts(click.Context(command, context, name))


def toml_string(text: str) -> str:
    """In single quotes if it can be: those need no escapes, and are much quicker to read in."""
    if text.isprintable() and "'" not in text:
        return f"'{text}'"
    return json.dumps(text, ensure_ascii=False)


def to_do(name: str, origins: Origins) -> list[str]:
    """Lines that say what to add to the phrase file `name` and what to remove from it."""
    translations = read_phrases(FOLDER, name)
    lines, last_origin = [], None
    for english, origin in origins.items():
        if not translations.get(english):
            if origin != last_origin:
                lines.append(f"# {origin}")
            lines.append(f"{toml_string(english)} = ''")
            last_origin = origin
    unused = (english for english in translations if english not in origins)
    return lines + [f"# No longer used, remove: {toml_string(english)}" for english in unused]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("language", help="its code, such as ja")
    work = {
        name: lines
        for name, origins in phrases_by_file(parser.parse_args().language).items()
        if (lines := to_do(name, origins))
    }
    sys.stdout.reconfigure(encoding="utf-8")  # Windows would write a file in its code page
    for name, lines in work.items():
        print(f"### gunbai/phrases/{name}.toml", *lines, "", sep="\n")
    return 1 if work else 0


if __name__ == "__main__":
    sys.exit(main())
