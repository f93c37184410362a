"""Files dropped on the window, keys of other alphabets, and what macOS needs of keys and menus."""

import pytest
from PySide6.QtCore import QEvent, QLocale, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.storage.sets import sets_of
from hoyuk_desktop.ui.kit.keys import latin_key
from hoyuk_desktop.ui.screens.editor.sheet import EditorSheet
from hoyuk_desktop.ui.shell.app import application
from tests.games.hoyuk.diagram import village
from tests.ui.support.tables import TABLES

Modifier, Drop = Qt.KeyboardModifier, Qt.DropAction


#: Qt 6.9 has no other way to make the event.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def drop(player, *files):
    """Returns what the file manager is told, which would rather have moved the files."""
    data = QMimeData()
    data.setUrls([QUrl(f) if isinstance(f, str) else QUrl.fromLocalFile(f) for f in files])
    how = Drop.MoveAction | Drop.CopyAction, data, Qt.MouseButton.LeftButton, Modifier.ShiftModifier
    for event in (QDragEnterEvent(QPoint(600, 300), *how), QDropEvent(QPoint(600, 300), *how)):
        QApplication.sendEvent(player.window.windowHandle(), event)
        assert event.isAccepted()
    QApplication.processEvents()
    return event.dropAction()


def test_a_save_dropped_on_a_game_opens_and_that_game_is_kept(sit):
    player = sit(village("R"))
    player.drag("house", "h6")
    save = next(TABLES.glob("garden*.hoyuk"))
    assert drop(player, save) == Drop.CopyAction
    assert player.match.game.box.id == "garden-nation"
    player.navigator.open_game(player.window.context.library.paths()[0])
    assert player.moves == ["house h6"]


def test_a_set_opens_in_the_editor_and_is_copied_only_once(launch, tmp_path):
    player, file = launch(), tmp_path / "Mine.yml"
    file.write_bytes(shipped("rules", "garden-nation", "components.yaml").read_bytes())
    for _ in range(2):
        drop(player, file)
    assert isinstance(player.window.sheet, EditorSheet)
    kept = sets_of(player.window.context.components_folder, "garden-nation")
    assert [each.name for each in kept] == ["Mine"]
    assert "Mine" in player.window.notice.text


def test_anything_else_is_explained_and_the_game_stays(sit, tmp_path):
    player = sit(village("R"))
    session = player.session
    for name in ("a.png", "b.hoyuk", "c.yaml"):
        (tmp_path / name).write_text("colour: red")
    for files, words in (
        ([tmp_path / "a.png"], "a.png is neither a saved game"),
        ([tmp_path], "is neither"),
        ([tmp_path / "b.hoyuk"], "b.hoyuk"),
        ([tmp_path / "c.yaml"], "“game” is missing"),
        ([tmp_path / "gone.yaml"], "gone.yaml"),
        ([tmp_path / "b.hoyuk", tmp_path / "c.yaml"], "one file at a time"),
        (["https://example.invalid/a.hoyuk"], "not a file on this computer"),
    ):
        drop(player, *files)
        assert words in player.window.notice.text
        assert (player.session, player.window.sheet) == (session, None)


def key_event(letter, scan, virtual=0, modifiers=Modifier.NoModifier, is_held=False):
    native = scan, virtual, 0
    return QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, *native, letter, is_held)


def press(player, *key, **how):
    player.window.guard._moment.stop()
    QApplication.sendEvent(player.window.windowHandle(), key_event(*key, **how))


@pytest.mark.parametrize(
    ("platform", "key", "latin"),
    [
        ("xcb", ("р", 43, 0x6D2), "H"),
        ("wayland", ("π", 33, 0x7F0), "P"),
        ("xcb", ("{", 55, 0x7B), "V"),
        ("xcb", (";", 24, 0x3B), "Q"),
        ("xcb", ("'", 25, 0x27), "W"),
        ("xcb", (";", 47, 0x3B), ";"),
        ("windows", ("ة", 0x32, 0x4D), "M"),
        ("cocoa", ("д", 0, 37), "L"),
        ("cocoa", ("ф", 0, 0), "A"),
        ("xcb", ("ж", 47, 0x6D6), "Ж"),
        ("xcb", (",", 58, 0x2C), ","),
        ("xcb", ("ğ", 26, 0x2BB), "Ğ"),
    ],
)
def test_a_letter_of_another_alphabet_stands_for_the_latin_one_on_its_key(
    pretend, platform, key, latin
):
    pretend(platform)
    assert chr(latin_key(key_event(*key))) == latin


def test_shortcuts_work_under_a_russian_layout_and_do_not_repeat(sit):
    player, passes = sit(village("R")), []
    player.table.view.passed.connect(lambda: passes.append(True))
    player.drag("house", "h6")
    press(player, "я", 52, modifiers=Modifier.ControlModifier)
    assert player.moves == []
    shown = player.table.shows_log
    for letter, code in (("д", 46), ("з", 33)):
        press(player, letter, code)
        press(player, letter, code, is_held=True)
    assert (player.table.shows_log, passes) == (not shown, [True])


def test_a_field_still_takes_russian_and_its_own_shortcuts(sit):
    player = sit(village("R"))
    player.table.show_rule()
    field = player.table.side.findChild(QLineEdit)
    field.setFocus()
    press(player, "д", 46)
    press(player, "ф", 38, modifiers=Modifier.ControlModifier)
    assert field.selectedText() == "д"


def test_tab_reaches_buttons_where_the_system_would_skip_them(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    hints = application().styleHints()
    assert hints.tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls


def test_no_old_menu_outlives_a_rebuild_with_an_entry_of_the_macos_application_menu(launch):
    player, role = launch(), QAction.MenuRole
    player.window.context.set_language("fr")
    menus = player.window.menuBar().findChildren(QMenu)
    roles = [action.menuRole() for menu in menus for action in menu.actions()]
    lent = (role.QuitRole, role.AboutRole, role.PreferencesRole)
    assert [roles.count(each) for each in lent] == [1, 1, 1]


def test_breton_then_french_gets_french(launch, monkeypatch):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: ["br-Latn-FR", "br", "fr-FR", "en"])
    assert launch(language=None).window.context.language == "fr"
