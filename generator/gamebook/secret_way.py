"""One short cut is open only to a reader who has heard of it, at an earlier place."""

from dataclasses import dataclass

from generator.gamebook.book import RolledLeg, Waypoint
from generator.gamebook.network import Network


@dataclass(frozen=True)
class SecretWay:
    leg: RolledLeg
    told_at: Waypoint


def secret_way(network: Network) -> SecretWay | None:
    """Its start can be reached without hearing of it, and no place depends on it."""
    for leg in reversed(network.legs):
        tellers = list(dict.fromkeys(network.at[it.origin] for it in network.legs if it.end == leg.origin))
        if leg.manner != "short-cut" or len(tellers) < 2:
            continue
        if network.without(leg).waypoints == network.waypoints:
            return SecretWay(leg, max(tellers, key=lambda teller: (teller.stage, teller.settlement)))
    return None
