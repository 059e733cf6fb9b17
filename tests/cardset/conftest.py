import json

import pytest


class Lister:
    """Runs `gunbai list --json` on a file's content."""

    def __init__(self, gunbai, write):
        self.gunbai, self.write = gunbai, write

    def run(self, content, *options):
        return self.gunbai("list", self.write("cards.csv", content), "--json", *options)

    def cards(self, content, *options):
        """Each card as (quantity, fields). What was said meanwhile is left in `said`."""
        result = self.run(content, *options)
        assert result.exit_code == 0, result.stderr
        self.said = result.stderr
        return [(card["quantity"], card["fields"]) for card in json.loads(result.stdout)["cards"]]

    def column(self, content, name, *options):
        return [fields[name] for _, fields in self.cards(content, *options)]

    def refusal(self, content, *options):
        result = self.run(content, *options)
        assert (result.exit_code, result.stdout) == (1, "")
        return result.stderr


@pytest.fixture
def lister(gunbai, write):
    return Lister(gunbai, write)
