"""What the commands do, for Python programs: load a plan, roll it, render documents. See docs/api.md."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from generator.delivery.seal import NO_JOURNEY, sealed
from generator.delivery.write import write_all
from generator.documents.registry import SLOWEST_FIRST, DocumentKind, MadeFrom, Readership, kinds_made_from
from generator.files import parse_toml
from generator.plan.load import Overrides, plan_from, read_file
from generator.plan.plan import Plan
from generator.press.options import Format, Options
from generator.problems import Problem, Report, WaybookError, quoted
from generator.record import store
from generator.record.campaign import Campaign, gather
from generator.record.journey import Journey
from generator.record.rolling import gamebook_of, outset_of, roll_journey
from generator.rules.built_in import TABLES

if TYPE_CHECKING:
    from generator.forecast.forecast import Forecast
    from generator.press.chapters import Chapter
    from generator.press.press import Progress
    from generator.press.typeset import Typesetter

File = str | PathLike[str]


@dataclass(frozen=True)
class Rendered:
    """Files by name, and anything that the renderer had to say, such as a letter that no font has."""

    files: dict[str, bytes] = field(repr=False)
    warnings: tuple[str, ...] = ()

    def write(self, folder: File, *, force: bool = False) -> None:
        """Write all the files or, on failure, none. Only `force` replaces one that has changed since we wrote it."""
        write_all(Path(folder), self.files, force)


def example_text() -> str:
    return TABLES.joinpath("example.toml").read_text("utf-8")


def load_plan(
    file: File | None = None,
    *,
    seed: str | int | None = None,
    days: int | None = None,
    rules: str | None = None,
    after: Journey | None = None,
    party_needed: bool = True,
) -> Plan:
    """Read a journey file; with none, the example. `after` a journey, what the file leaves out is as it was."""
    report = Report(str(file or "journey.toml"))
    data: dict[str, Any] = {}
    if file:
        data = read_file(Path(file), report)
    elif party_needed and not after:
        data = parse_toml(example_text(), "the example")
    return _plan(data, Path(file or "").parent, report, Overrides(seed, days, rules), after, party_needed)


def make_plan(data: Mapping[str, Any], *, folder: File = ".", after: Journey | None = None) -> Plan:
    """A plan from data that has a journey file's keys. The files that it names are in `folder`."""
    return _plan(data, Path(folder), Report(), Overrides(), after, party_needed=True)


def _plan(
    data: Mapping[str, Any], folder: Path, report: Report, given: Overrides, after: Journey | None, party_needed: bool
) -> Plan:
    if after is None:
        return plan_from(data, folder, report, given, party_needed=party_needed)
    return plan_from(data, folder, report, given, after.plan, printout=after.printout)


def load_party(files: Iterable[File], *, stats: str = "", rules: str | None = None) -> Plan:
    """A plan that is only a party, from spreadsheets or Foundry actors: enough for role cards."""
    party = [{"file": str(file)} | ({"stats": stats} if stats else {}) for file in files]
    return plan_from({"title": "The party", "party": party}, Path(), Report("the party"), Overrides(preset=rules))


def roll(
    plan: Plan, *, after: Journey | None = None, from_day: int | None = None, progress: "Progress | None" = None
) -> Journey:
    """Roll a plan. To go on from a journey, give it as `after` both here and to `load_plan`."""
    return roll_journey(plan, after, from_day, progress)


def with_gamebook(journey: Journey) -> Journey:
    """The same journey, with its gamebook rolled and in its record."""
    return replace(journey, gamebook=gamebook_of(journey))


def load_journey(record: File) -> Journey:
    """Open a journey.json."""
    return store.read_record(Path(record))


def load_campaign(records: Iterable[File | Journey]) -> Campaign:
    """Records or journeys that each go on from another, in any order, for `render` to print as one book."""
    if isinstance(records, str | PathLike):
        records = [records]
    return gather(record if isinstance(record, Journey) else Path(record) for record in records)


def odds(
    plan: Plan,
    *,
    after: Journey | None = None,
    from_day: int | None = None,
    trials: int = 2000,
    helps: bool = True,
    pool: Executor | None = None,
    progress: "Progress | None" = None,
) -> "Forecast":
    """The odds of a plan, from many journeys over the same land. `after` and `from_day` are as for `roll`."""
    from generator.forecast.forecast import make_forecast
    from generator.press.workers import InThisProcess

    outset, _ = outset_of(plan, after, from_day)
    return make_forecast(outset, trials, pool or InThisProcess(), progress or _unheard, helps)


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

    press = Press(typesetter, pool or InThisProcess(), progress or _unheard)
    in_turn = [name for name in (*SLOWEST_FIRST, *documents) if name in documents]
    pdfs = press.print({name: documents[name] for name in in_turn})
    files = {}
    for name in documents:
        ending = "-form.pdf" if name in press.forms else ".pdf"
        files[name + ending] = pdfs[name]
    return Rendered(files, tuple(dict.fromkeys(press.warnings)))


def _unheard(done: int, total: int) -> None:
    pass
