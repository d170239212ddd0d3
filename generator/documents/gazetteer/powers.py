"""The country's powers, with their agents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.places import name_and_hex
from generator.documents.common.wilds import ListedEncounter, listed_encounter
from generator.hexes import Hex
from generator.land.stocking.model import Power
from generator.record.journey import Journey
from generator.rules.phrasing import capital


@dataclass(frozen=True)
class PowerEntry:
    name: str
    kind: str
    seat: str
    facts: Sequence[LabelledText]
    agents: ListedEncounter  # with the number that marks their hexes, if the map has any


class Powers:
    """Those of some hexes. The ones whose agents are met there are numbered, for the map."""

    def __init__(self, journey: Journey, hexes: Sequence[Hex]) -> None:
        self._journey = journey
        self._hexes = hexes
        terrain = journey.plan.land.terrain
        dry = (hex for hex in hexes if journey.plan.rules.country.terrain[terrain[hex]].passable)
        seats = {hex: power.seat for hex in dry if (power := journey.stocker.power_near(hex))}
        self._numbers = {seat: number for number, seat in enumerate(dict.fromkeys(seats.values()), 1)}
        self.ranges: Mapping[Hex, int] = {hex: self._numbers[seat] for hex, seat in seats.items()}

    def entries(self) -> list[PowerEntry]:
        powers = {power.seat: power for hex in self._hexes for power in self._journey.stocker.district(hex).powers}
        return [self._entry(powers[seat]) for seat in dict.fromkeys([*self._numbers, *powers])]

    def _entry(self, power: Power) -> PowerEntry:
        plan = self._journey.plan
        row = power.row
        facts = with_text(
            LabelledText("Led by", row.leader and f"{row.leader}."),
            LabelledText("Aim", row.aim),
            LabelledText("Quarrel", row.quarrel),
            LabelledText("Signs", row.signs),
        )
        seat = name_and_hex(power.seat, self._journey.stocker, plan.rules)
        agents = listed_encounter(str(self._numbers.get(power.seat, "")), row.agents, plan)
        return PowerEntry(capital(row.name), row.kind, seat, facts, agents)
