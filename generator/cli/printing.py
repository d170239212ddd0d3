"""The commands that print: roll, print, cards, screen, blank and odds."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from generator.cli import flags, running, terminal
from generator.cli.flags import Days, Preset, Seed
from generator.documents.registry import DOCUMENTS, SHEETS
from generator.press.options import Options
from generator.problems import Problem, Report, WaybookError, naming, quoted

JourneyArgument = Annotated[Path | None, Argument(metavar="[FILE]", help="A journey.toml. With none, the example.")]
Only = Annotated[list[str] | None, Option(metavar="DOCUMENT", help=f"Repeatable: {', '.join(DOCUMENTS)}.")]


def roll(
    context: Context,
    file: JourneyArgument = None,
    seed: Seed = None,
    days: Days = None,
    rules: Preset = None,
    only: Only = None,
    reader: flags.Reader = None,
    after: flags.After = None,
    from_day: flags.FromDay = None,
    out: flags.Out = None,
    force: flags.Force = False,
    format: flags.FormatFlag = "pdf",
    paper: flags.PaperFlag = Options.paper,
    booklet: flags.Booklet = False,
    large_print: flags.LargePrint = False,
    theme: flags.Theme = Options.theme,
    stylesheet: flags.Stylesheet = None,
    templates: flags.Templates = None,
    fonts: flags.Fonts = None,
    card_layout: flags.CardLayoutFlag = Options.card_layout,
    card_size: flags.CardSizeFlag = Options.card_size,
    back_offset: flags.BackOffset = "0,0",
    orientation: flags.OrientationFlag = Options.orientation,
    panels: flags.Panels = None,
    whole_map: flags.WholeMap = False,
    tell_notes: flags.TellNotes = False,
) -> None:
    """Roll a journey, and print its documents."""
    output = flags.output_of(context)
    with running.workers_for(output) as pool, running.made_from_record(after):
        from generator import api

        with terminal.progress("Rolling"):
            earlier = api.load_journey(after) if after else None
            plan = api.load_plan(file, seed=seed, days=days, rules=rules, after=earlier)
            with naming(file or after):
                journey = api.roll(plan, after=earlier, from_day=from_day)
        running.print_journey(journey, only, output, pool, after, with_record=True)


def print_again(
    context: Context,
    records: Annotated[list[Path], Argument(metavar="RECORD...", help="A journey.json, or several of one campaign.")],
    only: Only = None,
    reader: flags.Reader = None,
    out: flags.Out = None,
    force: flags.Force = False,
    format: flags.FormatFlag = "pdf",
    paper: flags.PaperFlag = Options.paper,
    booklet: flags.Booklet = False,
    large_print: flags.LargePrint = False,
    theme: flags.Theme = Options.theme,
    stylesheet: flags.Stylesheet = None,
    templates: flags.Templates = None,
    fonts: flags.Fonts = None,
    card_layout: flags.CardLayoutFlag = Options.card_layout,
    card_size: flags.CardSizeFlag = Options.card_size,
    back_offset: flags.BackOffset = "0,0",
    orientation: flags.OrientationFlag = Options.orientation,
    panels: flags.Panels = None,
    whole_map: flags.WholeMap = False,
    tell_notes: flags.TellNotes = False,
) -> None:
    """Print a saved journey again, changing nothing, or several as one book."""
    output = flags.output_of(context)
    with running.workers_for(output) as pool, running.made_from_record(*records):
        from generator import api

        if len(records) > 1:
            with terminal.progress("Reading"):
                campaign = api.load_campaign(records)
            running.print_campaign(campaign, only, output, pool)
            return
        [record] = records
        with terminal.progress("Reading"):
            journey = api.load_journey(record)
        running.print_journey(journey, only, output, pool, record, with_record=output.format == "json")


def cards(
    context: Context,
    files: Annotated[list[Path] | None, Argument(metavar="[FILE]...", help="A journey.toml, or party files.")] = None,
    rules: Preset = None,
    stats: Annotated[str, Option(metavar="KIND", help="What a sheet's numbers are: scores, 5e or modifiers.")] = "",
    out: flags.Out = None,
    force: flags.Force = False,
    format: flags.FormatFlag = "pdf",
    paper: flags.PaperFlag = Options.paper,
    booklet: flags.Booklet = False,
    large_print: flags.LargePrint = False,
    theme: flags.Theme = Options.theme,
    stylesheet: flags.Stylesheet = None,
    templates: flags.Templates = None,
    fonts: flags.Fonts = None,
    card_layout: flags.CardLayoutFlag = Options.card_layout,
    card_size: flags.CardSizeFlag = Options.card_size,
    back_offset: flags.BackOffset = "0,0",
) -> None:
    """Role cards, from a journey file or from party files."""
    output = flags.output_of(context)
    journeys = [file for file in files or () if file.suffix.lower() == ".toml"]
    if journeys and len(files or ()) > 1:
        mend = 'Give it alone, and name the other files in it, as [[party]] file = "…".'
        raise WaybookError(Problem(str(journeys[0]), "", "is a whole journey file", mend))
    if stats and (journeys or not files):
        mend = f'In a journey file, put stats = "{stats}" under each [[party]].'
        raise WaybookError(Problem("", "--stats", f"{quoted(stats)} is for party files, and none is named", mend))
    with running.workers_for(output, most=1) as pool:
        from generator import api

        if journeys or not files:
            plan = api.load_plan(journeys[0] if journeys else None, rules=rules)
        else:
            plan = api.load_party(files, stats=stats, rules=rules)
        running.print_plan(plan, ["role-cards"], output, pool)


def screen(
    context: Context,
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A journey.toml. With none, a screen for any party.")
    ] = None,
    rules: Preset = None,
    out: flags.Out = None,
    force: flags.Force = False,
    format: flags.FormatFlag = "pdf",
    paper: flags.PaperFlag = Options.paper,
    booklet: flags.Booklet = False,
    large_print: flags.LargePrint = False,
    theme: flags.Theme = Options.theme,
    stylesheet: flags.Stylesheet = None,
    templates: flags.Templates = None,
    fonts: flags.Fonts = None,
    orientation: flags.OrientationFlag = Options.orientation,
    panels: flags.Panels = None,
) -> None:
    """The referee screen: four panels, or those that you name."""
    output = flags.output_of(context)
    with running.workers_for(output) as pool:
        from generator import api

        plan = api.load_plan(file, rules=rules, party_needed=False)
        running.print_plan(plan if file else replace(plan, title="Waybook"), ["referee-screen"], output, pool)


def blank(
    context: Context,
    sheets: Annotated[
        list[str] | None, Argument(metavar="[SHEET]...", help=f"With none, all: {', '.join(SHEETS)}.")
    ] = None,
    rules: Preset = None,
    out: flags.Out = None,
    force: flags.Force = False,
    format: flags.FormatFlag = "pdf",
    paper: flags.PaperFlag = Options.paper,
    booklet: flags.Booklet = False,
    large_print: flags.LargePrint = False,
    theme: flags.Theme = Options.theme,
    stylesheet: flags.Stylesheet = None,
    templates: flags.Templates = None,
    fonts: flags.Fonts = None,
    copies: flags.Copies = 1,
    fillable: flags.Fillable = False,
    hexes: flags.Hexes = "12x15",
    card_layout: flags.CardLayoutFlag = Options.card_layout,
    card_size: flags.CardSizeFlag = Options.card_size,
    back_offset: flags.BackOffset = "0,0",
) -> None:
    """Sheets to fill in by hand."""
    output = flags.output_of(context)
    report = Report()
    names = [report.spell("", "sheet", name, (*SHEETS, "all")) for name in sheets or ["all"]]
    if output.options.fillable and (output.options.booklet or output.format != "pdf"):
        report.add("--fillable", "a form is a PDF, filled in on a screen", "Leave out --booklet and --format.")
    report.stop_if_any()
    with running.workers_for(output) as pool:
        from generator import api

        plan = replace(api.load_plan(rules=rules, party_needed=False), title="Waybook")
        running.print_plan(plan, [f"blank-{name}" for name in (SHEETS if "all" in names else names)], output, pool)


def odds(
    context: Context,
    file: JourneyArgument = None,
    trials: Annotated[int, Option(metavar="N", help="How many journeys to roll.")] = 2000,
    after: flags.After = None,
    from_day: flags.FromDay = None,
    seed: Seed = None,
    days: Days = None,
    rules: Preset = None,
    out: flags.Out = None,
    force: flags.Force = False,
    format: flags.FormatFlag = "pdf",
    paper: flags.PaperFlag = Options.paper,
    booklet: flags.Booklet = False,
    large_print: flags.LargePrint = False,
    theme: flags.Theme = Options.theme,
    stylesheet: flags.Stylesheet = None,
    templates: flags.Templates = None,
    fonts: flags.Fonts = None,
) -> None:
    """Forecast a journey, and rank what would help most."""
    output = flags.output_of(context)
    if output.format == "md":
        raise WaybookError(Problem("", "--format", "a forecast has no md form", "Use pdf, html or json."))
    with running.workers_for(output, most=1) as printer, running.made_from_record(after):
        from generator import api
        from generator.cli.forecast import show
        from generator.destination import deliver, folders_named
        from generator.press.workers import workers

        earlier = api.load_journey(after) if after else None
        plan = api.load_plan(file, seed=seed, days=days, rules=rules, after=earlier)
        # The printer has been loading meanwhile. These start only now, so that a fork has the engine loaded already.
        with workers(rendering=False) as pool, terminal.progress("Rolling") as progress, naming(file or after):
            forecast = api.odds(plan, after=earlier, from_day=from_day, trials=trials, pool=pool, progress=progress)
        files = running.render(forecast, (), output, printer)
    terminal.notices(forecast.plan.notices)
    show(forecast)
    when = f"from day {forecast.first_day}" if after else ""
    folder = output.out or next(folders_named(plan.title, plan.seed, "odds", when))
    deliver(folder, files, output.force)
    terminal.wrote(folder, files)
