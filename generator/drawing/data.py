"""What a map is to show. The drawing sees nothing else, so what is left out here cannot be printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from generator.drawing.windows import Window, whole
from generator.hexes import Grid, Hex
from generator.land.model import Land, Region, Way
from generator.rules.book import Country, Rules

Numbering = Literal["each", "edge", "none"]
RouteKind = Literal["true", "believed", "walked", "correction"]


@dataclass(frozen=True)
class MapPlace:
    kind: str  # with none, only the name is shown
    name: str = ""
    hidden: bool = False
    seat: bool = False  # of a power


@dataclass(frozen=True)
class MapRoute:
    """Hex by adjacent hex, but for a `correction`, which jumps to where the party found that it was."""

    kind: RouteKind
    hexes: Sequence[Hex]


@dataclass(frozen=True)
class HexMark:
    """What a hex does for a party that is in it."""

    sightlines: int = 0  # added to the course check
    landmark: int = 0  # added too, while the landmark can be seen
    bearings: bool = False  # a map helps a role check
    ground: str = ""  # the initial of the terrain whose lists serve here
    wild: bool = False  # far from any road or settlement, where some encounters do not come
    agents: int = 0  # the number of the power whose agents are met here


@dataclass(frozen=True)
class MapData:
    grid: Grid
    window: Window
    country: Country  # gives each kind of terrain, place and way its drawing and its name in the legend
    width: float  # the most room that the map may take, in millimetres
    height: float
    seed: str = ""
    title: str = ""
    scale: float = 1  # of the type
    most_radius: float = 14  # of a hex, in millimetres, in ordinary print
    theme: str = "wayside"
    numbering: Numbering = "each"  # numbers move to the edge by themselves when hexes are too small
    framed: bool = True  # with a scale and a north point, if there is room
    soft: bool = False  # the terrain is grey, so that marks and pencil show on it
    cold: bool = False  # so that trees are conifers
    terrain: Mapping[Hex, str] = field(default_factory=dict)
    regions: Sequence[Region] = ()
    borders: bool = True  # of the regions
    ways: Sequence[Way] = ()
    places: Mapping[Hex, MapPlace] = field(default_factory=dict)
    landmarks: Mapping[Hex, str] = field(default_factory=dict)
    paths: Sequence[tuple[Hex, Hex]] = ()
    marks: Mapping[Hex, HexMark] = field(default_factory=dict)
    routes: Sequence[MapRoute] = ()
    badges: Mapping[Hex, str] = field(default_factory=dict)  # a camp's days, or a percentage
    badge_meaning: str = ""  # for the legend
    stops: Sequence[Hex] = ()
    shades: Mapping[Hex, float] = field(default_factory=dict)  # from 0, white, to 1, black


def map_of(land: Land, rules: Rules, window: Window | None, width: float, height: float, seed: str) -> MapData:
    """All of a land's terrain, regions, ways and places. Add to it, or take from it, with `dataclasses.replace`."""
    return MapData(
        land.grid,
        window or whole(land),
        rules.country,
        width,
        height,
        seed,
        cold="cold" in rules.climate.tags,
        terrain=land.terrain,
        regions=land.regions,
        ways=land.ways,
        places={hex: MapPlace(place.kind, place.name) for hex, place in land.places.items()},
    )
