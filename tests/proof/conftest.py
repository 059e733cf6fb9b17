import csv
import io
import json

import pytest


@pytest.fixture
def proof(gunbai):
    """The findings of `gunbai proof --json`."""

    def run(*arguments):
        return json.loads(gunbai("proof", *arguments, "--json").stdout)["findings"]

    return run


@pytest.fixture
def card_list(write):
    """Write rows as a card list, and return its path."""

    def write_rows(rows, name="cards.csv"):
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(rows)
        return write(name, text.getvalue())

    return write_rows
