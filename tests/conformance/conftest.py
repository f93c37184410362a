import pytest


@pytest.fixture(scope="module", autouse=True)
def _with_the_example(example_game):
    """The example is held to all that is asked of the real games."""
