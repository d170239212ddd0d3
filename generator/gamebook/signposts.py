"""The keys of the sections, and the jumps that lead from a place through whatever its stage shares."""

from collections.abc import Iterator, Sequence

from generator.gamebook.book import Jump, Waypoint
from generator.gamebook.network import Network
from generator.gamebook.outline import BookEcho
from generator.gamebook.quests import QuestPlan
from generator.hexes import Hex

OPENING = "opening"


def arrival_key(hex: Hex) -> str:
    return f"at {hex}"


def fork_key(hex: Hex) -> str:
    return f"from {hex}"


def leg_key(number: int) -> str:
    return f"leg {number}"


def quest_key(quest: QuestPlan, part: object) -> str:
    return f"{quest.keyword.lower()} {part}"


def echo_key(echo: BookEcho) -> str:
    return f"echo {echo.echo.keyword.lower()}"


class Signposts:
    """An evening runs: the place, then the outcomes that are due, then the errand's scene, and then the fork."""

    def __init__(self, network: Network, quests: Sequence[QuestPlan], echoes: Sequence[BookEcho]) -> None:
        self._network = network
        self._quests = quests
        self._echoes = echoes

    def evening(self, place: Waypoint, quest: QuestPlan | None = None) -> tuple[Jump, ...]:
        """For a reader who is known to be at this place, and perhaps on this errand."""
        due = [echo for echo in self._due(place.stage) if echo.routes & self._network.routes_by(place.hex)]
        onward = self._errands(place.stage, quest) or (Jump(to=fork_key(place.hex)),)
        return (*self._asking(due), *onward)

    def after(self, echo: BookEcho) -> tuple[Jump, ...]:
        stage = echo.echo.due or 0
        due = self._due(stage)
        others = [it for it in due[due.index(echo) + 1 :] if it.routes & echo.routes]
        places = [place for place in self.places_of(stage) if echo.routes & self._network.routes_by(place.hex)]
        return (*self._asking(others), *(self._errands(stage, None) or self.morning(places)))

    def morning(self, places: Sequence[Waypoint]) -> tuple[Jump, ...]:
        """From a section that several places share, back to the fork of each."""
        if len(places) == 1:
            return (Jump(to=fork_key(places[0].hex)),)
        return tuple(Jump(to=fork_key(place.hex), at=place.hex) for place in places)

    def places_of(self, stage: int) -> list[Waypoint]:
        return [place for place in self._network.waypoints if place.stage == stage]

    def _errands(self, stage: int, known: QuestPlan | None) -> tuple[Jump, ...]:
        if stage == self._network.goal.stage:
            return tuple(
                Jump(
                    to=quest_key(quest, "reckoning"),
                    failing=quest_key(quest, "late"),
                    given=quest.keyword,
                    in_time=True,
                )
                for quest in self._quests
            )
        if stage not in self._quests[0].acts:
            return ()
        if known:
            return (Jump(to=quest_key(known, stage)),)
        return tuple(Jump(to=quest_key(quest, stage), given=quest.keyword) for quest in self._quests)

    def _due(self, stage: int) -> list[BookEcho]:
        return [echo for echo in self._echoes if echo.echo.due == stage]

    def _asking(self, echoes: Sequence[BookEcho]) -> Iterator[Jump]:
        return (Jump(to=echo_key(echo), given=echo.echo.keyword) for echo in echoes)
