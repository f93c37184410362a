"""What the table says of a match, in English."""

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.games import load_game
from hoyuk_desktop.text import Translator


class Narrator:
    def __init__(self, game, names):
        self.game = load_game(game)
        self.say = Translator("en", game, [Message("typed", text=name) for name in names])

    def said(self, notes):
        return [self.say(note.message) for note in notes]

    def view_of(self, match):
        return self.game.rules.view(match._match.state, match.to_act)

    def preview_notes(self, match, move):
        composer = Composer(self.game, self.view_of(match))
        *first_words, last_word = move.split()
        composer.words = tuple(first_words)
        return composer.preview(last_word)

    def preview(self, match, move):
        return self.said(self.preview_notes(match, move))

    def reports(self, match):
        """The report of each event of the last move."""
        view, events = self.view_of(match), match._match.played[-1].events
        return [
            self.game.presenter.report(view, event)
            for event in events
            if not isinstance(event, Pause)
        ]

    def log(self, match):
        """The headings and the lines that the last move adds to the log."""
        lines = []
        for report in self.reports(match):
            lines += [self.say(report.heading)] if report.heading else []
            lines += self.said(report.notes)
        return lines

    def stories(self, match):
        """The lines of each story that the last move tells, by its title."""
        told = (report.info_card for report in self.reports(match) if report.info_card)
        return {self.say(info_card.title): self.said(info_card.notes) for info_card in told}
