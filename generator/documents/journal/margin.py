"""A day's margin: where the party believes that it is, and the dice that it would see."""

from collections.abc import Iterator, Sequence

from generator.documents.common.journal_day import MarginNote
from generator.plan.plan import Plan
from generator.press.formatting import counted, dice
from generator.record.journey import Journey
from generator.rules.book import ROLES, Rules
from generator.rules.phrasing import capital
from generator.story.moments.kinds import KnownBlock, KnownDay, Reached, Stepped
from generator.story.moments.witness import players_view
from generator.story.tale import Page
from generator.travel.company import Company
from generator.travel.log import Day


def as_known(journey: Journey, days: Sequence[Day]) -> Iterator[KnownDay]:
    plan = journey.plan
    company = Company(plan)
    atlas = journey.atlas
    return (players_view(day, company, atlas, journey.stocker, {}) for day in days)


def margin_notes(day: KnownDay, page: Page, rules: Rules) -> list[MarginNote]:
    """Each block in which a die mattered, and then what the story left untold."""
    notes = [
        MarginNote(f"{rules.day.blocks[block.number - 1].name}, {_doing(block, day)}", list(_seen(block, rules)))
        for block in day.blocks
    ]
    # The engine buys on arriving and again at the night's end, when no story has anyone awake.
    if bought := sum(one.change for block in day.blocks for one in block.supplies if one.reason == "bought"):
        notes.append(MarginNote("Stores", [f"{counted(bought, 'ration')} bought"]))
    notes.append(MarginNote("Also today, for you to tell", page.also))
    return [note for note in notes if note.lines]


def bearing(day: KnownDay, plan: Plan) -> str:
    return f"Day’s end: hex {day.hex}. {_way_to_goal(day, plan)}{counted(day.rations, 'ration')}."


def _doing(block: KnownBlock, day: KnownDay) -> str:
    if block.activity != "delay":
        return block.activity
    ways = [it for it in day.moments if isinstance(it, Stepped | Reached) and it.block < block.number]
    return "time lost" if ways and isinstance(ways[-1], Reached) else "slow going"


def _seen(block: KnownBlock, rules: Rules) -> Iterator[str]:
    if block.weather_faces:
        yield f"{dice(block.weather_faces)} {rules.weather.weather[block.weather].name}"
    for roll in block.rolls:
        name = rules.role(roll.check).name if roll.check in ROLES else capital(roll.check)
        verdict = "passes" if roll.passed else "fails"
        yield f"{dice(roll.face)} {name} {verdict}" if roll.face else f"{name} fails, with no roll"
    if block.corrected:
        yield "Found to be off course"
    if block.encounter_face in rules.day.encounter:
        yield f"{dice(block.encounter_face)} An encounter"
    elif block.encounter_face in rules.day.sign:
        yield f"{dice(block.encounter_face)} Tracks or traces"
    for supplies in block.supplies:
        if supplies.reason not in ("meal", "bought"):
            yield f"{counted(abs(supplies.change), 'ration')} {supplies.reason}"
    if block.landmark:
        yield f"A landmark picked out: {block.landmark}"


def _way_to_goal(day: KnownDay, plan: Plan) -> str:
    if not day.goal or day.goal == day.hex:
        return ""
    grid = plan.land.grid
    way = grid.bearing(day.hex, day.goal)
    return f"{counted(grid.distance(day.hex, day.goal), 'hex', 'hexes')} {way} to {plan.place_name(day.goal)}. "
