"""How many planted faults the proofreader finds, and how often it objects to correct text.

    python -m tests.proof.measure [tuning] [held-out]

A corpus file is correct text in which ⟦kind|right|wrong⟧ marks a place to plant a fault. Each
fault is planted alone. It is found if it brings a new error or warning on its own line.
"""

import re
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.table import ReadOptions
from gunbai.layout.deck import Look
from gunbai.proof.review import review, text_findings
from gunbai.proof.source.load import read_manuscript
from gunbai.proof.source.manuscript import Lexicon

CORPUS = Path(__file__).parent / "corpus"
PLANT = re.compile(r"⟦(?P<kind>[a-z-]+)\|(?P<right>[^|⟧]*)\|(?P<wrong>[^⟧]*)⟧")


class Plant(NamedTuple):
    kind: str
    wrong: str
    found: bool


class Score(NamedTuple):
    plants: list[Plant]
    passages: int  # correct cards, and paragraphs of rules
    false_alarms: list  # the first finding on each of those that has one


def measure(part: str) -> Score:
    plants, passages, alarms = [], 0, {}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(CORPUS / part, folder, dirs_exist_ok=True)
        for source in sorted(Path(folder).iterdir()):
            file = source / "cards.csv" if source.is_dir() else source
            marked = file.read_text(encoding="utf-8")
            file.write_text(planted(marked, None), encoding="utf-8")
            clean = review(source, ReadOptions(), Look(), Lexicon())
            game = clean.manuscript.game
            passages += len(game.cards if game else clean.manuscript.paragraphs)
            for finding in (finding for finding in clean.findings if finding.severity != "note"):
                alarms.setdefault((source, finding.place.line), finding)
            before = objections(clean.findings)
            for plant in PLANT.finditer(marked):
                file.write_text(planted(marked, plant), encoding="utf-8")
                manuscript, _ = read_manuscript(source, ReadOptions(), Lexicon())
                lines = {line for line, *_ in objections(text_findings(manuscript)) - before}
                line = marked.count("\n", 0, plant.start()) + 1
                plants.append(Plant(plant["kind"], plant["wrong"], line in lines))
    return Score(plants, passages, list(alarms.values()))


def planted(marked, plant):
    """The correct text, but for one fault."""
    start = plant.start() if plant else -1
    return PLANT.sub(lambda mark: mark["wrong" if mark.start() == start else "right"], marked)


def objections(findings):
    return {(f.place.line, f.check, f.text) for f in findings if f.severity != "note"}


def main():
    for part in sys.argv[1:] or sorted(path.name for path in CORPUS.iterdir()):
        plants, passages, alarms = measure(part)
        found = Counter(plant.kind for plant in plants if plant.found)
        print(f"{part}: found {found.total()} of {len(plants)} planted faults")
        for kind, count in sorted(Counter(plant.kind for plant in plants).items()):
            missed = [plant.wrong for plant in plants if plant.kind == kind and not plant.found]
            print(f"  {kind:<20}{found[kind]:>3} of {count:<3} {missed or ''}")
        print(f"  false alarms on {len(alarms)} of {passages} correct cards and paragraphs")
        for alarm in alarms:
            print(f"    {alarm.place.file.name}:{alarm.place.line} {alarm.check}: {alarm.text}")


if __name__ == "__main__":
    main()
