"""From a journey, a campaign, a plan or a forecast to the files of its documents."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from generator.delivery.seal import NO_JOURNEY, sealed
from generator.delivery.write import write_all
from generator.documents.registry import SLOWEST_FIRST, DocumentKind, MadeFrom, Readership, kinds_made_from
from generator.plan.plan import Plan
from generator.press.options import Format, Options
from generator.problems import Problem, Report, WaybookError, quoted
from generator.record import store
from generator.record.campaign import Campaign
from generator.record.journey import Journey

if TYPE_CHECKING:
    from generator.forecast.forecast import Forecast
    from generator.press.chapters import Chapter
    from generator.press.press import Progress
    from generator.press.typeset import Typesetter


@dataclass(frozen=True)
class Rendered:
    """Files by name, and anything that the renderer had to say, such as a letter that no font has."""

    files: dict[str, bytes] = field(repr=False)
    warnings: tuple[str, ...] = ()

    def write(self, folder: str | PathLike[str], *, force: bool = False) -> None:
        """Write all the files or, on failure, none. Only `force` replaces one that has changed since we wrote it."""
        write_all(Path(folder), self.files, force)


def render(
    source: "Journey | Campaign | Plan | Forecast",
    documents: Iterable[str] = (),
    *,
    reader: Readership | None = None,
    format: Format = "pdf",
    options: Options | None = None,
    pool: Executor | None = None,
    progress: "Progress | None" = None,
) -> Rendered:
    """Render the named documents, or the usual ones: all, or one reader's. A plan gives cards, screen and blanks."""
    documents = [documents] if isinstance(documents, str) else list(documents)
    if reader is not None:
        documents = _readers_own(kinds_made_from(_made_from(source)), reader, documents, format)
    if format == "json" and not documents and not isinstance(source, Plan):
        if isinstance(source, Journey):
            return Rendered({store.RECORD: store.to_bytes(source)})
        if isinstance(source, Campaign):
            raise WaybookError(Problem("", "format", "a campaign has no json form", "Its records are that already."))
        return Rendered({"odds.json": sealed("odds.json", source.to_bytes())})
    bare = _render(source, documents, format, options, pool, progress)
    journey = source.fingerprint if isinstance(source, Journey | Campaign) else NO_JOURNEY
    return Rendered({name: sealed(name, data, journey) for name, data in bare.files.items()}, bare.warnings)


def preview(
    source: "Journey | Plan | Forecast", document: str, *, options: Options, fonts_at: str, opening_only: bool = False
) -> str:
    """A document as HTML for a server to show, with its fonts under the address `fonts_at`. A long one is cut short.

    With `opening_only`, a solo book stops before it gives anything away.
    """
    from generator.press.chapters import as_preview
    from generator.press.typeset import Typesetter

    typesetter = Typesetter(options)
    made_from = _made_from(source)
    [kind] = _chosen(kinds_made_from(made_from), [document], "html")
    made = kind.make(made_from, source, typesetter)
    if opening_only and kind.reader == "solo" and made_from == "journey":
        made = replace(made, parts=[made.opening] if made.opening else [])
    return as_preview(made, typesetter, fonts_at)


def _render(
    source: "Journey | Campaign | Plan | Forecast",
    documents: list[str],
    format: Format,
    options: Options | None,
    pool: Executor | None,
    progress: "Progress | None",
) -> Rendered:
    from generator.press.chapters import Chapter, as_html
    from generator.press.typeset import Typesetter

    typesetter = Typesetter(options or Options())
    made_from = _made_from(source)
    kinds = _chosen(kinds_made_from(made_from), documents, format)

    def chapters(kind: DocumentKind) -> list[Chapter]:
        if isinstance(source, Campaign):
            return kind.chapters(source, typesetter)
        return [Chapter(partial(kind.make, made_from, source, typesetter))]

    if format not in ("html", "md"):
        return _print({kind.name: chapters(kind) for kind in kinds}, typesetter, pool, progress)
    texts: dict[str, str] = {}
    for kind in kinds:
        if format == "html":
            texts[f"{kind.name}.html"] = as_html(chapters(kind), typesetter)
        elif isinstance(source, Campaign):
            texts |= kind.chapters_as_markdown(source, typesetter)
        else:
            texts |= kind.as_markdown(source, typesetter)
    return Rendered({name: text.encode() for name, text in texts.items()})


def _made_from(source: "Journey | Campaign | Plan | Forecast") -> MadeFrom:
    if isinstance(source, Journey | Campaign):
        return "journey"
    if isinstance(source, Plan):
        return "plan"
    return "forecast"


def _chosen(known: Mapping[str, DocumentKind], asked: list[str], format: Format) -> list[DocumentKind]:
    report = Report()
    report.spell("", "format", format, get_args(Format))
    names = [report.spell("", "document", name, list(known)) for name in asked or _usual(known, format)]
    kinds = [known[name] for name in dict.fromkeys(names) if name]
    for kind in kinds:
        if format == "json" or (format == "md" and not kind.markdown):
            report.add("", f"{kind.name} has no {format} form", "Use pdf or html for it.")
    report.stop_if_any()
    return kinds


def _readers_own(known: Mapping[str, DocumentKind], asked: str, named: list[str], format: Format) -> list[str]:
    report = Report()
    if named:
        report.add("reader", "it picks the documents, and some are named too", "Give a reader or documents.")
    reader = report.spell("reader", "reader", str(asked), get_args(Readership))
    names = _usual({name: kind for name, kind in known.items() if reader and kind.is_for(reader)}, format)
    if reader and not names:
        report.add("reader", f"none of these documents is for {quoted(reader)}", "Leave out the reader.")
    report.stop_if_any()
    return names


def _usual(known: Mapping[str, DocumentKind], format: Format) -> list[str]:
    """As Markdown, those that have that form. If none has, they are all named, to be refused by name."""
    usual = [name for name, kind in known.items() if kind.usual]
    if format == "md":
        return [name for name in usual if known[name].markdown] or usual
    return usual


def _print(
    documents: Mapping[str, list["Chapter"]],
    typesetter: "Typesetter",
    pool: Executor | None,
    progress: "Progress | None",
) -> Rendered:
    from generator.press.press import Press
    from generator.press.workers import InThisProcess

    press = Press(typesetter, pool or InThisProcess(), progress or no_progress)
    in_turn = [name for name in (*SLOWEST_FIRST, *documents) if name in documents]
    pdfs = press.print({name: documents[name] for name in in_turn})
    files = {}
    for name in documents:
        ending = "-form.pdf" if name in press.forms else ".pdf"
        files[name + ending] = pdfs[name]
    return Rendered(files, tuple(dict.fromkeys(press.warnings)))


def no_progress(done: int, total: int) -> None:
    pass
