"""What templates/gazetteer/ is given. A part of the document has only some of it."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from generator.documents.common.cover import BookCover
from generator.documents.common.lists import Listing, called_tables, own_event_tables, own_tables
from generator.documents.common.maps import hexes_by_page, legend_height, referee_maps, with_agents
from generator.documents.common.places import PlaceEntry, name_and_hex, place_entry
from generator.documents.common.sheet_rules import SheetRules, seasons_of
from generator.documents.common.wilds import WildsList
from generator.documents.gazetteer.finds import FindsInSeason, finds_in
from generator.documents.gazetteer.grounds import ground_lists
from generator.documents.gazetteer.powers import PowerEntry, Powers
from generator.drawing.data import MapData
from generator.hexes import Hex, column_row
from generator.land.stocking.wilds import AGENT_NUMBERS
from generator.press.page_size import PageSize
from generator.record.journey import Journey, hexes_in_reach

# The room that things take, counted in places.
_SIX_PAGES = 30.5  # less the map and the finds
_GROUND = 2.9
_POWER = 1.4
_GLIMPSE = 0.3
_SAVED_BY_SETTING_CLOSE = 4.5

_HEADING = 7  # millimetres above the map
_LEGEND = 22  # below it, as a rule
_PROCEDURE = 66  # and below that


@dataclass(frozen=True)
class CountryLists:
    own: Sequence[Listing]
    grounds: Sequence[WildsList]
    powers: Sequence[PowerEntry]
    agent_numbers: Sequence[int] = AGENT_NUMBERS


@dataclass(frozen=True)
class GazetteerView:
    page: PageSize
    title: str
    seed: str
    rules: SheetRules
    set_close: bool = False
    has_room_for_rules: bool = False  # under the map
    opens: bool = False
    cover: BookCover | None = None  # of a booklet
    maps: Sequence[MapData] = ()
    lists: CountryLists | None = None
    places: Sequence[PlaceEntry] = ()
    finds: Sequence[FindsInSeason] = ()


class Gazetteer:
    """The key covers what is near the route. The lists cover all that the map shows."""

    def __init__(self, journey: Journey, page: PageSize, whole_map: bool) -> None:
        land = journey.plan.land
        self._journey = journey
        self._near = set(land.terrain if whole_map else hexes_in_reach(journey.plan, journey.days))
        height = _height_for_maps(journey, self._near, page)
        maps = referee_maps(journey, self._near, page.text_width, height - _legend(page), page.scale)
        self.has_room_for_rules = height < _under_the_heading(page)
        shown = {hex for map in maps for hex in map.window.hexes(land.grid) if hex in land.terrain}
        self._shown = sorted(shown, key=column_row)
        self._dry = [hex for hex in self._shown if journey.plan.rules.country.terrain[land.terrain[hex]].passable]
        self._powers = Powers(journey, self._shown)
        self.maps = [_above_its_legend(with_agents(map, self._powers.ranges), height) for map in maps]
        self._noted = [hex for hex in self._shown if journey.stocker.place(hex) or land.notes_on(hex)]
        self._in_full = [hex for hex in self._noted if hex in self._near]
        seats = {power.seat for hex in self._shown for power in journey.stocker.district(hex).powers}
        self._far_seats = seats - self._near
        self._others = set(self._noted) - self._near - seats
        self.keyed = sorted({*self._in_full, *self._far_seats, *self._others}, key=column_row)

    @cached_property
    def lists(self) -> CountryLists:
        journey = self._journey
        plan = journey.plan
        own = [*own_tables(plan, "encounters"), *own_tables(plan, "finds"), *own_event_tables(plan)]
        grounds = list(ground_lists(journey, self._dry, self._near))
        return CountryLists([*own, *called_tables(plan)], grounds, self._powers.entries())

    @property
    def finds(self) -> list[FindsInSeason]:
        seasons = seasons_of(self._journey)
        return [finds_in(self._journey, self._dry, season, len(seasons) > 1) for season in seasons]

    def entry(self, hex: Hex) -> PlaceEntry:
        """A place further off is less its link and rumours, which lead further still."""
        entry = place_entry(hex, self._journey.stocker, self._journey.plan.rules)
        entry = replace(entry, links_here=self._links_to.get(hex, ()))
        if hex in self._near:
            return entry
        return replace(entry, facts=[] if hex in self._glimpsed else entry.facts, link="", rumours=[])

    @cached_property
    def _links_to(self) -> dict[Hex, list[str]]:
        """A link is printed where it starts, so where it ends there is only a pointer."""
        stocker = self._journey.stocker
        links: dict[Hex, list[str]] = {}
        for hex in self._in_full:
            if (stocked := stocker.stocked(hex)) and stocked.link:
                source = name_and_hex(hex, stocker, self._journey.plan.rules)
                links.setdefault(stocked.link, []).append(source)
        return links

    @cached_property
    def _glimpsed(self) -> Set[Hex]:
        """The furthest, where there is room only for what is seen of them."""
        if not self.is_set_close:
            return set()
        distance = self._journey.plan.land.grid.distance
        others = sorted(self._others, key=lambda hex: (min(distance(hex, near) for near in self._near), hex))
        return set(others[self._room_for_others() :])

    @property
    def is_set_close(self) -> bool:
        """A gazetteer that could be six pages is kept to that."""
        return -_SAVED_BY_SETTING_CLOSE - 1 < self._spare_room < len(self._others) * (1 - _GLIMPSE)

    def _room_for_others(self) -> int:
        return max(0, int((self._spare_room + _SAVED_BY_SETTING_CLOSE) / (1 - _GLIMPSE)))

    @property
    def _spare_room(self) -> float:
        lists = len(self.lists.grounds) * _GROUND + len(self.lists.powers) * _POWER
        return _SIX_PAGES - lists - len(self._in_full) - len(self._far_seats) - len(self._others) * _GLIMPSE


def _height_for_maps(journey: Journey, hexes: Set[Hex], page: PageSize) -> float:
    """With their legend. The procedure goes under a map that it does not cut in two."""
    whole = _under_the_heading(page)
    less = whole - _PROCEDURE * page.scale
    pages = hexes_by_page(journey, hexes, page.text_width, less - _legend(page), page.scale)
    return less if page.roomy and len(pages) == 1 else whole


def _under_the_heading(page: PageSize) -> float:
    return page.text_height - _HEADING * page.scale


def _legend(page: PageSize) -> float:
    return _LEGEND * page.scale * (1 if page.roomy else 1.8)


def _above_its_legend(map: MapData, height: float) -> MapData:
    return replace(map, height=min(map.height, height - legend_height(map)))
