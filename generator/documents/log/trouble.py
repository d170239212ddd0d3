"""What goes wrong on a journey, and on which days, for the log's first page."""

from collections.abc import Callable, Sequence

from generator.documents.common.labelled import LabelledText, with_text
from generator.press.formatting import in_runs, runs
from generator.record.journey import Journey
from generator.travel.log import Day, Encounter, Move, Supplies

MOST_SPELLS = 12  # that are named by their days


def trouble(journey: Journey) -> list[LabelledText]:
    def on_days(label: str, holds: Callable[[Day], bool]) -> LabelledText:
        return LabelledText(label, _days([day.number for day in journey.days if holds(day)]))

    def has_weather(id: str) -> Callable[[Day], bool]:
        return lambda day: any(block.weather.id == id for block in day.blocks)

    severe = {id: kind.name for id, kind in journey.plan.rules.weather.weather.items() if kind.event}
    return with_text(
        on_days("Hungry", lambda day: any(isinstance(entry, Supplies) and entry.short for entry in day.entries)),
        on_days("Out of food, foraging", lambda day: any(block.activity == "forage" for block in day.blocks)),
        on_days("Lost", _strays),
        *(on_days(name, has_weather(id)) for id, name in severe.items()),
        on_days("Deadly meeting", _meets_death),
    )


def _strays(day: Day) -> bool:
    return day.dawn.lost or any(isinstance(entry, Move) and entry.veer for entry in day.entries)


def _meets_death(day: Day) -> bool:
    return any(isinstance(entry, Encounter) and entry.met and entry.met.danger == "deadly" for entry in day.entries)


def _days(numbers: Sequence[int]) -> str:
    """As `days 2, 5–7`."""
    if not numbers:
        return ""
    if len(runs(numbers)) > MOST_SPELLS:
        return f"{len(numbers)} days, the first on day {numbers[0]}"
    return f"day {numbers[0]}" if len(numbers) == 1 else f"days {in_runs(numbers)}"
