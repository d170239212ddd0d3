"""What a referee must say or keep in mind on a day, besides its happenings."""

from collections.abc import Iterator

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.notes import note_in_words
from generator.documents.common.wording import weather_effects
from generator.hexes import DIRECTIONS
from generator.plan.plan import Plan
from generator.press.formatting import counted
from generator.rules.casing import mid_sentence
from generator.travel import course
from generator.travel.log import Day, Encounter, Entry, Event, Found, Landmark, Move, Note, Supplies

_REALISED = {
    "course": "They realise where they are, and go on from there.",
    "geography": "They work out that they are lost, and where.",
    "missing-stop": "The stop is not where it should be, so they know that they are lost.",
    "place": "The place shows them where they are.",
    "ground": "This is not the ground that their map shows, so they know that they are lost.",
    "luck": "By luck they are where they think they are.",
}
_MISHAPS = {course.WRONG_TURN: "A wrong turn", course.SLOW_REORIENTING: "Reorienting is slow"}


def asides(day: Day, plan: Plan) -> list[LabelledText]:
    rules = plan.rules
    changes = []
    for block in day.blocks:
        sentences = " ".join(sentence for entry in block.entries for sentence in _changes(entry, plan))
        changes.append(LabelledText(rules.day.blocks[block.number - 1].name, sentences))
    return with_text(LabelledText("Tell them", _while_lost(day, plan)), *changes, *_weather(day, plan))


def _while_lost(day: Day, plan: Plan) -> str:
    """The way that they think they went, and the ground that they really saw."""
    steps = [(block, entry) for block in day.blocks if block.lost for entry in block.entries if isinstance(entry, Move)]
    if not steps:
        return ""

    def terrain(hex: str) -> str:
        kind = plan.rules.country.terrain.get(plan.land.terrain.get(hex, ""))
        return mid_sentence(kind.name) if kind else "nothing"

    walked = (
        f"{DIRECTIONS[step.heading]} into {terrain(step.hex)} ({plan.rules.day.blocks[block.number - 1].name})"
        for block, step in steps
    )
    told = f"They go {', then '.join(walked)}. Do not say that they are lost."
    _, last = steps[-1]
    if day.dawn.chart != "none" and terrain(last.hex) != terrain(last.believed_hex):
        told += f" Their map shows {terrain(last.believed_hex)}."
    return told


def _weather(day: Day, plan: Plan) -> Iterator[LabelledText]:
    in_the_open = {block.weather.id for block in day.blocks if block.activity != "rest"}
    for id in dict.fromkeys(block.weather.id for block in day.blocks):
        weather = plan.rules.weather.weather[id]
        if effects := weather_effects(weather, plan.rules, id in in_the_open):
            yield LabelledText(weather.name, f"{effects}.")


def _changes(entry: Entry, plan: Plan) -> Iterator[str]:
    match entry:
        case Note() if entry.id != "goal" or not plan.stops:
            yield note_in_words(entry, plan)
        case Encounter(result="sign", roll=""):  # only in a record from 1.0
            yield "More of the same spoor."
        case Found():
            yield _REALISED[entry.how]
        case Landmark():
            yield f"New landmark: {entry.name}."
        case Event() if entry.id in _MISHAPS:
            yield f"{_MISHAPS[entry.id]}{', and they owe a block' if entry.delay else ', but today costs no more'}."
        case Supplies(reason="bought" | "foraged"):
            yield f"{counted(entry.change, 'ration')} {entry.reason}."
        case Supplies() if entry.short:
            yield f"They are {counted(entry.short, 'ration')} short, and go hungry."
