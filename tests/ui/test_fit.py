"""Nothing is cut short, in either language, at the smallest and the largest sizes."""

import random
from string import digits

import pytest
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.events import Pause, Wait
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.settings import Lineup
from hoyuk_desktop.text import LANGUAGES
from hoyuk_desktop.ui.kit import lettering
from hoyuk_desktop.ui.kit.controls import ElidedLabel
from hoyuk_desktop.ui.screens.score_graph import spaced
from tests.games.hoyuk.diagram import empowered
from tests.playing import brief, played
from tests.ui.support.reading import cramped
from tests.ui.support.tables import fullest


@pytest.fixture
def cut_short(monkeypatch, qapp):
    """The painted texts that had to end in an ellipsis."""
    cut, fit = set(), lettering.fit

    def watched(text, width, height, size, bold):
        # A save's thumbnail, whose letters are specks, is drawn whenever its timer fires.
        if (result := fit(text, width, height, size, bold)).text != text and size > 4:
            cut.add(text)
        return result

    QPixmapCache.clear()
    monkeypatch.setattr(lettering, "fit", watched)
    return cut


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", BOXES)
def test_the_home_screen_spells_out_a_saves_longest_options(launch, game, language):
    player, options = launch(language), {}
    window = player.window
    tr = window.context.style.tr
    for option in BOXES[game].options:
        options[option.key] = max(option.choices, key=lambda c: len(tr(c.label))).value
    player.navigator.open_match(hd.new_match(game, seed=1, **options)._match)
    player.navigator.game.autosaver.autosave()
    player.navigator.go_home()
    QApplication.processEvents()
    labels = [label for label in window.findChildren(ElidedLabel) if label.isVisible()]
    assert labels
    assert [each.text() for each in labels if each.sizeHint().width() > each.width()] == []


def kind_of(step):
    """The sort of piece moved, the number of words, and the stops that follow."""
    words, waits = step.move.split(), {e.wait for e in step.events if isinstance(e, Pause)}
    return (
        words[0].split("-")[0].rstrip(digits),
        len(words),
        *sorted(waits - {Wait.END_TURN}, key=str),
    )


@pytest.mark.parametrize("game", BOXES)
def test_each_kind_of_move_is_clicked_at_the_fullest_table_and_all_fits(sit, cut_short, game):
    ended, rng = brief(game, seed=4, **fullest(BOXES[game]))._match, random.Random(4)
    while ended.to_act is not None:
        ended.play(rng.choice(ended.legal_moves))
    last_of_each_kind = {kind_of(step): index for index, step in enumerate(ended.played)}
    player = sit(hd.Match(ended.up_to(0)), language="fr")  # the longer texts
    for index in sorted(last_of_each_kind.values()):
        player.navigator.open_match(ended.up_to(index))
        player.go_on()
        assert cramped(player.window) == set()
        if len(player.match.played) == index:  # or else the move was forced
            player.play(ended.played[index].move, by_dragging=False)
        player.wait()
        while player.status in (Status.END_TURN, Status.CONTINUE):
            assert cramped(player.window) == set()
            player.push_button(player.table.buttons.main)
            player.wait()
    assert cramped(player.window) | cut_short == set()
    for seat in hd.Match(ended).winners():
        assert f"Joueur {seat + 1}" in player.window.sheet.headline


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seat", range(5))
def test_each_clan_power_fits_the_tray(sit, cut_short, seat, language):
    player = sit(empowered("R Bo G Y P", seat), language=language)
    assert cramped(player.window) | cut_short == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", BOXES)
def test_the_largest_text_cuts_nothing_short_on_the_table(sit, cut_short, game, language):
    player = sit(played(120, game, **fullest(BOXES[game])), language=language)
    player.window.context.set_look(text_size=150)
    player.window.grab()
    assert cut_short == set()


def test_a_long_name_is_whole_in_the_results_of_six(sit):
    names = ["Jean-Christophe", "Maya", "Tom", "Zoé", "Noah", "Inès"]
    player = sit(played(9999, "first-sparks", players=6, names=names))
    window = player.window
    player.navigator.show_results()
    QApplication.processEvents()
    shown = [each for each in window.sheet.findChildren(ElidedLabel) if each.text() in names]
    assert [each.sizeHint().width() <= each.width() for each in shown] == [True] * 6


@pytest.mark.parametrize(
    ("language", "size"),
    [
        *(("fr", size) for size in ((720, 420), (512, 860), (1280, 720))),
        ("en", (1280, 1024)),
        *(
            pytest.param(*case, marks=pytest.mark.thorough)
            for case in (("fr", (3840, 2160)), ("en", (720, 420)), ("en", (1280, 720)))
        ),
    ],
)
def test_every_screen_and_sheet_fits(launch, cut_short, language, size):
    folders.saves_folder().mkdir(parents=True)
    for game, box in BOXES.items():
        played(150, game, **fullest(box)).save(folders.saves_folder() / f"{game}.hoyuk")
    player = launch(language, size)
    window = player.window
    assert cramped(window) == set()
    for show in (
        player.navigator.show_settings,
        player.navigator.show_help,
        player.navigator.show_about,
        player.navigator.show_saved_games,
    ):
        show()
        assert cramped(window) == set()
    for game in BOXES:
        player.navigator.open_game(folders.saves_folder() / f"{game}.hoyuk")
        match = player.session.match
        assert cramped(window) == set()
        window.context.settings.tables[game] = Lineup(match.players, match.setup.options)
        player.navigator.setup.new_game()
        assert cramped(window) == set()
    assert cut_short == set()


def test_tied_players_emblems_stand_apart_on_the_graph():
    assert spaced([0, 50, 50, 50, 100, 100], gap=10, last=100) == [0, 50, 60, 70, 90, 100]
