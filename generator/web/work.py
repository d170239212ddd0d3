"""Long work: how far along it is, and stopping it."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager
from dataclasses import dataclass

from generator.press.press import Progress
from generator.press.warm_workers import WarmWorkers
from generator.problems import Problem, WaybookError


class Stopped(Exception):
    """The user stopped the work, or a later change has made it pointless."""


@dataclass(eq=False)
class Task:
    label: str
    share_done: float = 0
    stopped: bool = False


class Work:
    def __init__(self, workers: WarmWorkers) -> None:
        self.workers = workers
        self.tasks: list[Task] = []

    @contextmanager
    def doing(self, label: str, is_wanted: Callable[[], bool]) -> Iterator[tuple[Executor, Progress]]:
        task = Task(label)

        def check() -> None:
            if task.stopped or not is_wanted():
                raise Stopped

        def progress(done: int, total: int) -> None:
            check()
            task.share_done = done / total

        self.tasks.append(task)
        try:
            with self.workers.lent(check) as pool:
                yield pool, progress
        except (BrokenExecutor, CancelledError):
            if task.stopped:
                raise Stopped from None
            self.workers.restart()
            raise WaybookError(Problem("", "", "a worker died, perhaps for want of memory", "Try again.")) from None
        finally:
            self.tasks.remove(task)

    def stop(self) -> None:
        for task in list(self.tasks):
            task.stopped = True
        if self.workers.have_work:
            self.workers.restart()
