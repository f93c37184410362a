"""Tips, and the levels of help."""

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.match import Help, Player
from tests.games.garden_nation.garden import last_action
from tests.games.hoyuk.diagram import village


def tips_seen(player):
    seen = []
    for _ in range(12):
        player.go_on()
        seen += filter(None, [player.table.guidance.tip.text])
        player.play(hd.suggest(hd.Match(player.match), seed=0))
    return seen


def test_a_tip_on_the_first_question_follows_the_table(sit, qtbot):
    player = sit(hd.new_match("garden-nation", seed=0), bots=[1])
    qtbot.waitUntil(lambda: "both missions" in player.table.guidance.tip.text)


def test_a_tip_is_given_once_and_never_again(sit):
    first = tips_seen(sit(hd.new_match("first-sparks", seed=1), bots=[1]))
    second = tips_seen(sit(hd.new_match("first-sparks", seed=1), bots=[1]))
    assert len(set(first)) == len(first) > 0
    assert set(first).isdisjoint(second)


@pytest.mark.parametrize("is_last", [False, True])
def test_the_final_count_takes_the_last_tip_away(sit, is_last):
    player = sit(last_action(last_round=is_last))
    player.play("floor t1e")
    player.go_on()
    assert bool(player.table.guidance.tip.text) != is_last


@pytest.mark.parametrize(
    ("level", "is_lit", "previews"),
    [(Help.GUIDE, True, True), (Help.STANDARD, True, False), (Help.TABLE, False, False)],
)
def test_each_seat_has_its_own_level_of_help_and_all_get_reasons(sit, level, is_lit, previews):
    player = sit(village("R . R B", to_build="oven house"))
    player.session.change_seat(0, Player(help=level))
    player.carry("oven", "c1")
    assert (bool(player.lit()), bool(player.table.feedback.bubble.text)) == (is_lit, previews)
    player.release(player.point("d1"))
    assert player.table.feedback.pinned.text


@pytest.mark.parametrize(("level", "moves"), [(Help.GUIDE, []), (Help.STANDARD, ["floor t1sw"])])
def test_only_the_guide_warns_before_a_wasteful_move(sit, level, moves):
    player = sit(last_action("t1e:A", inhabitants=[6, 30], last_round=True), bots=[1])
    player.session.change_seat(0, Player(help=level))
    player.drag("floor", "t1sw")
    assert player.moves == moves
