"""A journey in brief: what was assumed, how it came out, and how to go on."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.now_form import WITH_NEXT_FILE
from generator.documents.common.wording import CHARTS, departures, gear_names, place_and_hex, role_names
from generator.plan.plan import Plan
from generator.press.formatting import counted, listed
from generator.record.journey import Journey
from generator.rules.casing import mid_sentence
from generator.travel import course
from generator.travel.log import Encounter, Event


@dataclass(frozen=True)
class Assumptions:
    """A plan in words. Each document picks those that it prints."""

    party: LabelledText
    route: LabelledText
    pace: LabelledText
    outfit: LabelledText
    prepared: LabelledText
    country: LabelledText
    land: LabelledText
    rules: LabelledText

    def besides_party(self) -> list[LabelledText]:
        terms = (self.route, self.pace, self.outfit, self.prepared, self.country, self.land, self.rules)
        return with_text(*terms)


class Tally(NamedTuple):
    number: int
    what: str


@dataclass(frozen=True)
class GoingOn:
    command: str
    needs_file: bool  # with new stops in it, since the party has arrived


def assumptions(plan: Plan) -> Assumptions:
    rules = plan.rules
    stops = [place_and_hex(plan, hex) for hex in (plan.start, *plan.stops)]
    party = [f"{one.name} ({role_names(rules, one.roles)})" if one.roles else one.name for one in plan.party]
    party += (f"{one.name} (eats {one.eats})" for one in plan.followers)
    outfit = [CHARTS[plan.chart], *gear_names(rules, plan.gear)]
    country = [mid_sentence(rules.circumstances.circumstances[id].name) for id in plan.circumstances]
    return Assumptions(
        party=LabelledText("Party", listed(party)),
        route=LabelledText("Route", " to ".join(stops) if plan.stops else f"roaming from {stops[0]}"),
        pace=LabelledText("Pace", f"{counted(plan.pace, 'block')} a day, for {counted(plan.days, 'day')} at most"),
        outfit=LabelledText("Outfit", listed([*outfit, f"food for {counted(plan.rations, 'day')}"])),
        prepared=LabelledText("Prepared", role_names(rules, plan.prepared) or "nobody"),
        country=LabelledText("Country", listed(country)),
        land=LabelledText("Land", f"from {plan.land.source}" if plan.land.source else ""),
        rules=LabelledText("Rules", " ".join([f"{rules.preset}.", *departures(rules)])),
    )


def outcome(journey: Journey) -> str:
    plan = journey.plan
    end = journey.end
    last = journey.days[-1].number
    if journey.outcome == "arrived":
        return f"The party arrives at {plan.place_name(end.hex)} on day {last}."
    where = f"{'lost in' if end.lost else 'at'} {place_and_hex(plan, end.hex)}"
    if not plan.stops:
        return f"After day {last} the party is {where}."
    goal = plan.stops[-1]
    away = counted(plan.land.grid.distance(end.hex, goal), "hex", "hexes")
    ends = "The days run out" if len(journey.days) == plan.days else "The table leaves the log"
    return f"{ends} after day {last}, with the party {where}, {away} from {plan.place_name(goal)}."


def tally(journey: Journey) -> list[Tally]:
    blocks = [block for day in journey.days for block in day.blocks]
    entries = [entry for block in blocks for entry in block.entries]
    activities = Counter(block.activity for block in blocks)
    events = sum(isinstance(entry, Event) and entry.id not in course.MISHAPS for entry in entries)
    encounters = sum(isinstance(entry, Encounter) and entry.result == "encounter" for entry in entries)
    counts = (
        (activities["travel"], "hex walked", "hexes walked"),
        (sum(block.lost for block in blocks), "block spent lost", "blocks spent lost"),
        (activities["delay"], "block of delay", "blocks of delay"),
        (events, "event", "events"),
        (encounters, "encounter", "encounters"),
    )
    return [Tally(count, one if count == 1 else many) for count, one, many in counts]


def going_on(journey: Journey) -> GoingOn:
    if journey.outcome == "arrived":
        return GoingOn(WITH_NEXT_FILE, needs_file=True)
    return GoingOn("waybook roll --after journey.json", needs_file=False)
