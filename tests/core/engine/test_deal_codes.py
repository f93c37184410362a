import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.deal_codes import Deal, deal_code, write_code
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match, deal_match
from hoyuk_desktop.games import BOXES, load_game
from tests.playing import played

SAMPLES = Path(__file__).parents[2] / "samples"
SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@pytest.mark.parametrize(
    "sample", json.loads((SAMPLES / "deal-codes.json").read_bytes()), ids=lambda each: each["code"]
)
def test_a_stored_code_gives_the_deal_that_it_always_gave(sample):
    """If a change breaks this, give the game a new `deal_letter`, and store new samples."""
    match = hd.new_match(sample["game"], sample["players"], sample["seed"], **sample["options"])
    again = hd.match_from_code(sample["code"])
    assert (match.deal_code, again.position()) == (sample["code"], match.position())
    start = json.dumps(again._match.game.rules.write(again._match.start), sort_keys=True)
    assert sha256(start.encode()).hexdigest().startswith(sample["start"])


@pytest.mark.parametrize("seed", [0, -1, 2**64, -(2**200), 10**5000], ids=range(5))
def test_any_seed_has_a_code_that_outlives_moves_and_a_save(seed, tmp_path):
    match = hd.new_match("garden-nation", seed=seed)
    code, start = match.deal_code, match.position()
    match.play(match.legal_moves()[0])
    match.save(tmp_path / "game.hoyuk")
    assert hd.load_match(tmp_path / "game.hoyuk").deal_code == code
    assert hd.match_from_code(code).position() == start


def test_case_spaces_dashes_and_look_alikes_do_not_matter():
    code = "H0PG-0001-P4G0-E0H9"
    for typed in ("hopg oooi p4go eoh9", " H0PG000lP4G0E0H9\n", "H0PG–0001\u00a0P4G0—E0H9"):
        assert hd.match_from_code(typed).deal_code == code


def test_every_slip_of_one_character_and_every_exchange_of_two_is_refused():
    code = hd.new_match("hyperborea", 5, seed=2**35 + 12345).deal_code.replace("-", "")
    places = range(len(code))
    slips = {
        code[:at] + new + code[at + cut :] for at in places for new in SYMBOLS for cut in (0, 1)
    }
    slips |= {code[:at] + code[at + 1 :] for at in places} | {code[:at] for at in places}
    slips |= {
        code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :]
        for b in places
        for a in range(b)
    }
    for slip in (*(slips - {code}), None, 7, "é" * 8, "H0PG_0001", "0000-0000"):
        with pytest.raises(ValueError, match=r"^code: "):
            hd.match_from_code(slip)


def test_a_code_of_an_unknown_letter_is_put_down_to_another_release():
    box = replace(BOXES["hoyuk"], deal_letter="Z")
    code = write_code(Deal(box, 2, box.read_options(Field({}), 2), 1))
    with pytest.raises(ValueError, match="another release"):
        hd.match_from_code(code)


def test_a_match_that_no_code_deals_has_none(tmp_path):
    match, game = played(3), load_game("hoyuk")
    assert hd.match_from_position(hd.new_match("hoyuk").position()).deal_code is None
    assert hd.load_match(SAMPLES / "save-1.hoyuk").deal_code is None
    own = Field(game.components.value | {"set_points": [1, 3, 5, 8, 13]})
    assert deal_code(begin_match(game, {}, [Player()] * 2, 1, own)) is None
    match.save(path := tmp_path / "game.hoyuk")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"seed": "2"}))
    assert hd.load_match(path).deal_code is None


@pytest.mark.parametrize("game", BOXES)
def test_the_first_player_can_be_chosen_and_the_short_code_keeps_that(game):
    for first in range(count := BOXES[game].players[-1]):
        code = deal_code(deal_match(load_game(game), {}, [Player()] * count, first))
        assert hd.match_from_code(code).to_act == first
        assert len(code) <= len("XXXX-XXXX-XXXX-XXXX")
