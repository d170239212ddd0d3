"""The procedure of a day, block by block. Start reading here."""

from collections.abc import Iterator

from generator.rules.book import BLOCKS
from generator.travel import course, encounters, events, food, places, roles, searching, staging
from generator.travel.log import Block, Day, Sky
from generator.travel.spoor import still_fresh
from generator.travel.trip import Trip
from generator.travel.weather import sky_in


def travel(trip: Trip, days: int) -> Iterator[Day]:
    """Live day after day until the party arrives or the days run out."""
    for _ in range(days):
        yield live_day(trip)
        if trip.arrived:
            return


def live_day(trip: Trip) -> Day:
    state = trip.state
    day = Day(state.day, state.copy(), [])
    trip.open_day()
    for number in range(1, BLOCKS + 1):
        day.blocks.append(_live_block(trip, number))
        if trip.arrived:
            break
    staging.word_events(trip)
    state.day += 1
    state.spoor = still_fresh(state.spoor, state.day)
    return day


def _live_block(trip: Trip, number: int) -> Block:
    state = trip.state
    trip.open_block(number)
    if state.goal is None:
        places.choose_goal(trip)
    food.see_to_hunger(trip)
    if trip.activity == "travel":
        by_road = any(trip.spot.ways) and course.on_road(trip, course.heading(trip))
        trip.setting = "road" if by_road else "off-road"

    sky = _weather(trip)
    if number == 1:
        _dawn(trip)
    if trip.activity == "travel" and state.delay_owed:
        trip.activity = "delay"
        trip.delayed = True
        state.delay_owed = False

    match trip.activity:
        case "travel":
            _travel(trip)
        case "rest":
            _rest(trip)
        case "search":
            encounters.roll_encounter(trip)
            searching.search(trip)
        case "forage":
            encounters.roll_encounter(trip)
            food.forage(trip)
        case "delay":
            encounters.roll_encounter(trip)
    if number == BLOCKS and not trip.arrived:
        _end_day(trip)
    return Block(number, trip.activity, state.hex, state.believed_hex, state.lost, sky, trip.entries)


def _weather(trip: Trip) -> Sky:
    """Severe weather is an event, once for each spell of it."""
    state = trip.state
    before = state.weather
    sky = sky_in(trip.plan, trip.throws, state.day, trip.block, marched=trip.activity == "travel")
    state.weather = sky.id
    if trip.weather.event and sky.id != before:
        events.befall(trip, None, staging.list_for_weather(sky.id))
    return sky


def _dawn(trip: Trip) -> None:
    """The Scout rolls; on setting out, the Guide and the Quartermaster too."""
    state = trip.state
    orders = trip.orders
    course.note_paths(trip)
    lone_day_watch = orders.day_watch and len(trip.company.holders["look-out"]) == 1
    if strained := trip.plan.held((*orders.push, "look-out") if lone_day_watch else orders.push):
        trip.note("strain", *strained)
    if orders.take_stock:
        roles.take_stock(trip)
    roles.check_for_event(trip, "scout", "dawn")
    if state.setting_out:
        state.setting_out = False
        roles.check_for_event(trip, "guide", "setting-out")
        roles.check_stores(trip)


def _travel(trip: Trip) -> None:
    """Course, move, the new hex's paths, encounter, and then whatever stands there."""
    region = trip.spot.region
    course.march(trip)
    been_here = trip.state.hex in trip.memory.paths
    course.note_paths(trip)
    if (entered := trip.spot.region) and entered is not region:
        trip.note("region", entered.name, entered.terrain)
        roles.check_for_event(trip, "guide", "new-region")
    encounters.roll_encounter(trip)
    course.notice_on_arrival(trip)
    places.heed_warning(trip)
    places.visit(trip, been_here)


def _rest(trip: Trip) -> None:
    course.take_bearings(trip)
    if trip.watch_passed is None and _is_watch_block(trip):
        trip.watch_passed = roles.check_for_event(trip, "look-out", "camp-watch")
    encounters.roll_encounter(trip)


def _is_watch_block(trip: Trip) -> bool:
    """The watch is rolled in the first rest after dark or, for a party that marches all night, the last before."""
    return trip.light == "dark" or "rest" not in trip.activities[trip.block :]


def _end_day(trip: Trip) -> None:
    food.eat(trip)
    roles.end_preparation(trip, "look-out")
    trip.state.star_sighting = trip.weather.starry
    if trip.in_settlement:
        places.resupply(trip)
