"""A block in which the party strays, walks on lost, or finds its way: a title, and what to tell the players."""

from collections.abc import Iterator

from generator.documents.common.wording import terrain_in
from generator.hexes import DIRECTIONS
from generator.plan.plan import Plan
from generator.travel import course
from generator.travel.log import Block, Entry, Event, Found, Move

_REALISED = {
    "course": "They realise where they are, and go on from there.",
    "geography": "They work out that they are lost, and where.",
    "missing-stop": "The stop is not where it should be, so they know that they are lost.",
    "place": "The place shows them where they are.",
    "ground": "This is not the ground that their map shows, so they know that they are lost.",
    "luck": "By luck they are where they think they are.",
}
_MISHAPS = {course.WRONG_TURN: "They get there late", course.SLOW_REORIENTING: "Reorienting is slow"}


def turns_in(block: Block) -> list[Entry]:
    """The entries that there is something to say of. An ordinary step has none."""
    return [
        entry
        for entry in block.entries
        if isinstance(entry, Found)
        or (isinstance(entry, Event) and entry.id in _MISHAPS)
        or (isinstance(entry, Move) and entry.hex != entry.believed_hex)
    ]


def title_of(block: Block) -> str:
    veered = any(isinstance(entry, Move) and entry.veer for entry in block.entries)
    if block.lost:
        return "They stray" if veered else "Still lost"
    if any(isinstance(entry, Found) for entry in block.entries):
        return "They stray, and notice" if veered else "They find their way"
    return "A wrong turn"


def telling_of(block: Block, plan: Plan, has_map: bool) -> Iterator[str]:
    for entry in turns_in(block):
        match entry:
            case Move():
                ground, expected = (terrain_in(plan, hex) for hex in (entry.hex, entry.believed_hex))
                yield f"Tell them that they go {DIRECTIONS[entry.heading]} into {ground}."
                if block.lost:
                    yield "Do not say that they are lost."
                if block.lost and has_map and ground != expected:
                    yield f"Their map shows {expected}."
            case Found():
                yield _REALISED[entry.how]
            case Event():
                yield f"{_MISHAPS[entry.id]}{', and they owe a block' if entry.delay else ', but today costs no more'}."
