"""The address of every die. The engine and the day sheets both throw here, so they show the same faces."""

from generator.dice import Dice
from generator.rules.lists import RollTable, Row
from generator.rules.tables import Names

# Rolls made once a day have no block in their address, so moving camp or finding treasure later changes nothing.
DAILY = ("dawn", "setting-out", "camp-watch", "supplies")


class Throws:
    def __init__(self, seed: str) -> None:
        self.dice = Dice(seed)

    def die(self, name: str, day: int, block: int, sides: int = 6) -> int:
        return self.dice.face(sides, f"{name} {day} {block}")

    def weather(self, day: int, block: int, fresh: bool) -> tuple[int, int]:
        """The last block's die and this one's, or under fresh weather two of its own."""
        last = (day, block - 1) if block > 1 else (day - 1, 6)
        first = self.die("fresh-weather", day, block) if fresh else self.die("weather", *last)
        return first, self.die("weather", day, block)

    def pair(self, occasion: str, day: int, block: int, gear: str = "") -> tuple[int, int]:
        """A role check's die, and the second that Advantage or Disadvantage would add."""
        name = "course" if occasion == "recover" else occasion
        first, second = divmod(self.die(f"role {name}{gear}", day, 0 if occasion in DAILY else block, 36) - 1, 6)
        return first + 1, second + 1

    def paths(self, nth_hex: int, sides: int) -> tuple[int, int]:
        """The path die of the nth new hex, and the d6 for where it points."""
        return self.dice.face(sides, f"paths {nth_hex}"), self.dice.face(6, f"pointing {nth_hex}")

    def landmark(self, nth_hex: int, names: Names) -> str:
        """Each half steps through its own list from a seeded start, so a name is long in coming round again."""
        halves = (names.landmark_first, names.landmark_last)
        return "the " + " ".join(
            words[(nth_hex + self.dice.face(len(words), words[0])) % len(words)] for words in halves
        )

    def deck(self, list_id: str, tables: tuple[RollTable, ...]) -> list[Row]:
        """An event list's one shuffle."""
        rows = [row for table in tables for row in table.rows]
        weighted = any(table.dice for table in tables)
        weights = [weight for table in tables for weight in table.weights] if weighted else None
        return self.dice.shuffle(rows, f"deck {list_id}", weights)

    def table(self, address: str, count: int) -> int:
        """Which of several tables serves a roll, from 1."""
        return self.dice.face(count, f"table {address}") if count > 1 else 1

    def total(self, address: str, table: RollTable) -> int:
        return table.formula.roll(self.dice, address)


def encounter_address(day: int, block: int) -> str:
    return f"meeting {day} {block}"


def find_address(nth_hex: int) -> str:
    return f"find {nth_hex}"
