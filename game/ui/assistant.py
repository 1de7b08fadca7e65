"""The thread that paints ahead. It rests during frames, which it would slow by taking the interpreter."""

import math
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "pictures")


class Assistant:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Future[Any], Callable[[], object]]] = deque()
        self._until = math.inf

    def add(self, job: Callable[[], T]) -> Future[T]:
        """It may be a while before the job begins, so try to cancel it before waiting for it."""
        future: Future[T] = Future()
        self._waiting.append((future, job))
        self._wake()
        return future

    def work_for(self, seconds: float) -> None:
        """After that, the job in hand is finished and the rest wait."""
        self._until = time.perf_counter() + seconds
        self._wake()

    @property
    def _has_work(self) -> bool:
        return bool(self._waiting) and time.perf_counter() < self._until

    def _wake(self) -> None:
        if self._has_work:
            _thread().submit(self._work)

    def _work(self) -> None:
        while self._has_work:
            future, job = self._waiting.popleft()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)
