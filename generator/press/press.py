"""Documents to PDFs, with their parts shared among the workers."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from typing import TypeVar

from generator.pages.typeset import Document, Typesetter
from generator.press.layout import Laid, lay_out
from generator.press.workers import Workers, run

T = TypeVar("T")
Progress = Callable[[int, int], None]  # steps done, and steps in all
QUEUE = 6  # parts set ahead of the workers: enough to keep them busy, and few enough to keep memory flat


@dataclass
class Press:
    typesetter: Typesetter
    pool: Executor
    progress: Progress
    warnings: list[str] = field(default_factory=list)

    def print(self, documents: Mapping[str, Document]) -> dict[str, bytes]:
        parts: dict[str, list[Laid]] = {name: [] for name in documents}
        folios: dict[str, list[Future[Laid]]] = {name: [] for name in documents}

        def take(name: str, part: Laid) -> None:
            """Only a first part knows its page numbers. Those of a later one are set now, to be laid over it."""
            if before := sum(earlier.pages for earlier in parts[name]):
                numbers = self.typesetter.set("folios.html", first=before + 1, count=part.pages)
                folios[name].append(self._submit(documents[name], numbers, numbered=True))
            parts[name].append(part)
            self.warnings += part.warnings

        jobs = (
            (name, self._submit(document, part(), numbered=index == 0))
            for name, document in documents.items()
            for index, part in enumerate(document.parts)
        )
        total = sum(len(document.parts) for document in documents.values())
        for done, (name, job) in enumerate(_ahead(jobs), 1):
            take(name, self._fitted(documents[name], job.result()))
            self.progress(done, total)
        for name, document in documents.items():
            spare = -sum(part.pages for part in parts[name]) % 4 or 4 * document.ends_in_secrets
            if self.typesetter.options.booklet and spare:
                padding = self.typesetter.set("padding.html", count=spare, page=document.page)
                take(name, self._submit(document, padding, numbered=False).result())

        numbers = {name: [job.result() for job in jobs] for name, jobs in folios.items()}
        if isinstance(self.pool, Workers):
            self.pool.dismiss()  # binding a long document needs their memory
        return {name: self._bound(parts.pop(name), numbers.pop(name)) for name in documents}

    def _submit(self, document: Document, body: str, numbered: bool) -> Future[Laid]:
        html = self.typesetter.html(document, body, numbered)
        return self.pool.submit(run, lay_out, html, self.typesetter.options.fonts, document.fillable)

    def _fitted(self, document: Document, part: Laid) -> Laid:
        while document.refit and document.refit(part.boxes):
            part = self._submit(document, document.parts[0](), numbered=True).result()
        return part

    def _bound(self, parts: list[Laid], folios: list[Laid]) -> bytes:
        options = self.typesetter.options
        if len(parts) == 1 and not options.booklet:
            return parts[0].pdf
        from generator.press.bindery import bind

        return bind(parts, folios, options.booklet_sheet if options.booklet else None)


def _ahead(jobs: Iterable[T]) -> Iterator[T]:
    """The same jobs in the same order, each started some way before it is handed on."""
    started: deque[T] = deque()
    for job in jobs:
        started.append(job)
        if len(started) > QUEUE:
            yield started.popleft()
    yield from started
