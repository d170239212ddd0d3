"""Documents to PDFs, with their parts shared among the workers."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field

from generator.pages.typeset import Document, Typesetter
from generator.press.layout import Laid, lay_out
from generator.press.workers import run

Progress = Callable[[int, int], None]  # steps done, and steps in all


@dataclass
class Press:
    typesetter: Typesetter
    pool: Executor
    progress: Progress
    warnings: list[str] = field(default_factory=list)

    def print(self, documents: Mapping[str, Document]) -> dict[str, bytes]:
        started = {name: self._start(document) for name, document in documents.items()}
        done, total, pdfs = 0, sum(map(len, started.values())), {}
        for name, document in documents.items():
            parts = []
            for job in started.pop(name):
                parts.append(job.result())
                self.progress(done := done + 1, total)
            while document.refit and document.refit(parts[0].boxes):
                parts = [job.result() for job in self._start(document)]
            self.warnings += [warning for part in parts for warning in part.warnings]
            pdfs[name] = self._finish(document, parts)
        return pdfs

    def _start(self, document: Document) -> list[Future[Laid]]:
        """Only a first part knows its page numbers. The others get theirs in `_finish`."""
        return [self._submit(document, body, numbered=index == 0) for index, body in enumerate(document.parts())]

    def _submit(self, document: Document, body: str, numbered: bool) -> Future[Laid]:
        html = self.typesetter.html(document, body, numbered)
        return self.pool.submit(run, lay_out, html, self.typesetter.options.fonts, document.fillable)

    def _finish(self, document: Document, parts: list[Laid]) -> bytes:
        options, count = self.typesetter.options, sum(part.pages for part in parts)
        if options.booklet and count % 4:
            padding = self.typesetter.set("padding.html", count=-count % 4, page=document.page)
            parts.append(self._submit(document, padding, numbered=False).result())
            count += parts[-1].pages
        if len(parts) == 1 and not options.booklet:
            return parts[0].pdf
        from generator.press.bindery import bind

        folios = None
        if len(parts) > 1:
            numbers = self.typesetter.set("folios.html", count=count, skip=parts[0].pages)
            folios = self._submit(document, numbers, numbered=True).result()
        return bind(parts, folios, options.booklet_sheet if options.booklet else None)
