"""What a referee must keep in mind on a day, besides its happenings."""

from collections.abc import Iterator

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.notes import note_in_words
from generator.documents.common.wording import weather_effects
from generator.plan.plan import Plan
from generator.press.formatting import counted
from generator.travel.log import Day, Encounter, Entry, Note, Supplies


def asides(day: Day, plan: Plan) -> list[LabelledText]:
    changes = []
    for block in day.blocks:
        sentences = " ".join(sentence for entry in block.entries for sentence in _changes(entry, plan))
        changes.append(LabelledText(plan.rules.day.blocks[block.number - 1].name, sentences))
    return with_text(*changes, *_weather(day, plan))


def _weather(day: Day, plan: Plan) -> Iterator[LabelledText]:
    """Any harm is a happening."""
    for id in dict.fromkeys(block.weather.id for block in day.blocks):
        weather = plan.rules.weather.weather[id]
        if effects := weather_effects(weather, plan.rules, in_the_open=False):
            yield LabelledText(weather.name, f"{effects}.")


def _changes(entry: Entry, plan: Plan) -> Iterator[str]:
    match entry:
        case Note() if entry.id != "goal" or not plan.stops:
            yield note_in_words(entry, plan)
        case Encounter(result="sign", roll=""):  # only in a record from 1.0
            yield "More of the same spoor."
        case Supplies(reason="bought" | "foraged"):
            yield f"{counted(entry.change, 'ration')} {entry.reason}."
        case Supplies() if entry.short:
            yield f"They are {counted(entry.short, 'ration')} short, and go hungry."
