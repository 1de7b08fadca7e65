"""Slow sums, kept out of the frame. Ask as often as you like; the answer is None until it is ready."""

import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from queue import LifoQueue, SimpleQueue
from typing import TypeVar, cast

T = TypeVar("T")
Job = tuple[Callable[..., object], tuple[Hashable, ...]]

REMEMBERED = 1024
# A frame gives up the interpreter at every call into SQLite or SDL. By default, each wait to get it back
# from a busy worker lasts 5 ms. Windows waits in whole milliseconds, and would spin on anything less.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002


class Worker:
    def __init__(self, background: bool = True) -> None:
        """Without `background` there is no thread, and jobs wait for `work_here`."""
        self.background = background
        self._answers: OrderedDict[Job, object] = OrderedDict()
        self._asked: set[Job] = set()
        self._jobs: LifoQueue[Job | None] = LifoQueue()  # newest first: it is the one on screen
        self._done: SimpleQueue[tuple[Job, object]] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def ask(self, function: Callable[..., T], *arguments: Hashable) -> T | None:
        """If the function raised, so does this."""
        job = (function, arguments)
        if job in self._answers:
            self._answers.move_to_end(job)
            answer = self._answers[job]
            if isinstance(answer, Exception):
                raise answer
            return cast(T, answer)
        if job not in self._asked:
            self._asked.add(job)
            self._jobs.put(job)
        return None

    def start(self) -> None:
        if self.background and self._thread is None:
            sys.setswitchinterval(SWITCH_SECONDS)
            self._thread = threading.Thread(target=self._work, name="odds", daemon=True)
            self._thread.start()

    def work_here(self) -> bool:
        """Do one waiting job now, in place of the thread. False if there was none."""
        job = None if self._jobs.empty() else self._jobs.get()
        if job:
            self._run(job)
        return job is not None

    def collect(self) -> bool:
        """Take in the finished answers. True if there were any."""
        if self._done.empty():
            return False
        while not self._done.empty():
            job, answer = self._done.get()
            self._asked.discard(job)
            self._answers[job] = answer
        while len(self._answers) > REMEMBERED:
            self._answers.popitem(last=False)
        return True

    def stop(self) -> None:
        """Finish the job in hand and drop the rest."""
        if self._thread and self._thread.is_alive():
            self._jobs.put(None)
            self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            self._run(job)

    def _run(self, job: Job) -> None:
        function, arguments = job
        try:
            self._done.put((job, function(*arguments)))
        except Exception as error:
            self._done.put((job, error))
