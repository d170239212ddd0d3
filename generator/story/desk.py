"""What every stage of the telling has to hand."""

from dataclasses import dataclass
from functools import cached_property

from generator.dice import Dice
from generator.plan.plan import Plan
from generator.rules.book import RoleId
from generator.rules.lore import Lore
from generator.rules.phrasing import Cast
from generator.story.ledger import Ledger
from generator.story.tale import Persona
from generator.travel.company import Company


@dataclass(frozen=True)
class Desk:
    company: Company
    personas: dict[str, Persona]  # by name
    ledger: Ledger
    dice: Dice

    @property
    def plan(self) -> Plan:
        return self.company.plan

    @property
    def lore(self) -> Lore:
        return self.plan.tables.lore

    @cached_property
    def spare_keywords(self) -> list[str]:
        return self.dice.shuffle([word.upper() for word in self.lore.keywords], "keywords")

    def anyone(self, address: str) -> str:
        return self.dice.pick(self.plan.party, f"traveller {address}").name

    def least_heard_of(self, address: str) -> str:
        """So that the scenes go round the party."""
        names = self.dice.shuffle([one.name for one in self.plan.party], f"traveller {address}")
        return min(names, key=lambda name: self.ledger.last(f"scene of {name}"))

    def hear_of(self, who: str, day: int) -> None:
        self.ledger.spend(f"scene of {who}", day)

    def holder(self, role: RoleId) -> str:
        """Whoever leads in a role or, where nobody does, the first traveller."""
        holders = self.company.holders[role]
        return holders[0][0].name if holders else self.plan.party[0].name

    def cast(self, who: str, **names: str) -> Cast:
        """Travellers go by what they are called, and not by their full names."""
        cast = self.company.cast(who, **names)
        cast.who = self.personas[cast.who].called
        cast.other = self.personas[cast.other].called
        return cast
