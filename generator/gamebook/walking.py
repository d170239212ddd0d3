"""Distances on foot, and the lines that a party would mean to take."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise

from generator.hexes import Hex
from generator.land.distances import Distances
from generator.land.model import Land
from generator.land.stops import is_dry
from generator.rules.book import Rules
from generator.travel.atlas import Atlas

FARTHEST = 24  # hexes


class Walker:
    def __init__(self, land: Land, rules: Rules, waypoints: Collection[Hex] = ()) -> None:
        self.land = land
        self.rules = rules
        self.atlas = Atlas(land, rules, shunned=waypoints)
        self.beeline_atlas = Atlas(land, rules, beeline=True, shunned=waypoints)
        self.steps_from = cache(self._steps_from)
        self.line = cache(self._line)

    def _steps_from(self, start: Hex) -> dict[Hex, int]:
        """To every hex that a gamebook could reach."""
        land = self.land
        distances = Distances(
            [start], lambda hex: ((near, 1) for near in land.grid.neighbours(hex) if is_dry(near, land, self.rules))
        )
        steps = {}
        for hex in distances.onward():
            cost = int(distances.cost(hex) or 0)
            if cost > FARTHEST:
                break
            steps[hex] = cost
        return steps

    def _line(self, start: Hex, end: Hex, beeline: bool = False) -> tuple[Hex, ...]:
        """By the map alone: a party that finds a path may go a hex to one side of it."""
        atlas = self.beeline_atlas if beeline else self.atlas
        line = [start]
        while line[-1] != end:
            step = min(atlas.steps_toward(line[-1], end), key=lambda step: step.cost)
            line.append(self.land.grid.neighbours(line[-1])[step.side])
        return tuple(line)

    def road_steps(self, line: Sequence[Hex]) -> int:
        spots = ((self.atlas.spot(here), there) for here, there in pairwise(line))
        return sum(spot.ways[spot.neighbours.index(there)] in self.atlas.roads for spot, there in spots)
