"""The record book: what it keeps, what counts, and what it survives."""

import csv
import io
import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.records import made_up
from hoyuk_desktop import cli
from hoyuk_desktop.core.engine.match import Player, Takeover, Usage
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.records.book import RecordBook, Refused
from hoyuk_desktop.storage.records.career import Meetings, career_of
from hoyuk_desktop.storage.records.export import records_csv
from hoyuk_desktop.storage.records.profiles import colour_of, find_profile, nearest_side
from hoyuk_desktop.storage.records.ratings import rating_histories
from hoyuk_desktop.storage.records.record import record_of
from hoyuk_desktop.storage.records.wording import record_text, times_text
from hoyuk_desktop.text import Translator

SAMPLES = Path(__file__).parents[2] / "samples"
EN = Translator("en")


@pytest.fixture
def book():
    return RecordBook(folders.records_file(folders.saves_folder()))


def finished(*players, game_id="one"):
    """A game of Garden Nation that its first seat has won by 66 to 44."""
    match = saves.load_outcome(SAMPLES / "finished-1" / "garden-nation.hoyuk")
    match.id, match.players = (
        game_id,
        tuple(Player(p) if isinstance(p, str) else p for p in players),
    )
    return match


def keep(book, match, **changes):
    book.add([record_of(match, len(book.records()), is_stopped=False)._replace(**changes)])


def profile(book, name):
    return find_profile(book.profiles(), name)


def career(book, name):
    return career_of(profile(book, name).id, book.records())


def printed(capsys, *arguments):
    assert cli.main(["records", *arguments]) == 0
    return capsys.readouterr().out


def test_the_first_release_s_finished_saves_are_recorded_once_and_outlast_their_files(capsys, book):
    assert printed(capsys, "--json") == "[]\n"
    assert not book.path.exists()
    shutil.copytree(SAMPLES / "finished-1", folder := folders.saves_folder())
    for name in ("hyperborea-1-finished", "hoyuk-rules-1-own-tie", "save-1"):
        shutil.copy(SAMPLES / f"{name}.hoyuk", folder)
    shutil.copy(folder / "garden-nation.hoyuk", folder / "copy.hoyuk")
    (folder / "damaged.hoyuk").write_text("{")

    listed = json.loads(printed(capsys, "--json"))
    assert sorted(each["game"] for each in listed) == sorted(BOXES)
    found = {each["game"]: each for each in listed}
    for path in (SAMPLES / "hoyuk-rules-1-own-tie.hoyuk", SAMPLES / "hyperborea-1-finished.hoyuk"):
        match = saves.load(path).match
        assert found[match.game.box.id]["winners"] == match.game.rules.winners(match.state)
    assert found["hoyuk"]["scores"] == [6, 5, 6]
    assert [name.lower() for name in found["garden-nation"]["names"]] == ["zoé", "=1+1"]
    assert len(book.profiles()) == 3
    assert "won by Tom · Tom (13)" in printed(capsys)

    shutil.rmtree(folder)
    assert json.loads(printed(capsys, "--json")) == listed


def test_only_the_first_ending_of_a_game_counts_and_not_once_it_is_struck_out(book):
    for _ in range(2):
        keep(book, finished("Zoé", "Tom"))
    keep(book, finished("Zoé", "Tom"), ending="another")
    keep(book, finished("Zoé", "Tom", game_id="two"), is_branch=True)
    assert [record.counts for record in book.records()] == [True, False, False]
    assert career(book, "Zoé")[:2] == (1, 1)

    book.strike(book.records()[0], True)
    assert career(book, "Zoé").games == 0
    assert rating_histories(book.records()) == {}
    book.strike(book.records()[0], False)
    assert career(book, "Tom").rivals == {profile(book, "Zoé").id: Meetings(behind=1)}


def test_a_record_tells_of_aids_and_resigning_and_a_resigned_seat_comes_last(book):
    match = finished(Player("Zoé", "normal"), "Tom")
    match.takeovers, match.usage = [Takeover(9, 0, True, True)], [Usage(61), Usage(4000, 2, 1)]
    keep(book, match, is_stopped=True)
    (record,) = book.records()
    assert ([seat.place for seat in record.seats], record.winners) == ([2, 1], [])
    assert record_text(record, EN).remarks == (
        "Stopped early · Zoé resigned · Tom: 2 hints · Tom: 1 reveal undone"
    )
    assert times_text(record, EN) == "Zoé: 1 min · Tom: 1 h 07"
    assert record_text(record, EN).scores == "Tom (44), Zoé (66)"
    assert career(book, "Zoé")[:4] == (1, 0, 0, [])


def test_winning_raises_a_rating_and_proposes_the_level_above_the_strongest_beaten(book):
    keep(book, finished("Zoé", Player(bot="easy")))
    keep(book, finished(Player(bot="expert"), "Zoé", game_id="two"))
    lent = finished("Zoé", Player(bot="normal"), game_id="three")
    lent.takeovers = [Takeover(5, 0, True), Takeover(50, 0)]
    keep(book, lent)
    found, histories = career(book, "Zoé"), rating_histories(book.records())
    assert (found.next_level, found.computers["expert"]) == ("normal", Meetings(behind=1))
    first, won, lost = histories[profile(book, "Zoé").id]
    assert first.value == 1000 < won.value > lost.value
    assert lost.doubt < first.doubt
    assert histories["easy"][-1].value < 1000


def test_a_stopped_game_is_not_rated_but_is_no_way_out_of_a_resignation(book):
    keep(book, finished("Zoé", Player(bot="expert")), is_stopped=True)
    assert (career(book, "Zoé")[:2], rating_histories(book.records())) == ((1, 1), {})
    given_up = finished(Player("Zoé", "normal"), "Tom", game_id="two")
    given_up.takeovers = [Takeover(9, 0, True, True)]
    keep(book, given_up, is_stopped=True)
    histories = rating_histories(book.records())
    zoe, tom = (histories[profile(book, name).id][-1].value for name in ("Zoé", "Tom"))
    assert zoe < 1000 < tom


def test_players_are_renamed_merged_and_removed_but_never_confused(book):
    keep(book, finished("Zoé", "Tom"))
    keep(book, finished("Zoe", " TOM ", game_id="two"))
    zoe, typo, tom = (profile(book, name) for name in ("Zoé", "Zoe", "Tom"))
    for change, other in ((book.rename, "tom"), (book.rename, " "), (book.merge, tom)):
        with pytest.raises(Refused):
            change(zoe, other)

    book.merge(typo, zoe)
    book.rename(zoe, "Zoé B")
    book.remove(tom)
    book.add_player("Tom")
    assert [[seat.name for seat in each.seats] for each in book.records()] == [["Zoé B", "Tom"]] * 2
    assert (career(book, "Zoé B").wins, career(book, "Tom").games) == (2, 0)


def test_a_game_restored_after_its_two_players_were_merged_counts_once(book):
    keep(book, finished("Zoé", "Zoe"), is_struck=True)
    book.merge(profile(book, "Zoe"), profile(book, "Zoé"))
    book.strike(book.records()[0], False)
    assert [seat.name for seat in book.records()[0].seats] == ["Zoé", "Zoe"]
    assert (career(book, "Zoé")[:2], career(book, "Zoé").rivals) == ((1, 1), {})


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", '=a;"b",c'])
def test_a_name_like_a_formula_stays_text_in_csv(book, name):
    keep(book, finished(name, "Zoé"))
    rows = list(csv.DictReader(io.StringIO(records_csv(book.records(), EN).decode("utf-8-sig"))))
    assert [(row["name"], row["score"], row["won"]) for row in rows] == [
        (f"'{name}", "66", "1"),
        ("Zoé", "44", "0"),
    ]


@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
def test_the_colour_of_a_side_leads_back_to_that_side(box):
    assert tuple(nearest_side(box.sides, colour_of(side)) for side in box.sides) == box.sides


def test_two_writers_lose_nothing_and_record_nothing_twice(book):
    records = made_up(12)
    with ThreadPoolExecutor() as pool:
        orders = records, records[::-1]
        list(pool.map(lambda order: [RecordBook(book.path).add([r]) for r in order], orders))
    assert [record.game_id for record in book.records()] == [r.game_id for r in records]


def test_a_kill_in_the_middle_of_a_change_leaves_the_records_as_they_were(book):
    book.add(made_up(200))
    before, content = book.records(), book.path.read_bytes()
    dying = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]);"
        "db.execute('PRAGMA cache_size = 1'); db.execute('UPDATE seats SET name = zeroblob(500)');"
        "os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", dying, book.path], check=False)
    assert book.path.read_bytes() != content
    assert book.records() == before


def test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(book):
    book.add_player("Zoé")
    with closing(sqlite3.connect(book.path)) as db:
        db.execute("PRAGMA user_version = 2")
    content = book.path.read_bytes()
    with pytest.raises(BadFile, match="newer release"):
        book.add_player("Tom")
    assert book.path.read_bytes() == content

    book.path.write_bytes(b"not a database" * 100)
    with pytest.raises(BadFile, match=r"set aside as .records\.sqlite\.damaged"):
        book.records()
    assert book.records() == []
    assert book.path.with_name("records.sqlite.damaged").read_bytes().startswith(b"not a")
