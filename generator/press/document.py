"""What the press is handed: a document's body, in parts, and what goes in its frame."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from generator.press.page_size import PageSize

SetPart = Callable[[], str]  # gives a part's HTML


@dataclass(frozen=True)
class MeasuredBox:
    """Where an element came to lie. Its top and bottom are in millimetres."""

    page: int
    top: float
    bottom: float


Boxes = Mapping[str, MeasuredBox]  # by the element's id


@dataclass(frozen=True)
class Document:
    """A long document comes in parts, which are laid out apart and each start a page."""

    title: str
    label: str
    stylesheet: str  # within templates/
    page: PageSize
    parts: Sequence[SetPart]  # each is set only when the press is ready for it, in order
    seed: str = ""
    refit: Callable[[Boxes], bool] | None = None  # rearranges what overflowed, and says whether anything did
    fillable: bool = False
    ends_in_secrets: bool = False  # so its last page must not be a booklet's back cover
    opening: SetPart | None = None  # of a solo book: the first pages, as far as they give nothing away


def joined(parts: Sequence[SetPart]) -> str:
    return "".join(part() for part in parts)


def as_one(parts: Sequence[SetPart]) -> list[SetPart]:
    """A short document is quicker set whole."""
    return [lambda: joined(parts)]
