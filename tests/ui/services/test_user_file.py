"""Two windows share the settings and the progress."""

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.settings import Lineup
from tests.ui.support.reading import notice


def test_two_windows_keep_each_others_settings_tables_and_progress(launch):
    one, other = launch().window.context, launch().window.context
    assert one.progress == other.progress
    one.change(volume=10, mute=True)
    one.progress.learner = "Zoé"
    for context, game in ((one, "hoyuk"), (other, "hyperborea")):
        table = Lineup((Player("Zoé"), Player("Tom")), hd.new_match(game).position()["options"])
        context.change(tables=context.settings.tables | {game: table})
        context.finish_lesson(f"{game}/first")
        context.see_tip(game)
    other.change(volume=20, show_log=False)
    one.change(confirm_turns=False)

    context = launch().window.context
    settings, progress = context.settings, context.progress
    assert (settings.volume, settings.mute) == (20, True)
    assert (settings.show_log, settings.confirm_turns) == (False, False)
    assert set(settings.tables) == progress.tips == {"hoyuk", "hyperborea"}
    assert progress.learner == "Zoé"
    assert progress.finished == {"Zoé": {"hoyuk/first"}, "": {"hyperborea/first"}}


def test_lessons_that_one_learner_finishes_in_two_windows_all_stay_finished(launch):
    desks = [launch().window.context for _ in range(2)]
    assert desks[0].progress == desks[1].progress
    for context, lesson in zip(desks, ("one", "other"), strict=True):
        context.finish_lesson(lesson)
    assert launch().window.context.progress.finished == {"": {"one", "other"}}


def test_settings_that_a_newer_release_writes_meanwhile_are_left_alone(launch):
    player = launch()
    (context := player.window.context).change(mute=True)
    folders.settings_file().write_text("version: 99")
    context.change(mute=False)
    assert folders.settings_file().read_text() == "version: 99"
    assert "newer release" in notice(player)
