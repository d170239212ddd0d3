"""Redux's paths, and the landmarks that a party can pick out. Both belong to the hex, by the land's seed."""

from functools import lru_cache
from typing import NamedTuple

from generator.hexes import Hex
from generator.land.model import Land
from generator.land.stops import is_dry
from generator.rules.book import Rules
from generator.rules.tables import Names


class PathRoll(NamedTuple):
    face: int
    pointing: int

    @property
    def sides(self) -> list[int]:
        """The first path goes where the die points, and further ones take every second side."""
        return [(self.pointing - 1 + 2 * path + path // 3) % 6 for path in range(self.face - 1)]


class Footpaths:
    def __init__(self, land: Land, rules: Rules) -> None:
        self._land = land
        self._rules = rules
        self._rolled = lru_cache(maxsize=50_000)(self._roll)
        self._own = lru_cache(maxsize=50_000)(self._own_sides)

    def roll(self, hex: Hex) -> PathRoll:
        return self._rolled(hex)

    def _roll(self, hex: Hex) -> PathRoll:
        dice = self._land.dice
        return PathRoll(dice.face(self._rules.course.path_die, f"paths {hex}"), dice.face(6, f"pointing {hex}"))

    def sides(self, hex: Hex) -> list[int]:
        """A path joins two hexes, and either may have rolled it. None leads into water or off the map."""
        found = []
        for side, near in enumerate(self._land.grid.neighbours(hex)):
            ends = [(hex, side), (near, (side + 3) % 6)]
            deciding = [end for end in ends if end[0] in self._land.fixed_paths] or ends
            if self._is_dry(hex) and self._is_dry(near) and any(way in self._own(end) for end, way in deciding):
                found.append(side)
        return found

    def _own_sides(self, hex: Hex) -> list[int]:
        if hex in self._land.fixed_paths:
            return [side for side, name in enumerate(self._land.grid.sides) if name in self._land.fixed_paths[hex]]
        return self.roll(hex).sides

    def _is_dry(self, hex: Hex) -> bool:
        return is_dry(hex, self._land, self._rules)


def landmark_in(hex: Hex, land: Land, names: Names) -> str:
    first = land.dice.pick(names.landmark_first, f"landmark {hex}")
    return f"the {first} {land.dice.pick(names.landmark_last, f'landmark shape {hex}')}"
