"""From `[[places]]` to places, hidden sites and notes on the land."""

from collections.abc import Mapping
from dataclasses import replace

from generator.hexes import Hex, read_hex
from generator.land.model import Land, Place
from generator.land.stops import extent_of
from generator.plan.file import NewPlace
from generator.problems import Report, quoted
from generator.readers.maps.names import without_comments
from generator.rules.book import Rules


def with_own_places(land: Land, entries: Mapping[int, NewPlace], rules: Rules, report: Report) -> Land:
    """The entries are by their index in the file. Where the land has a place, what one leaves out stays as it was."""
    land = replace(land, places=dict(land.places), hidden=dict(land.hidden), notes=dict(land.notes))
    given: set[Hex] = set()
    for index, entry in entries.items():
        key = ("places", index)
        kind = entry.kind and report.spell((*key, "kind"), "kind of place", entry.kind, list(rules.country.places))
        hex = hex_of(entry.hex, land)
        if not entry.hex:
            report.add(key, f'{_called(entry)} has no "hex"', 'Add it, as hex = "0305".')
        elif hex not in land.terrain:
            report.add((*key, "hex"), f"{quoted(entry.hex)} is not a hex of the map", extent_of(land))
        elif hex in given:
            report.add((*key, "hex"), f"{quoted(entry.hex)} has a place already", "Give each place its own hex.")
        else:
            given.add(hex)
            _put(land, hex, _with_comments_as_notes(entry), kind or "", report)
    return land


def hex_of(text: str, land: Land) -> Hex:
    at = read_hex(text)
    return land.grid.hex(*at) if at else ""


def _with_comments_as_notes(entry: NewPlace) -> NewPlace:
    """Players are shown a place's name and what is seen there."""
    name, on_the_name = without_comments(entry.name)
    seen, on_the_sight = without_comments(entry.seen)
    notes = "\n".join(filter(None, (entry.notes, *on_the_name, *on_the_sight)))
    return entry.model_copy(update={"name": " ".join(name.split()), "seen": seen, "notes": notes})


def _put(land: Land, hex: Hex, entry: NewPlace, kind: str, report: Report) -> None:
    hidden = hex in land.hidden if entry.hidden is None else entry.hidden
    old = land.places.pop(hex, None) or land.hidden.pop(hex, None)
    if entry.notes and not (old or kind or entry.name or entry.seen or hidden):  # players must not see a mere note
        land.notes[hex] = _joined(land.notes.get(hex, ""), entry.notes)
        return
    was = old or Place("site")
    place = Place(kind or was.kind, entry.name or was.name, _joined(was.notes, entry.notes), entry.seen or was.seen)
    (land.hidden if hidden else land.places)[hex] = place
    if old and (place.kind, place.name) != (old.kind, old.name):
        report.on("").notice(f"Under [[places]], {_described(place)} takes the place of {_described(old)} in {hex}.")


def _joined(notes: str, more: str) -> str:
    """A file that is used again does not say its notes twice."""
    return notes if more in notes else "\n".join(filter(None, (notes, more)))


def _called(entry: NewPlace) -> str:
    if entry.notes and not entry.name:
        return f"the note {quoted(entry.notes)}"
    noun = "the hidden site" if entry.hidden else "the place"
    return f"{noun} {quoted(entry.name)}" if entry.name else noun


def _described(place: Place) -> str:
    return f"{place.name} ({place.kind})" if place.name else f"a {place.kind}"
