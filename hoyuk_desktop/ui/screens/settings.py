"""The settings sheet. A change holds at once."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QLayout, QSlider, QWidget

from hoyuk_desktop.storage.settings import TEXT_SIZES, Motion, Theme
from hoyuk_desktop.text import LANGUAGES
from hoyuk_desktop.ui.kit.controls import button, choices, column, label, row, row_or_column
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.services.sounds import play_sound


def settings_sheet(
    context: AppContext, close: Callable[[], object], edit_components: Callable[[], object]
) -> Sheet:
    style, settings = context.style, context.settings
    tr = style.tr
    languages = {"": tr("language-of-system"), **LANGUAGES}
    speeds = {motion: tr("motion-name", motion=motion) for motion in Motion}
    themes = {theme: tr("theme-name", theme=theme) for theme in Theme}
    sizes = {size: tr("percent", number=size) for size in TEXT_SIZES}

    def section(title: str, *items: QWidget | QLayout) -> QLayout:
        for item in items[:1]:
            if isinstance(item, QWidget) and not isinstance(item, QAbstractButton):
                item.setAccessibleName(title)
        return column(style, label(title, "heading"), *items)

    def set_theme(theme: Theme) -> None:
        context.set_look(theme=theme)

    def set_size(size: int) -> None:
        context.set_look(text_size=size)

    def set_contrast(high: bool) -> None:
        context.set_look(high_contrast=high)

    display_column = column(
        style,
        section(tr("language"), choices(style, languages, settings.language, context.set_language)),
        section(tr("theme"), choices(style, themes, settings.theme, set_theme)),
        section(
            tr("text-size"),
            choices(style, sizes, settings.text_size, set_size),
            _checkbox(tr("high-contrast"), settings.high_contrast, set_contrast),
        ),
        section(
            tr("motion"),
            choices(style, speeds, settings.motion, lambda motion: context.change(motion=motion)),
        ),
        None,
        gap=18,
    )
    mute = _checkbox(tr("mute"), settings.mute, lambda on: context.change(mute=on))
    confirm = _checkbox(
        tr("confirm-turns"), settings.confirm_turns, lambda on: context.change(confirm_turns=on)
    )
    play_column = column(
        style,
        section(tr("sound"), row(style, label(tr("volume")), _volume(context), mute, gap=14)),
        section(tr("turns"), confirm),
        section(
            tr("components"),
            row(
                style,
                button(style, tr("components-edit"), edit_components, icon="app/pencil"),
                None,
            ),
            label(tr("components-about"), "muted", wrap=True),
        ),
        None,
        gap=18,
    )
    return Sheet(
        style,
        tr("settings"),
        (column if style.is_cramped else row_or_column)(style, display_column, play_column, gap=32),
        960,
        close,
    )


def _checkbox(text: str, ticked: bool, change: Callable[[bool], object]) -> QCheckBox:
    checkbox = QCheckBox(text)
    checkbox.setChecked(ticked)
    checkbox.toggled.connect(change)
    return checkbox


def _volume(context: AppContext) -> QSlider:
    def change(volume: int) -> None:
        context.change(volume=volume)
        play_sound(context, "place")

    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setAccessibleName(context.style.tr("volume"))
    slider.setRange(0, 100)
    slider.setSingleStep(10)
    slider.setTracking(False)
    slider.setValue(context.settings.volume)
    slider.valueChanged.connect(change)
    return slider
