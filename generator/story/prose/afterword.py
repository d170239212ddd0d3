"""The last page's look back over how the journey went."""

from collections.abc import Sequence

from generator.rules.facts import Tag
from generator.story.desk import Desk
from generator.story.moments.kinds import KnownDay, Reoriented, SkySeen
from generator.story.prose.scribe import Scribe
from generator.story.selection.outline import Cue
from generator.story.tale import Passage

LONG_JOURNEY = 21  # days


def afterword(days: Sequence[KnownDay], scribe: Scribe, desk: Desk) -> Passage:
    moments = [moment for day in days for moment in day.moments]
    skies = [moment for moment in moments if isinstance(moment, SkySeen)]
    strayings = sum(isinstance(moment, Reoriented) for moment in moments)
    went = {
        "went-astray": strayings > len(days) / 4,
        "went-hungry": any(day.hungry for day in days),
        "went-foul": sum(Tag.FOUL in sky.facts for sky in skies) > 0.4 * len(skies),
        "went-long": len(days) > LONG_JOURNEY,
    }
    tags = [tag for tag, so in went.items() if so]
    if not tags and not strayings and not any(sky.severe for sky in skies):
        tags = ["went-smooth"]
    facts = desk.company.facts.of_party.union(tags)
    persona = desk.personas[desk.anyone("last page")]
    scribe.turn_to(days[-1].number, persona.name)
    prompt = Cue("last-prompt", facts, names=persona.slots)
    return Passage(paragraphs=scribe.paragraphs([[Cue("looking-back", facts)]]), prompt=scribe.line(prompt))
