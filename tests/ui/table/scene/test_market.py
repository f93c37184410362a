"""The market's drawer, and the tray beside the board, in Hyperborea."""

from PySide6.QtCore import QPoint, Qt

from hoyuk_desktop.core.display.reports import Travel
from hoyuk_desktop.core.display.sprites import Label
from tests.games.hyperborea.realm import land


def is_open(player):
    return not player.table.scene.arrangement.market.isEmpty()


def first_card(player):
    sprites = player.table.state.layout.market.zone.sprites
    return next(sprite.word for sprite in sprites if sprite.word.startswith("card-"))


def test_the_key_and_the_tab_trade_the_boards_room_for_the_market(sit):
    player = sit(land())
    scene, card = player.table.scene, first_card(player)
    folded = scene.arrangement.board
    assert scene.find(card) is None
    player.key(Qt.Key.Key_M)
    rect = scene.find(card).rect
    assert scene.arrangement.board.right() < rect.left() < folded.right()
    scene.board.zoom_by(2)
    assert scene.find(card).rect == rect
    assert player.table.market_tab.accessibleName() == "Fold away: Advanced technologies (M)"
    player.push_button(player.table.market_tab)
    assert scene.arrangement.board == folded


def test_the_market_opens_while_it_can_be_used_and_stays_if_the_player_opened_it(sit):
    player = sit(land(pool={"technology": 1}))
    assert is_open(player)
    player.click(first_card(player))
    assert (len(player.moves), is_open(player)) == (1, False)
    player.table.market_tab.switch()
    player.table.undo()
    player.click(first_card(player))
    assert (len(player.moves), is_open(player)) == (1, True)


def test_the_market_makes_way_for_the_piece_in_hand(sit):
    player = sit(land({"hand": "red"}, pool={"technology": 1}))
    assert "warfare-1a" not in {spot.word for spot in player.table.scene.spots()}
    player.click("cube-red")
    assert not is_open(player)
    player.click("warfare-1a")
    assert (player.moves, is_open(player)) == (["cube-red warfare-1a"], True)
    player.table.market_tab.switch()
    player.click("technology")
    assert is_open(player)


def test_a_card_is_taken_by_dragging_it_home_and_nowhere_else(sit):
    player = sit(land(pool={"technology": 2}))
    card = first_card(player)
    for place in ("h7", "seat-1"):
        player.drag(card, place)
    assert player.moves == []
    player.drag(card, "seat-0")
    player.drag(second := first_card(player), "technology")
    assert player.moves == [f"technology {card}", f"technology {second}"]


def test_what_travels_from_a_folded_market_starts_at_its_tab(sit, monkeypatch):
    player = sit(land())
    scene, starts = player.table.scene, []
    monkeypatch.setattr(scene, "flight", lambda _, start, __: starts.append(start) or [])
    scene.show(scene._zones, [Travel("hyperborea/gem", first_card(player), "seat-0")])
    assert starts == [player.table.market_tab.geometry().toRectF().center()]


def test_the_log_is_folded_beside_a_side_tray_and_remembered_apart(sit):
    player = sit(land())
    table, context = player.table, player.window.context
    width = table.scene.arrangement.board.width()
    assert (table.side.isHidden(), context.settings.show_log) == (True, True)
    table.toggle_log()
    assert (context.settings.show_log_with_side_tray, context.settings.show_log) == (True, True)
    assert table.scene.arrangement.board.width() < width - 200
    assert not table.scene.arrangement.tray.intersects(table.side.geometry().toRectF())


def test_an_effect_lifts_by_its_label_and_is_named_where_it_is_offered(sit):
    player = sit(land(pool={"warrior": 1}))
    chip = player.spot("warrior").rect
    player.press(QPoint(round(chip.left() + 60), round(chip.center().y())))
    assert (chip.width() > 100, player.table.hand.words) == (True, ("warrior",))
    player.key(Qt.Key.Key_Escape)
    player.click("h10")
    scene = player.table.scene
    (offered,) = (spot for spot in scene.spots() if scene.is_offered(spot))
    labels = [c.look.text for c in offered.sprite.children if isinstance(c.look, Label)]
    assert list(map(scene.ui_style.tr, labels)) == ["1 warrior"]
