"""What the land means to a traveller: ways, sightlines, landmarks and routes, worked out on demand."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise

from generator.hexes import Hex
from generator.land.distances import Distances
from generator.land.ground import Surveyor
from generator.land.model import Land, Region
from generator.land.paths import Footpaths
from generator.rules.book import Rules
from generator.rules.facts import Ground, Tags, ground_tags, region_tag

# What a step is worth to a party choosing its route: a road is worth a detour of nearly twice the distance.
ROAD = 10
PATH = 15
OPEN = 19
OBSCURED = 21
SHUNNING = 2.5 * OPEN
USUAL_DETOUR = 1.5  # blocks of marching for each hex made good
LOYALTY = 4 * ROAD  # a party on a road that goes all the way keeps to it, unless a short cut saves more than this


@dataclass(frozen=True, slots=True)
class Spot:
    """One hex."""

    neighbours: tuple[Hex, ...]
    open_sides: tuple[int, ...]
    ways: tuple[str | None, ...]  # the map's road, trail or river through each side
    paths: tuple[int, ...]
    region: Region | None
    obscures: bool
    settlement: bool
    landmark: bool  # one is in sight, weather allowing
    bearings: bool  # a road, town or landmark is within a hex
    ground: Ground
    whereabouts: Tags  # the terrain and the region, by which a referee's tables are placed

    def way(self, side: int) -> str | None:
        """The road, river or path through a side."""
        return self.ways[side] or ("path" if side in self.paths else None)


@dataclass(frozen=True, slots=True)
class WayOn:
    """A side to leave by, and what the whole way to the goal then costs."""

    side: int
    cost: float
    by_path: float  # if a rolled path turns out to run that way


class Atlas:
    def __init__(self, land: Land, rules: Rules, beeline: bool = False, shunned: Collection[Hex] = ()) -> None:
        """A `beeline` takes the fewest hexes, road or no road. Any route goes a little way round a `shunned` hex."""
        self._beeline = beeline
        self._shunned = shunned
        self.land = land
        self._rules = rules
        self._country = rules.country
        self.surveyor = Surveyor(land, rules)
        self.footpaths = Footpaths(land, rules)
        self.sides = land.grid.sides
        self.roads = {id for id, kind in self._country.ways.items() if kind.road}
        self._region_of = {hex: region for region in land.regions for hex in region.hexes}
        self._links: dict[tuple[Hex, Hex], str] = {}
        for way in sorted(land.ways, key=lambda way: way.kind in self.roads):  # a road beats the river beside it
            for here, there in pairwise(way.hexes):
                self._links[here, there] = self._links[there, here] = way.kind
        kinds = {id: OBSCURED if kind.obscures else OPEN for id, kind in self._country.terrain.items() if kind.passable}
        self._rough = {hex: kinds[id] for hex, id in land.terrain.items() if id in kinds}  # leaving it by no path
        self._approaches = lru_cache(maxsize=5000)(self._steps_into)
        self.spot = lru_cache(maxsize=50_000)(self._survey)
        self.steps_toward = lru_cache(maxsize=50_000)(self._steps_toward)
        self.surroundings = lru_cache(maxsize=1000)(self._surroundings)
        self._distances = lru_cache(maxsize=32)(lambda goal: Distances([goal], self._approaches))
        self._by_road = lru_cache(maxsize=32)(lambda goal: Distances([goal], self._roads_into))

    def _steps_toward(self, hex: Hex, goal: Hex) -> list[WayOn]:
        """Each step that brings the goal nearer, so that no route goes round in a circle."""
        distances = self._distances(goal)
        spot = self.spot(hex)
        here = distances.cost(hex) or 0
        by_road = not self._beeline and self.roads.intersection(spot.ways)
        if by_road and 0 < (self._by_road(goal).cost(hex) or 0) <= here + LOYALTY:
            return [WayOn(spot.neighbours.index(self._by_road(goal).way_back(hex)[1]), here, here)]
        steps = []
        for side in spot.open_sides:
            first = self._step(hex, spot.neighbours[side])
            rest = distances.cost(spot.neighbours[side])
            if rest is not None and rest < here:
                rest += self._shunning(spot.neighbours[side])
                steps.append(WayOn(side, first + rest, min(first, PATH) + rest))
        return steps

    def _surroundings(self, hex: Hex) -> list[Hex]:
        """The hexes within a few days' walk, the nearest first."""
        return list(islice(Distances([hex], self._approaches).onward(), 1, 150))

    def _steps_into(self, hex: Hex) -> list[tuple[Hex, float]]:
        """Routes are searched backward from their goal."""
        around = (near for near in self.land.grid.neighbours(hex) if near in self._rough)
        return [(near, self._step(near, hex) + self._shunning(hex)) for near in around]

    def _shunning(self, hex: Hex) -> float:
        return SHUNNING if hex in self._shunned else 0

    def _roads_into(self, hex: Hex) -> list[tuple[Hex, float]]:
        return [(near, cost) for near, cost in self._approaches(hex) if self._links.get((near, hex)) in self.roads]

    def _step(self, start: Hex, end: Hex) -> float:
        if self._beeline:
            return OPEN - 1 if (start, end) in self._links else OPEN
        if way := self._links.get((start, end)):
            return ROAD if way in self.roads else PATH
        return self._rough[start]

    def _survey(self, hex: Hex) -> Spot:
        land = self.land
        country = self._country
        neighbours = land.grid.neighbours(hex)
        places = [country.places[land.places[near].kind] for near in (hex, *neighbours) if near in land.places]
        through = self.surveyor.ways_through(hex)
        landmark = any(place.landmark for place in places) or any(country.ways[way].landmark for way in through)
        road_near = any(map(self.surveyor.has_road, (hex, *neighbours)))
        ground = self.surveyor.ground(hex)
        region = self._region_of.get(hex)
        tags = ground_tags(ground, self._rules)
        return Spot(
            neighbours=neighbours,
            open_sides=tuple(side for side in range(6) if neighbours[side] in self._rough),
            ways=tuple(self._links.get((hex, near)) for near in neighbours),
            paths=tuple(self.footpaths.sides(hex)),
            region=region,
            obscures=country.terrain[ground.terrain].obscures,
            settlement=ground.settlement,
            landmark=landmark,
            bearings=landmark or road_near or ground.settled,
            ground=ground,
            whereabouts=tags | {region_tag(region.name)} if region else tags,
        )
