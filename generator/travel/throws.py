"""The address of every die. The engine and the day sheets both throw here, so they show the same faces."""

from functools import lru_cache
from typing import NamedTuple

from generator.dice import Dice, face_at
from generator.rules.book import BLOCKS, Cost, RoleId, Rules
from generator.rules.lists import RollTable
from generator.rules.rows import Row

# Rolls made once a day have no block in their address, so moving camp or finding treasure later changes nothing.
DAILY = ("dawn", "setting-out", "camp-watch", "supplies")


class MeetingDice(NamedTuple):
    face: int  # picks the row
    size: int  # 1 to 3: the fewest, a middling number, or the most
    reaction: tuple[int, int]
    distance: tuple[int, int]


class Throws:
    def __init__(self, seed: str) -> None:
        self.dice = Dice(seed)

    def die(self, name: str, day: int, block: int, sides: int = 6) -> int:
        return _face(self.dice.seed, name, day, block, sides)

    def weather(self, day: int, block: int, fresh: bool) -> tuple[int, int]:
        """The last block's die and this one's, or under fresh weather two of its own."""
        last = (day, block - 1) if block > 1 else (day - 1, BLOCKS)
        first = self.die("fresh-weather", day, block) if fresh else self.die("weather", *last)
        return first, self.die("weather", day, block)

    def pair(self, occasion: str, day: int, block: int, gear: str = "") -> tuple[int, int]:
        """A role check's die, and the second that Advantage or Disadvantage would add."""
        name = "course" if occasion == "recover" else occasion
        first, second = divmod(self.die(f"role {name}{gear}", day, 0 if occasion in DAILY else block, 36) - 1, 6)
        return first + 1, second + 1

    def price(self, role: RoleId, day: int, rules: Rules) -> Cost:
        """What a role's first event of the day costs, whatever its words."""
        return rules.scenes.costs[role][self.price_face(role, day) - 1]

    def price_face(self, role: RoleId, day: int) -> int:
        return self.die(f"cost {role}", day, 0)

    def meeting(self, day: int, block: int) -> MeetingDice:
        def two(name: str) -> tuple[int, int]:
            return self.die(f"{name} first", day, block), self.die(f"{name} second", day, block)

        return MeetingDice(
            self.meeting_face(day, block), self.die("size", day, block, 3), two("reaction"), two("distance")
        )

    def meeting_face(self, day: int, block: int) -> int:
        return self.die("meeting", day, block)

    def deck(self, list_id: str, table: RollTable) -> list[Row]:
        """The one shuffle of a referee's table of events."""
        return self.dice.shuffle(table.rows, f"deck {list_id}", table.weights if table.dice else None)

    def table(self, address: str, count: int) -> int:
        """Which of several tables serves a roll, from 1."""
        return self.dice.face(count, f"table {address}") if count > 1 else 1

    def total(self, address: str, table: RollTable) -> int:
        return table.formula.roll(self.dice, address)


@lru_cache(maxsize=4096)
def _face(seed: str, name: str, day: int, block: int, sides: int) -> int:
    """Remembered, since weather reads a die again and again, and a forecast throws the same dice for many plans."""
    return face_at(seed, sides, f"{name} {day} {block}")


def encounter_address(day: int, block: int) -> str:
    return f"meeting {day} {block}"
