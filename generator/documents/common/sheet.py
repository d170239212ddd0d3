"""The page that the reader of a solo book marks. templates/common/sheet.html sets it."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.story import sheet


@dataclass(frozen=True)
class SheetView:
    fresh: bool  # otherwise it is copied from the one before
    errands: Sequence[str]
    keywords: Sequence[str]
    carried: Sequence[str]  # those of the keywords that may have been ticked already
    role_names: Sequence[str]  # Scout, Guide, Look-out and Quartermaster
    hurts: int = sheet.HURTS
    things: int = sheet.THINGS
    favours: int = sheet.FAVOURS
    headway: int = sheet.HEADWAY
