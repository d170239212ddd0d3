"""Addressed dice: a face is a hash of the seed and an address, so no roll disturbs another."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b, shake_128
from itertools import accumulate, product
from struct import unpack
from typing import TypeVar

T = TypeVar("T")

MOST_DICE = 100
MOST_SIDES = 1000
MOST_DIGITS = 4

_DIE = "([0-9]{0,9})d([0-9]{1,9})"


def face_at(seed: str, sides: int, address: str) -> int:
    digest = blake2b(f"{address}\0{seed}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % sides + 1


@dataclass(frozen=True, slots=True)
class Dice:
    """All the dice of one seed. An address is words and numbers, such as `weather 3 1`."""

    seed: str

    def face(self, sides: int, address: str) -> int:
        return face_at(self.seed, sides, address)

    def pick(self, options: Sequence[T], address: str) -> T:
        return options[self.face(len(options), address) - 1]

    def fractions(self, count: int, address: str) -> list[float]:
        """Numbers from 0 up to 1. Asking for more leaves the earlier ones as they were."""
        stream = shake_128(f"{address}\0{self.seed}".encode()).digest(4 * count)
        return [number / 2**32 for number in unpack(f">{count}I", stream)]

    def shuffle(self, items: Sequence[T], address: str, weights: Sequence[float] | None = None) -> list[T]:
        """The items in a seeded order, the heavier ones tending to come first (Efraimidis and Spirakis)."""
        keys = self.fractions(len(items), address)
        if weights:
            keys = [key ** (1 / weight) if weight else 0 for key, weight in zip(keys, weights, strict=True)]
        return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__, reverse=True)]


@dataclass(frozen=True)
class Formula:
    """Dice that are summed, as 2d6+1 or d12+d8, or read as digits, as d66."""

    dice: tuple[int, ...]
    bonus: int = 0
    digits: bool = False

    def roll(self, dice: Dice, address: str) -> int:
        return self._total([dice.face(sides, f"{address} {n}") for n, sides in enumerate(self.dice)])

    def totals(self) -> Sequence[int]:
        """Every result that can come up, in order."""
        if self.digits:
            return [self._total(faces) for faces in product(*(range(1, sides + 1) for sides in self.dice))]
        return range(len(self.dice) + self.bonus, sum(self.dice) + self.bonus + 1)

    def chances(self) -> dict[int, float]:
        totals = self.totals()
        if self.digits:
            return dict.fromkeys(totals, 1 / len(totals))
        chances = [1.0]
        for sides in self.dice:  # one more die is a moving average over its faces
            running = list(accumulate([0.0] * sides + chances + [0.0] * (sides - 1)))
            chances = [max(high - low, 0) / sides for low, high in zip(running, running[sides:], strict=False)]
        return dict(zip(totals, chances, strict=True))

    def _total(self, faces: Sequence[int]) -> int:
        return int("".join(map(str, faces))) if self.digits else sum(faces) + self.bonus

    def __str__(self) -> str:
        if self.digits:
            return "d66" if self.dice == (6, 6) else ";".join(f"1d{sides}" for sides in self.dice)
        dice = "+".join(f"{count}d{sides}" if count > 1 else f"d{sides}" for sides, count in Counter(self.dice).items())
        if self.bonus or dice == "d66":  # one die of 66 sides must not pass for two digits
            return f"{dice}{self.bonus:+}"
        return dice


@lru_cache(maxsize=256)
def formula(text: str) -> Formula:
    """Read `d20`, `2d6+1`, `d12+d8`, `d%`, `d66` or `1d6;1d6`. Anything else is a ValueError that gives the mend."""
    text = "".join(text.lower().replace("−", "-").replace("%", "100").split())
    if text in ("d66", "1d66"):
        return Formula((6, 6), digits=True)
    if re.fullmatch(rf"1?d[2-9](;1?d[2-9]){{1,{MOST_DIGITS - 1}}}", text):
        return Formula(tuple(int(die[-1]) for die in text.split(";")), digits=True)
    match = re.fullmatch(rf"{_DIE}(\+{_DIE})*(?P<bonus>[+-][0-9]{{1,6}})?", text)
    if not match:
        raise ValueError("Write dice as d20, 2d6+1, d12+d8, d% or d66.")
    dice: list[int] = []
    for written_count, written_sides in re.findall(_DIE, text):
        count = int(written_count or 1)
        sides = int(written_sides)
        if not (1 <= count <= MOST_DICE - len(dice) and 1 <= sides <= MOST_SIDES):
            raise ValueError(f"Dice go from 1d1 up to {MOST_DICE}d{MOST_SIDES}.")
        dice.extend([sides] * count)
    return Formula(tuple(dice), int(match["bonus"] or 0))
