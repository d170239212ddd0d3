"""The gamebook's first pages: its cover, its map, its sheet and its ways."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator.documents.common.cover import BookCover, book_cover
from generator.documents.common.maps import land_map
from generator.documents.common.sheet import SheetView
from generator.documents.common.travellers import TravellerEntry, map_below, traveller_entries
from generator.documents.common.wording import departures
from generator.documents.gamebook.diagram import WaysDiagram, ways_diagram
from generator.documents.gamebook.hints import RESTED_HURTS
from generator.drawing.data import MapData, MapPlace
from generator.gamebook.book import Gamebook
from generator.plan.plan import Plan
from generator.press.options import Options
from generator.press.page_size import PageSize
from generator.record.journey import Journey
from generator.rules.book import ROLES

DAYS_OVER = 5  # boxes past the deadline
RULES_HEIGHT = 170  # millimetres
BOX = 9.2  # millimetres that one takes on a small page


@dataclass(frozen=True)
class GamebookFront:
    cover: BookCover
    goal: str
    deadline: int
    day_boxes: int
    rations: int
    rested_hurts: int
    forage_rolls: int
    least_check: int
    best_check: int
    travellers: Sequence[TravellerEntry]
    map: MapData
    diagram: WaysDiagram
    departures: Sequence[str]  # from the standard rules


def gamebook_front(journey: Journey, book: Gamebook, options: Options) -> GamebookFront:
    plan = journey.outset
    page = options.page()
    start = book.waypoints[0]
    goal = book.waypoints[-1]
    travellers = traveller_entries(book.personas, plan)
    cover = book_cover(journey, options, [start.hex, goal.hex])
    return GamebookFront(
        cover=replace(cover, route=f"From {start.name} to {goal.name}", since=""),
        goal=goal.name,
        deadline=book.deadline,
        day_boxes=book.deadline + DAYS_OVER,
        rations=book.rations,
        rested_hurts=RESTED_HURTS,
        forage_rolls=plan.pace,
        least_check=plan.rules.switches.lowest_check,
        best_check=plan.rules.roles.cap,
        travellers=travellers,
        map=map_below(travellers, page, lambda height: _map(plan, book, page, height)),
        diagram=ways_diagram(book, plan.land.grid, page.text_width, _room_for_diagram(book, page), page.scale),
        departures=departures(plan.rules),
    )


def gamebook_sheet(book: Gamebook, plan: Plan) -> SheetView:
    keywords = {keyword for section in book.sections if section.note for keyword in section.note.ticks}
    role_names = [plan.rules.role(role).name for role in ROLES]
    return SheetView(fresh=True, errands=[""], keywords=sorted(keywords), carried=[], role_names=role_names)


def _room_for_diagram(book: Gamebook, page: PageSize) -> float:
    """A large page has the rules above it, and a small one the boxes for days and rations."""
    rows = sum(ceil(boxes * BOX / page.text_width) for boxes in (book.deadline + DAYS_OVER, book.rations))
    above = RULES_HEIGHT if page.roomy else 42 + rows * BOX
    return max(page.text_height * 0.33, page.text_height - above * page.scale)


def _map(plan: Plan, book: Gamebook, page: PageSize, height: float) -> MapData:
    """The party's chart, with the book's places. A party that has none knows only how those lie."""
    land = plan.land
    hexes = [waypoint.hex for waypoint in book.waypoints]
    ground = land_map(plan, [hex for leg in book.legs for hex in leg.line], 1, page.text_width, height, page.scale)
    kinds = {hex: land.places[hex].kind if hex in land.places else "site" for hex in hexes}
    places = {waypoint.hex: MapPlace(kinds[waypoint.hex], waypoint.name) for waypoint in book.waypoints}
    map = replace(ground, title=plan.title, soft=True, borders=False, places=places, stops=[hexes[0], hexes[-1]])
    if plan.chart == "none":
        return replace(map, terrain={}, regions=(), ways=())
    settled = {hex: it for hex, it in ground.places.items() if plan.rules.country.places[it.kind].settlement}
    return replace(map, places=settled | places, numbering="edge")
