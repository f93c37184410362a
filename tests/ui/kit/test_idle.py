from PySide6.QtCore import QObject
from shiboken6 import delete, isValid

from hoyuk_desktop.ui.kit.idle import when_idle


def test_the_last_step_may_outlive_its_owner(qtbot):
    owner = QObject()

    def work():
        yield
        delete(owner)

    with qtbot.captureExceptions() as raised:
        when_idle(owner, work())
        qtbot.waitUntil(lambda: not isValid(owner))
    assert raised == []
