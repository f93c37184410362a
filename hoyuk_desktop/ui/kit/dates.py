"""Dates, as the user's language writes them."""

from PySide6.QtCore import QDateTime, QLocale

from hoyuk_desktop.text import Translator


def day_text(tr: Translator, seconds: float) -> str:
    """The local day of a moment, given in seconds since 1970."""
    locale = QLocale("en_GB" if tr.language == "en" else tr.language)
    return locale.toString(QDateTime.fromSecsSinceEpoch(int(seconds)).date(), "d MMM yyyy")
