"""The encounter die: who is met, or leaves a sign."""

import re
from typing import NamedTuple

from generator.dice import formula
from generator.land.stocking.wilds import AGENT_NUMBERS, first_that_fits, numbers_in, with_agents
from generator.rules.book import BLOCKS, Rules, Weather
from generator.rules.dressing import names_for
from generator.rules.facts import fits
from generator.rules.meetings import metres_off, sizes, spelt_out
from generator.rules.phrasing import fill
from generator.rules.rows import Row, dressed, with_parts
from generator.travel import roles
from generator.travel.draws import anyone, cast_in, notes_of, own_tables, roll_on, rolled_out, serving_table
from generator.travel.log import Encounter, Met, Spoor
from generator.travel.spoor import leads_to_meeting, number_rolled, result_of
from generator.travel.throws import Throws, encounter_address
from generator.travel.trip import Trip
from generator.travel.weather import sees_far

_RULING = re.compile(r"\dd\d|\bsaves?(,| or | each )")


class _Candidate(NamedTuple):
    """Who would be met, and how the dice came to them."""

    row: Row
    roll: str  # empty where spoor decides
    imported: bool = False
    power: str = ""


def roll_encounter(trip: Trip) -> None:
    """A sign leaves spoor, and while that is fresh the next encounter is with whatever left it."""
    state = trip.state
    face = trip.die("encounter")
    result = result_of(face, state.spoor, trip.rules)
    if result == "nothing":
        trip.log(Encounter(face))
        return
    spoor = state.spoor
    followed = spoor if spoor and leads_to_meeting(spoor, trip.throws, trip.rules, trip.block) else None
    entry = Encounter(face, result)
    row_id = _cast(trip, entry, followed) if trip.in_words else ""  # who it is changes no later roll
    trip.log(entry)
    if entry.result == "sign":
        state.spoor = Spoor(row_id, state.day + trip.rules.day.spoor_days, entry.name, (state.day, trip.block))
    elif entry.result == "encounter":
        entry.surprised = _surprised(trip)
    if followed:
        state.spoor = None


def _cast(trip: Trip, entry: Encounter, followed: Spoor | None) -> str:
    """Say who it is, and give the id of their row."""
    candidate = _on_the_spoor(trip, followed) if followed else _rolled(trip, trip.state.day, trip.block)
    if candidate is None:  # a short house table may have no row for this hex
        entry.result = "nothing"
        return ""
    entry.id = _identity(trip, candidate)
    entry.who = anyone(trip)
    entry.telling = trip.memory.spent.get(entry.id, 0)
    entry.roll = candidate.roll
    _word(trip, entry, candidate)
    return candidate.row.id


def metres_apart(throws: Throws, rules: Rules, day: int, block: int, weather: Weather, obscured: bool) -> int:
    if dice := weather.distance:
        return int(dice) if dice.isdigit() else formula(dice).roll(throws.dice, f"murk {day} {block}")
    close = obscured or not sees_far(weather, rules.day.blocks[block - 1].light)
    return metres_off(throws.meeting(day, block).distance, close, rules)


def _on_the_spoor(trip: Trip, spoor: Spoor) -> _Candidate | None:
    """The dice that chose the spoor, read where the party now is. In other country they may bring something else."""
    if spoor.left_in is None:
        return _by_name(trip, spoor) or _rolled(trip, trip.state.day, trip.block)
    candidate = _rolled(trip, *spoor.left_in)
    return candidate._replace(roll="") if candidate and candidate.row.id == spoor.id else candidate


def _by_name(trip: Trip, spoor: Spoor) -> _Candidate | None:
    """What left the spoor, if it could be met here at this hour."""
    tables = own_tables(trip, "encounters")
    candidates = [_Candidate(row, "", imported=True) for table in tables for row in table.rows if row.id == spoor.id]
    if not any(table.replaces for table in tables):
        rows, power = _our_list(trip)
        numbers = [number for number in numbers_in(trip.light) if rows[number - 1].id == spoor.id]
        candidates += (_ours(rows, number, power, "") for number in numbers)
    return next((candidate for candidate in candidates if fits(candidate.row.needs, trip.facts())), None)


def _rolled(trip: Trip, day: int, block: int) -> _Candidate | None:
    address = encounter_address(day, block)
    if table := serving_table(own_tables(trip, "encounters"), trip.throws, address):
        return _Candidate(*roll_on(table, trip.throws, address), imported=True)
    rows, power = _our_list(trip)
    rolled = number_rolled(trip.throws, trip.rules, day, block)
    number = first_that_fits(rows, numbers_in(trip.light), rolled, trip.facts())
    return _ours(rows, number, power, f"No. {number}") if number else None


def _our_list(trip: Trip) -> tuple[list[Row], str]:
    encounters = trip.stocker.wilds(trip.state.hex, trip.season).encounters
    power = trip.stocker.power_near(trip.state.hex)
    return with_agents(encounters, power), power.row.name if power else ""


def _ours(rows: list[Row], number: int, power: str, roll: str) -> _Candidate:
    return _Candidate(rows[number - 1], roll, power=power if number in AGENT_NUMBERS else "")


def _identity(trip: Trip, candidate: _Candidate) -> str:
    """People stay where they live, so those of another region are other people."""
    region = trip.spot.region
    row = candidate.row
    return f"{row.id} of {region.hexes[0]}" if row.folk and region and not candidate.power else row.id


def _word(trip: Trip, entry: Encounter, candidate: _Candidate) -> None:
    if candidate.imported:
        text, secret = rolled_out(candidate.row, entry.telling, trip.plan.tables.own, trip.throws)
        if entry.result == "sign":  # it has no words of its own, and only the referee is told whose it is
            entry.name = text
        else:
            entry.text = text
        entry.secret = secret
        return
    dice = trip.throws.meeting(trip.state.day, trip.block)
    number = sizes(candidate.row.number)[dice.size - 1]
    names = names_for(trip.plan.tables, trip.plan.land.dice, entry.id)
    row = dressed(candidate.row, names | {"count": spelt_out(number)})
    if trip.weather.event:
        row = _in_severe_weather(trip, row, number)
    cast = cast_in(trip, trip.block, entry.who)
    entry.name = row.name
    trip.scenes[trip.state.day, trip.block, entry.id] = row
    if entry.result == "sign":
        entry.text = fill(row.sign, cast)
        return
    entry.text = fill(row.wording(entry.telling, dark=trip.light == "dark"), cast)
    cost, entry.chance = notes_of(row, cast)
    entry.cost = " ".join(filter(None, (*_rulings_in(row.doing), cost)))
    reaction = trip.rules.meetings.reaction(sum(dice.reaction))
    metres = metres_apart(trip.throws, trip.rules, trip.state.day, trip.block, trip.weather, trip.spot.obscures)
    entry.met = Met(number, row.danger, row.like, row.wants, reaction, dice.reaction, metres, candidate.power)


def _rulings_in(doing: str) -> list[str]:
    """The log has a row's scene in place of what it is doing, but still needs any sentence with dice or a save."""
    return [sentence for sentence in re.split(r"(?<=\.) ", doing) if _RULING.search(sentence)]


def _in_severe_weather(trip: Trip, row: Row, number: int) -> Row:
    """Nobody goes about their business in a tornado."""
    tags = trip.facts()
    frames = [frame for frame in trip.plan.tables.rows("small/meetings") if fits(frame.needs, tags)]
    if not frames or not row.name:
        return row
    frame = frames[(trip.state.day * BLOCKS + trip.block) % len(frames)]
    met = row.name if number == 1 else f"{spelt_out(number)} {row.name}"
    text = with_parts(frame.text, {"met": met})
    return row.model_copy(update={"text": text, "night": "", "again": "", "prompt": "", "choice": "", "options": ()})


def _surprised(trip: Trip) -> bool | None:
    """The Look-out decides: by the night's one roll in camp, and otherwise by a day watch, if one is kept."""
    if trip.watch_passed is not None and trip.activity == "rest":
        return not trip.watch_passed
    look_outs = len(trip.company.holders["look-out"])
    if look_outs > 1 or (look_outs and trip.orders.day_watch):
        return not roles.check_for_event(trip, "look-out", "day-watch")
    return None
