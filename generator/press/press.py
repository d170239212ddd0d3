"""Documents to PDFs, with their parts shared among the workers."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import TypeVar

from generator.files import refuse
from generator.press.chapters import Chapter
from generator.press.document import Document
from generator.press.layout import PrintedPart, lay_out
from generator.press.typeset import Typesetter
from generator.press.workers import Workers, run

T = TypeVar("T")
Progress = Callable[[int, int], None]  # steps done, and steps in all
QUEUE = 6  # parts set ahead of the workers: enough to keep them busy, and few enough to keep memory flat


@dataclass(frozen=True)
class FoliosView:
    first: int
    count: int


@dataclass(frozen=True)
class PaddingView:
    pages: int
    ruled_lines: int


@dataclass(frozen=True)
class _Job:
    name: str
    document: Document
    heading: str  # of its chapter
    opens_chapter: bool
    printed: Future[PrintedPart]


@dataclass
class Press:
    typesetter: Typesetter
    pool: Executor
    progress: Progress
    warnings: list[str] = field(default_factory=list)
    forms: set[str] = field(default_factory=set)  # the names of the documents that can be filled in

    def print(self, documents: Mapping[str, Sequence[Chapter]]) -> dict[str, bytes]:
        try:
            with TemporaryDirectory(prefix="waybook-", ignore_cleanup_errors=True) as folder:
                return self._print(documents, Path(folder))
        except OSError as error:
            raise refuse(gettempdir(), f"cannot hold the pages ({error.strerror})", "Make room there.") from None

    def _print(self, documents: Mapping[str, Sequence[Chapter]], folder: Path) -> dict[str, bytes]:
        """Finished parts wait in the folder, so that a long document takes no more memory than a short one."""
        parts: dict[str, list[PrintedPart]] = {name: [] for name in documents}
        folios: dict[str, list[Future[PrintedPart]]] = {name: [] for name in documents}
        last: dict[str, Document] = {}
        files = (folder / f"{number}.pdf" for number in count())
        total = sum(map(len, documents.values()))  # a chapter counts as one part until it is made

        def submit(document: Document, body: str, numbered: bool) -> Future[PrintedPart]:
            html = self.typesetter.html(document, body, numbered)
            return self.pool.submit(run, lay_out, html, next(files), self.typesetter.options.fonts, document.fillable)

        def jobs(name: str) -> Iterator[_Job]:
            nonlocal total
            for number, chapter in enumerate(documents[name]):
                document = last[name] = chapter.make()
                total += len(document.parts) - 1
                for index, part in enumerate(document.parts):
                    printed = submit(document, run(part), numbered=number == index == 0)
                    yield _Job(name, document, chapter.heading, index == 0, printed)

        def take(job: _Job) -> None:
            """Only a first part knows its page numbers. Those of a later one are set now, to be laid over it."""
            document = job.document
            part = job.printed.result()
            before = sum(earlier.pages for earlier in parts[job.name])
            while document.refit and job.opens_chapter and document.refit(part.boxes):
                part = submit(document, document.parts[0](), numbered=not before).result()
            if before:
                numbers = self.typesetter.set("common/folios.html", FoliosView(first=before + 1, count=part.pages))
                folios[job.name].append(submit(document, numbers, numbered=True))
            parts[job.name].append(_in_chapter(part, job, document.page.height) if job.heading else part)
            self.warnings += part.warnings

        for done, job in enumerate(_ahead(chain.from_iterable(map(jobs, documents))), 1):
            take(job)
            self.progress(done, total)
        for name, document in last.items():
            spare = _spare_pages(document, parts[name])
            if self.typesetter.options.booklet and spare:
                lines = int((document.page.text_height - 12) / 8)
                padding = self.typesetter.set("common/padding.html", PaddingView(spare, lines))
                take(_Job(name, document, "", opens_chapter=False, printed=submit(document, padding, numbered=False)))
            if document.fillable:
                self.forms.add(name)

        numbers = {name: [job.result() for job in jobs] for name, jobs in folios.items()}
        if isinstance(self.pool, Workers):
            self.pool.dismiss()  # binding a long document needs their memory
        return {name: self._bound(parts[name], numbers[name]) for name in documents}

    def _bound(self, parts: list[PrintedPart], folios: list[PrintedPart]) -> bytes:
        options = self.typesetter.options
        if len(parts) == 1 and not options.booklet:
            return parts[0].file.read_bytes()
        from generator.press.bindery import bind

        return bind(parts, folios, options.booklet_sheet if options.booklet else None)


def _in_chapter(part: PrintedPart, job: _Job, page_height: float) -> PrintedPart:
    """A chapter's own bookmarks go under one for its heading."""
    bookmarks = [(level + 1, label, page, top) for level, label, page, top in part.bookmarks]
    if job.opens_chapter:
        bookmarks.insert(0, (1, job.heading, 0, page_height * 72 / 25.4))
    return replace(part, bookmarks=bookmarks)


def _spare_pages(document: Document, parts: list[PrintedPart]) -> int:
    """A booklet's pages come in fours."""
    spare = -sum(part.pages for part in parts) % 4
    if spare == 0 and document.ends_in_secrets:
        return 4
    return spare


def _ahead(jobs: Iterable[T]) -> Iterator[T]:
    """The same jobs in the same order, each started some way before it is handed on."""
    started: deque[T] = deque()
    for job in jobs:
        started.append(job)
        if len(started) > QUEUE:
            yield started.popleft()
    yield from started
