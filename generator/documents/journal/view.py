"""What templates/journal/ is given. A part has only some of it, and none has both the story and the spoilers."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.journal_day import JournalDay
from generator.documents.common.sheet import SheetView
from generator.documents.journal.ends import JournalBack, JournalFront
from generator.documents.journal.notes import ChapterEndings, NumberedNote
from generator.documents.journal.spoilers import TrueRoute
from generator.drawing.artwork import Artwork
from generator.drawing.data import MapData


@dataclass(frozen=True)
class JournalView:
    """The `divider`, the `guess_map` and the warning after it each keep a secret from facing the page before."""

    title: str
    seed: str
    first_day: int  # it tells this book's notes from another's, where a campaign is bound as one
    front: JournalFront | None = None
    sheet: SheetView | None = None
    days: Sequence[JournalDay] = ()
    back: JournalBack | None = None
    divider: Artwork | None = None
    notes: Sequence[NumberedNote] = ()
    guess_map: MapData | None = None
    endings: Sequence[ChapterEndings] = ()
    spoilers: Sequence[TrueRoute] = ()
