"""The journal's last appendix: the true route, and the dice that were hidden."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.documents.common.checks import check_in_words, found_in_words, move_in_words
from generator.documents.common.maps import bare_map, route_map
from generator.drawing.data import MapData, MapPlace
from generator.drawing.layout import shape_of
from generator.drawing.windows import window_about
from generator.plan.plan import Plan
from generator.press.page_size import PageSize
from generator.record.journey import Journey
from generator.story.moments.witness import OPEN_OCCASIONS
from generator.travel.log import Check, Day, Entry, Found, Move


@dataclass(frozen=True)
class HiddenDice:
    day: int
    blocks: Sequence[str]


@dataclass(frozen=True)
class TrueRoute:
    map: MapData
    days: Sequence[HiddenDice]


def guess_map(journey: Journey, page: PageSize) -> MapData:
    """Bare hexes wherever the party believes that it went, for the reader to draw on before looking at the truth."""
    plan = journey.outset
    grid = plan.land.grid
    start = journey.days[0].dawn.believed_hex
    marks = [start, *(stop for stop in plan.stops if grid.distance(start, stop) < 12)]
    width = page.text_width
    height = page.text_height * (0.8 if page.roomy else 0.55)
    believed = [block.believed_hex for day in journey.days for block in day.blocks]
    window = window_about(grid, [*marks, *believed], 2, shape=shape_of(width, height, page.scale))
    names = {hex: MapPlace("", plan.place_name(hex)) for hex in marks}
    return replace(bare_map(plan, window, width, height, page.scale), places=names, stops=marks)


def true_route(journey: Journey, days: Sequence[Day], page: PageSize) -> TrueRoute:
    return TrueRoute(
        route_map(journey, days, page.text_width, page.text_height * 0.42, page.scale),
        [HiddenDice(day.number, list(_hidden(day, journey.plan)) or ["Nothing was hidden."]) for day in days],
    )


def _hidden(day: Day, plan: Plan) -> Iterator[str]:
    for block in day.blocks:
        if texts := list(filter(None, (_if_secret(entry, plan) for entry in block.entries))):
            yield f"{plan.rules.day.blocks[block.number - 1].name}: {' '.join(texts)}"


def _if_secret(entry: Entry, plan: Plan) -> str:
    match entry:
        case Move():
            return move_in_words(entry, plan)
        case Found():
            return found_in_words(entry)
        case Check() if entry.occasion not in OPEN_OCCASIONS:
            return check_in_words(entry, plan.rules)
    return ""
