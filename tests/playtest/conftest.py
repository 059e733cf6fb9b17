import pytest

from tests.referee.conftest import referee as run_words  # noqa: F401


@pytest.fixture
def referee(run_words):  # noqa: F811
    """Run the `referee` command on a whole command line."""
    return lambda line, typed=None: run_words(*line.split(), typing=typed)
