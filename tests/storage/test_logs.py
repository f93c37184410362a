"""The error log is bounded, and says when it cannot be written."""

import logging

from hoyuk_desktop.storage.logs import ErrorLogHandler


def record(text):
    return logging.makeLogRecord({"exc_info": (ValueError, ValueError(text), None)})


def test_a_full_log_replaces_the_one_before(tmp_path):
    handler = ErrorLogHandler(log := tmp_path / "new" / "errors.log")
    for letter in "abc":
        handler.handle(record(letter * 600_000 + "\ud800"))
    kept = {path.name: path.read_text("utf-8")[-10:] for path in log.parent.iterdir()}
    assert kept == {"errors.log": "cc\\ud800\n\n", "errors.log.previous": "bb\\ud800\n\n"}


def test_a_log_that_cannot_be_written_is_tried_again(tmp_path):
    (log := tmp_path / "errors.log").mkdir()
    handler = ErrorLogHandler(log)
    handler.handle(record("first"))
    assert handler.has_failed
    log.rmdir()
    handler.handle(record("second"))
    assert not handler.has_failed
    assert "ValueError: second" in log.read_text("utf-8")
