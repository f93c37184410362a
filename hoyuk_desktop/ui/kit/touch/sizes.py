"""What the style sheet gains once a finger has been used."""

from hoyuk_desktop.ui.kit.style import UiStyle


def finger_rules(style: UiStyle) -> str:
    def px(size: float) -> str:
        return f"{style.px(size)}px"

    return f"""
    QPushButton[kind=""], QPushButton[kind="primary"] {{
        padding-top: {px(10)}; padding-bottom: {px(10)}; }}
    QPushButton[kind="choice"], QPushButton[kind="flat"] {{
        padding-top: {px(8)}; padding-bottom: {px(8)}; }}
    QPushButton[tight="true"] {{ padding-top: 0; padding-bottom: 0; }}
    QLineEdit, QComboBox {{ padding-top: {px(10)}; padding-bottom: {px(10)}; }}
    QCheckBox, QSlider {{ min-height: {px(32)}; }}
    QListWidget[kind="contents"]::item {{ min-height: {px(28)}; }}
    QComboBox QAbstractItemView::item {{ min-height: {px(36)}; }}
    QMenuBar::item {{ padding: {px(5)} {px(14)}; }}
    QMenu {{ menu-scrollable: 1; }}
    QMenu::item {{ padding-top: {px(10)}; padding-bottom: {px(10)}; }}
    """
