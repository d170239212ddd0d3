"""Stocks one district. Whatever an earlier journey had there stays, for as long as the land still allows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.hexes import Hex
from generator.land.ground import Surveyor
from generator.land.model import Land, Place
from generator.land.stocking.hearsay import Hearsay
from generator.land.stocking.model import District, Power, StockedPlace
from generator.land.stops import is_dry
from generator.rules.dressing import fully_dressed, register_for
from generator.rules.facts import Tag, Tags, could_fit, fits, ground_tags, lasting_tags
from generator.rules.rows import PlaceRow, PowerRow, dressed
from generator.rules.tables import Tables

HEXES_A_SITE = 45
SITE_KINDS = ("cave", "ruin", "barrow", "site", "shrine", "stones")
MOST_POWERS = 4
SEATS_APART = 6  # hexes, where there is room
_PEOPLED = frozenset((Tag.SETTLED, Tag.WILD))


def stock_district(
    hexes: Sequence[Hex], land: Land, tables: Tables, surveyor: Surveyor, kept: District | None
) -> District:
    stocker = _DistrictStocker(hexes, land, tables, surveyor)
    if kept:
        sites = {hex: site for hex, site in kept.sites.items() if stocker.is_empty(hex)}
    else:
        sites = stocker.new_sites()
    known = {hex: place for hex in hexes if (place := land.any_place(hex) or sites.get(hex))}
    bare = {hex: place for hex, place in known.items() if not land.is_described(hex)}

    before = kept or District()
    places = {hex: old for hex, old in before.places.items() if hex in bare and stocker.suits(old, hex, bare[hex])}
    powers = tuple(power for power in before.powers if power.seat in places)
    if not powers:
        powers = stocker.new_powers({hex: place for hex, place in bare.items() if hex not in places})
        places |= {power.seat: StockedPlace(bare[power.seat].kind, power.row.seat) for power in powers}
    places |= stocker.new_places(bare, places)
    hearsay = Hearsay(land, tables.rules, places, {*sites, *land.hidden}, {power.seat for power in powers})
    return District(sites, powers, {hex: hearsay.tied_in(hex) for hex in sorted(places)})


class _DistrictStocker:
    def __init__(self, hexes: Sequence[Hex], land: Land, tables: Tables, surveyor: Surveyor) -> None:
        self.hexes = hexes
        self.land = land
        self.dice = land.dice
        self.tables = tables
        self.rules = tables.rules
        self.surveyor = surveyor

    def is_empty(self, hex: Hex) -> bool:
        land = self.land
        taken = hex in land.places or hex in land.hidden or hex in land.notes
        return is_dry(hex, land, self.rules) and not taken

    def suits(self, old: StockedPlace, hex: Hex, place: Place) -> bool:
        """A new map may have other ground in the hex. A new neighbour does not turn anyone out."""
        return old.kind == place.kind and could_fit(old.row.needs, self._tags(hex) - _PEOPLED, _PEOPLED)

    def new_sites(self) -> dict[Hex, Place]:
        """A map that its referee has keyed is left as it is."""
        if self.land.source and any(map(self.land.is_described, self.hexes)):
            return {}
        lonely = [hex for hex in self.hexes if self.is_empty(hex) and not self.surveyor.has_road(hex)]
        names = self._unused_names()
        sites: dict[Hex, Place] = {}
        for hex in sorted(lonely, key=lambda hex: self.dice.face(10**6, f"hidden {hex}")):
            if len(sites) == len(self.hexes) // HEXES_A_SITE:
                break
            crowded = any(near in self.land.places for near in self.land.grid.neighbours(hex))
            if not crowded and all(self.land.grid.distance(hex, other) > 3 for other in sites):
                kind = SITE_KINDS[len(sites) % len(SITE_KINDS)]
                patterns = self.tables.names.patterns.get(kind) or ("{}",)
                sites[hex] = Place(kind, self.dice.pick(patterns, f"hidden name {hex}").replace("{}", next(names)))
        return sites

    def new_powers(self, bare: dict[Hex, Place]) -> tuple[Power, ...]:
        """Three or four, of different kinds, each at odds with the next."""
        weights = self.rules.scenes.tones[self.rules.tone].registers
        rows = self.tables.powers
        deck = self.dice.shuffle(rows, f"powers {self.hexes[0]}", [weights[row.tone or "plain"] for row in rows])
        seats = sorted(bare, key=lambda hex: self.dice.face(10**6, f"seat {hex}"))
        wanted = self.dice.pick((MOST_POWERS - 1, MOST_POWERS), f"how many powers {self.hexes[0]}")
        powers: list[Power] = []
        for apart in (SEATS_APART, 1):
            for row in deck:
                if len(powers) < wanted and all(row.kind != power.row.kind for power in powers):
                    free = (hex for hex in seats if self._is_free(hex, powers, apart))
                    if seat := next((hex for hex in free if self._can_seat(row, hex, bare[hex])), None):
                        powers.append(Power(self._dressed(row, seat, len(powers)), seat))
        rivals = [*powers[1:], *powers[:1]]
        return tuple(map(_at_odds, powers, rivals))

    def new_places(self, bare: dict[Hex, Place], stocked: dict[Hex, StockedPlace]) -> dict[Hex, StockedPlace]:
        """No row comes twice while another would do."""
        uses = Counter(place.row.id for place in stocked.values())
        places = {}
        for turn, (hex, place) in enumerate(bare.items(), MOST_POWERS):
            if hex not in stocked and (row := self._row_for(hex, place, uses)):
                uses[row.id] += 1
                named = fully_dressed(row, self.tables, self.dice, f"people {self.hexes[0]}", turn)
                places[hex] = StockedPlace(place.kind, named)
        return places

    def _row_for(self, hex: Hex, place: Place, uses: Counter[str]) -> PlaceRow | None:
        tags = self._tags(hex)
        rows = [row for row in self.tables.places(place.kind) if fits(row.needs, tags)]
        register = register_for(self.rules, self.dice, hex)
        deck = self.dice.shuffle(rows, f"place {hex}", [1 + 2 * len(row.needs) for row in rows])
        return min(deck, key=lambda row: (uses[row.id], row.tone != register), default=None)

    def _is_free(self, hex: Hex, powers: Sequence[Power], apart: int) -> bool:
        return all(self.land.grid.distance(hex, power.seat) >= apart for power in powers)

    def _can_seat(self, row: PowerRow, hex: Hex, place: Place) -> bool:
        return place.kind in row.seat_kinds and fits(row.needs, self._tags(hex))

    def _dressed(self, row: PowerRow, seat: Hex, turn: int) -> PowerRow:
        row = dressed(fully_dressed(row, self.tables, self.dice, f"people {self.hexes[0]}", turn), self._town(seat))
        agents = row.agents.model_copy(update={"id": f"{row.id} agents", "tone": row.tone})
        return row.model_copy(update={"agents": agents, "seat": row.seat.model_copy(update={"id": row.id})})

    def _town(self, seat: Hex) -> dict[str, str]:
        towns = [hex for hex in self.hexes if self.surveyor.has_settlement(hex)]
        nearest = min(towns, key=lambda hex: self.land.grid.distance(seat, hex), default=None)
        if nearest is None:
            return {"town": "the nearest settlement beyond the map"}
        return {"town": f"{self.land.places[nearest].name or 'the settlement'} ({nearest})"}

    def _tags(self, hex: Hex) -> Tags:
        return ground_tags(self.surveyor.ground(hex), self.rules) | lasting_tags(self.rules)

    def _unused_names(self) -> Iterator[str]:
        in_use = " ".join(self.land.places[hex].name for hex in self.hexes if hex in self.land.places)
        words = self.dice.shuffle(self.tables.names.first, f"hidden names {self.hexes[0]}")
        while True:
            yield from sorted(words, key=lambda word: word in in_use)


def _at_odds(power: Power, rival: Power) -> Power:
    if rival is power:
        return replace(power, row=power.row.model_copy(update={"quarrel": ""}))
    return replace(power, row=dressed(power.row, {"rival": rival.row.name}))
