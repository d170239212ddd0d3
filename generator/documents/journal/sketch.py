"""The party's own map. It is drawn from the players' view alone: hexes walked, put where the party thinks they are."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from generator.documents.common.maps import bare_map
from generator.drawing.data import MapData, MapPlace, MapRoute
from generator.drawing.windows import window_about
from generator.hexes import Hex
from generator.plan.plan import Plan
from generator.story.moments.kinds import GoalSet, KnownDay, Reached, Reoriented, Stepped

Lines = Sequence[Sequence[Hex]]


class PartyMap:
    def __init__(self, plan: Plan, start: Hex) -> None:
        self.plan = plan
        self.grid = plan.land.grid
        self.trail: list[list[Hex]] = [[start]]  # broken wherever the party found that it was somewhere else
        self._false_steps: list[list[Hex]] = []  # found out today, each from the last sure hex to the true one
        self._terrain: dict[Hex, str] = {}
        self._rubbed_out: dict[Hex, str] = {}  # today
        self._drawn_over: list[tuple[Hex, str]] = []
        self._places = {start}
        self._today = [start]

    def walk(self, day: KnownDay) -> None:
        self._today = [day.dawn_hex]
        self._false_steps = []
        self._rubbed_out = {}
        for moment in day.moments:
            match moment:
                case Stepped(hex=hex):
                    self._drawn_over.append((hex, self._terrain.get(hex, "")))
                    self._terrain[hex] = moment.terrain
                    self.trail[-1].append(hex)
                    self._today.append(hex)
                case Reoriented(hex=hex):
                    walked = self.trail[-1][:]
                    self._rub_out(steps=moment.steps)
                    self._false_steps.append([*walked[len(self.trail[-1]) - 1 :], hex])
                    self._terrain[hex] = self.plan.land.terrain[hex]
                    self.trail.append([hex])
                    self._today.append(hex)
                case Reached(hex=hex) | GoalSet(hex=hex):
                    self._places.add(hex)

    def small(self, width: float) -> MapData:
        """About today's walk."""
        window = window_about(self.grid, [self._today[len(self._today) // 2]], 2)
        lately = [stretch[-12:] for stretch in self.trail[-1 - len(self._false_steps) :]]
        map = self._drawn_on(bare_map(self.plan, window, width, width * 1.3), lately, self._false_steps, named=False)
        rubbed_out = {hex: terrain for hex, terrain in self._rubbed_out.items() if hex in window}
        return replace(map, terrain={**rubbed_out, **map.terrain})

    def whole(self, width: float) -> MapData:
        window = window_about(self.grid, (hex for stretch in self.trail for hex in stretch), 1)
        jumps = [[before[-1], after[0]] for before, after in pairwise(self.trail)]
        return self._drawn_on(bare_map(self.plan, window, width, width), self.trail, jumps, named=True)

    def _rub_out(self, steps: int) -> None:
        for _ in range(min(steps, len(self.trail[-1]) - 1)):
            hex, before = self._drawn_over.pop()
            self._rubbed_out[hex] = self._terrain[hex]
            self._terrain[hex] = before
            self.trail[-1].pop()

    def _drawn_on(self, map: MapData, trail: Lines, corrections: Lines, named: bool) -> MapData:
        shown = map.window.hexes(self.grid)
        places = {hex: self.plan.land.places.get(hex) for hex in shown if hex in self._places}
        walked = [MapRoute("walked", tuple(stretch)) for stretch in trail]
        dotted = [MapRoute("correction", tuple(hexes)) for hexes in corrections]
        return replace(
            map,
            terrain={hex: self._terrain[hex] for hex in shown if self._terrain.get(hex)},
            places={hex: MapPlace(place.kind, place.name if named else "") for hex, place in places.items() if place},
            routes=[*walked, *dotted],
            stops=[self._today[-1]],
        )
