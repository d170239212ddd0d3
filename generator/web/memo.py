"""Results that are kept, so that what has not changed is not made again."""

from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """The last few results. Keys are compared and not hashed. A thread waits for one that another is making."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: list[tuple[object, T]] = []
        self._lock = Lock()

    def get(self, key: object, make: Callable[[], T]) -> T:
        if found := self._find(key):
            return found[0]
        with self._lock:
            if found := self._find(key):
                return found[0]
            result = make()
            self._kept = [(key, result), *self._kept][: self._size]
            return result

    def _find(self, key: object) -> list[T]:
        return [result for kept, result in self._kept if kept == key]
