"""The documents that a reader can see and print, and the options for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from generator.documents.registry import BLANK
from generator.press.options import PANELS, CardLayout, CardSize, Orientation, Paper
from generator.press.typeset import themes
from generator.web.reading import Reading
from generator.web.viewpoint import WELCOME, Viewpoint, documents_for, usual_documents
from generator.web.views.choices import named
from generator.web.views.form import Choice
from generator.web.workshop import Printed, Workshop

ALL_PDFS = "waybook.zip"


@dataclass(frozen=True)
class PrintingView:
    tabs: Sequence[str]
    usual: Sequence[str]
    others: Sequence[str]
    blanks: Sequence[str]
    readers: dict[str, str]  # of each document
    cut_short: bool  # whether the preview is only of the document's opening
    by_browser: bool  # for want of Pango
    printed: Printed | None
    download: str
    choices: dict[str, Sequence[Choice]]


def printing_view(shop: Workshop, reading: Reading, viewpoint: Viewpoint, just_printed: bool) -> PrintingView:
    kinds = documents_for(viewpoint.reader)
    usual = sorted(usual_documents(viewpoint.reader), key=lambda name: kinds[name].reader != viewpoint.reader)
    blanks = [name for name in kinds if name.startswith(BLANK)]
    printed = shop.printed.get(viewpoint.reader)
    if printed and printed.key != (reading.key, shop.options):
        printed = None
    download = ""
    if printed and just_printed:
        download = ALL_PDFS if len(printed.files) > 1 else next(iter(printed.files))
    return PrintingView(
        tabs=list(dict.fromkeys([*usual, viewpoint.document])),
        usual=usual,
        others=[name for name in kinds if name not in (*usual, *blanks)],
        blanks=blanks,
        readers={name: kind.reader for name, kind in kinds.items()},
        cut_short=viewpoint.is_solo and kinds[viewpoint.document].reader == "solo" and viewpoint.document in usual,
        by_browser=viewpoint.step != WELCOME and shop.engine.work.workers.cannot_print,
        printed=printed,
        download=download,
        choices={
            "paper": named(get_args(Paper)),
            "theme": named(themes()),
            "card_layout": named(get_args(CardLayout)),
            "card_size": named(get_args(CardSize)),
            "orientation": named(get_args(Orientation)),
            "panels": named(PANELS),
        },
    )
