"""Sets the deadline, the rations and the detours, once the legs are rolled. It never touches a die."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import prod

from generator.gamebook.book import Toll, Waypoint
from generator.gamebook.network import Network, Route
from generator.gamebook.secret_way import SecretWay, secret_way
from generator.hexes import Hex

# Of readers who pick their way at random.
IN_TIME = 0.7
MOST_IN_TIME = 0.93
LEAST_AT_LEISURE = 0.18  # by the detour, with a day to spare
MOST_HUNGRY = 0.4
BY_THE_DETOUR = 0.42  # and in time
# What makes a place a good detour.
WITHIN_REACH = 3
OUT_OF_THE_WAY = 2
A_REAL_PLACE = 1
A_DAY_TO_SPARE = 0.5
ODDS_AMISS = 8


@dataclass(frozen=True)
class Stakes:
    deadline: int
    rations: int
    detours: tuple[Waypoint, Waypoint]  # one for each errand
    secret: SecretWay | None
    leanest: dict[Hex, int]  # the fewest rations with which a reader can leave each place


def set_stakes(whole: Network, most_rations: int) -> Stakes:
    """The secret way is a gift, so the deadline is one that can be met without it."""
    secret = secret_way(whole)
    network = whole.without(secret.leg) if secret else whole
    deadline = _fair_deadline(network)
    detours = _detours(network, deadline)
    for detour in detours:
        deadline = max(deadline, min(map(_days, _routes_by(detour, network))))
    if _is_too_tight(network, detours, deadline):
        deadline += 1
    rations = _rations(network, max(1, min(most_rations, deadline)))
    leanest = {waypoint.hex: rations for waypoint in network.waypoints}
    for route in whole.routes:
        for leg, (left, _) in zip(route, _larder(route, rations, network), strict=True):
            leanest[leg.end] = min(leanest[leg.end], left)
    return Stakes(deadline, rations, detours, secret, leanest)


def _fair_deadline(network: Network) -> int:
    """Most routes meet it, and the slowest does not."""
    lengths = sorted({_days(route) for route in network.routes})
    fair = next(days for days in lengths if _in_time(network, days) >= IN_TIME)
    return max(lengths[0], min(fair, lengths[-1] - 1))


def _detours(network: Network, deadline: int) -> tuple[Waypoint, Waypoint]:
    """The second should lie off the way to the first, so that a second reading sees other country."""
    merits = {place: _as_a_detour(place, deadline, network) for place in _on_the_hints(network)}
    first = max(merits, key=merits.__getitem__)
    del merits[first]
    for place in merits:
        if _visits(_wisest(network, first), place):
            merits[place] -= OUT_OF_THE_WAY
    return first, max(merits, key=merits.__getitem__, default=first)


def _is_too_tight(network: Network, detours: Sequence[Waypoint], deadline: int) -> bool:
    """Whether few have the day that a detour may take, and one more would still leave some readers late."""
    routes = (route for detour in detours for route in _routes_by(detour, network) if _days(route) < deadline)
    at_leisure = sum(_chance(route, network) for route in routes) / len(detours)
    return at_leisure < LEAST_AT_LEISURE and _in_time(network, deadline + 1) <= MOST_IN_TIME


def _on_the_hints(network: Network) -> list[Waypoint]:
    """The places between that a reader can mean to go to, and not only stray into."""
    aimed_for = {network.start.hex}
    for leg in network.legs:
        if leg.origin in aimed_for:
            aimed_for.add(leg.target)
    return [place for place in network.waypoints[1:-1] if place.hex in aimed_for]


def _as_a_detour(place: Waypoint, deadline: int, network: Network) -> float:
    """It should be a real place, off the quickest way, and within the deadline of a reader who heeds the hints."""
    wisest = _wisest(network, place)
    extra_days = _expected(wisest) - min(map(_expected, network.routes))
    share = _share(network, lambda route: _visits(route, place) and _days(route) <= deadline)
    merit = -ODDS_AMISS * abs(share - BY_THE_DETOUR)
    if extra_days >= 0.5:
        merit += OUT_OF_THE_WAY
    if place.feature is None:
        merit += A_REAL_PLACE
    if _days(wisest) <= deadline:
        merit += WITHIN_REACH
    if _days(wisest) < deadline:
        merit += A_DAY_TO_SPARE
    return merit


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
