"""What the party may know of a scene or a place: never a cost, a chance or a secret."""

from dataclasses import replace

from generator.land.stocking.stocker import Stocker
from generator.plan.plan import Plan
from generator.rules.facts import Tags
from generator.rules.rows import Row
from generator.story.moments.kinds import Incident, Reached
from generator.travel.log import Block, Check, Day, Discovery, Encounter, Event, Find, Visit

_REFEREES_KEYS = dict.fromkeys(("cost", "chance", "secret", "doing", "wants", "like"), "")


def incident_of(entry: Event | Encounter | Find, block: Block, facts: Tags, row: Row | None, day: Day) -> Incident:
    if row:
        row = row.model_copy(update=_REFEREES_KEYS)
    incident = Incident(block.number, facts, entry.kind, entry.id, entry.who, row, entry.text)
    if isinstance(entry, Event):
        costly = entry.delay or bool(row and row.rations < 0)
        incident = replace(incident, role=entry.role, small=entry.small, costly=costly)
        return incident if entry.role else replace(incident, kind="weather")
    if isinstance(entry, Encounter):
        watcher = _watcher(block, day)
        is_awake = watcher and block.activity == "rest" and "dark" in facts  # and the others are not
        return replace(incident, who=watcher if is_awake else entry.who, surprised=entry.surprised, watcher=watcher)
    return incident


def _watcher(block: Block, day: Day) -> str:
    """Whoever last rolled to keep watch."""
    entries = (entry for earlier in day.blocks[: block.number] for entry in earlier.entries)
    watches = [entry for entry in entries if isinstance(entry, Check) and entry.check == "look-out"]
    return (watches[-1].who or "") if watches else ""


def place_of(entry: Visit | Discovery, name: str, block: int, facts: Tags, plan: Plan, stocker: Stocker) -> Reached:
    hex = entry.hex
    found = isinstance(entry, Discovery)
    place = stocker.place(hex) if found else plan.land.places.get(hex)
    if place and found:
        name = place.name or f"the {plan.rules.country.places[place.kind].name}"
    stocked = stocker.stocked(hex) if place else None
    return Reached(
        block,
        facts,
        hex,
        name,
        seen=stocker.seen(hex) if place else "",
        stop=isinstance(entry, Visit) and entry.stop and bool(plan.stops),
        again=entry.again,
        by_search=found and not entry.again,
        ours=bool(place) and not plan.land.is_described(hex),
        row=stocked.row.id if stocked else "",
    )
