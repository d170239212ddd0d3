"""What outlasts a day and only grows. It is learned from entries, so any dawn's can be read off the log."""

from dataclasses import dataclass, field

from generator.hexes import Hex
from generator.travel.log import Check, Discovery, Encounter, Entry, Event, Find, Landmark, Paths

MONTH = 31


@dataclass(slots=True)
class Memory:
    paths: dict[Hex, tuple[str, ...]] = field(default_factory=dict)  # in the order that hexes were entered
    landmarks: dict[Hex, str] = field(default_factory=dict)
    spent: dict[str, int] = field(default_factory=dict)  # how often each row has come
    finds: dict[Hex, int] = field(default_factory=dict)
    discovered: tuple[Hex, ...] = ()
    printed: dict[str, int] = field(default_factory=dict)  # the last day for which each event was, in log or sheets

    def learn(self, entry: Entry, day: int) -> None:
        match entry:
            case Check():
                pass  # the commonest entry, so it is not tried against the rest
            case Paths():
                self.paths[entry.hex] = entry.sides
            case Landmark():
                self.landmarks[entry.hex] = entry.name
            case Discovery(again=False):
                self.discovered += (entry.hex,)
            case Event() if entry.id:
                self._spend(entry.id)
                self.printed[entry.id] = day
            case Encounter(result="encounter"):
                self._spend(entry.id)
            case Find():
                self._spend(entry.id)
                self.finds[entry.hex] = self.finds.get(entry.hex, 0) + 1

    def wear(self, row_id: str, day: int) -> tuple[int, int]:
        """How stale an event is, the freshest lowest: what was printed this month comes last."""
        last = self.printed.get(row_id, 0)
        return last if day - last <= MONTH else 0, self.spent.get(row_id, 0)

    def copy(self) -> "Memory":
        return Memory(
            dict(self.paths),
            dict(self.landmarks),
            dict(self.spent),
            dict(self.finds),
            self.discovered,
            dict(self.printed),
        )

    def _spend(self, row_id: str) -> None:
        self.spent[row_id] = self.spent.get(row_id, 0) + 1
