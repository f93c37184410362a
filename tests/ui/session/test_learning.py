"""Lessons, the rules at hand, tips and the levels of help, at the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.match import Help, Player
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import lesson_files, load_lesson
from hoyuk_desktop.learn.prose import folded
from hoyuk_desktop.learn.reference import load_reference
from tests.games.garden_nation.garden import last_action
from tests.games.hoyuk.diagram import village
from tests.learn.test_lessons import GOOD
from tests.playing import played
from tests.ui.support.learner import follow_lesson
from tests.ui.test_fit import cramped


def open_course(player, game):
    player.push_button(player.window.findChild(QAbstractButton, f"learn-{game}"))


def finished(player):
    buttons = player.buttons().values()
    return {button.objectName() for button in buttons if button.accessibleDescription()}


@pytest.mark.parametrize(("game", "language"), list(zip(BOXES, ["en", "fr"] * 2, strict=True)))
def test_a_lesson_is_followed_with_the_mouse_and_remembered_by_name(launch, game, language):
    player, first = launch(language), load_lesson(lesson_files(game)[0]).id
    open_course(player, game)
    player.window.sheet.name.setEditText("007 <b>")
    assert cramped(player.window) == set()
    player.push_button(next(b for b in player.buttons().values() if b.objectName() == first))
    follow_lesson(player)
    assert player.window.context.library.paths() == []

    again = launch(language)
    open_course(again, game)
    assert (again.window.sheet.name.currentText(), finished(again)) == ("007 <b>", {first})
    again.window.sheet.name.setEditText("Maya")
    assert finished(again) == set()


@pytest.mark.parametrize("game", ["hoyuk", "garden-nation"])
def test_a_rival_is_named_as_the_lesson_calls_it_in_either_language(launch, game):
    player = launch()
    player.navigator.lessons.take_lesson(lesson_files(game)[0])
    for language, names in (("en", ("Green", "Blue")), ("fr", ("Vert", "Bleu"))):
        player.window.context.set_language(language)
        name = player.table.scene.ui_style.tr.name(1)
        assert name in names
        assert name in player.table.page.text


def test_the_last_basic_lesson_leads_to_a_real_game_against_easy(launch):
    player = launch()
    basics = [path for path in lesson_files("garden-nation") if load_lesson(path).is_basic]
    player.navigator.lessons.take_lesson(basics[-1])
    follow_lesson(player)
    player.push_button(player.table.buttons.main)
    assert (player.match.players, player.moves) == ((Player(), Player(bot="easy")), [])
    assert player.navigator.game.autosaver


def test_a_broken_lesson_is_named_and_nothing_else_changes(launch, tmp_path):
    (path := tmp_path / "01-mine.yaml").write_text("lesson: chess")
    player = launch()
    player.navigator.lessons.take_lesson(path)
    assert ("01-mine.yaml" in player.window.notice.text, player.session) == (True, None)


def test_a_lesson_that_cannot_be_finished_is_named_soon_after_it_opens(launch, tmp_path, qtbot):
    (path := tmp_path / "01-mine.yaml").write_text(
        GOOD.replace("do: house e5", "do: pass"), "utf-8"
    )
    player = launch()
    window = player.window
    player.navigator.lessons.take_lesson(path)
    qtbot.waitUntil(lambda: window.notice is not None)
    assert ("at steps[2]" in window.notice.text, player.session) == (True, None)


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
