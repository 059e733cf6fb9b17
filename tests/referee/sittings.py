"""Positions that many tests start from, and a record to play on."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
RECORDS = Path(__file__).parent / "records"
COMMAND = [sys.executable, "-m", "referee"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8"}

BEGUN = "general south fierce; general north wise; first south"
DRAWN = f"{BEGUN}; draw unit"
# North is in the tactics phase, with cavalry on b4 that faces South's infantry.
FACING = f"{DRAWN}; deploy infantry b; end; draw action; deploy cavalry b"
ARMY = "shield archer medic provisions general cavalry infantry assassin"
FORMED = f"setup south {ARMY}; setup north {ARMY}; first south"
# South has two actions, and just the force to destroy the shield on b3.
SURROUNDED = "set b3 north shield; set b2 south infantry; set a3 south assassin; set turn 3 south"


class Record(NamedTuple):
    path: Path
    referee: Callable
    length: int  # in lines, as it was first written

    def do(self, *arguments):
        return self.referee("do", self.path, *arguments)

    def play(self, *lines, lang="en"):
        typing = "".join(f"{line}\n" for line in lines)
        return self.referee("play", self.path, "--lang", lang, typing=typing)

    def added(self):
        return self.path.read_text(encoding="utf-8").splitlines()[self.length :]

    def json(self):
        return json.loads(self.referee("replay", "--json", self.path).stdout)


def flat(text):
    """`text` as it would be on one long line."""
    return " ".join(text.split())
