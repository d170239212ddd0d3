"""Brings all that is said of a hex together: within one file, and then from a key that goes with a map."""

from collections.abc import Iterable

from generator.hexes import Grid
from generator.problems import Report, plain
from generator.readers.maps.survey import Area, Mention, Position, Survey
from generator.readers.text import a_few


def flatten(survey: Survey, report: Report) -> dict[Position, Mention]:
    """A hex given twice is drawn on top: what the later mention gives wins, and the rest shows through."""
    hexes: dict[Position, Mention] = {}
    redrawn = []
    for mention in survey.mentions:
        below = hexes.setdefault(mention.spot, mention)
        if below is not mention:
            if _differ(below.terrain, mention.terrain) or _places_differ(below, mention):
                redrawn.append(mention.spot)
            below.terrain = mention.terrain or below.terrain
            _cover_place(below, mention)
            below.notes += mention.notes
            below.seen += mention.seen
    for remark in survey.remarks:
        if spot := next((spot for spot in remark.spots if spot in hexes), None):
            hexes[spot].notes += remark.notes
    if redrawn:
        report.notice(f"These hexes are given more than once, and the later entry wins: {_listed(redrawn)}.")
    return hexes


def add_key(hexes: dict[Position, Mention], key: Survey, report: Report) -> None:
    """The map has the last word on terrain, and the key on places."""
    off_the_map = []
    other_terrain = []
    other_place = []
    for spot, keyed in flatten(key, report).items():
        drawn = hexes.get(spot)
        if drawn is None:
            off_the_map.append(spot)
            continue
        if _differ(drawn.terrain, keyed.terrain):
            other_terrain.append(spot)
        if _places_differ(drawn, keyed):
            other_place.append(spot)
        drawn.terrain = drawn.terrain or keyed.terrain
        _cover_place(drawn, keyed)
        drawn.notes = _lines_not_in(drawn.notes, keyed.notes) + keyed.notes
        drawn.seen = keyed.seen or drawn.seen
    if off_the_map:
        report.notice(f"These hexes are not on the map, and were left out: {_listed(off_the_map)}.")
    if other_terrain:
        report.notice(f"The map gives these hexes another terrain, and the map wins: {_listed(other_terrain)}.")
    if other_place:
        report.notice(f"The map gives these places another name or kind, and the key wins: {_listed(other_place)}.")


def joined_areas(key: Iterable[Area], drawn: Iterable[Area]) -> list[Area]:
    """The key's regions come first. One that the map names too has the hexes of both."""
    keyed = {plain(area.name): area for area in key}
    others = []
    for area in drawn:
        if same := keyed.get(plain(area.name)):
            keyed[plain(area.name)] = Area(same.name, same.spots + area.spots, area.terrain)
        else:
            others.append(area)
    return [*keyed.values(), *others]


def _cover_place(below: Mention, above: Mention) -> None:
    if _differ(below.name, above.name):
        below.notes.append(f"Also called {below.name}.")
    below.name = above.name or below.name
    below.kind = above.kind or below.kind
    below.hidden = below.hidden or above.hidden
    below.likely_kind = below.likely_kind or above.likely_kind


def _places_differ(one: Mention, other: Mention) -> bool:
    return _differ(one.kind, other.kind) or _differ(one.name, other.name)


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and plain(one) != plain(other)


def _lines_not_in(old: list[str], new: list[str]) -> list[str]:
    """A campaign's land may have these very notes from the journey before."""
    repeated = {line for note in new for line in note.splitlines()}
    return [line for note in old for line in note.splitlines() if line not in repeated]


def _listed(spots: Iterable[Position]) -> str:
    return a_few(Grid().hex(*spot) for spot in spots)
