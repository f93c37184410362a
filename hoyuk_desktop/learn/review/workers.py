"""Shares the tasks of a review between two processes."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any

from hoyuk_desktop.bots.worker import Worker, WorkerError

#: What `map` raises if a task fails or its process dies.
FAILURES = (WorkerError, EOFError, OSError)
_PROCESSES = 2


class Workers:
    """A pool for one review. Unlike a `ProcessPoolExecutor`, it can be stopped in mid-task."""

    def __init__(self) -> None:
        self._all = [Worker() for _ in range(_PROCESSES)]
        self._idle = SimpleQueue[Worker]()
        self._threads = ThreadPoolExecutor(_PROCESSES, thread_name_prefix="review")
        self._is_closed = False
        for worker in self._all:
            self._idle.put(worker)

    def map(self, function: Callable[..., Any], tasks: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
        """Calls the function with each tuple of arguments, and yields the results in order."""

        def run(arguments: tuple[Any, ...]) -> Any:
            worker = self._idle.get()
            try:
                if self._is_closed:
                    raise CancelledError
                return worker.submit(function, *arguments).result()
            finally:
                self._idle.put(worker)

        return self._threads.map(run, tasks)

    def close(self) -> None:
        """Drop the tasks that are left, and end the processes. Any thread may call it."""
        self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.close()
