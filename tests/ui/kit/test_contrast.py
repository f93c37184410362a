"""High contrast."""

from hoyuk_desktop.ui.kit import palette


def test_high_contrast_blackens_the_frame_until_it_is_turned_off(launch):
    player = launch()
    player.navigator.show_settings()
    for expected in ("#000000", "#17161b"):
        player.push("High contrast")
        assert player.window.menuBar().grab().toImage().pixelColor(900, 2).name() == expected
    assert not palette.current().is_high_contrast
