"""Worker processes. They are started first, so that the renderer loads while the journey is being rolled."""

import gc
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import ParamSpec, TypeVar

from generator.press.layout import renderer
from generator.problems import WaybookError

P = ParamSpec("P")
T = TypeVar("T")
MOST_WORKERS = 2  # each holds a renderer and a part's pages, and all of them must stay within 400 MB


class InThisProcess(Executor):
    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(work(*args, **kwargs))
        return future


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int, scratch: str) -> None:
        self._others = set(multiprocessing.active_children())
        super().__init__(count, initializer=_start, initargs=(scratch,))

    def dismiss(self) -> None:
        """Stop at once: whether the work is done or interrupted, nothing that they still hold is wanted."""
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.kill()
            worker.join()
        self.shutdown(wait=False, cancel_futures=True)


@contextmanager
def workers(most: int = MOST_WORKERS, rendering: bool = True) -> Iterator[Workers]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with tempfile.TemporaryDirectory(prefix="waybook-", ignore_cleanup_errors=True) as scratch:
        pool = Workers(count := min(most, cores), scratch)
        try:
            for _ in range(count):
                pool.submit(_warm_up, rendering)
            yield pool
        finally:
            pool.dismiss()


def run(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Layout makes a great many small objects and frees few, so garbage is collected between jobs, not during."""
    if not gc.isenabled() and gc.get_count()[0] > 120_000:
        gc.collect()
    return work(*args, **kwargs)


def _start(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and stops us
    tempfile.tempdir = scratch  # WeasyPrint copies fonts to a folder that a killed worker could not remove
    gc.disable()


def _warm_up(rendering: bool) -> None:
    if rendering:
        with suppress(WaybookError):  # the first real job will report it
            renderer()
        gc.freeze()
