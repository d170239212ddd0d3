"""Worker processes. They are started first, so that the renderer loads while the journey is being rolled."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from io import StringIO
from typing import ParamSpec, TypeVar

from generator.press.layout import renderer
from generator.problems import WaybookError

P = ParamSpec("P")
T = TypeVar("T")
MOST_WORKERS = 2  # each holds a renderer and a part's pages, and all of them must stay within 400 MB
JOBS_A_POOL = 64  # about two and a half years of a log


class InThisProcess(Executor):
    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(work(*args, **kwargs))
        return future


class Workers(Executor):
    """A pool that is replaced now and then, since laying out text leaves some native memory behind each time.

    The library's own `max_tasks_per_child` will not serve. It cannot be used with fork, which is what lets the renderer
    load at once, and on Python 3.11 it can hang when jobs are queued (https://github.com/python/cpython/issues/115634).
    """

    def __init__(self, count: int, scratch: str) -> None:
        self._new_pool = partial(ProcessPoolExecutor, count, initializer=start_worker, initargs=(scratch,))
        self._others = set(multiprocessing.active_children())
        self._pool = self._new_pool()
        self._jobs = 0

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        self._jobs += 1
        if self._jobs % JOBS_A_POOL == 0:
            self._pool.shutdown()
            # A fork would now copy the whole journey, and the threads of a progress bar.
            self._pool = self._new_pool(mp_context=multiprocessing.get_context("spawn"))
        return self._pool.submit(work, *args, **kwargs)

    def dismiss(self) -> None:
        """Stop at once: whether the work is done or interrupted, nothing that they still hold is wanted."""
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.kill()
            worker.join()
        if sys.version_info < (3, 11, 5) and (queue := getattr(self._pool, "_call_queue", None)):
            # Or the pool waits for ever to write a job to the dead. Later versions do this for themselves.
            queue._reader.close()
        self._pool.shutdown(cancel_futures=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(most: int = MOST_WORKERS, rendering: bool = True) -> Iterator[Workers]:
    with tempfile.TemporaryDirectory(prefix="waybook-", ignore_cleanup_errors=True) as scratch:
        count = min(most, cores())
        pool = Workers(count, scratch)
        try:
            for _ in range(count):
                pool.submit(_warm_up, rendering)
            yield pool
        finally:
            pool.dismiss()


def run(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Layout makes a great many small objects and frees few, so garbage is collected between jobs, not during."""
    if not gc.isenabled() and gc.get_count()[0] > 70_000:
        gc.collect(0)  # only what is new since the last time
    return work(*args, **kwargs)


def start_worker(scratch: str) -> None:
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP"):
            signal.signal(number, signal.SIG_IGN)  # the parent hears these, and stops us
    threading.Thread(target=_die_with_parent, daemon=True).start()
    sys.stdout = StringIO()  # WeasyPrint prints advice of its own where Pango is missing
    tempfile.tempdir = scratch  # WeasyPrint copies fonts to a folder that a killed worker could not remove
    gc.disable()


def _die_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _warm_up(rendering: bool) -> None:
    if rendering:
        with suppress(WaybookError):  # the first real job will report it
            renderer()
        gc.freeze()
