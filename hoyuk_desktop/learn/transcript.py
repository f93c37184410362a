"""A game's log as plain text, with only what an onlooker saw."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Who
from hoyuk_desktop.core.display.log_lines import event_lines
from hoyuk_desktop.core.engine.deal_codes import deal_code
from hoyuk_desktop.core.engine.match import Match, names_of
from hoyuk_desktop.core.engine.playback import Playback, Status
from hoyuk_desktop.core.engine.scoreboard import ranking, verdict
from hoyuk_desktop.text import Translator


def transcript(playback: Playback, language: str) -> str:
    """Who plays, all that the table has shown so far, and the result if it has been counted."""
    match = playback.match
    tr = Translator(language, match.game.box.id, names_of(match.players))
    lines = [*_table(match, tr), *_events(playback, tr)]
    if playback.status is Status.OVER:
        tie_break = match.game.rules.tie_break(match.state)
        if tie_break and (line := f"  {tr(tie_break)}") != lines[-1]:
            lines.append(line)
        lines += _result(match, tr)
    return "\n".join((*lines, ""))


def _table(match: Match, tr: Translator) -> Iterator[str]:
    box, options = match.game.box, match.setup.options
    if match.title:
        yield tr("typed", text=match.title)
    yield " · ".join(map(tr, (box.title, *box.chosen(options))))
    for seat, (player, side) in enumerate(zip(match.players, box.seated(options), strict=True)):
        kind = [tr("seat-kind", kind=player.bot)] if player.bot else []
        yield " · ".join((tr.name(seat), tr(side.label), *kind))


def _events(playback: Playback, tr: Translator) -> Iterator[str]:
    match, onlooker = playback.match, Playback(playback.match)
    onlooker.look_on()
    yield from ("", tr("round", number=match.game.rules.round(match.start)))
    for line in event_lines(0, map(onlooker.report, playback.history())):
        if line.heading:
            yield from ("", tr(line.heading))
        yield from (f"  {tr(note.message)}" for note in line.notes)


def _result(match: Match, tr: Translator) -> Iterator[str]:
    """The deal code comes only here, since it would give away the draws of a game in progress."""
    game, totals = match.game, match.game.rules.totals(match.state)
    yield from ("", tr(verdict(match)))
    yield from (f"  {tr(game.box.standing(Who(seat), totals[seat]))}" for seat in ranking(match))
    if code := deal_code(match):
        yield from ("", tr("deal-code-is", code=code))
