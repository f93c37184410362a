"""Lessons, followed at the window."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import lesson_files, load_lesson
from tests.learn.test_lessons import GOOD
from tests.ui.support.learner import follow_lesson
from tests.ui.support.reading import cramped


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


@pytest.mark.thorough
@pytest.mark.parametrize("game", BOXES)
def test_all_that_a_lesson_points_at_is_on_the_table(launch, game):
    def look():
        run = player.session.run
        missing.extend(
            (file.stem, run.index, n) for n in run.pointed if not player.table.scene.find(n)
        )

    player, missing = launch(size=(1366, 768)), []
    player.window.setUpdatesEnabled(False)
    for file in lesson_files(game):
        player.navigator.lessons.take_lesson(file)
        follow_lesson(player, look)
    assert missing == []


def test_the_last_basic_lesson_leads_to_a_real_game_against_easy(launch):
    player = launch()
    basics = [path for path in lesson_files("garden-nation") if load_lesson(path).is_basic]
    player.navigator.lessons.take_lesson(basics[-1])
    follow_lesson(player)
    player.push_button(player.table.buttons.main)
    assert player.match.players == (Player(), Player(bot="easy"))
    assert all(played.seat == 1 for played in player.match.played)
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


def test_a_lesson_brings_in_the_table_and_the_strip_asks_for_nothing_else(launch):
    player = launch()
    player.navigator.lessons.take_lesson(lesson_files("hyperborea")[0])

    def shown():
        return [name for name in ("trade-1a", "science-1a") if player.table.scene.find(name)]

    state = player.table.state
    assert (shown(), state.layout.market, state.has_lenses) == ([], None, False)
    for _ in range(2):
        player.push_button(player.table.buttons.main)
    assert player.table.state.instruction.code == "do-lesson-task"
    player.click("cube-green")
    assert shown() == ["trade-1a"]
