"""Long work in C++ runs on a thread of its own, so that the caller's can be interrupted."""

import atexit
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from ._core import Stop

Result = TypeVar("Result")
Report = Callable[[tuple[Any, ...]], None]


class Job(Generic[Result]):
    """Runs `work(stop, report)`. Whatever interrupts a wait for it, such as Ctrl-C, stops it."""

    def __init__(self, work: Callable[[Stop, Report], Result]) -> None:
        self._stop = Stop()
        self._reports: SimpleQueue[tuple[Any, ...] | None] = SimpleQueue()
        self._future: Future[Result] = Future()
        _running.add(self)
        try:
            threading.Thread(target=self._run, args=[work], daemon=True).start()
        except BaseException:
            self.stop()
            _running.discard(self)
            raise

    def stop(self) -> None:
        self._stop.request()

    def reports(self) -> Iterator[tuple[Any, ...]]:
        """Gives each report as it comes, until the work ends."""
        try:
            yield from iter(self._reports.get, None)
        except GeneratorExit:
            raise
        except BaseException:
            self.stop()
            raise
        self._reports.put(None)  # For the next reader.

    def result(self) -> Result:
        try:
            return self._future.result()
        finally:
            self.stop()

    def _run(self, work: Callable[[Stop, Report], Result]) -> None:
        try:
            self._future.set_result(work(self._stop, self._reports.put))
        except Exception as error:
            self._future.set_exception(error)
        finally:
            self._reports.put(None)
            _running.discard(self)


_running: set[Job[Any]] = set()


@atexit.register
def _stop_all() -> None:
    """A thread that is still in C++ when the interpreter ends would abort the process."""
    jobs = _running.copy()
    for job in jobs:
        job.stop()
    wait([job._future for job in jobs])
