"""How documents are to be printed. It imports nothing heavy, since the command line reads it for --help."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Literal, get_args

from generator.problems import Report

Format = Literal["pdf", "html", "md", "json"]
Paper = Literal["a4", "letter", "a5", "half-letter"]
CardLayout = Literal["single", "fold-over", "duplex", "tent"]
CardSize = Literal["standard", "poker"]
Orientation = Literal["landscape", "portrait"]

USUAL_DOCUMENTS = ("role-cards", "referee-screen", "referee-log", "day-sheets", "solo-journal")
DOCUMENTS = (*USUAL_DOCUMENTS, "chronicle")
PANELS = ("day", "course", "weather", "party", "procedures", "summary", "events", "encounters", "finds", "rulings")
SHEETS = (
    "role-cards",
    "day-log",
    "journal-page",
    "hex-map",
    "supply-ledger",
    "camp",
    "marching-order",
    "landmarks",
)

# Millimetres.
SIZES: dict[Paper, tuple[float, float]] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a5": (148, 210),
    "half-letter": (139.7, 215.9),
}
_HALVES: dict[Paper, Paper] = {"a4": "a5", "letter": "half-letter", "a5": "a5", "half-letter": "half-letter"}
_WHOLES: dict[Paper, Paper] = {"a4": "a4", "letter": "letter", "a5": "a4", "half-letter": "letter"}
MARGIN, FOOT = 12.0, 18.0
LARGE_PRINT = 1.4


@dataclass(frozen=True)
class Options:
    """The printing options, named as on the command line. docs/printing.md describes them."""

    paper: Paper = "a4"
    booklet: bool = False
    large_print: bool = False
    theme: str = "wayside"
    stylesheet: Path | None = None
    templates: Path | None = None
    fonts: tuple[Path, ...] = ()
    card_layout: CardLayout = "single"
    card_size: CardSize = "standard"
    back_offset: tuple[float, float] = (0, 0)
    orientation: Orientation = "landscape"
    panels: tuple[str, ...] = PANELS
    copies: int = 1
    fillable: bool = False
    hexes: tuple[int, int] = (12, 15)

    def __post_init__(self) -> None:
        """Programs give these too, so they are checked here and not only by the command line."""
        report = Report()
        choices = {"paper": Paper, "card_layout": CardLayout, "card_size": CardSize, "orientation": Orientation}
        settled: dict[str, object] = {
            **{name: report.spell(name, "choice", getattr(self, name), get_args(it)) for name, it in choices.items()},
            "panels": tuple(
                dict.fromkeys(report.spell("--panel", "panel", name, PANELS) for name in self.panels or PANELS)
            ),
            "fonts": tuple(map(Path, self.fonts)),
            "stylesheet": self.stylesheet and Path(self.stylesheet),
            "templates": self.templates and Path(self.templates),
        }
        report.stop_if_any()
        for name, value in settled.items():
            object.__setattr__(self, name, value)

    @property
    def scale(self) -> float:
        return LARGE_PRINT if self.large_print else 1

    @property
    def booklet_sheet(self) -> tuple[float, float]:
        """The sheet that goes through the printer, on its side, to be folded in half."""
        short, long = SIZES[_WHOLES[self.paper]]
        return long, short

    def page(self, landscape: bool = False) -> "PageSize":
        width, height = SIZES[_HALVES[self.paper] if self.booklet else self.paper]
        turned = landscape and not self.booklet
        return PageSize(height, width, self.scale) if turned else PageSize(width, height, self.scale)


@dataclass(frozen=True)
class PageSize:
    width: float
    height: float
    scale: float
    margin: float = MARGIN
    foot: float = FOOT

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.margin

    @property
    def text_height(self) -> float:
        return self.height - self.margin - self.foot

    @property
    def aside(self) -> float:
        """The width of the journal's margin."""
        return (42 if self.columns > 1 else 31) * self.scale

    def height_of(self, paragraphs: Iterable[str]) -> float:
        """About how much of the page these would take."""
        letters = self.text_width / self.scale / 1.45
        return sum(0.7 + 4 * ceil(len(text) / letters) for text in paragraphs) * self.scale

    def room_below(self, paragraphs: Iterable[str]) -> float:
        """About how tall a map can be under a masthead and these paragraphs, or else on the next page."""
        room = self.text_height - 48 * self.scale - self.height_of(paragraphs)
        return room if room > 60 else self.text_height * 0.8

    @property
    def columns(self) -> int:
        """How many columns of reference fit side by side."""
        return max(1, int(self.text_width / self.scale // 83))
