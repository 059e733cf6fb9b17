import pytest
from click.testing import CliRunner

from gunbai.cli import gunbai


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """The path of one part of a bundled game's kit, which is built when it is first asked for."""
    home = tmp_path_factory.mktemp("kits")

    def part(game, name, language, paper="a4"):
        path = home / paper / game / f"{game}-{name}-{language}.pdf"
        if not path.exists():
            options = ["--lang", language, "--paper", paper, "--out", str(home / paper)]
            result = CliRunner().invoke(
                gunbai, ["build", game, *options], env={"GUNBAI_HOME": str(home)}
            )
            assert result.exit_code == 0, result.output
        return path

    return part
