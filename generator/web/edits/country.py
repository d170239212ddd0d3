"""Clicks on the map: the route, the places, and the land under them."""

from generator.land.stops import STOPS, find_hex
from generator.plan.places import hex_of
from generator.plan.resolve import memorable_seed
from generator.problems import Report
from generator.web.edits.edit import Edit
from generator.web.keys import listed
from generator.web.places import entry_for
from generator.web.stops import stops_in

_KEEP_LAKES = ("route", "keep_lakes")
_TOLD_OF_A_PLACE = ("name", "kind", "seen", "notes", "hidden")


def click_stop(edit: Edit) -> None:
    """A hex joins the route, or leaves it. The start joins it again, for a round trip."""
    plan = edit.before.plan
    stops = stops_in(edit.before)
    report = Report()
    asked = edit.entered.hex or edit.entered.text
    hex = find_hex(asked, plan.land, plan.rules, report, STOPS)
    if edit.is_solo and plan.chart == "none" and not plan.land.source and not edit.before.earlier and edit.entered.hex:
        hex = edit.entered.hex  # a refusal would show where the lakes are
    else:
        report.stop_if_any()
    at = [index for index, stop in enumerate(stops) if stop.hex == hex and (index > 0 or len(stops) == 1)]
    written = [stop.written for stop in stops]
    if at and edit.entered.hex:
        del written[at[-1]]
    else:
        written.append(str(hex))
    _set_stops(edit, written)
    if len(written) > len(stops):
        _keep_party_where_it_stands(edit, str(hex))


def _keep_party_where_it_stands(edit: Edit, new_stop: str) -> None:
    """One that goes on from a record is moved to the first of a new list of stops, unless it is there already."""
    before = edit.before
    after = edit.engine.read(edit.draft.text)
    if before.earlier and before.dawn and after.dawn and after.dawn.hex != before.dawn.hex:
        ahead = before.outset.ahead.stops if before.outset else ()
        edit.draft.set(STOPS, [before.dawn.believed_hex, *ahead, new_stop])


def remove_stop(edit: Edit) -> None:
    stops = enumerate(stops_in(edit.before))
    _set_stops(edit, [stop.written for index, stop in stops if (*STOPS, index) != edit.entered.path])


def clear_route(edit: Edit) -> None:
    _set_stops(edit, [])


def _set_stops(edit: Edit, stops: list[str]) -> None:
    """A new route can drain a lake, and then all the land is named anew. So lakes are kept, where that prevents it."""
    edit.draft.set(STOPS, stops)
    if edit.before.plan.land.source or edit.before.earlier or edit.draft.get(*_KEEP_LAKES):
        return
    terrain = edit.before.plan.land.terrain
    if edit.engine.read(edit.draft.text).plan.land.terrain != terrain:
        edit.draft.set(_KEEP_LAKES, True)
        kept = edit.engine.read(edit.draft.text)
        if kept.plan.land.terrain != terrain or any(problem.path == STOPS for problem in kept.problems):
            edit.draft.set(_KEEP_LAKES, None)


def set_place(edit: Edit) -> None:
    """One key of the place in a hex. An entry is made with its first key, and goes with its last."""
    draft = edit.draft
    land = edit.before.plan.land
    hex = hex_of(edit.entered.hex, land)
    key = edit.entered.path[-1]
    index = entry_for(hex, draft.data, land)
    if index is None:
        index = draft.append("places", {"hex": hex} if land.source else {"hex": hex, "on_top": True})
    if key == "name":
        _number_stops_in(hex, edit)
    draft.set(("places", index, key), edit.entered.value)
    if all(draft.get("places", index, told) is None for told in _TOLD_OF_A_PLACE):
        draft.remove("places", index)


def remove_place(edit: Edit) -> None:
    _, index = edit.entered.path
    _number_stops_in(hex_of(str(edit.draft.get("places", index, "hex")), edit.before.plan.land), edit)
    edit.draft.remove("places", int(index))


def _number_stops_in(hex: str, edit: Edit) -> None:
    """A stop that is given by its name would be lost with the name."""
    if listed(edit.draft.get(*STOPS)):
        edit.draft.set(STOPS, [hex if stop.hex == hex else stop.written for stop in stops_in(edit.before)])


def roll_land(edit: Edit) -> None:
    """Stops keep their hexes. The referee's places stay too, and the new land is made around them."""
    draft = edit.draft
    if listed(draft.get(*STOPS)):
        draft.set(STOPS, [stop.hex or stop.written for stop in stops_in(edit.before)])
    for key in ("map", "key", "pointy", "shifted", "keep_lakes"):
        draft.set(("route", key), None)
    for index in range(len(listed(draft.get("places")))):
        draft.set(("places", index, "on_top"), None)
    draft.set(("world", "land"), memorable_seed(edit.before.plan.tables.names))
    drop_lost_stops(edit)


def drop_lost_stops(edit: Edit) -> None:
    """On new land, a route that cannot be walked is better cleared than mended."""
    if any(problem.path == STOPS for problem in edit.engine.read(edit.draft.text).problems):
        edit.draft.set(STOPS, [])
