"""A process to think in, so that the window never waits and a thought can be stopped at once."""

from __future__ import annotations

import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from hoyuk_desktop.storage.logs import LOGGER

T = TypeVar("T")

#: No thought takes nearly this long, even on a slow machine.
_PATIENCE_SECONDS = 60


class WorkerError(RuntimeError):
    """An exception in the worker process. Its text is the traceback from there."""


class Worker:
    """Runs one function at a time. The process starts when first needed, and again after a stop."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._pipe: Any = None
        self._line = ThreadPoolExecutor(max_workers=1, thread_name_prefix="worker")
        self._lock = threading.Lock()
        self._is_busy = self._is_listening = False
        self._stops = 0

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """Runs a function in the process, and returns its future.

        The future fails with `WorkerError`, or `EOFError` or `OSError` if the process dies.

        Any failure but a stop is logged.
        """
        stops = self._stops

        def ask() -> T:
            try:
                return self._ask(stops, function, arguments)
            except Exception as error:
                if stops == self._stops or isinstance(error, WorkerError):
                    LOGGER.exception("The worker failed")
                raise

        return self._line.submit(ask)

    def stop(self) -> None:
        """Drop all that has been asked. An idle process is kept."""
        with self._lock:
            self._stops += 1
            if self._is_busy and self.process:
                self.process.kill()

    def close(self) -> None:
        """Drop all that has been asked, and end the process."""
        self.stop()
        self._line.submit(self._bury)

    def _ask(self, stops: int, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        if stops == self._stops and not (self.process and self.process.is_alive()):
            self._start()
        with self._lock:
            if stops != self._stops:
                raise CancelledError
            self._is_busy = True
        try:
            self._is_listening = self._is_listening or self._receive()
            self._pipe.send((function, arguments))
            answer: T | Exception = self._receive()
        except (EOFError, OSError):
            self._bury()
            raise
        finally:
            with self._lock:
                self._is_busy = False
            if stops != self._stops:  # it may have been killed just after it answered
                self._bury()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _receive(self) -> Any:
        """On Windows, a process killed while it starts leaves the pipe open, and never reads it."""
        assert self.process
        ready = wait([self._pipe, self.process.sentinel], _PATIENCE_SECONDS)
        if self._pipe not in ready:
            raise EOFError if ready else TimeoutError
        return self._pipe.recv()

    def _start(self) -> None:
        self._is_listening = False
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self.process = process

    def _bury(self) -> None:
        if process := self.process:
            process.kill()
            process.join()
            self._pipe.close()
            self.process = None


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(OSError):
        pipe.send(True)  # it is listening
    while True:
        try:
            request = pipe.recv_bytes()
        except (EOFError, OSError):
            return
        try:
            function, arguments = pickle.loads(request)
            answer = pickle.dumps(function(*arguments))
        except Exception:
            answer = pickle.dumps(WorkerError(traceback.format_exc()))
        pipe.send_bytes(answer)


def _end_with_parent() -> None:
    """Exits when the app does, even if it is killed in the middle of a search."""
    if parent := parent_process():
        parent.join()
        os._exit(0)
