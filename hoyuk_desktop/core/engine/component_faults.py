"""Checks a set of components, and finds all its faults at once."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.findings import Finding, Findings
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.data.yaml_lines import with_lines

from .box import Box, Setup
from .game import AnyGame

#: Far more than a file of honest mistakes has. A text is searched for no more lines than this.
MOST_FAULTS = 500


def component_faults(game: AnyGame, data: object, text: str = "") -> list[Finding]:
    """Every fault of a game's components, given as plain data; none if every table can begin.

    With `text`, the YAML that the data was parsed from, each fault has its line, and they come in
    that order.
    """
    findings = Findings()
    components = Field(data, findings=findings)
    try:
        components["game"].choice([game.box.id])
        if components.is_sound or "game" not in components:  # else it is another game's file
            game.rules.check_components(components)
        found = findings.all() or _stuck_tables(game, Field(data))
    except Fault as fault:  # from a reader that cannot go on
        found = findings.all() or [Finding((), fault.message)]
    return with_lines(found[:MOST_FAULTS], text) if text and found else found


def _stuck_tables(game: AnyGame, components: Field) -> list[Finding]:
    stuck = {
        setup.players
        for setup in _setups(game.box, components)
        if not game.rules.legal_moves(game.rules.start(setup, 0))
    }
    return [Finding((), Message("fault-cannot-start", players=count)) for count in sorted(stuck)]


def _setups(box: Box, components: Field) -> Iterator[Setup]:
    """Each player count with each value of each option."""
    for players in box.players:
        for row in range(max((len(option.choices) for option in box.options), default=1)):
            chosen = {o.key: o.choices[row % len(o.choices)].value for o in box.options}
            yield Setup(players, box.read_options(Field(chosen), players), components)
