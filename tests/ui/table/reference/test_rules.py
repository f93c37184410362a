"""The rules reference, and the links to it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import hoyuk_desktop as hd
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.prose import folded
from hoyuk_desktop.learn.reference import load_reference
from tests.games.hoyuk.diagram import village
from tests.playing import played


def test_a_refusal_links_to_its_rule(sit):
    match = village("R . B")
    player = sit(match)
    player.drag("house", "b1")
    player.push_button(player.table.feedback.link)
    assert "joins-two-blocks" in player.table.side.rules.page.codes


@pytest.mark.parametrize("game", BOXES)
def test_f1_opens_at_the_present_phase_and_every_page_can_be_drawn(sit, game):
    player = sit(played(30, game), language="fr")
    player.key(Qt.Key.Key_F1)
    pane, match = player.window.sheet.pane, player.match
    prompt = match.game.presenter.prompt(match.state, ()).message
    assert pane.page == load_reference(game).page_of(prompt, match.setup)
    for row, page in enumerate(pane.pages):
        pane.contents.itemActivated.emit(pane.contents.item(row))
        assert (pane.page, pane.grab().isNull()) == (page, False)


def test_search_ignores_accents_and_case_and_follows_the_options(sit):
    def found(mode, sought):
        player = sit(hd.new_match("hoyuk", mode=mode), language="fr")
        player.navigator.show_rules()
        pane = player.window.sheet.pane
        QTest.keyClicks(pane.search, sought)
        return [folded(pane.contents.item(row).text()) for row in range(pane.contents.count())]

    assert "calamite" in found("basic", "CALAMITE")[0]
    assert len(found("basic", "")) < len(found("advanced", ""))
    assert found("basic", "zzz") == []


def test_a_line_of_the_log_opens_into_its_arithmetic_and_its_rule(sit):
    player = sit(played(60, "first-sparks"))
    log = player.table.log
    row = next(row for row in range(log.count()) if "brings back" in log.item(row).text())
    log.choose(row, on_link=False)
    line, *details, link = log.item(row).text().split("\n")
    assert ("brings back" in line, link.startswith("Rule: ")) == (True, True)
    assert any("Herbs" in detail for detail in details)
    log.choose(row, on_link=True)
    assert link == f"Rule: {player.table.scene.ui_style.tr(player.table.side.rules.page.title)}"
