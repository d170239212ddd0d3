"""The reader's sheet, and how a note changes it. templates/journal/text/how-to-play.md gives the same rules."""

from dataclasses import dataclass, field

from generator.rules.rows import Thing
from generator.story.tale import Branch, Consequence, Offer

HURTS = 5  # the last lays the travellers low
HURTS_AFTER_LAID_LOW = 2
THINGS = 4
FIRST_THINGS = 2
FAVOURS = 6
FIRST_FAVOURS = 1
HEADWAY = 4
FAVOURS_A_HEADWAY = 2


@dataclass
class ReadersSheet:
    things: list[Thing]
    hurts: int = 0
    favours: int = FIRST_FAVOURS
    headway: int = 0
    keywords: set[str] = field(default_factory=set)

    def allows(self, offer: Offer) -> bool:
        held = [None, *self.things, "favour"] if self.favours else [None, *self.things]
        ticked = not offer.given or offer.given in self.keywords
        return ticked and offer.unless not in self.keywords and offer.uses in held and offer.spends in held

    def pay_for(self, offer: Offer) -> None:
        if offer.spends == "favour":
            self.favours -= 1
        elif offer.spends:
            self.things.remove(offer.spends)

    def call_in_favours(self, needed: int) -> None:
        if self.headway == needed - 1 and self.favours >= FAVOURS_A_HEADWAY:
            self.favours -= FAVOURS_A_HEADWAY
            self.headway += 1

    def leads_to(self, branch: Branch) -> bool:
        if branch.short_of:
            return self.headway < branch.short_of
        return not branch.given or branch.given in self.keywords

    def mark(self, note: Consequence) -> None:
        if note.loses and self.things:
            self.things.pop(0)
        elif note.loses:
            self.hurt(1)
        if note.gains:
            self.things = [*self.things, note.gains][-THINGS:]
        self.favours = min(FAVOURS, max(0, self.favours + note.favours))
        self.headway = min(HEADWAY, self.headway + note.headway)
        self.keywords.update(note.ticks)
        self.hurt(note.hurts)

    def hurt(self, hurts: int) -> None:
        self.hurts = max(0, self.hurts + hurts)
        if self.hurts >= HURTS:
            self.hurts = HURTS_AFTER_LAID_LOW
            self.headway = max(0, self.headway - 1)
            self.things = self.things[1:]
