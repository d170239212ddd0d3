"""Sets the deadline, the rations and the detours, once the legs are rolled. It never touches a die."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod

from generator.gamebook.book import Toll, Waypoint
from generator.gamebook.network import Network, Route
from generator.hexes import Hex

# Of readers who pick their way at random.
IN_TIME = 0.65
MOST_HUNGRY = 0.4
BY_THE_DETOUR = 0.35  # and in time


@dataclass(frozen=True)
class Stakes:
    deadline: int
    rations: int
    detours: tuple[Waypoint, Waypoint]  # one for each errand
    fair_routes: tuple[Route, ...]  # by each detour and in time
    leanest: dict[Hex, int]  # the fewest rations with which a reader can leave each place


def set_stakes(network: Network, most_rations: int) -> Stakes:
    lengths = sorted({_days(route) for route in network.routes})
    fair = next(days for days in lengths if _in_time(network, days) >= IN_TIME)
    deadline = max(lengths[0], min(fair, lengths[-1] - 1))
    between = network.waypoints[1:-1]
    first = max(between, key=lambda place: _as_a_detour(place, deadline, network))
    its_route = _wisest(network, first)
    second = max(
        between, key=lambda it: _as_a_detour(it, deadline, network) - 2 * _visits(its_route, it) - 9 * (it == first)
    )
    fair_routes = tuple(min(_routes_by(detour, network), key=_days) for detour in (first, second))
    deadline = max(deadline, *map(_days, fair_routes))
    rations = _rations(network, max(1, min(most_rations, deadline)))
    leanest = {waypoint.hex: rations for waypoint in network.waypoints}
    for route in network.routes:
        for leg, (left, _) in zip(route, _larder(route, rations, network), strict=True):
            leanest[leg.end] = min(leanest[leg.end], left)
    return Stakes(deadline, rations, (first, second), fair_routes, leanest)


def _as_a_detour(place: Waypoint, deadline: int, network: Network) -> float:
    """It should be a real place, off the quickest way, and within the deadline of a reader who heeds the hints."""
    wisest = _wisest(network, place)
    extra_days = _expected(wisest) - min(map(_expected, network.routes))
    share = _share(network, lambda route: _visits(route, place) and _days(route) <= deadline)
    merit = 2 * (extra_days >= 0.5) + (place.feature is None) - 8 * abs(share - BY_THE_DETOUR)
    return merit + 3 * (_days(wisest) <= deadline) + 0.5 * (_days(wisest) < deadline)


def _rations(network: Network, most: int) -> int:
    """As few as still feed most readers, so that a settlement is worth a thought."""
    for rations in range(2, most):
        hungry = [route for route in network.routes if any(short for _, short in _larder(route, rations, network))]
        if sum(_chance(route, network) for route in hungry) <= MOST_HUNGRY:
            return rations
    return most


def _larder(route: Route, full: int, network: Network) -> list[tuple[int, bool]]:
    """What is left on leaving the end of each leg, and whether the leg went short."""
    left = full
    after = []
    for leg in route:
        left, short = _paid(leg.toll, left, full)
        if network.at[leg.end].settlement:
            left = full
        after.append((left, short))
    return after


def _paid(toll: Toll, held: int, full: int) -> tuple[int, bool]:
    left = held - toll.rations
    short = left < 0
    if toll.after_refill is not None:
        left = full - toll.after_refill
    return min(full, max(0, left)), short or left < 0


def _wisest(network: Network, by: Waypoint) -> Route:
    """The quickest by the hints."""
    return min(_routes_by(by, network), key=_expected)


def _routes_by(place: Waypoint, network: Network) -> list[Route]:
    return [route for route in network.routes if _visits(route, place)]


def _in_time(network: Network, deadline: int) -> float:
    return _share(network, lambda route: _days(route) <= deadline)


def _share(network: Network, holds: Callable[[Route], bool]) -> float:
    return sum(_chance(route, network) for route in network.routes if holds(route))


def _chance(route: Route, network: Network) -> float:
    return prod(1 / len(network.legs_from(leg.origin)) for leg in route)


def _visits(route: Route, place: Waypoint) -> bool:
    return any(leg.end == place.hex for leg in route)


def _days(route: Route) -> int:
    return sum(leg.toll.days for leg in route)


def _expected(route: Route) -> float:
    return sum(leg.outlook.mean_days for leg in route)
