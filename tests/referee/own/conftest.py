import json
import textwrap
from pathlib import Path

import pytest

from referee.own.trust import grant_trust

BIRDS = "name,copies,value,suit\nSparrow,4,1,Brown\nCrow,3,2,Black\nNight Hawk,2,3,Brown\n"
IMPORTS = "from typing import Literal\nfrom referee.api import *\n"


@pytest.fixture
def ferry(gunbai, referee):
    """The starter game, trusted."""
    gunbai("init", "ferry", "--referee")
    grant_trust(Path("ferry"))
    return Path("ferry")


@pytest.fixture
def own(write, referee):
    """Write a trusted game in the folder "birds". Its rules begin on line 3 of play.py."""

    def write_game(rules, cards=BIRDS):
        write("birds/game.yaml", "cards: cards.csv\nreferee: play.py\n")
        write("birds/cards.csv", cards)
        write("birds/play.py", IMPORTS + textwrap.dedent(rules).lstrip("\n"))
        grant_trust(Path("birds"))
        return Path("birds")

    return write_game


@pytest.fixture
def replay(referee, write):
    """The JSON of a record of "birds" with these lines, which `;` separates."""

    def replay_lines(lines):
        text = "\n".join(["gunbai 2", "game birds", *lines.split(";")])
        return json.loads(referee("replay", "--json", write("g.txt", text)).stdout)

    return replay_lines
