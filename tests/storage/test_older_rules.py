"""Saves from older versions of the rules. The samples were written under version 1."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.cli import main
from hoyuk_desktop.core.engine.match import Takeover
from hoyuk_desktop.core.engine.rules import Upgrade
from hoyuk_desktop.games.hoyuk.game import GAME
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.library import Library
from tests.games.hoyuk.sentences import reports, said
from tests.playing import played

SAMPLES = Path(__file__).parent.parent / "samples"
OWN_TIE = SAMPLES / "hoyuk-rules-1-own-tie.hoyuk"
INSPECTION = SAMPLES / "hoyuk-rules-1-inspection.hoyuk"
GARDEN = SAMPLES / "garden-nation-rules-1.hoyuk"
#: The points by source and the winners, as version 1 gave them.
RESULTS = {
    OWN_TIE: ([(0, 0, 0), (0, 0, 0), (4, 5, 5), (1, 0, 0), (1, 0, 1)], [2]),
    GARDEN: ([(4, 3), (4, 11), (6, 1)], [1]),
}
finished = pytest.mark.parametrize("sample", RESULTS, ids=lambda path: path.stem)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.hoyuk"


def result(match):
    sources = match._match.game.rules.scores(match._match.state)
    return [source.points for source in sources], match.winners()


def reopened(match, path):
    match.save(path)
    return hd.load_match(path)


def moves_of(match):
    return [step.move for step in match.played]


@pytest.mark.parametrize("sample", [OWN_TIE, INSPECTION, GARDEN], ids=lambda path: path.stem)
def test_a_sample_opens_with_its_whole_history(sample):
    match, rules_changed = saves.load(sample)
    assert (rules_changed, moves_of(match)) == (False, json.loads(sample.read_bytes())["moves"])


@finished
def test_a_finished_game_keeps_its_result_when_saved_again(sample, path):
    match = hd.load_match(sample)
    assert result(match) == result(reopened(match, path)) == RESULTS[sample]
    # Format 1 did not name the winners in its summary.
    summary = saves.load_summary(sample)._replace(winners=tuple(match.winners()))
    assert saves.load_summary(path) == summary
    assert result(hd.Match(saves.load_last_position(sample))) == RESULTS[sample]
    assert result(hd.match_from_position(match.position())) == RESULTS[sample]


@finished
def test_a_finished_game_keeps_its_result_through_undo_a_restart_and_redo(sample, path):
    match = hd.load_match(sample)
    match.undo()
    match.undo()
    match = reopened(match, path)
    assert not match.is_over
    match.redo()
    match.redo()
    assert result(match) == result(reopened(match, path)) == RESULTS[sample]


def test_the_log_of_a_finished_game_explains_the_points_that_it_gave():
    told = [said((*report.notes, *report.details)) for report in reports(hd.load_match(OWN_TIE))]
    (families,) = (lines for lines in told if "Family sizes" in str(lines))
    assert "Under the rules with which this game ended" in str(families)
    assert families[-1].endswith("In all: 5.")


def test_a_game_that_is_ended_anew_is_counted_under_todays_rules(path):
    match = hd.load_match(OWN_TIE)
    last = match._match.played[-1].move
    match.undo()
    match.play(last)
    assert (match.scores(), match.winners()) == ([6, 5, 5], [0])
    assert result(reopened(match, path)) == result(match)


def test_ending_it_anew_with_the_same_move_leaves_the_old_result_among_the_saved_games(tmp_path):
    library, errors = Library(tmp_path / "saves"), []
    match = saves.load(OWN_TIE).match
    path, last = library.new_path(match), match.played[-1].move
    library.autosave(path, match, errors.append)
    match.undo()
    match.play(last)
    library.autosave(path, match, errors.append)
    scores = sorted(saves.load_summary(saved).scores for saved in library.paths())
    assert (scores, any(errors)) == ([(6, 5, 5), (6, 5, 6)], False)


def test_an_inspection_under_way_offers_the_swarmed_and_the_deserted_blocks_too():
    match = hd.load_match(INSPECTION)
    assert "i1" in match.position()["swarmed"]
    assert len(match.legal_moves()) == len(match._match.state.village.blocks) == 16


def test_a_garden_keeps_the_costs_with_which_it_was_played():
    territories = hd.load_match(GARDEN).position()["components"]["territories"]
    assert (territories["5"][6]["green"], territories["6"][0]["red"]) == (2, 5)


@finished
def test_a_move_that_was_never_legal_is_damage_and_no_correction(sample, path):
    data = json.loads(sample.read_bytes())
    path.write_text(json.dumps(data | {"moves": ["dance", *data["moves"]]}))
    with pytest.raises(hd.BadFile, match="move 1, “dance”, is illegal"):
        hd.load_match(path)


def outlaw_a_move(path, monkeypatch):
    """Write a finished game, as if its first move had been legal under version 1 only."""
    data = json.loads(OWN_TIE.read_bytes())
    path.write_text(json.dumps(data | {"moves": ["oven a1", *data["moves"]]}))
    monkeypatch.setitem(vars(GAME.rules), "upgrade", replace(GAME.rules.upgrade, always_replays=()))


def test_check_says_so_only_where_a_recorded_move_has_become_illegal(path, capsys, monkeypatch):
    assert main(["check", "--lang", "en", str(OWN_TIE)]) == 0
    assert "corrected" not in capsys.readouterr().out

    outlaw_a_move(path, monkeypatch)
    assert main(["check", "--lang", "en", str(path)]) == 0
    assert "A rule has been corrected" in capsys.readouterr().out
    assert result(reopened(hd.load_match(path), path)) == RESULTS[OWN_TIE]


class TestAQuestionThatOlderRulesDidNotAsk:
    """As if the marker had gone to the other player unasked."""

    @pytest.fixture
    def whole(self, monkeypatch):
        """A match that has just passed the marker for the second time."""
        match = played(0)._match
        while sum(move.startswith("marker") for move in moves_of(match)) < 2:
            match.play(match.legal_moves[0])

        def implied_move(state, upcoming, rules_version):
            first = GAME.rules.legal_moves(state)[0]
            return first if first.startswith("marker") else None

        monkeypatch.setitem(vars(GAME.rules), "upgrade", Upgrade(implied_move=implied_move))
        return match

    def old_save(self, match, path, **keys):
        data = saves.save_data(match) | {"rules_version": 1}
        for key in ("moves", "undone"):
            data[key] = [move for move in data[key] if not move.startswith("marker")]
        path.write_bytes(saves.save_bytes(data | keys))
        return saves.load(path)

    def test_its_answers_join_the_history_even_after_the_last_move(self, whole, path):
        match, rules_changed = self.old_save(whole, path)
        assert (rules_changed, moves_of(match)) == (False, moves_of(whole))

    def test_a_takeover_stays_after_the_move_that_it_followed(self, whole, path):
        moves = len(whole.played)
        match, _ = self.old_save(whole, path, takeovers=[{"moves": moves - 2, "seat": 1}])
        assert match.takeovers == [Takeover(moves - 1, 1)]

    def test_redo_stops_before_a_move_that_has_become_illegal(self, whole, path):
        move = whole.legal_moves[0]
        match, rules_changed = self.old_save(whole, path, undone=[move, "house z99"])
        assert (rules_changed, [step.move for step in match.undone]) == (False, [move])

    def test_a_save_under_todays_rules_is_given_no_answer(self, whole, path):
        with pytest.raises(hd.BadFile, match="is illegal"):
            self.old_save(whole, path, rules_version=GAME.rules.version)
