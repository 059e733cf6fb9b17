"""The phrase files, and both commands on a Japanese system."""

import json
import os
import re
import string
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from wcwidth import wcswidth

from gunbai import phrases
from gunbai.inputs.files import BUNDLED_LAYOUTS
from gunbai.phrases import FOLDER, PhraseFormatter, read_phrases, say, system_language
from gunbai.phrases.help import CLICK_PHRASES
from tests.press.measuring import succeeds, text_of
from tools.phrases import messages, phrases_by_file, to_do

ROOT = Path(__file__).parents[1]
LANGUAGES = [path.stem for path in FOLDER.glob("*.toml") if "." not in path.stem]
ENGLISH_WORDS = re.compile(r"\b(the|is|of|to|for|not|no|and|such|usage|error|default)\b", re.I)


@pytest.fixture
def japanese(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")


def run(line, folder):
    """In a process of its own, as translating click changes it for good."""
    command = [sys.executable, "-m", *line.split()]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "COLUMNS": "80"}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )


def fields(template):
    """Those that print a value, and not just a word chosen by it."""
    parts = string.Formatter().parse(template)
    return {name for _, name, spec, _ in parts if name is not None and "|" not in spec}


def options(text):
    return set(re.findall(r"--[a-z][a-z-]+", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_is_translated_and_none_is_unused(language):
    for name, origins in phrases_by_file(language).items():
        assert to_do(name, origins) == [], f"run: python tools/phrases.py {language}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_its_fields_and_options(language):
    for english, translation in read_phrases(FOLDER, language).items():
        assert fields(translation) == fields(english), english
        assert options(translation) == options(english), english
        names = [name for _, name, _, _ in string.Formatter().parse(english) if name]
        for template in (english, translation):
            assert PhraseFormatter().vformat(template, (), dict.fromkeys(names, 2))


@pytest.mark.parametrize("language", LANGUAGES)
def test_clicks_messages_use_only_the_fields_that_click_fills(language):
    translations = read_phrases(FOLDER, f"{language}.help")
    for english in CLICK_PHRASES:
        assert fields(translations[english]) <= fields(english)


def test_the_tool_lists_what_to_add_and_remove():
    origins = dict.fromkeys(read_phrases(FOLDER, "ja"), "old.py") | {"It's {n}.": "new.py"}
    del origins["warning"]
    assert to_do("ja", origins) == [
        "# new.py",
        "\"It's {n}.\" = ''",
        "# No longer used, remove: 'warning'",
    ]
    assert messages()['Did you mean "{name}"?'] == "gunbai/inputs/faults.py"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ja"}, "ja"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:ja_JP:en"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LANGUAGE": "en_GB:ja"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "ja"}, "en"),
        ({"LANG": "Japanese_Japan.932"}, "ja"),
        ({"LANG": "ja-JP"}, "ja"),
        ({"LANG": "ja.UTF-8"}, "ja"),
        ({"LANG": "Javanese_Indonesia"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


def test_a_language_is_added_by_a_file_and_may_be_unfinished(monkeypatch, write, tmp_path):
    write("fi.toml", "'line {number}' = 'rivi {number}'\nwarning = ''\n")
    monkeypatch.setattr(phrases, "FOLDER", tmp_path)
    monkeypatch.setenv("LC_ALL", "Finnish_Finland.1252")
    said = say("line {number}", number=3), say("warning"), say("error")
    assert said == ("rivi 3", "warning", "error")


@pytest.mark.usefixtures("japanese")
class TestOnAJapaneseSystem:
    def test_a_fault_names_its_place(self, gunbai, write):
        write("a.csv", "名前,枚数\n猫,{三}\n")
        result = gunbai("build", "a.csv")
        assert result.exit_code == 1
        assert result.stderr.splitlines()[-1].startswith(
            "エラー：a.csv、2行目、カード「猫」、項目「枚数」：「{三}」は"
        )

    def test_json_differs_only_in_its_messages(self, gunbai, write, monkeypatch):
        write("a.csv", "名前,効果\n猫,手札にに加える。\n")
        results = [gunbai("proof", "a.csv", "--json")]
        monkeypatch.setenv("LC_ALL", "C")
        results.append(gunbai("proof", "a.csv", "--json"))
        (japanese,), (english,) = (json.loads(each.stdout)["findings"] for each in results)
        assert japanese.pop("message") == "助詞「に」が重なっています。"
        assert english.pop("message") == "the particle に is doubled."
        assert japanese == english
        assert [each.exit_code for each in results] == [1, 1]

    def test_a_new_game_and_its_instructions_are_japanese(self, gunbai, tmp_path):
        succeeds(gunbai("init", "new"))
        succeeds(gunbai("proof", "new"))
        succeeds(gunbai("build", "new", "--box"))
        succeeds(gunbai("calibrate"))
        for path in ("new/new-cards", "new/new-rules", "new/new-box", "calibration"):
            assert not ENGLISH_WORDS.search(text_of(tmp_path / f"build/{path}.pdf"))

    @pytest.mark.parametrize("command", ["gunbai", "gunbai export tts", "referee simulate"])
    def test_help_fits_the_terminal(self, command, tmp_path):
        lines = run(f"{command} --help", tmp_path).stdout.splitlines()
        assert lines[0].startswith(f"使い方: {command} ")
        assert max(map(wcswidth, lines)) <= 80
        assert not [line for line in lines if line.strip().startswith(tuple("、。）」"))]
        assert not ENGLISH_WORDS.search(" ".join(lines))

    @pytest.mark.parametrize(
        "line",
        [
            "gunbai build --papr",
            "gunbai build --backs both",
            "gunbai list",
            "gunbai export png a.csv --dpi many",
            "referee shw",
            "referee show a b",
        ],
    )
    def test_a_mistyped_command_is_explained(self, line, tmp_path):
        result = run(line, tmp_path)
        assert (result.returncode, "エラー：" in result.stderr) == (2, True)
        assert not ENGLISH_WORDS.search(result.stderr)

    def test_referee_do_reads_none_of_these_files(self, tmp_path, write):
        """They would slow every entry."""
        spy = "import sys\nsys.addaudithook(lambda name, args: name == 'open' and print(args[0]))"
        write("spy.py", f"{spy}\nfrom referee.__main__ import main\nmain()")
        assert run("referee new hoisen game.txt", tmp_path).returncode == 0
        result = run("spy do game.txt name south Ann", tmp_path)
        assert result.returncode == 0
        read = [Path(line) for line in result.stdout.splitlines() if line.endswith(".toml")]
        assert read
        assert FOLDER not in {path.parent for path in read}


@pytest.mark.parametrize("name", ["front.yaml", "back.yaml", "game.yaml"])
def test_the_japanese_starter_differs_only_in_its_comments(name):
    paths = (BUNDLED_LAYOUTS / "starter" / folder / name for folder in ("", "ja"))
    english, japanese = (yaml.safe_load(path.read_bytes()) for path in paths)
    assert japanese == english
