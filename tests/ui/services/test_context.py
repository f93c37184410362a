"""The language and the settings that all screens share."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import (
    QDialogButtonBox,
)

from hoyuk_desktop.storage.disk import folders
from tests.games.hoyuk.diagram import village
from tests.ui.support.reading import log_lines, notice


@pytest.mark.parametrize(
    ("locale", "language"), [("fr_FR", "fr"), ("fr_CA", "fr"), ("de_DE", "en"), ("C", "en")]
)
def test_the_language_follows_the_system(launch, monkeypatch, locale, language):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert launch(language=None).window.context.language == language


def test_the_language_switches_in_mid_game_with_the_log_and_qts_own_buttons(sit, launch):
    def cancel():
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        return box.buttons()[0].text().replace("&", "")

    player = sit(village())
    player.drag("house", "c3")
    player.carry("house", "c4")
    player.window.context.set_language("fr")
    assert log_lines(player) == ["Manche 1", "Joueur 1 fonde le quartier A."]
    assert player.table.strip.prompt == "Posez votre maison là où vous voulez bâtir."
    assert (player.window.menuBar().actions()[0].text(), cancel()) == ("&Fichier", "Annuler")
    player.release(player.point("c4"))
    player.drag("house", "c4")
    assert player.moves == ["house c3", "house c4"]
    assert launch(language=None).window.context.language == "fr"


def test_damaged_settings_are_reported_and_set_aside(launch):
    (file := folders.settings_file()).parent.mkdir()
    file.write_text("motion: [")
    player = launch()
    assert "not valid YAML" in notice(player)
    assert file.with_name("settings.yaml.damaged").read_text() == "motion: ["
