"""Every document, a line each. `waybook --help` reads this, so a document's code is imported only when it is made.

A document's module has a function for each thing that it is made from: `from_journey`, `from_plan` or
`from_forecast`. Each takes that and a Typesetter, and returns a Document. With `markdown`, it has `as_markdown` too,
which returns the text of each file by its name.
"""

from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from generator.press.chapters import Chapter
    from generator.press.document import Document
    from generator.press.typeset import Typesetter
    from generator.record.campaign import Campaign, Leg

MadeFrom = Literal["journey", "plan", "forecast"]
Readership = Literal["referee", "players", "solo"]
BLANK = "blank-"
GAMEBOOK = "gamebook"


@dataclass(frozen=True)
class DocumentKind:
    name: str  # of its file, and as --only takes it
    module: str  # within generator.documents
    made_from: list[MadeFrom]
    reader: Readership
    usual: bool = False  # printed when no document is named
    markdown: bool = False
    also_for: Readership | None = None
    chaptered: bool = False  # in a campaign's book it tells of every journey, and not only of the latest

    def is_for(self, reader: str) -> bool:
        return reader in (self.reader, self.also_for)

    def make(self, made_from: MadeFrom, source: object, typesetter: "Typesetter") -> "Document":
        maker = getattr(import_module(f"generator.documents.{self.module}"), f"from_{made_from}")
        document: Document = maker(source, typesetter)
        return document

    def as_markdown(self, source: object, typesetter: "Typesetter") -> dict[str, str]:
        files: dict[str, str] = import_module(f"generator.documents.{self.module}").as_markdown(source, typesetter)
        return files

    def chapters(self, campaign: "Campaign", typesetter: "Typesetter") -> list["Chapter"]:
        from generator.press.chapters import Chapter
        from generator.press.formatting import span_of_days

        def make(leg: "Leg") -> "Document":
            return self.make("journey", leg.journey(), typesetter)

        if not self.chaptered:
            return [Chapter(partial(make, campaign.latest))]
        return [Chapter(partial(make, leg), f"{leg.title}: {span_of_days(leg.days)}") for leg in campaign.logged]

    def chapters_as_markdown(self, campaign: "Campaign", typesetter: "Typesetter") -> dict[str, str]:
        from generator.press.chapters import as_markdown

        if not self.chaptered:
            return self.as_markdown(campaign.latest.journey(), typesetter)
        return as_markdown(self.as_markdown(leg.journey(), typesetter) for leg in campaign.logged)


REGISTRY = [
    DocumentKind("role-cards", "cards.document", ["journey", "plan"], "players", usual=True, also_for="solo"),
    DocumentKind("players-map", "players_map.document", ["journey"], "players", usual=True),
    DocumentKind("referee-screen", "screen.document", ["journey", "plan"], "referee", usual=True),
    DocumentKind("referee-log", "log.document", ["journey"], "referee", usual=True, markdown=True, chaptered=True),
    DocumentKind("day-sheets", "sheets.document", ["journey"], "referee", usual=True),
    DocumentKind("gazetteer", "gazetteer.document", ["journey"], "referee", usual=True, markdown=True),
    DocumentKind("solo-journal", "journal.document", ["journey"], "solo", usual=True, markdown=True, chaptered=True),
    DocumentKind("chronicle", "chronicle.document", ["journey"], "solo", markdown=True, chaptered=True),
    DocumentKind(GAMEBOOK, "gamebook.document", ["journey"], "solo", markdown=True),
    DocumentKind("odds", "odds.document", ["forecast"], "referee", usual=True),
    DocumentKind("blank-role-cards", "cards.document", ["plan"], "players"),
    DocumentKind("blank-day-log", "blanks.day_log", ["plan"], "referee"),
    DocumentKind("blank-journal-page", "blanks.journal_page", ["plan"], "solo"),
    DocumentKind("blank-hex-map", "blanks.hex_map", ["plan"], "players"),
    DocumentKind("blank-supply-ledger", "blanks.supply_ledger", ["plan"], "players"),
    DocumentKind("blank-camp", "blanks.camp", ["plan"], "players"),
    DocumentKind("blank-marching-order", "blanks.marching_order", ["plan"], "players"),
    DocumentKind("blank-landmarks", "blanks.landmarks", ["plan"], "players"),
]


# The order in which they go to the press, before all others, so that its workers finish at about the same time.
SLOWEST_FIRST = ("referee-screen", "day-sheets", "gazetteer", "solo-journal", "role-cards")


def kinds_made_from(made_from: MadeFrom) -> dict[str, DocumentKind]:
    return {kind.name: kind for kind in REGISTRY if made_from in kind.made_from}


# The names that the command line offers.
DOCUMENTS = tuple(kinds_made_from("journey"))
SOLO_BOOKS = tuple(kind.name for kind in kinds_made_from("journey").values() if kind.reader == "solo")
SHEETS = tuple(name.removeprefix(BLANK) for name in kinds_made_from("plan") if name.startswith(BLANK))
