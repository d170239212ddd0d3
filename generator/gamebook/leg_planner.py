"""The legs that there could be. None is meant to pass through another waypoint."""

from collections.abc import Iterator, Sequence

from generator.gamebook.book import Waypoint
from generator.gamebook.legs import LegRoller, PlannedLeg
from generator.gamebook.walking import Walker
from generator.hexes import Hex

MOST_LEGS = 22
SHORT_CUTS = 3
BEST_HIDDEN_LINE = 5  # hexes, with both its ends: a forced march does that in a day
HEXES_A_DAY = 2.7  # on a short cut, as a rule
LEAST_SAVING = 0.2  # days, on average
ACTS_ON_EVERY_ROUTE = 2  # the errand's turn and its trial have the last stages, so no short cut may miss those


class LegPlanner:
    def __init__(self, waypoints: Sequence[Waypoint], walker: Walker) -> None:
        self._walker = walker
        self._hexes = {waypoint.hex for waypoint in waypoints}
        self._last = waypoints[-1].stage
        self.useful = [waypoints[-1]]  # those from which the goal can be reached
        self.onward: list[PlannedLeg] = []  # from each to the next stage, the shortest first
        for origin in reversed(waypoints[:-1]):
            targets = [it for it in self.useful if it.stage == origin.stage + 1]
            if found := [planned for target in targets if (planned := self._plain(origin, target))]:
                self.useful.insert(0, origin)
                self.onward += found
        self.onward.sort(key=lambda planned: len(planned.line))

    def first_choice(self, roller: LegRoller) -> list[PlannedLeg]:
        """Where they are more than a booklet holds, the longest that no place needs are left out."""
        usual = self._nearest()
        cuts = [*self._short_cuts(usual, roller), *self._hidden_cut(usual, roller)]
        for leg in sorted(usual, key=lambda it: -len(it.line)):
            ways_out = sum(it.origin == leg.origin for it in (*usual, *cuts))
            ways_in = sum(it.target == leg.target for it in usual)
            if any(cut.origin == leg.target for cut in cuts):  # a hidden one needs a second way in
                ways_in -= 1
            beside_a_cut = any((cut.origin, cut.target) == (leg.origin, leg.target) for cut in cuts)
            if len(usual) + len(cuts) > MOST_LEGS and ways_out > 2 and ways_in > 1 and not beside_a_cut:
                usual.remove(leg)
        return [*usual, *cuts]

    def _nearest(self) -> list[PlannedLeg]:
        """Two ways on from each place, and one way into each."""
        chosen = []
        for waypoint in self.useful:
            chosen += [it for it in self.onward if it.origin == waypoint][:2]
        for waypoint in self.useful:
            if not any(it.target == waypoint for it in chosen):
                chosen += [it for it in self.onward if it.target == waypoint][:1]
        return chosen

    def _short_cuts(self, usual: Sequence[PlannedLeg], roller: LegRoller) -> list[PlannedLeg]:
        """Those that save most, one to a place. A way is called a short cut only if it is quicker on average."""
        savings = {cut: days - roller.outlook(cut).mean_days for cut, days in self._likely_cuts(usual, roller)}
        best: dict[Waypoint, PlannedLeg] = {}
        for cut in sorted(savings, key=lambda cut: -savings[cut]):
            if savings[cut] >= LEAST_SAVING:
                best.setdefault(cut.origin, cut)
        return list(best.values())[:SHORT_CUTS]

    def _hidden_cut(self, usual: Sequence[PlannedLeg], roller: LegRoller) -> list[PlannedLeg]:
        """At most one, beside a long leg from a place that has several ways in, of which one can tell of it."""
        savings: dict[PlannedLeg, float] = {}
        for leg in sorted(usual, key=lambda it: abs(len(it.line) - BEST_HIDDEN_LINE)):
            line = self._walker.line(leg.origin.hex, leg.target.hex, True)
            ways_in = sum(it.target == leg.origin for it in usual)
            if ways_in > 1 and self._is_across_country(line) and len(savings) < SHORT_CUTS:
                cut = PlannedLeg(leg.origin, leg.target, line, beeline=True, short_cut=True)
                savings[cut] = roller.outlook(leg).mean_days - roller.outlook(cut).mean_days
        return [cut for cut in sorted(savings, key=lambda cut: -savings[cut])[:1] if savings[cut] >= LEAST_SAVING]

    def _is_across_country(self, line: Sequence[Hex]) -> bool:
        return self._hexes.isdisjoint(line[1:-1]) and 2 * self._walker.road_steps(line) < len(line)

    def _likely_cuts(self, usual: Sequence[PlannedLeg], roller: LegRoller) -> list[tuple[PlannedLeg, float]]:
        """Each with the days of the way round. Trials are slow, so only the most promising few."""
        cuts = []
        for (origin, target), days in self._ways_round(usual, roller).items():
            line = self._walker.line(origin.hex, target.hex, True)
            if self._is_across_country(line):
                cuts.append((PlannedLeg(origin, target, line, beeline=True, short_cut=True), days))
        return sorted(cuts, key=lambda pair: len(pair[0].line) - HEXES_A_DAY * pair[1])[: 2 * SHORT_CUTS]

    def _ways_round(self, usual: Sequence[PlannedLeg], roller: LegRoller) -> dict[tuple[Waypoint, Waypoint], float]:
        """The days that the best of them takes, between each two places that a short cut might join."""
        days: dict[tuple[Waypoint, Waypoint], float] = {}
        for way in self._worth_cutting(usual):
            ends = way[0].origin, way[-1].target
            length = sum(roller.outlook(planned).mean_days for planned in way)
            days[ends] = min(length, days.get(ends, length))
        return days

    def _worth_cutting(self, usual: Sequence[PlannedLeg]) -> Iterator[Sequence[PlannedLeg]]:
        """A leg that keeps to the road, or two with a place between them that the story can do without."""
        for first in usual:
            if 2 * self._walker.road_steps(first.line) >= len(first.line):
                yield [first]
            if first.target.stage < self._last - ACTS_ON_EVERY_ROUTE:
                yield from ([first, second] for second in usual if second.origin == first.target)

    def _plain(self, origin: Waypoint, target: Waypoint) -> PlannedLeg | None:
        for beeline in (False, True):
            line = self._walker.line(origin.hex, target.hex, beeline)
            if self._hexes.isdisjoint(line[1:-1]):
                return PlannedLeg(origin, target, line, beeline)
        return None
