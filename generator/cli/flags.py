"""The options that several commands share, declared once. Typer has no groups, so each command lists its own."""

import re
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from generator.documents.registry import Readership
from generator.press.options import PANELS, CardLayout, CardSize, Format, Options, Orientation, Paper
from generator.problems import Report


@dataclass(frozen=True)
class Output:
    out: Path | None
    force: bool
    format: Format
    options: Options
    reader: Readership | None


Out = Annotated[Path | None, Option(metavar="DIR", help="Write here, and not in a folder under output/.")]
Force = Annotated[bool, Option("--force", help="Replace another journey, or a file that you have written in.")]
FormatFlag = Annotated[
    Format, Option(case_sensitive=False, help="md is for the log, the gazetteer and the solo books; json, the record.")
]
Reader = Annotated[Readership | None, Option("--for", case_sensitive=False, help="Print only this reader's documents.")]
PaperFlag = Annotated[Paper, Option(case_sensitive=False, help="The paper in the printer.")]
Booklet = Annotated[bool, Option("--booklet", help="Two pages a side, to print on both sides and fold.")]
LargePrint = Annotated[bool, Option("--large-print", help="Type 1.4 times the size.")]
Theme = Annotated[str, Option(metavar="NAME", help="wayside or survey.")]
Stylesheet = Annotated[Path | None, Option(metavar="FILE", help="Your own CSS, applied after the theme.")]
Templates = Annotated[Path | None, Option(metavar="DIR", help="Your own templates, in place of ours of the same name.")]
Fonts = Annotated[list[Path] | None, Option("--font", metavar="FILE", help="A font for letters that ours lack.")]

CardLayoutFlag = Annotated[CardLayout, Option(case_sensitive=False, help="How role cards are cut and folded.")]
CardSizeFlag = Annotated[CardSize, Option(case_sensitive=False, help="90 x 124 mm, or 63 x 88 mm.")]
BackOffset = Annotated[str, Option(metavar="X,Y", help="Move duplex backs right and down, in mm.")]
OrientationFlag = Annotated[Orientation, Option(case_sensitive=False, help="Of the screen's panels.")]
Panels = Annotated[
    list[str] | None,
    Option("--panel", metavar="NAME", help=f"Repeatable: {', '.join(PANELS)}. Usually the first four."),
]
Copies = Annotated[int, Option(metavar="N", help="Of each sheet.")]
TellNotes = Annotated[bool, Option("--tell-notes", help="Print your notes on places in the solo books too.")]
WholeMap = Annotated[bool, Option("--whole-map", help="Key every place in the gazetteer, however far off.")]
Fillable = Annotated[bool, Option("--fillable", help="Make role cards and the day log PDF forms.")]
Hexes = Annotated[str, Option(metavar="WxH", help="The hex map's columns and rows.")]

Seed = Annotated[str | None, Option(metavar="S", help="In place of the file's seed.")]
Days = Annotated[int | None, Option(metavar="N", help="In place of the file's limit. With --after, further days.")]
After = Annotated[Path | None, Option(metavar="RECORD", help="Go on from this journey.json.")]
FromDay = Annotated[int | None, Option(metavar="N", help="With --after, leave its log at the dawn of this day.")]
Preset = Annotated[str | None, Option("--rules", metavar="PRESET", help="standard, strict or gentle.")]


def output_of(context: Context) -> Output:
    """Whichever of the printing options a command takes, gathered up."""
    given = dict(context.params)
    report = Report()
    if offset := re.fullmatch(r" *([+-]?\d*\.?\d+)(?:[, ]+([+-]?\d*\.?\d+))? *", given.get("back_offset", "")):
        given["back_offset"] = (float(offset[1]), float(offset[2] or 0))
    if size := re.fullmatch(r" *(\d{1,9}) *[x×X] *(\d{1,9}) *", given.get("hexes", "")):
        given["hexes"] = (int(size[1]), int(size[2]))
    if given["booklet"] and given["format"] != "pdf":
        report.add("--booklet", f"{given['format']} has no pages to fold", "Leave out --booklet or --format.")
    reader = given.get("reader")
    if reader and given.get("only"):
        report.add("--for", "it picks the documents, and so does --only", "Leave out --for or --only.")
    if reader and given["format"] == "json":
        report.add("--for", "json is the record, which is the same for every reader", "Leave out --for or --format.")
    with report.gathering():
        options = Options(**{field.name: given[field.name] for field in fields(Options) if field.name in given})
    report.stop_if_any()
    return Output(Path(given["out"]) if given["out"] else None, given["force"], given["format"], options, reader)
