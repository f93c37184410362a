"""Since your last turn, its replay, and the line on who leads."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from hoyuk_desktop.core.engine.playback import Playback
from hoyuk_desktop.core.engine.recap import Recap
from hoyuk_desktop.games import BOXES
from tests.games.first_sparks.tundra import ANN, CLEO, TABLE, clan, tundra
from tests.games.hyperborea.realm import land
from tests.playing import played
from tests.ui.support.devices import Devices
from tests.ui.support.reading import cramped, log_lines


def recap(player):
    return player.table.recap.text.splitlines()[1:]


def test_a_purchase_is_the_buyers_though_anothers_answer_closes_it(sit):
    match = tundra()
    for move in ("card-8", "take", "decline"):
        match.play(move)
    player = sit(match)
    assert recap(player)[0].startswith("Last to play: Player 2 buys Rod #8 for 3 food")
    assert any(line.startswith("Player 2 buys") for line in log_lines(player))


def told(match, reader):
    inner = match._match
    inner.players = tuple(
        player._replace(bot="" if seat == reader else "easy")
        for seat, player in enumerate(inner.players)
    )
    return [TABLE.said(each.notes) for each in Recap(Playback(inner)).summaries()]


def test_a_move_that_sets_off_the_hunt_is_the_last_turn():
    match = tundra(food=[7, 0, 0])
    for move in ("pass", "pass", "pass"):
        match.play(move)
    assert told(match, ANN) == [["Cleo buys nothing."], ["Ben buys nothing."]]


def test_an_idle_seat_is_told_once_and_by_its_latest_turn():
    match = tundra(food=[0, 0, 0], stage="spread", to_act=CLEO)
    for move in ("done", "done", "done", "pass", "pass"):
        match.play(move)
    assert told(match, CLEO) == [["Ben buys nothing."], ["Ann buys nothing."]]


def test_a_turn_in_which_one_did_nothing_still_ends_the_recap(sit):
    match = land({"hand": "yellow red"}, {"hand": "yellow red"})
    for move in ("end", "cube-yellow trade-1a", "cube-red trade-1b", "end"):
        match.play(move)
    assert "Player 2 gains 1 gem" in recap(sit(match))[0]
    for move in ("end", "end"):
        match.play(move)
    assert "gem" not in recap(sit(match))[0]


def test_the_last_to_play_comes_first_though_another_did_more(sit):
    match = land({"hand": "yellow red"}, {"hand": "yellow red"}, {"hand": "yellow red"})
    for move in ("cube-yellow trade-1a", "cube-red trade-1b", "end", "cube-yellow trade-1a", "end"):
        match.play(move)
    assert recap(sit(match)) == ["Last to play: Player 2 places a cube.", "Player 1 gains 1 gem."]


def test_the_last_turn_is_told_apart_from_that_seats_turn_before(sit):
    match, steps = played(0, "garden-nation", players=4), None
    while not steps or len({step.seat for step in steps}) == len(steps):
        match.play(match.legal_moves()[0])
        steps = Recap(Playback(match._match)).summaries()
    assert [each.seat for each in steps].count(steps[0].seat) == 2
    assert len(recap(sit(match))) == len(steps)


@pytest.mark.parametrize("game", BOXES)
def test_a_replay_changes_nothing_and_a_dismissal_clears_the_board(sit, game):
    match = played(40, game, players=2)
    while not (player := sit(match)).table.state.recap:
        match.play(match.legal_moves()[-1])
    moves, view = player.moves, player.table.state.view
    player.session.replay()
    assert player.table.state.is_replay
    assert player.table.state.view != view
    player.session.end_replay()
    assert (player.moves, player.table.state.view) == (moves, view)
    player.session.dismiss_recap()
    assert (player.table.state.recap, player.marks("recent")) == ((), [])


def test_a_double_click_ends_a_replay_and_answers_nothing_under_it(sit):
    match = played(30, "garden-nation")
    while not (player := sit(match)).table.state.recap:
        match.play(match.legal_moves()[0])
    devices = Devices(player.window)
    point = devices.at(player.viewport, player.point("secret-0"))
    devices.pause()
    devices.click(point)
    player.session.replay()
    devices.tap(Qt.Key.Key_Shift)
    assert not player.table.state.is_replay
    player.session.replay()
    devices.double_click(point)
    assert (player.table.state.is_replay, player.table.state.exposed) == (False, None)
    assert player.table.info_card.text.startswith("Others, look away")


def test_going_elsewhere_in_a_review_ends_its_replay(sit):
    player = sit(played(30, "garden-nation"))
    player.navigator.review()
    player.session.go_to(20)
    player.session.replay()
    assert player.table.state.is_replay
    player.session.go_to(2)
    assert not player.table.state.is_replay


@pytest.mark.parametrize(
    ("gems", "text"),
    [((0, 0), ""), ((9, 2), "Player 1 leads: Gems (9), Cubes (6) and Territory (1).")],
)
def test_the_lead_is_explained_without_hovering(sit, gems, text):
    player = sit(land(*({"gems": count} for count in gems)))
    assert (player.table.lead.text, player.table.lead.isVisible()) == (text, bool(text))


@pytest.mark.parametrize("players", [2, 4])
def test_the_strip_has_room_for_its_title_and_buttons(sit, players):
    match = land(*[{"hand": "yellow red"}] * players)
    for move in ("cube-yellow trade-1a", "end"):
        match.play(move)
    player = sit(match)
    strip = player.table.recap.strip
    assert strip.isVisible()
    assert not cramped(player.window)
    for button in strip.findChildren(QAbstractButton):
        assert strip.rect().contains(button.geometry())


def test_a_lead_on_the_tie_break_names_it(sit):
    player = sit(tundra(clan(2), "i10s i10ne", "k9n", food=[4, 7, 9]))
    assert player.table.side.lead.text == (
        "Player 2 leads: Clan members (2). A tie goes by food: this clan has 7."
    )
