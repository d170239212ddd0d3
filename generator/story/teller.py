"""Chooses lines by the journey's dice, and sees that none comes twice in a month."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from generator.dice import Dice
from generator.rules.lists import fits, read_need
from generator.rules.phrasing import Cast, fill
from generator.travel.company import Company

MONTH = 31
NEVER = -(10**6)


class Tagged(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def needs(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=Tagged)


class Teller:
    def __init__(self, company: Company, told: dict[str, int]) -> None:
        self.company, self.plan, self.lore = company, company.plan, company.plan.tables.lore
        self.dice = Dice(f"story {self.plan.seed}")
        self.told = dict(told)
        self.day, self.used = 0, list[str]()
        self._tags: dict[str, frozenset[str]] = {}
        self._fitting: dict[tuple[str, frozenset[str]], list[Tagged]] = {}

    def open_day(self, day: int) -> None:
        self.day, self.used = day, []

    def fresh(self, key: str) -> bool:
        return self.day - self.told.get(key, NEVER) > MONTH

    def spend(self, key: str) -> bool:
        """Take a line, if it is fresh."""
        if fresh := self.fresh(key):
            self.told[key] = self.day
            self.used.append(key)
        return fresh

    def stalest(self, pool: str, rows: Sequence[T], facts: frozenset[str]) -> T | None:
        """The fitting row that has waited longest, in the pool's one shuffle, where particular rows come early."""
        if pool not in self._tags:
            self._tags[pool] = frozenset(tag for row in rows for need in row.needs for tag in read_need(need)[1])
        key = pool, facts & self._tags[pool]
        if key not in self._fitting:
            weights = [1 + 2 * sum(not need.startswith("!") for need in row.needs) for row in rows]
            self._fitting[key] = [row for row in self.dice.shuffle(rows, pool, weights) if fits(row.needs, facts)]
        told = self.told
        return min(self._fitting[key], key=lambda row: told.get(row.id, NEVER), default=None)  # type: ignore[return-value]

    def line(self, pool: str, facts: frozenset[str], who: str = "", block: int = 0, **names: str) -> str:
        """A fresh line from a pool. Failing that its plain wording, if it has one, and otherwise nothing."""
        line = self.stalest(pool, self.lore.lines.get(pool, ()), facts)
        text = line.text if line and self.spend(line.id) else self.lore.plainly.get(pool, "")
        if block:
            when = self.plan.rules.day.blocks[block - 1].when
            names["when"] = when[(self.day + len(self.used)) % len(when)]
        return fill(text, self.cast(who, **names)) if "{" in text else text

    def cast(self, who: str = "", **names: str) -> Cast:
        return self.company.cast(who or self.anyone(str(len(self.used))), **names)

    def anyone(self, address: str) -> str:
        return self.dice.pick(self.plan.party, f"traveller {self.day} {address}").name

    def holder(self, role: str) -> str:
        holders = self.company.holders.get(role)  # type: ignore[call-overload]
        return holders[0][0].name if holders else ""
