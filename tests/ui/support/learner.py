"""Someone who follows a lesson at the window, with the mouse."""

from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.learn.lessons import Task


def follow_lesson(player, look=lambda: None):
    """`look` is called whenever the lesson waits for the learner."""
    while True:
        player.wait()
        run = player.session.run
        look()
        if player.status is Status.PERSON and run.step.task is Task.DO:
            player.play(run.solution())
        elif player.status is Status.PERSON:
            attempt(player, run)
        elif run.step or player.status is not Status.HELD:
            player.push_button(player.table.buttons.main)
        else:
            return


def attempt(player, run):
    index, move = run.index, run.solution()
    for word in move.split():
        if run.index == index:
            player.click(word)
    assert run.index > index, f"{move} cannot be tried with the mouse"
