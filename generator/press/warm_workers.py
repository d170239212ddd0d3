"""Workers that outlive their jobs, for a server: the renderer and its fonts load once, before anyone waits."""

import gc
import multiprocessing
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import ParamSpec, TypeVar

from generator.press.layout import lay_out
from generator.press.workers import JOBS_A_POOL, MOST_WORKERS, cores, run, start_worker
from generator.problems import WaybookError

P = ParamSpec("P")
T = TypeVar("T")


class WarmWorkers:
    """`sample` is a page for each new worker to practise on.

    Jobs queue for threads, which hand them on. On Python 3.11 a process pool hangs if its workers are killed while a
    cancelled job is in its own queue.
    """

    def __init__(self, sample: str) -> None:
        self._sample = sample
        self._scratch = tempfile.TemporaryDirectory(prefix="waybook-", ignore_cleanup_errors=True)
        self._lock = Lock()
        self._others = set(multiprocessing.active_children())
        self._start()

    def _start(self) -> None:
        count = min(MOST_WORKERS, cores())
        spawn = multiprocessing.get_context("spawn")  # a fork would copy the locks that the server's threads hold
        self._processes = ProcessPoolExecutor(count, spawn, start_worker, (self._scratch.name,))
        self._queue = ThreadPoolExecutor(count + 1)
        self._practice = [self._processes.submit(_practise, self._sample) for _ in range(count)]
        self._layouts = 0

    @property
    def cannot_print(self) -> bool:
        """Whether the renderer has been found not to load, as it does not without Pango."""
        return any(job.done() and isinstance(job.exception(), WaybookError) for job in self._practice)

    @contextmanager
    def lent(self) -> Iterator[Executor]:
        """The workers, for one piece of work. Whatever that leaves in the queue is dropped."""
        loan = _Loan(self)
        try:
            yield loan
        finally:
            loan.shutdown()

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if self._layouts >= JOBS_A_POOL:  # as `Workers` does, and for its reason
            self._renew()
        with self._lock:
            if work is run:
                self._layouts += 1
            processes = self._processes
            return self._queue.submit(lambda: processes.submit(work, *args, **kwargs).result())

    def _renew(self) -> None:
        with self._lock:
            self._queue.shutdown()
            self._processes.shutdown()
            self._start()

    def restart(self) -> None:
        """Drop all work at once. Whoever waits for some gets a BrokenProcessPool or a CancelledError."""
        with self._lock:
            self._kill()
            self._start()

    def close(self) -> None:
        self._kill()
        self._scratch.cleanup()

    def _kill(self) -> None:
        self._queue.shutdown(wait=False, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.kill()
        self._queue.shutdown()
        self._processes.shutdown()


class _Loan(Executor):
    def __init__(self, workers: WarmWorkers) -> None:
        self._workers = workers
        self._cancellers: list[Callable[[], bool]] = []

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        job = self._workers.submit(work, *args, **kwargs)
        self._cancellers.append(job.cancel)
        return job

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        for cancel in self._cancellers:
            cancel()


def _practise(html: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lay_out(html, Path(folder, "sample.pdf"), ())
    gc.collect()
    gc.freeze()
