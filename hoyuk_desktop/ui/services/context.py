"""What all screens share: the settings, the saved games, the language and the scale."""

import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from hoyuk_desktop.core.data.documents import system_fault
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.storage.disk.files import BadFile, printable_path
from hoyuk_desktop.storage.disk.folders import records_file, reviews_folder
from hoyuk_desktop.storage.library import Library
from hoyuk_desktop.storage.progress import LearnerProgress, load_progress, save_progress
from hoyuk_desktop.storage.settings import Settings, Theme, load_settings, save_settings
from hoyuk_desktop.text import Translator, language_of
from hoyuk_desktop.ui.kit import palette
from hoyuk_desktop.ui.kit.shapes import Shape
from hoyuk_desktop.ui.kit.style import UiStyle

from .colour_scheme import palette_for, request_scheme
from .user_file import UserFile


class AppContext(QObject):
    """Holds what outlives the screens, and signals its changes."""

    #: The language, the scale or the look has changed, so screens must be built again.
    restyled = Signal()
    #: Just before `restyled`, for texts that are kept outside the screens.
    language_changed = Signal()
    settings_changed = Signal()
    #: A `Message` or a `BadFile`, about trouble that does not stop the game.
    warning_raised = Signal(object)
    #: A `Message` sent with `warning_raised`, which is no longer true.
    warning_withdrawn = Signal(object)
    #: A `Message` that something went well.
    info_raised = Signal(object)

    def __init__(self, library: Library, settings_file: Path | None, language: str | None) -> None:
        """Load the settings, or use unsaved defaults without a file. `language` overrides them."""
        super().__init__()
        self.library = library
        self.shape, self.scale = Shape.WIDE, 1.0
        #: Whether a finger has been used since the start.
        self.is_touched = False
        self._settings = UserFile(settings_file, Settings(), load_settings, save_settings)
        #: Why the settings could not be read, if so.
        self.bad_settings = self._settings.trouble
        self.is_persistent = settings_file is not None
        self._language = language
        self._qt_translator = QTranslator(self)
        self._translate_qt()
        if self.settings.theme is not Theme.SYSTEM:
            request_scheme(self.settings.theme)
        palette.use(palette_for(self.settings))

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def progress(self) -> LearnerProgress:
        return self._progress.value

    @cached_property
    def _progress(self) -> UserFile[LearnerProgress]:
        path = self.library.folder.with_name("progress.yaml") if self.is_persistent else None
        file = UserFile(path, LearnerProgress(), load_progress, save_progress)
        if file.trouble:
            self.warning_raised.emit(file.trouble)
        return file

    @property
    def components_folder(self) -> Path:
        return self.library.folder.with_name("components")

    @property
    def reviews_folder(self) -> Path | None:
        return reviews_folder(self.library.folder) if self.is_persistent else None

    @property
    def has_records(self) -> bool:
        return os.path.lexists(records_file(self.library.folder))

    @property
    def language(self) -> str:
        chosen = self._language or self.settings.language
        return chosen or language_of(*QLocale.system().uiLanguages())

    @property
    def style(self) -> UiStyle:
        tr, text = Translator(self.language), self.settings.text_size / 100
        return UiStyle(tr, self.scale, text=text, is_touched=self.is_touched, shape=self.shape)

    def set_language(self, language: str) -> None:
        self._language = None
        self.change(language=language)
        self._translate_qt()
        self.language_changed.emit()
        self.restyled.emit()

    def set_look(self, **settings: Any) -> None:
        """Change the theme, the size of text or the contrast."""
        self.change(**settings)
        if "theme" in settings:
            request_scheme(self.settings.theme)
        palette.use(palette_for(self.settings))
        self.restyled.emit()

    def follow_system(self) -> None:
        """Change the look, if the system's colour scheme now asks for another."""
        if palette_for(self.settings) is not palette.current():
            palette.use(palette_for(self.settings))
            self.restyled.emit()

    def set_shape(self, shape: Shape, scale: float) -> None:
        if (shape, scale) != (self.shape, self.scale):
            self.shape, self.scale = shape, scale
            self.restyled.emit()

    def set_touched(self) -> None:
        self.is_touched = True
        self.restyled.emit()

    def change(self, **settings: Any) -> None:
        """Change some settings, and save them."""
        self._settings.value = replace(self.settings, **settings)
        self._write(self._settings)
        self.settings_changed.emit()

    def finish_lesson(self, key: str) -> None:
        finished = self.progress.finished.setdefault(self.progress.learner, set())
        if key not in finished:
            finished.add(key)
            self._write(self._progress)

    def set_progress(self, progress: LearnerProgress) -> None:
        if progress != self.progress:
            self._progress.value = progress
            self._write(self._progress)

    def see_tip(self, tip: str) -> None:
        self.progress.tips.add(tip)
        self._write(self._progress)

    def _write(self, file: UserFile[Any]) -> None:
        try:
            file.write()
        except OSError as error:
            assert file.path
            self.warning_raised.emit(cannot_write(file.path, error))
        except BadFile as bad:
            self.warning_raised.emit(bad)

    def _translate_qt(self) -> None:
        """Install the translations of Qt's own buttons and file dialogs."""
        QCoreApplication.removeTranslator(self._qt_translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self.language != "en" and self._qt_translator.load(f"qtbase_{self.language}", folder):
            QCoreApplication.installTranslator(self._qt_translator)


def cannot_write(path: Path, error: OSError) -> Message:
    return Message("cannot-write", file=printable_path(path), cause=system_fault(error).message)
