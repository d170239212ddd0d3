"""One short cut is open only to a reader who has heard of it, at an earlier place."""

from dataclasses import dataclass

from generator.gamebook.book import RolledLeg, Waypoint
from generator.gamebook.network import Network
from generator.gamebook.stakes import Stakes
from generator.story.desk import Desk


@dataclass(frozen=True)
class SecretWay:
    leg: RolledLeg
    told_at: Waypoint
    keyword: str


def secret_way(network: Network, stakes: Stakes, desk: Desk) -> SecretWay | None:
    """Its place must have two ways without it and more than one way in, and no detour may depend on it."""
    for leg in network.legs:
        ways_in = [it for it in network.legs if it.end == leg.origin]
        tellers = [network.at[it.origin] for it in ways_in if it.origin != network.start.hex]
        has_choice = len(network.legs_from(leg.origin)) > 2 and len({it.origin for it in ways_in}) > 1
        needed = any(it is leg for route in stakes.fair_routes for it in route)
        if leg.manner == "short-cut" and tellers and has_choice and not needed:
            return SecretWay(leg, tellers[0], desk.ledger.keyword(1, desk.spare_keywords))
    return None
