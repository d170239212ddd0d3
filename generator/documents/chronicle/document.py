"""The chronicle, about three months to a part."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from generator.documents.chronicle.view import ChronicleView, TaleSection, tale_sections
from generator.documents.common.cover import book_cover
from generator.documents.common.parts import PART_DAYS, in_parts
from generator.press.document import Document
from generator.press.typeset import Typesetter
from generator.record.journey import Journey


def from_journey(journey: Journey, typesetter: Typesetter) -> Document:
    sections = tale_sections(journey, typesetter.options)

    def part(some: Sequence[TaleSection]) -> str:
        """With no sections, it is the cover alone."""
        cover = book_cover(journey, typesetter.options) if not some or some[0] is sections[0] else None
        return typesetter.set("chronicle/chronicle.html", ChronicleView(journey.title, journey.seed, cover, some))

    sections_a_part = ceil(3 * PART_DAYS * len(sections) / len(journey.days))
    parts = [partial(part, some) for some in in_parts(sections, sections_a_part)]
    return Document(
        journey.title,
        "Chronicle",
        "chronicle/style.css",
        typesetter.options.page(),
        parts,
        journey.seed,
        opening=partial(part, []),
    )


def as_markdown(journey: Journey, typesetter: Typesetter) -> dict[str, str]:
    view = ChronicleView(journey.title, journey.seed, None, tale_sections(journey, typesetter.options))
    return {"chronicle.md": typesetter.set("chronicle/chronicle.md", view)}
