"""Wanderlust's role checks: the odds, the roll, and what a failure brings."""

from generator.rules.book import ROLES, Light, RoleId, Rules, Weather
from generator.rules.odds import Odds
from generator.travel import events
from generator.travel.log import Check, kept_face
from generator.travel.trip import Trip
from generator.travel.weather import sky_in

_LIGHT = {"day": "", "dusk": "low-light", "dark": "darkness"}
_AT_A_HALT = ("supplies", "reorient")
_ENDED_BY_OWN_EVENT = ("scout", "quartermaster")


def odds(trip: Trip, role: RoleId, occasion: str, alerted: tuple[str, ...] = ()) -> tuple[Odds, str | None]:
    """A role's odds as things stand, and who would roll. `alerted` is the gear whose own roll has passed."""
    holders = trip.company.holders[role]
    if not holders:
        return trip.company.odds.role_odds(role, None), None
    relieved = occasion == "day-watch" and len(holders) > 1
    holder, skill = holders[1] if relieved else holders[0]
    in_force = [*_in_force(trip, occasion), *alerted]
    if role in trip.orders.push and not relieved:
        in_force.append("pushing")
    prepared = role in trip.state.prepared
    chance = trip.company.odds.role_odds(role, skill, prepared, tuple(in_force), _occasions(trip, role, occasion))
    return chance, holder.name


def light_modifier(rules: Rules, light: Light, occasion: str) -> str:
    return _LIGHT[light] if occasion != "camp-watch" or rules.switches.dark_watch else ""


def _in_force(trip: Trip, occasion: str) -> list[str]:
    state = trip.state
    in_force = [id for id in trip.company.always_in_force if id not in state.failed_gear]
    in_force.append(_weather_over(trip, occasion).row)
    in_force.append(light_modifier(trip.rules, trip.light, occasion))
    if state.chart != "none":
        in_force.append("regional-map")
    if state.spoor:
        in_force.append("spoor")
    if state.advantage:
        in_force.append("all-prepared")
    return in_force


def _weather_over(trip: Trip, occasion: str) -> Weather:
    """After daylight, what is done at a halt has the camp's weather."""
    if occasion not in _AT_A_HALT or trip.light == "day":
        return trip.weather
    return trip.rules.weather.weather[sky_in(trip.plan, trip.throws, trip.state.day, trip.block, marched=False).id]


def _occasions(trip: Trip, role: RoleId, occasion: str) -> tuple[str, ...]:
    occasions = [occasion]
    if trip.spot.bearings or trip.own_landmark_near:
        occasions.append("near-landmark")
    if trip.light == "dark":
        occasions.append("night")
    if trip.state.star_sighting and role == "guide":
        occasions.append("star-sighting")
    return tuple(occasions)


def roll(trip: Trip, role: RoleId, occasion: str) -> Check:
    """Roll a role's check. What its failure does to the road is the caller's to say."""
    chance, who = odds(trip, role, occasion, _alerted(trip, role, occasion))
    faces = trip.throws.pair(occasion, trip.state.day, trip.block)[: 2 if chance.edge else 1] if chance.target else ()
    kept = kept_face(faces, chance.edge)
    passed = kept is not None and kept <= chance.target
    check = Check(
        role, occasion, chance.base, chance.modifiers, chance.target, faces, passed,
        chance.edge, chance.edges, chance.prepared, who,
    )  # fmt: skip
    trip.log(check)
    if role == "guide":
        trip.state.star_sighting = False
    if not passed:
        _lose_advantages(trip, role, chance)
    return check


def check_for_event(trip: Trip, role: RoleId, occasion: str) -> bool:
    """Roll a role's check, and on a failure draw from its list."""
    check = roll(trip, role, occasion)
    if not check.passed:
        end_gear_of(trip, role)
        gained = events.befall(trip, role, f"{role}-{trip.setting}", check.who)
        if gained and role != "quartermaster":
            check_stores(trip)
    return check.passed


def check_stores(trip: Trip) -> None:
    """The Quartermaster rolls on a gain, once a day at most."""
    if trip.stores_checked:
        return
    trip.stores_checked = True
    if trip.state.stock_taken:
        trip.state.stock_taken = False
        trip.note("passed-by-stock")
    else:
        check_for_event(trip, "quartermaster", "supplies")


def take_stock(trip: Trip) -> None:
    state = trip.state
    mended = tuple(id for id in state.failed_gear if trip.company.gear[id].breaks)
    trip.note("stock-taking", *mended)
    state.stock_taken = True
    state.failed_gear = tuple(id for id in state.failed_gear if id not in mended)


def gear_until_event(trip: Trip, role: RoleId) -> list[str]:
    """Rumours, and any gear like them, that still help a role."""
    working = (id for id in trip.company.gear if id not in trip.state.failed_gear)
    return [id for id in working if trip.company.gear[id].until_event and trip.company.gear[id].bears_on(role)]


def end_gear_of(trip: Trip, role: RoleId) -> None:
    if ended := gear_until_event(trip, role):
        trip.state.failed_gear += tuple(ended)
        trip.note("gear-fails", *ended)


def end_preparation(trip: Trip, *roles: RoleId) -> None:
    if ended := [role for role in trip.state.prepared if role in roles]:
        trip.state.prepared = tuple(role for role in trip.state.prepared if role not in roles)
        trip.note("preparation-ends", *ended)


def _alerted(trip: Trip, role: RoleId, occasion: str) -> tuple[str, ...]:
    """Dogs, and gear like them, make an unmodified roll of their own before they help."""
    alerted = []
    for id, gear in trip.company.self_rolling.items():
        if gear.own_roll and gear.bears_on(role) and id not in trip.state.failed_gear:
            face = trip.throws.pair(occasion, trip.state.day, trip.block, id)[0]
            trip.log(Check(id, occasion, gear.own_roll, (), gear.own_roll, (face,), face <= gear.own_roll))
            if face <= gear.own_roll:
                alerted.append(id)
    return tuple(alerted)


def _lose_advantages(trip: Trip, role: RoleId, chance: Odds) -> None:
    state = trip.state
    if state.advantage:
        state.advantage = False
        trip.note("advantage-ends")
        end_preparation(trip, *(ROLES if trip.rules.switches.failure_ends == "all" else (role,)))
    elif role in _ENDED_BY_OWN_EVENT:
        end_preparation(trip, role)
    for id in (*chance.edges, *(term.id for term in chance.modifiers)):
        if id in trip.company.gear and trip.company.gear[id].breaks and id not in state.failed_gear:
            state.failed_gear += (id,)
            trip.note("gear-fails", id)
