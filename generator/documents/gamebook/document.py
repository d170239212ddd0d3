"""The gamebook in parts: the front, two runs of sections, whose jumps are links, and the dice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from generator.documents.common.parts import in_parts
from generator.documents.common.sheet import SheetView
from generator.documents.gamebook.appendix import LegDice, dice_of_the_legs
from generator.documents.gamebook.front import GamebookFront, gamebook_front, gamebook_sheet
from generator.documents.gamebook.sections import SectionSetter, SectionView
from generator.press.document import Document
from generator.press.options import Options
from generator.press.typeset import Typesetter
from generator.record.journey import Journey
from generator.record.rolling import gamebook_of

GUTTER = 8  # millimetres, between columns


@dataclass(frozen=True)
class GamebookView:
    title: str
    seed: str
    front: GamebookFront
    sheet: SheetView
    sections: Sequence[SectionView]
    dice: Sequence[LegDice]


def from_journey(journey: Journey, typesetter: Typesetter) -> Document:
    view = _view(journey, typesetter.options)
    halves = in_parts(view.sections, ceil(len(view.sections) / 2))  # one for each worker
    parts = [
        partial(typesetter.set, "gamebook/front.html", view),
        *(partial(typesetter.set, "gamebook/sections.html", replace(view, sections=half)) for half in halves),
        partial(typesetter.set, "gamebook/dice.html", view),
    ]
    page = typesetter.options.page()
    return Document(
        journey.title,
        "Gamebook",
        "gamebook/style.css",
        page,
        parts,
        journey.seed,
        ends_in_secrets=True,
        opening=parts[0],
    )


def as_markdown(journey: Journey, typesetter: Typesetter) -> dict[str, str]:
    view = _view(journey, typesetter.options)
    return {
        "gamebook.md": typesetter.set("gamebook/gamebook.md", view),
        "gamebook-map.svg": typesetter.set("common/map-file.svg", view.front.map),
        "gamebook-ways.svg": typesetter.set("gamebook/ways.svg", view),
    }


def _view(journey: Journey, options: Options) -> GamebookView:
    book = gamebook_of(journey)
    page = options.page()
    setter = SectionSetter(journey, book, options, (page.text_width - GUTTER * (page.columns - 1)) / page.columns)
    return GamebookView(
        journey.title,
        journey.seed,
        gamebook_front(journey, book, options),
        gamebook_sheet(book, journey.plan),
        list(map(setter.view, book.sections)),
        dice_of_the_legs(book, journey.plan),
    )
