"""Every lesson that ships can be followed to its end, in both languages, whatever the mistakes."""

import pytest

from hoyuk_desktop.cli import main
from hoyuk_desktop.core.display.reports import Tone
from hoyuk_desktop.core.engine.match import names_of
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import Lesson, Task, lesson_files, load_course, load_lesson
from hoyuk_desktop.learn.runner import LessonRun, play_through, solve
from hoyuk_desktop.text import LANGUAGES, Translator

FILES = [path for game in BOXES for path in lesson_files(game)]
each_lesson = pytest.mark.parametrize("path", FILES, ids=lambda p: f"{p.parts[-3]}-{p.stem}")


@pytest.mark.parametrize("game", BOXES)
def test_a_course_has_six_to_ten_lessons_and_begins_with_the_basic_ones(game):
    lessons = [load_lesson(path) for path in lesson_files(game)]
    basic = [lesson.is_basic for lesson in lessons]
    assert 6 <= len({lesson.id for lesson in lessons}) == len(lessons) <= 10
    assert basic == sorted(basic, reverse=True)
    assert 2 <= sum(basic) < len(lessons)
    assert {lesson.game for lesson in lessons} == {game}
    assert sum(any(step.task is Task.TRY for step in each.steps) for each in lessons) >= 3


@each_lesson
def test_a_lesson_plays_through_by_its_own_solution(path):
    assert play_through(load_lesson(path)) > 0


def try_wrongly(run):
    """Twice: with a legal move that is not the one wanted if there is one, and an illegal one."""
    index, moves = run.index, len(run.match.played)
    wrong = next((move for move in run.match.legal_moves if not run.allows(move)), None)
    if not wrong:
        run.hear(run.match.why_not("nonsense"))
    assert [note.tone for note in run.answer] == [Tone.WARNING]
    yield from run.answer
    run.hear(run.match.why_not("nonsense"))
    assert len(run.answer) == 2
    assert run.pointed == tuple(run.solution().split()[:2])
    assert (run.index, len(run.match.played)) == (index, moves)
    yield from run.answer


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_wrong_tries_get_a_reason_then_a_hint_and_the_lesson_still_ends(path, language):
    run, said = LessonRun(load_lesson(path)), []
    while run.step:
        tr = Translator(language, run.lesson.game, names_of(run.match.players))
        if not (move := run.automatic_move()):
            notes = list(try_wrongly(run)) if run.step.task is not Task.READ else []
            said += map(tr, [run.saying, *(note.message for note in notes)])
            move = solve(run)
        if move:
            run.match.play(move)
            run.follow(move)
    assert said
    assert all(text.strip() and "{" not in text and "'" not in text for text in said)


GOOD = """
lesson: hoyuk
title: {en: Houses, fr: Maisons}
icon: hoyuk/house
position: {players: 2, board: {f5: {kind: house, owner: 1}, h5: {kind: house, owner: 1}}}
steps:
  - {say: {en: Look., fr: "Voyez : c'est là !"}, point: f5}
  - {try: house g5}
  - {do: house e5}
"""


def test_check_plays_a_lesson_through(tmp_path, capsys):
    (path := tmp_path / "mine.yaml").write_text(GOOD, "utf-8")
    assert main(["check", str(path)]) == 0
    assert "“Houses” plays to its end. Steps: 3. Moves: 1." in capsys.readouterr().out


def test_french_gets_its_typography(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(GOOD, "utf-8")
    assert Translator("fr")(load_lesson(path).steps[0].say) == "Voyez\u00a0: c’est là\u202f!"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("do: house e5", "do: house g5", "at steps[2], “house g5” cannot be played. A house here"),
        ("do: house e5", "play: house g5", "at steps[2], “house g5” cannot be played"),
        ("try: house g5", "try: house e5", "at steps[1], “house e5” is not refused"),
        ("point: f5", "point: z9", "at steps[0], nothing on the table is called “z9”"),
        ("hoyuk/house", "../../etc/passwd", "at icon, there is no picture"),
        (", fr: Maisons", "", "at title, “fr” is missing"),
        ("owner: 1}}}", "owner: 7}}}", "at position.board.h5.owner"),
        ("do: house e5", "do: house e5, position: {players: 2}", "a new position must follow"),
    ],
)
def test_a_broken_lesson_is_named_with_its_fault(tmp_path, capsys, old, new, fault):
    (path := tmp_path / "mine.yaml").write_text(GOOD.replace(old, new), "utf-8")
    assert main(["check", str(path)]) == 1
    assert fault in capsys.readouterr().err


def test_a_broken_file_leaves_the_other_lessons_open(tmp_path):
    (broken := tmp_path / "01-broken.yaml").write_text("steps: [")
    (good := tmp_path / "02-good.yaml").write_text(GOOD, "utf-8")
    course = load_course([broken, good])
    assert "01-broken.yaml" in course[broken].text("fr")
    assert isinstance(course[good], Lesson)
