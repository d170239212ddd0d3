"""The country that a party crosses, whether generated or read from a map."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.dice import Dice
from generator.hexes import Grid, Hex, column_row

MOST_ACROSS = 200
SMALLEST_REGION = 4


@dataclass(frozen=True)
class Place:
    kind: str
    name: str = ""
    notes: str = ""  # the referee's own, never shown to players
    seen: str = ""  # the referee's own, to be read aloud


@dataclass(frozen=True)
class Way:
    """A road, trail or river, hex by adjacent hex. It may run off the map."""

    kind: str
    hexes: tuple[Hex, ...]
    name: str = ""


@dataclass(frozen=True)
class Region:
    terrain: str
    hexes: tuple[Hex, ...]
    name: str = ""


@dataclass(frozen=True)
class Land:
    grid: Grid
    terrain: dict[Hex, str]
    regions: tuple[Region, ...]
    places: dict[Hex, Place] = field(default_factory=dict)
    ways: tuple[Way, ...] = ()
    source: str = ""  # the map's file name; generated land has none
    notes: dict[Hex, str] = field(default_factory=dict)  # the referee's own, on hexes that have no place
    hidden: dict[Hex, Place] = field(default_factory=dict)  # kept apart, so that no page shows one by oversight
    seed: str = ""  # of its paths, landmarks, finds and people
    fixed_paths: dict[Hex, tuple[str, ...]] = field(default_factory=dict)  # sides that no seed decides

    def any_place(self, hex: Hex) -> Place | None:
        """Hidden or not, so it is for the referee's eyes."""
        return self.places.get(hex) or self.hidden.get(hex)

    def notes_on(self, hex: Hex) -> str:
        """The referee's notes on a hex and on its place, with a line for each paragraph."""
        place = self.any_place(hex)
        notes = (self.notes.get(hex, ""), place.notes if place else "")
        return "\n".join(filter(None, notes))

    def is_described(self, hex: Hex) -> bool:
        """Whether the referee has written anything of a hex, so that Waybook must invent nothing there."""
        place = self.any_place(hex)
        return bool(self.notes_on(hex) or (place and place.seen))

    @cached_property
    def dice(self) -> Dice:
        return Dice(f"land {self.seed}")

    @property
    def noted_hexes(self) -> list[Hex]:
        return [hex for hex in self.terrain if self.notes_on(hex)]

    @property
    def extent(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The first and last column, and the first and last row."""
        columns, rows = zip(*map(column_row, self.terrain), strict=True)
        return (min(columns), max(columns)), (min(rows), max(rows))


def spread(grid: Grid, start: Hex, joins: Callable[[Hex], bool]) -> list[Hex]:
    """All the hexes that can be reached from the start through hexes that join."""
    found = [start]
    seen = {start}
    for hex in found:
        for neighbour in grid.neighbours(hex):
            if neighbour not in seen and joins(neighbour):
                seen.add(neighbour)
                found.append(neighbour)
    return found


def find_regions(
    grid: Grid, terrain: Mapping[Hex, str], ground: Callable[[str], str], leave: Iterable[Hex] = ()
) -> list[Region]:
    """Bands of like terrain, but for the hexes to `leave`. A patch too small to matter joins dry land beside it."""
    grounds = {hex: ground(kind) for hex, kind in sorted(terrain.items())}
    for hex in leave:
        grounds.pop(hex, None)
    bands = _bands(grid, grounds)
    band_of = {hex: band for band in bands for hex in band}
    for band in sorted(bands, key=len):
        if len(band) < SMALLEST_REGION:
            around = (band_of.get(neighbour) for hex in band for neighbour in grid.neighbours(hex))
            hosts = (other for other in around if other and other is not band and grounds[other[0]] != "water")
            if host := min(hosts, key=len, default=None):
                host.extend(band)
                band_of.update(dict.fromkeys(band, host))
                band.clear()
    return [Region(grounds[band[0]], tuple(sorted(band))) for band in bands if band]


def _bands(grid: Grid, grounds: Mapping[Hex, str]) -> list[list[Hex]]:
    def band_from(start: Hex) -> list[Hex]:
        return spread(grid, start, lambda hex: grounds.get(hex) == grounds[start])

    bands = []
    banded: set[Hex] = set()
    for hex in grounds:
        if hex not in banded:
            bands.append(band_from(hex))
            banded.update(bands[-1])
    return bands
