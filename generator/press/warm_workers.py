"""Workers that outlive their jobs, for a server: the renderer and its fonts load once, before anyone waits."""

import gc
import multiprocessing
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from generator.press.layout import lay_out, renderer
from generator.press.reprints import Reprints
from generator.press.workers import JOBS_A_POOL, MOST_WORKERS, cores, start_worker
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
        self._reprints = Reprints()
        self._loans: list[_Loan] = []
        self._others = set(multiprocessing.active_children())
        self._start()
        self._first_loading = self._loading

    def _start(self) -> None:
        count = min(MOST_WORKERS, cores())
        spawn = multiprocessing.get_context("spawn")  # a fork would copy the locks that the server's threads hold
        self._processes = ProcessPoolExecutor(count, spawn, start_worker, (self._scratch.name,))
        self._queue = ThreadPoolExecutor(count + 1)
        self._loading = self._processes.submit(_load)
        for _ in range(count):
            self._processes.submit(_practise, self._sample)
        self._layouts = 0

    @property
    def cannot_print(self) -> bool:
        """Whether the renderer fails to load, as it does without Pango. The first asking waits for it."""
        return isinstance(self._first_loading.exception(), WaybookError)

    @property
    def have_work(self) -> bool:
        return any(not job.done() for loan in list(self._loans) for job in list(loan.jobs))

    @contextmanager
    def lent(self, check: Callable[[], None]) -> Iterator[Executor]:
        """The workers, for one piece of work. `check` may refuse each job, and what is left in the queue is dropped."""
        loan = _Loan(self, check)
        with self._lock:
            self._loans.append(loan)
        try:
            yield loan
        finally:
            loan.shutdown()
            with self._lock:
                self._loans.remove(loan)
                if not self._loans and self._layouts > JOBS_A_POOL // 2:  # better now than while somebody waits
                    self._kill()
                    self._start()

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if self._layouts >= JOBS_A_POOL:  # as `Workers` does, and for its reason
            self._renew()
        with self._lock:
            in_a_worker = partial(_waited_for, self._processes)
            if args[:1] != (lay_out,):
                return self._queue.submit(in_a_worker, work, *args, **kwargs)
            self._layouts += 1
            reprint: Callable[..., Any] = self._reprints.lay_out
            return self._queue.submit(reprint, partial(in_a_worker, work, lay_out), *args[1:])

    def _renew(self) -> None:
        with self._lock:
            self._queue.shutdown()  # which waits for its jobs
            self._kill()
            self._start()

    def restart(self) -> None:
        """Drop all work at once. Whoever waits for some gets a BrokenProcessPool or a CancelledError."""
        self._kill_processes()  # first, since a renewal may hold the lock until their jobs end
        with self._lock:
            self._kill()
            self._start()

    def close(self) -> None:
        self._kill()
        self._scratch.cleanup()

    def _kill(self) -> None:
        self._queue.shutdown(wait=False, cancel_futures=True)
        self._kill_processes()
        self._queue.shutdown()
        self._processes.shutdown()

    def _kill_processes(self) -> None:
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.kill()


class _Loan(Executor):
    def __init__(self, workers: WarmWorkers, check: Callable[[], None]) -> None:
        self._check = check
        self._workers = workers
        self.jobs: list[Future[Any]] = []

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        self._check()
        job = self._workers.submit(work, *args, **kwargs)
        self.jobs.append(job)
        return job

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        for job in self.jobs:
            job.cancel()


def _waited_for(pool: Executor, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    return pool.submit(work, *args, **kwargs).result()


def _load() -> None:
    renderer()


def _practise(html: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lay_out(html, Path(folder, "sample.pdf"), ())
    gc.collect()
    gc.freeze()
