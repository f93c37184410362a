"""What a table takes away from a game: its deal code, its log, and a picture of the result."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.deal_codes import deal_code
from hoyuk_desktop.storage.disk.files import free_name
from hoyuk_desktop.ui.screens.deal_code import deal_code_sheet, deal_warning_sheet
from hoyuk_desktop.ui.screens.results import result_png
from hoyuk_desktop.ui.services.exporting import export_file

from .window import Window

if TYPE_CHECKING:
    from hoyuk_desktop.core.engine.playback import Playback


class ShareCommands:
    """Copies or saves parts of the game in play. None of them shows a secret without asking."""

    def __init__(self, window: Window, playback: "Playback") -> None:
        self._window, self._context = window, window.context
        self._playback, self._match = playback, playback.match

    @property
    def has_result(self) -> bool:
        """Whether the final count has been shown to its end."""
        return self._match.to_act is None and not self._playback.is_mid_move

    def show_code(self) -> None:
        """Show the deal code. While it would give away what is to come, ask first."""
        window = self._window
        if self.has_result or deal_code(self._match) is None:
            self._reveal_code()
        else:
            window.show_sheet(
                lambda: deal_warning_sheet(
                    self._context.style, self._reveal_code, window.close_sheet
                )
            )

    def _reveal_code(self) -> None:
        code, close = deal_code(self._match), self._window.close_sheet
        self._window.show_sheet(
            lambda: deal_code_sheet(self._context.style, code, self.copy_code, close)
        )

    def copy_code(self) -> None:
        if code := deal_code(self._match):
            self._copy(code, Message("deal-code-copied"))

    def copy_log(self) -> None:
        self._copy(self._log(), Message("log-copied"))

    def save_log(self) -> None:
        tr = self._context.style.tr
        self._save(self._log().encode(errors="replace"), ".txt", tr("log"), tr("text-filter"))

    def save_picture(self) -> None:
        style = self._context.style
        picture = result_png(style, self._match)
        self._save(picture, ".png", style.tr("results"), style.tr("picture-filter"))

    def _log(self) -> str:
        from hoyuk_desktop.learn.transcript import transcript

        return transcript(self._playback, self._context.language)

    def _copy(self, text: str, news: Message) -> None:
        QApplication.clipboard().setText(text)
        self._context.info_raised.emit(news)

    def _save(self, content: bytes, suffix: str, title: str, kinds: str) -> None:
        proposed = free_name(Path.home() / f"{self._match.game.box.id}{suffix}")
        export_file(self._window, self._context, content, proposed, title, kinds)
