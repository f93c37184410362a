"""Answering the dialogs that wait, as a user would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton

from hoyuk_desktop.ui.shell.save_questions import SaveQuestion


def answer(monkeypatch, choice):
    """Answer each question with a button's text or a key. The list fills with their titles."""
    asked = []

    def reply(question):
        asked.append(question.windowTitle())
        question.show()
        if isinstance(choice, Qt.Key):
            QTest.keyClick(question.focusWidget(), choice)
        else:
            (button,) = (b for b in question.findChildren(QPushButton) if b.text() == choice)
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        assert not question.isVisible()

    monkeypatch.setattr(SaveQuestion, "exec", reply)
    return asked


def name_file(monkeypatch, path):
    """Type this name into each Save as dialog."""
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(path)])
