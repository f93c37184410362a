"""The quiet frame: font, Qt's palette and style sheet, at any scale."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.display.colours import (
    ACCENT,
    AMBER,
    BACKGROUND,
    BORDER,
    BUTTON,
    BUTTON_DISABLED,
    BUTTON_HOVERED,
    DISABLED,
    EDGE,
    GOLD,
    GOLD_EDGE,
    GOOD,
    HANDLE,
    HOVERED,
    INK,
    MUTED,
    PANEL,
    POINTER,
    POPUP,
    RAISED,
    TEXT,
    TIP,
    WARNING,
    WELL,
    WINNER,
)
from hoyuk_desktop.core.display.reports import Tone

from . import palette
from .palette import mixed, paint, shade_all
from .style import UiStyle

FAMILY = "Inter"
TONES = {
    Tone.PLAIN: TEXT,
    Tone.QUIET: MUTED,
    Tone.GOOD: GOOD,
    Tone.WARNING: WARNING,
    Tone.LINK: ACCENT,
}

#: How much one notch of the wheel, or one key, enlarges the board.
ZOOM_STEP = 1.25


@cache
def font(pixels: int, bold: bool = False) -> QFont:
    face = QFont(FAMILY)
    face.setPixelSize(max(1, pixels))
    face.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face


@cache
def load_fonts(app: QApplication) -> None:
    """Load the fonts, and set the application's font, once."""
    for file in shipped("resources", "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(file))
    app.setFont(font(13))


def qt_palette() -> QPalette:
    """The current palette, for what Qt draws by itself, such as its dialogs."""
    role = QPalette.ColorRole
    made = QPalette(paint(RAISED), paint(BACKGROUND))
    for colour, roles in (
        (TEXT, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (POPUP, (role.Base,)),
        (PANEL, (role.AlternateBase, role.ToolTipBase)),
        (GOLD, (role.Highlight,)),
        (ACCENT, (role.Link,)),
        (INK, (role.HighlightedText,)),
        (MUTED, (role.PlaceholderText,)),
    ):
        for each in roles:
            made.setColor(each, paint(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        made.setColor(QPalette.ColorGroup.Disabled, each, paint(DISABLED))
    return made


def style_sheet(style: UiStyle) -> str:
    if not palette.current().is_high_contrast:
        return shade_all(_rules(style))
    return shade_all(f"""{_rules(style)}
    QMainWindow {{ background: {BACKGROUND}; }}
    QPushButton, QFrame[kind="well"] {{ border: 1px solid {BORDER}; }}
    QPushButton {{ border-width: {style.px(2)}px; }}
    QPushButton[kind="row"], QPushButton[kind="primary"], QPushButton:disabled {{
        border-color: {BORDER}; }}
    QPushButton[kind="choice"], QPushButton[kind="flat"] {{ border-color: transparent; }}
    QPushButton:focus {{ border-color: {POINTER}; }}
    QSlider::groove:horizontal {{ background: {BORDER}; }}
    """)


def _rules(style: UiStyle) -> str:
    def pt(size: float) -> str:
        return f"{style.type_size(size)}px"

    def px(size: float) -> str:
        return f"{max(1, style.px(size))}px"

    def gold(top: str, bottom: str) -> str:
        return f"qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 {top}, stop:1 {bottom})"

    def icon(name: str) -> str:
        return f'url("{shipped("resources", "app", f"{name}.svg").as_posix()}")'

    # A style sheet reads its pictures from files, which `art` cannot colour.
    is_light = palette.current().is_light
    arrow = icon("chevron-down-ink" if is_light else "chevron-down")
    dialog_arrows = "".join(
        f"QFileDialog #{name}Button {{ qproperty-icon: {icon(f'chevron-{way}')}; }}"
        for name, way in (("back", "left"), ("forward", "right"), ("toParent", "up"))
        if not is_light  # Qt's own are black
    )

    return f"""
    QWidget {{ font-size: {pt(13)}; }}
    QLabel {{ color: {TEXT}; }}
    QLabel[kind="title"] {{ font-size: {pt(22)}; font-weight: 600; }}
    QLabel[kind="huge"] {{ font-size: {pt(32)}; font-weight: 700; }}
    QLabel[kind="large"] {{ font-size: {pt(15)}; }}
    QLabel[kind="strong"] {{ font-size: {pt(14)}; font-weight: 600; }}
    QLabel[kind="muted"] {{ font-size: {pt(12)}; color: {MUTED}; }}
    QLabel[kind="problem"] {{ color: {TONES[Tone.WARNING]}; }}
    QLabel[kind="heading"] {{ font-size: {pt(11)}; font-weight: 600; color: {ACCENT}; }}
    QLabel[kind="score"] {{ font-weight: 600; color: {INK}; background: {GOLD};
        border-radius: {px(8)}; padding: 0 {px(3)}; margin: {px(2)} 0; }}
    QLabel[kind="key"] {{ font-size: {pt(12)}; font-weight: 600; background: {RAISED};
        qproperty-indent: 0;
        border-bottom: {px(2)} solid {WELL}; border-radius: {px(5)}; padding: {px(2)} {px(7)}; }}
    QFrame[kind="card"], QFrame[kind="sheet"], QFrame[kind="notice"] {{
        background: {PANEL}; border: 1px solid {BORDER}; border-radius: {px(12)}; }}
    QFrame[kind="notice"] {{ border: {px(2)} solid {ACCENT}; }}
    QFrame[kind="tip"] {{ background: {TIP}; border: 1px solid {POINTER};
        border-radius: {px(9)}; }}
    QFrame[kind="winner"] {{ background: {WINNER}; border-radius: {px(9)}; }}
    QFrame[kind="well"] {{ background: {WELL}; border-radius: {px(9)}; }}
    QFrame[kind="well"]:focus {{ border: 1px solid {POINTER}; }}

    QPushButton {{ background: {BUTTON}; color: {TEXT}; font-weight: 600; outline: none;
        border: {px(2)} solid {EDGE}; border-radius: {px(9)}; padding: {px(7)} {px(14)}; }}
    QPushButton[kind="choice"], QPushButton[kind="flat"], QPushButton[kind="row"] {{
        border-color: transparent; }}
    QPushButton:hover {{ background: {BUTTON_HOVERED}; }}
    QPushButton:pressed {{ background: {WELL}; }}
    QPushButton[kind="choice"] {{ background: transparent; padding: {px(5)} {px(12)}; }}
    QPushButton[kind="choice"]:hover {{ background: {RAISED}; }}
    QPushButton[kind="primary"], QPushButton[kind="choice"]:checked {{
        background: {gold("#ffd87a", "#e9a634")}; color: {INK}; border-color: {GOLD_EDGE}; }}
    QPushButton[kind="primary"]:hover {{ background: {gold("#ffe6a3", "#f2b74a")}; }}
    QPushButton[kind="primary"]:pressed {{ background: #d9962a; }}
    QPushButton[kind="icon"] {{ padding: 0; }}
    QPushButton[kind="flat"] {{ background: transparent; padding: {px(2)} {px(4)}; }}
    QPushButton[kind="flat"]:hover {{ background: {HOVERED}; }}
    QPushButton[kind="row"] {{ background: {WELL}; padding: 0; }}
    QPushButton[kind="row"]:hover {{ background: {RAISED}; }}
    QPushButton[tight="true"] {{ padding: 0 {px(2)}; font-size: {px(12)}; }}
    QPushButton[snug="true"] {{ padding: {px(7)} {px(5)}; }}
    QPushButton:disabled {{ background: {BUTTON_DISABLED}; color: {DISABLED};
        border-color: transparent; }}
    QPushButton[kind="flat"]:disabled {{ background: transparent; }}
    QPushButton:focus, QPushButton[kind="choice"]:checked:focus {{ border-color: {POINTER}; }}

    QLineEdit, QComboBox {{ background: {POPUP}; color: {TEXT}; border: 1px solid {BORDER};
        border-radius: {px(7)}; padding: {px(6)} {px(8)}; }}
    QLineEdit:focus, QComboBox:focus {{ border-color: {POINTER}; }}
    QComboBox:disabled {{ background: transparent; color: {DISABLED}; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox::drop-down {{ border: none; width: {px(24)}; }}
    QComboBox::down-arrow {{ image: {arrow}; width: {px(14)}; height: {px(14)}; }}
    QComboBox QAbstractItemView {{ background: {PANEL}; color: {TEXT}; outline: none;
        selection-background-color: {HOVERED}; selection-color: {TEXT}; }}
    QCheckBox {{ color: {TEXT}; spacing: {px(9)}; outline: none;
        border: {px(2)} solid transparent; border-radius: {px(7)}; }}
    QCheckBox:focus {{ border-color: {POINTER}; }}
    QCheckBox::indicator {{ width: {px(20)}; height: {px(20)}; }}
    QCheckBox::indicator:unchecked {{ width: {px(18)}; height: {px(18)};
        border: 1px solid {MUTED}; border-radius: {px(9)}; background: {POPUP}; }}
    QCheckBox::indicator:checked {{ image: {icon("check")}; }}

    QListWidget[kind="plain"], QScrollArea, QScrollArea > QWidget > QWidget[kind="plain"] {{
        background: transparent; border: none; outline: none; }}
    QListWidget[kind="contents"] {{ background: transparent; border: none; outline: none; }}
    QListWidget[kind="contents"]::item {{ color: {TEXT}; padding: {px(3)};
        border: {px(2)} solid transparent; border-radius: {px(7)}; }}
    QListWidget[kind="contents"]::item:hover {{ background: {RAISED}; }}
    QListWidget[kind="contents"]::item:selected {{ background: {HOVERED}; }}
    QListWidget[kind="contents"]::item:focus {{ border-color: {POINTER}; }}
    QListWidget[kind="plain"], QScrollArea {{ border: 1px solid transparent; }}
    QScrollArea[kind="bare"] {{ border: none; }}
    QListWidget[kind="plain"]:focus, QScrollArea:focus {{ border-color: {POINTER}; }}
    QTableView {{ background: {WELL}; color: {TEXT}; outline: none; border: 1px solid {WELL};
        selection-background-color: {HOVERED}; selection-color: {TEXT}; }}
    QTableView:focus {{ border-color: {POINTER}; }}
    QHeaderView::section {{ background: {WELL}; color: {ACCENT}; font-size: {pt(12)};
        border: none; border-bottom: 1px solid {BORDER}; padding: {px(5)} {px(3)}; }}
    QSlider::groove:horizontal {{ background: {RAISED}; height: {px(6)}; border-radius: {px(3)}; }}
    QSlider::sub-page:horizontal {{ background: {mixed(RAISED, AMBER, 0.6)};
        border-radius: {px(3)}; }}
    QSlider::handle:horizontal {{ background: {AMBER}; width: {px(16)}; margin: -{px(5)} 0;
        border-radius: {px(7)}; }}
    QSlider::handle:horizontal:focus {{ background: {POINTER}; }}
    QSlider {{ min-height: {px(20)}; }}
    QProgressBar {{ background: {WELL}; border: none; border-radius: {px(3)};
        min-height: {px(6)}; max-height: {px(6)}; }}
    QProgressBar::chunk {{ background: {AMBER}; border-radius: {px(3)}; }}
    QScrollBar:vertical {{ background: transparent; width: {px(8)}; margin: 0; }}
    QScrollBar::handle:vertical {{ background: {HANDLE}; border-radius: {px(3)};
        min-height: {px(28)}; margin: {px(1)}; }}
    QScrollBar:horizontal {{ background: transparent; height: {px(8)}; margin: 0; }}
    QScrollBar::handle:horizontal {{ background: {HANDLE}; border-radius: {px(3)};
        min-width: {px(28)}; margin: {px(1)}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}

    QMenuBar {{ background: {BACKGROUND}; color: {MUTED}; font-size: {pt(12)}; }}
    QMenuBar::item {{ padding: {px(3)} {px(9)}; background: transparent; }}
    QMenuBar::item:selected {{ background: {HOVERED}; color: {TEXT}; }}
    QMenu {{ background: {PANEL}; color: {TEXT}; border: 1px solid {BORDER}; padding: {px(4)}; }}
    QMenu::item {{ padding: {px(5)} {px(22)} {px(5)} {px(10)}; }}
    QMenu::item:selected {{ background: {HOVERED}; }}
    QMenu::item:disabled {{ color: {DISABLED}; }}
    QMenu::separator {{ height: 1px; background: {BORDER}; margin: {px(4)}; }}
    QToolTip {{ background: {POPUP}; color: {TEXT}; border: 1px solid {BORDER}; padding: {px(4)}; }}
    {dialog_arrows}
    """
