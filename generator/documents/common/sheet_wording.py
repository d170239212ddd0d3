"""What the pages ask of the sheet, in words."""

from collections.abc import Iterator

from generator.rules.book import Rules
from generator.rules.meetings import spelt_out
from generator.rules.rows import Thing
from generator.story.tale import UPKEEP_HURTS, Branch, Consequence, Offer, SkillRoll, Upkeep

_UNCOUNTED = ("salve", "brandy", "silver", "salt")
_UPKEEP: dict[Upkeep, str] = {
    "hungry": "A hungry night.",
    "sheltered": "A settlement yesterday meant a chance to mend.",
    "rested": "Yesterday was a day of rest.",
}


def marks_in_words(note: Consequence) -> str:
    return " ".join(_marks(note))


def upkeep_in_words(upkeep: Upkeep) -> str:
    return f"{_UPKEEP[upkeep]} {hurts_in_words(UPKEEP_HURTS[upkeep])}"


def condition_in_words(offer: Offer) -> str:
    if offer.given:
        return f"If {offer.given}"
    if offer.unless:
        return f"Unless {offer.unless}"
    if offer.uses:
        return f"With {_some(offer.uses)}"
    if offer.spends == "favour":
        return "Spend a favour"
    if offer.spends:
        return f"Give up {_some(offer.spends)}"
    return f"Being {offer.trait}" if offer.trait else ""


def roll_in_words(roll: SkillRoll, rules: Rules) -> str:
    return f"Roll for {roll.who}, as {rules.role(roll.role).name}"


def branch_in_words(branch: Branch) -> str:
    if branch.short_of == 1:
        return "With no headway"
    if branch.short_of:
        return f"With headway under {branch.short_of}"
    return f"If {branch.given}" if branch.given else "Otherwise"


def _marks(note: Consequence) -> Iterator[str]:
    if note.headway:
        yield "Mark headway."
    if note.loses:
        yield "Lose a thing."
    if note.gains:
        yield f"Gain {_some(note.gains)}."
    if note.favours:
        yield f"{'Gain' if note.favours > 0 else 'Lose'} {_counted(note.favours, 'favour')}."
    if note.hurts:
        yield hurts_in_words(note.hurts)
    yield from (f"Tick {keyword}." for keyword in note.ticks)


def hurts_in_words(hurts: int) -> str:
    return f"{'Mark' if hurts > 0 else 'Rub out'} {_counted(hurts, 'hurt')}."


def _counted(amount: int, noun: str) -> str:
    return f"a {noun}" if abs(amount) == 1 else f"{spelt_out(abs(amount))} {noun}s"


def _some(thing: Thing) -> str:
    if thing in _UNCOUNTED:
        return thing
    return "an axe" if thing == "axe" else f"a {thing}"
