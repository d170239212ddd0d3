"""Joins the waypoints with legs: the nearest ways on, the short cuts, and more until there are routes enough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.gamebook.book import RolledLeg, Waypoint
from generator.gamebook.leg_planner import LegPlanner
from generator.gamebook.legs import LegRoller, PlannedLeg
from generator.gamebook.walking import Walker
from generator.hexes import Hex
from generator.story.moments.kinds import Halted, KnownDay, Reached

LEAST_ROUTES = 12
SPARE_ROUTES = 4  # since some may need a way that must first be heard of
LEAST_LEGS = 20  # which makes a book of forty pages
MOST_WAYS = 4  # from one place

Route = tuple[RolledLeg, ...]


@dataclass(frozen=True)
class Network:
    waypoints: tuple[Waypoint, ...]
    legs: tuple[RolledLeg, ...]
    lived: tuple[list[KnownDay], ...]  # for each leg

    @cached_property
    def at(self) -> dict[Hex, Waypoint]:
        return {waypoint.hex: waypoint for waypoint in self.waypoints}

    @property
    def start(self) -> Waypoint:
        return self.waypoints[0]

    @property
    def goal(self) -> Waypoint:
        return self.waypoints[-1]

    def legs_from(self, hex: Hex) -> list[RolledLeg]:
        return [leg for leg in self.legs if leg.origin == hex]

    @cached_property
    def routes(self) -> list[Route]:
        return list(self._routes_from(self.start.hex)) if self.waypoints else []

    def without(self, leg: RolledLeg) -> "Network":
        return _trodden(
            self.waypoints, [pair for pair in zip(self.legs, self.lived, strict=True) if pair[0] is not leg]
        )

    def arrivals(self, hex: Hex) -> list[Reached]:
        """The moment at which each leg that ends there does so."""
        last_days = (lived[-1] for leg, lived in zip(self.legs, self.lived, strict=True) if leg.end == hex)
        return [next(it for it in day.moments if isinstance(it, Reached) and it.hex == hex) for day in last_days]

    def halts(self, hex: Hex) -> list[Halted]:
        """The evening of each leg that ends there."""
        last_days = (lived[-1] for leg, lived in zip(self.legs, self.lived, strict=True) if leg.end == hex)
        return [moment for day in last_days for moment in day.moments if isinstance(moment, Halted)]

    def routes_by(self, hex: Hex) -> frozenset[int]:
        return frozenset(index for index, route in enumerate(self.routes) if any(leg.end == hex for leg in route))

    def routes_along(self, leg: RolledLeg) -> frozenset[int]:
        return frozenset(index for index, route in enumerate(self.routes) if any(it is leg for it in route))

    def _routes_from(self, hex: Hex) -> Iterator[Route]:
        if hex == self.goal.hex:
            yield ()
        for leg in self.legs_from(hex):
            yield from ((leg, *rest) for rest in self._routes_from(leg.end))


def join(waypoints: Sequence[Waypoint], walker: Walker, roller: LegRoller) -> Network:
    """Each leg has dice of its own, so adding one changes no other."""
    planner = LegPlanner(waypoints, walker)
    rolled: dict[PlannedLeg, tuple[RolledLeg, list[KnownDay]]] = {}

    def add(planned: PlannedLeg) -> None:
        if planned not in rolled and sum(it.origin == planned.origin for it in rolled) < MOST_WAYS:
            ahead = [it.hex for it in planner.useful if planned.origin.stage < it.stage <= planned.target.stage]
            rolled[planned] = roller.roll(planned, ahead)

    def so_far() -> Network:
        """No hint may offer a place that the book lacks, so the only leg to one goes on to it, even after straying."""
        network = _trodden(waypoints, [pair for pair in rolled.values() if not _passes(pair[0], waypoints[-1])])
        for planned, (leg, _) in rolled.items():
            if any(it is leg for it in network.legs) and leg.target not in network.at:
                rolled[planned] = roller.roll(planned, ())
                return so_far()
        return network

    for planned in planner.first_choice(roller):
        add(planned)
    network = so_far()
    for planned in planner.onward:
        if len(network.routes) < LEAST_ROUTES + SPARE_ROUTES or len(network.legs) < LEAST_LEGS:
            add(planned)
            network = so_far()
    return network


def _passes(leg: RolledLeg, goal: Waypoint) -> bool:
    """Nobody would walk on from the goal, and to end there would miss the errand's last scenes."""
    return leg.end != goal.hex and any(block.hex == goal.hex for day in leg.days for block in day.blocks)


def _trodden(waypoints: Sequence[Waypoint], rolled: Sequence[tuple[RolledLeg, list[KnownDay]]]) -> Network:
    """Without what no route uses."""
    whole = Network(tuple(waypoints), tuple(leg for leg, _ in rolled), ())
    used = {id(leg) for route in whole.routes for leg in route}
    kept = sorted((pair for pair in rolled if id(pair[0]) in used), key=lambda pair: whole.at[pair[0].origin].stage)
    hexes = {hex for leg, _ in kept for hex in (leg.origin, leg.end)}
    places = tuple(waypoint for waypoint in waypoints if waypoint.hex in hexes)
    return Network(places, tuple(leg for leg, _ in kept), tuple(lived for _, lived in kept))
