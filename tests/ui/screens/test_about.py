"""The About sheet."""

from tests.ui.support.reading import texts


def test_about_credits_the_designer_and_says_that_the_app_is_unofficial(launch):
    player = launch()
    player.navigator.show_about()
    text = " ".join(texts(player))
    assert "Pierre Canuel" in text
    assert "unofficial" in text
