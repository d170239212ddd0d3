"""The cover of a book. It holds only what the party knows."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.sights import view_of
from generator.documents.common.wording import role_names
from generator.drawing.artwork import Artwork
from generator.hexes import Hex
from generator.press.options import Options
from generator.record.journey import Journey

PICTURE = 0.46  # of the page's height


@dataclass(frozen=True)
class CoverName:
    name: str
    roles: str


@dataclass(frozen=True)
class BookCover:
    title: str
    route: str
    since: str  # for a book that goes on from another. Its last day would tell when the party arrives
    party: Sequence[CoverName]
    picture: Artwork


def book_cover(journey: Journey, options: Options, route: Sequence[Hex] = ()) -> BookCover:
    """The picture runs from the start to the goal: of the journey, unless the book has a `route` of its own."""
    plan = journey.outset
    first = journey.days[0]
    route = route or [first.dawn.believed_hex, *plan.stops]
    place = plan.land.places.get(route[-1])
    page = options.page()
    size = page.text_width, page.text_height * PICTURE / page.scale
    return BookCover(
        title=plan.title,
        route=f"From {' to '.join(map(plan.place_name, route))}",
        since=f"from day {first.number}" if first.number > 1 else "",
        party=[CoverName(one.name, role_names(plan.rules, one.roles)) for one in plan.party],
        picture=view_of(journey, [route[0], route[-1]], place.kind if place else "", size, options),
    )
