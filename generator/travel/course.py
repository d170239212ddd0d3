"""Redux's wayfinding: paths, the course check, veering, noticing, landmarks and maps."""

from generator.land.paths import landmark_in
from generator.rules.book import Chart, RoleId
from generator.rules.odds import Odds, Term
from generator.travel import places, roles
from generator.travel.log import Check, Event, Found, Landmark, Move, Paths, Realised
from generator.travel.trip import Trip

VEER = "veer"
WRONG_TURN = "wrong-turn"
SLOW_REORIENTING = "slow-reorienting"
MISHAPS = {
    VEER: "The party veers off its heading, and does not know it.",
    WRONG_TURN: "A wrong turn: the party gets there, but loses time.",
    SLOW_REORIENTING: "Putting the course right is slow work.",
}


def veers_left(face: int) -> bool:
    return face <= 3


def note_paths(trip: Trip) -> None:
    """Once for each hex."""
    hex = trip.state.hex
    if hex not in trip.memory.paths:
        roll = trip.atlas.footpaths.roll(hex)
        trip.log(Paths(hex, roll.face, roll.pointing, tuple(trip.atlas.sides[side] for side in trip.spot.paths)))


def heading(trip: Trip) -> int:
    """The best side from where the party believes it is. A path that it can see beats open ground."""
    steps = trip.atlas.steps_toward(trip.state.believed_hex, trip.state.goal)
    return min(steps, key=lambda step: step.by_path if trip.spot.way(step.side) else step.cost).side


def on_road(trip: Trip, side: int) -> bool:
    spot = trip.spot
    return spot.ways[side] in trip.atlas.roads and side in spot.open_sides


def march(trip: Trip) -> None:
    """Check the course, and move one hex."""
    state = trip.state
    side = heading(trip)
    if _holds_course(trip, side):
        if state.lost:
            _find_selves(trip, "course")
            side = heading(trip)
        _move(trip, side, side)
    elif on_road(trip, side):
        _wrong_turn(trip, side, side)
    elif state.goal in trip.spot.neighbours:
        _wrong_turn(trip, side, trip.spot.neighbours.index(state.goal))
    else:
        _veer(trip, side)


def notice_on_arrival(trip: Trip) -> None:
    """A lost party notices a place that it knows, a stop that is not there, or ground that is not on its map."""
    state = trip.state
    if not state.lost:
        return
    if state.hex == state.goal or trip.place:
        reorient(trip, "place")
    elif state.believed_hex == state.goal:
        reorient(trip, "missing-stop")
    elif _ground_is_wrong(trip):
        reorient(trip, "ground")


def take_bearings(trip: Trip) -> None:
    """The Geography checks of a rest block. Landmarks come first, so that a new one counts."""
    state = trip.state
    needs = trip.rules.course.geography_needs
    unmarked = trip.can_see_far and not trip.spot.landmark and not trip.own_landmark_near
    if unmarked and _geography(trip, "landmark", Odds(needs, (), needs)):
        trip.log(Landmark(state.hex, landmark_in(state.hex, trip.plan.land, trip.plan.tables.names)))
    if state.lost and _geography(trip, "lost", trip.company.odds.course_odds(needs, _conditions(trip, state.way))):
        reorient(trip, "geography")
    gear = trip.company.gear
    if state.chart != "good" and not state.lost and any(kit.draws_maps for kit in gear.values()):
        aids = tuple(Term(id, kit.mapping) for id, kit in gear.items() if kit.mapping)
        if _geography(trip, "map", Odds(needs, aids, needs - sum(aid.amount for aid in aids))):
            state.chart = "good"
            trip.note("mapped")


def reorient(trip: Trip, how: Realised) -> None:
    """The party is found either way; the roll says whether that costs a block."""
    _find_selves(trip, how)
    role = trip.company.reorienter
    if not roles.roll(trip, role, "reorient").passed:
        _mishap(trip, SLOW_REORIENTING, costs_time=True, role=role)


def _ground_is_wrong(trip: Trip) -> bool:
    rules = trip.rules
    if not rules.switches.ground_check or trip.light != "day" or trip.state.chart == "none":
        return False
    terrain = trip.plan.land.terrain
    return rules.ground(terrain[trip.state.hex]) != rules.ground(terrain[trip.state.believed_hex])


def _holds_course(trip: Trip, side: int) -> bool:
    switches = trip.rules.switches
    if not switches.road_check and not trip.state.lost and on_road(trip, side):
        return True
    chance = trip.company.odds.course_odds(trip.rules.course.needs, _conditions(trip, trip.spot.way(side)))
    face = trip.die("course")
    passed = face >= chance.target or (face == 6 and switches.six_holds_course)
    trip.log(Check("course", "course", chance.base, chance.modifiers, chance.target, (face,), passed))
    return passed or roles.roll(trip, "guide", "recover" if trip.state.lost else "course").passed


def conditions_of(chart: Chart, bad_weather: bool) -> list[str]:
    """What bears on a course check wherever the party is."""
    conditions = {"good": ["good-map"], "none": ["no-map"], "regional": []}[chart]
    return [*conditions, "bad-weather"] if bad_weather else conditions


def _conditions(trip: Trip, way: str | None) -> tuple[str, ...]:
    conditions = conditions_of(trip.state.chart, trip.weather.bad)
    if way:
        conditions.append("following-path")
    if trip.can_see_far and (trip.spot.landmark or trip.own_landmark_near):
        conditions.append("landmark-in-sight")
    if trip.spot.obscures:
        conditions.append("obscured-sightlines")
    if trip.state.lost:
        conditions.append("already-lost")
    return tuple(conditions)


def _geography(trip: Trip, purpose: str, chance: Odds) -> bool:
    who = trip.company.geographer or trip.plan.party[0]
    face = trip.die(f"geography {purpose}", who.geography)
    passed = face >= chance.target
    check = Check("geography", purpose, chance.base, chance.modifiers, chance.target, (face,), passed)
    check.who = who.name
    check.die = who.geography
    trip.log(check)
    return passed


def _wrong_turn(trip: Trip, meant: int, taken: int) -> None:
    _mishap(trip, WRONG_TURN, costs_time=True)
    _move(trip, meant, taken)


def _veer(trip: Trip, meant: int) -> None:
    """One side left or right. Where water or the map's edge is in the way, the nearest open side."""
    face = trip.die("veer")
    hand = -1 if veers_left(face) else 1
    sides = ((meant + turn * hand) % 6 for turn in (1, -1, 0, 2, -2, 3))
    taken = next(side for side in sides if side in trip.spot.open_sides)
    if taken == meant:  # hemmed in on both hands
        _wrong_turn(trip, meant, taken)
    else:
        _mishap(trip, VEER, costs_time=False)
        roles.end_preparation(trip, "guide")
        _move(trip, meant, taken, face)


def _move(trip: Trip, meant: int, taken: int, veer: int | None = None) -> None:
    state = trip.state
    atlas = trip.atlas
    was_lost = state.lost
    state.way = trip.spot.way(taken)
    state.hex = trip.spot.neighbours[taken]
    state.believed_hex = atlas.spot(state.believed_hex).neighbours[meant]
    trip.setting = "road" if state.way in atlas.roads else "off-road"
    trip.log(Move(state.hex, state.believed_hex, atlas.sides[meant], atlas.sides[taken], state.way, veer))
    if was_lost and not state.lost:
        _find_selves(trip, "luck")
    state.steps_astray += state.lost


def _find_selves(trip: Trip, how: Realised) -> None:
    state = trip.state
    trip.log(Found(how, state.hex, state.believed_hex, state.steps_astray))
    state.believed_hex = state.hex
    state.steps_astray = 0
    places.heed_warning(trip)


def _mishap(trip: Trip, id: str, costs_time: bool, role: RoleId = "guide") -> None:
    holders = trip.company.holders[role]
    who = holders[0][0].name if holders else ""
    trip.log(Event(role, id, MISHAPS[id], who, delay=costs_time and trip.lose_block()))
