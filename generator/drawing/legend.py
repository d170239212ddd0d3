"""The key to a map: each symbol that it uses, drawn small."""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil, sin

from generator.drawing.artwork import Artwork, Ink, LegendEntry, Lettering
from generator.drawing.data import HexMark, MapData
from generator.drawing.geometry import Box, Line, circle
from generator.drawing.grid import CROWN, IN_SIGHT, MARK_POINTS, STAR, WILD, signed
from generator.drawing.layout import MARKED, PEOPLED, TICKED, lay_out
from generator.drawing.lettering import POINT, figures, measure, write_figures
from generator.drawing.pens import BADGE, figure_pen, line_pens, river_pens
from generator.drawing.shapes import data_file
from generator.drawing.symbols import Standing, extent, group, paint, place_group, place_look, terrain_look
from generator.drawing.ways import way_look
from generator.hexes import Hex
from generator.rules.casing import mid_sentence

_SAMPLE = Box.about(0, 8, 5.6)
_WEIGHT = 0.85
_BESIDE_A_NAME = 4.0  # ems, for the sample and the gaps
_LINE = 1.95
_WAVY = [complex(step * 0.45, 0.5 * sin(step * 0.45)) for step in range(-8, 9)]


def legend(data: MapData) -> list[LegendEntry]:
    return [*_terrains(data), *_places(data), *_ways(data), *_signs(data), *_badge(data), *_marks(data)]


def legend_height(data: MapData) -> float:
    """In millimetres, as templates/drawing/style.css sets it across the map's box."""
    style = Lettering("sans", 7.5 * POINT * data.scale)
    lines = 0
    room = 0.0
    for entry in legend(data):
        width = measure(entry.name, style) + _BESIDE_A_NAME * style.size
        if width > room:
            lines += ceil(width / data.width)
            room = data.width
        room -= width
    return 1 + lines * _LINE * style.size


def _terrains(data: MapData) -> Iterator[LegendEntry]:
    used = {data.terrain.get(hex) for hex in data.window.hexes(data.grid)}
    initials = {data.terrain.get(hex): mark.ground for hex, mark in _marks_shown(data).items()}
    for terrain, kind in data.country.terrain.items():
        if terrain in used:
            emblem = data_file("looks")["terrain"][terrain_look(data.country, terrain)]["emblem"]
            inks = _symbol(group(emblem, 0, 0.4, cold=data.cold))
            name = (
                f"{mid_sentence(kind.name)} ({initials[terrain]})" if initials.get(terrain) else mid_sentence(kind.name)
            )
            yield LegendEntry("terrain", name, _sample(data, inks))


def _places(data: MapData) -> Iterator[LegendEntry]:
    all_shown = lay_out(data).radius >= PEOPLED
    used = {place.kind for hex, place in data.places.items() if hex in data.window and (all_shown or hex in data.stops)}
    for id, kind in data.country.places.items():
        if id in used:
            inks = _symbol(place_group(place_look(data.country, id), 0, 0, 0.36, data.cold))
            yield LegendEntry("place", kind.name, _sample(data, inks))


def _ways(data: MapData) -> Iterator[LegendEntry]:
    used = {way.kind for way in data.ways if any(hex in data.window for hex in way.hexes)}
    for id, kind in data.country.ways.items():
        if id in used:
            look = way_look(data.country, id)
            pens = river_pens(0.9) if look == "river" else line_pens(look, _WEIGHT)
            yield LegendEntry("sign", mid_sentence(kind.name), _sample(data, (pen.draw([_WAVY]) for pen in pens)))


def _signs(data: MapData) -> Iterator[LegendEntry]:
    places = [place for hex, place in data.places.items() if hex in data.window]
    detailed = lay_out(data).radius >= TICKED
    level = [-3.5, 3.5]
    signs: dict[str, list[Ink]] = {}
    for shape, used in (
        ("hidden", any(place.hidden for place in places)),
        ("seat", any(place.seat for place in places)),
        ("landmark", any(hex in data.window for hex in data.landmarks)),
    ):
        if used:
            signs[shape] = _symbol(group([[shape, 0, 0]], 0, 0.42))
    if detailed and data.borders and len(data.regions) > 1:
        signs["border"] = _stroked("border", level)
    if detailed and data.paths:
        signs["path"] = [*_stroked("grid", level), *_stroked("path", [-1.1j, 1.1j])]
    for route in data.routes:
        signs[route.kind] = _stroked(route.kind, level)
    if data.stops:
        signs["stop"] = _stroked("stop", circle(0, 2.2))
    for sign, inks in signs.items():
        yield LegendEntry("sign", data_file("looks")["signs"][sign], _sample(data, inks))


def _badge(data: MapData) -> Iterator[LegendEntry]:
    if data.badges and data.badge_meaning:
        inks = [BADGE.draw([circle(0, 1.9)]), write_figures(figure_pen("days", 1), [figures("1", MARK_POINTS)])]
        yield LegendEntry("sign", data.badge_meaning, _sample(data, inks))


def _marks(data: MapData) -> Iterator[LegendEntry]:
    words = data_file("looks")["signs"]
    marks = _marks_shown(data).values()
    meanings = {signed(mark.sightlines): words["sightlines"] for mark in marks if mark.sightlines}
    if amount := next((mark.landmark for mark in marks if mark.landmark), 0):
        meanings[IN_SIGHT] = words["in-sight"].format(amount=signed(amount))
    if any(mark.bearings for mark in marks):
        meanings[STAR] = words["bearings"]
    if any(mark.wild for mark in marks):
        meanings[WILD] = words["wild"]
    if first := min((mark.agents for mark in marks if mark.agents), default=0):
        meanings[f"{CROWN}{first}"] = words["agents"]
    for text, meaning in meanings.items():
        ink = write_figures(figure_pen("mark", 1), [figures(text, MARK_POINTS * 1.2)])
        yield LegendEntry("mark", meaning, _sample(data, [ink]))


def _marks_shown(data: MapData) -> Mapping[Hex, HexMark]:
    return data.marks if lay_out(data).radius >= MARKED * data.scale else {}


def _stroked(kind: str, line: Line) -> list[Ink]:
    return [pen.draw([line]) for pen in line_pens(kind, _WEIGHT)]


def _symbol(symbols: list[Standing]) -> list[Ink]:
    box = extent(symbols)
    size = min(1, (_SAMPLE.width - 0.4) / box.width, (_SAMPLE.height - 0.4) / box.height)
    return paint((symbol.transformed(size, -box.middle * size) for symbol in symbols), _WEIGHT, "sample")


def _sample(data: MapData, inks: Iterable[Ink]) -> Artwork:
    return Artwork(_SAMPLE, tuple(inks), data.theme)
