"""What is true of a hex, a day and a moment, worked out from docs/reference/writing.md and a record's data."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

Data = dict[str, Any]
TABLES = Path(__file__).parents[2] / "tables"
SEASONS = ("spring", "summer", "autumn", "winter")
SETTLEMENTS = {"hamlet", "village", "town", "city", "keep"}
SEVERE = {"storm", "blizzard", "tornado", "sandstorm"}
HOURS = {1: "day", 2: "day", 3: "day", 4: "dusk", 5: "dark", 6: "dark"}
CLIMATE_TAGS = {"desert": {"arid"}, "tropical": {"tropical"}, "arctic": {"winter"}}


@cache
def table(name: str) -> Data:
    return tomllib.loads((TABLES / f"{name}.toml").read_text("utf-8"))


@cache
def rows() -> dict[str, Data]:
    """Every row by its id, with the name of its table."""
    folders = ("events", "small", "encounters", "finds", "places", "country")
    names = (f"{folder}/{path.stem}" for folder in folders for path in (TABLES / folder).glob("*.toml"))
    return {row["id"]: row | {"table": name} for name in names for row in table(name)["rows"]}


def unmet(row: Data, tags: set[str]) -> list[str]:
    def holds(need: str) -> bool:
        any_true = any(tag in tags for tag in need.lstrip("!").split("|"))
        return not any_true if need.startswith("!") else any_true

    return [need for need in row.get("needs", ()) if not holds(need)]


def written_for_severe_weather(row: Data) -> bool:
    return any(set(need.split("|")) <= {"severe", *SEVERE} for need in row.get("needs", ()))


def distance(one: str, other: str) -> int:
    """For XXYY numbers, with even columns lower."""

    def slanted(hex: str) -> int:
        return int(hex[2:]) - (int(hex[:2]) + 1) // 2

    across = int(one[:2]) - int(other[:2])
    down = slanted(one) - slanted(other)
    return max(abs(across), abs(down), abs(across + down))


def weather_tags(id: str) -> set[str]:
    weather = table("rules/weather")["weather"][id]
    tags = {id, *weather.get("tags", ())}
    if weather.get("bad"):
        tags.add("foul")
    if id in SEVERE:
        tags.add("severe")
    return tags


class World:
    """The land and the party of one record."""

    def __init__(self, record: Data, climate: str, first_season: str | None) -> None:
        self.record = record
        self.plan = record["plan"]
        self.land = self.plan["land"]
        self.climate = climate
        self.first_season = first_season
        self.mouths = len(self.plan["party"]) + sum(one["eats"] for one in self.plan["followers"])
        self.roads = self._hexes_of("road", "trail")
        self._rivers = self._hexes_of("river")
        self._lakes = [hex for hex, terrain in self.land["terrain"].items() if terrain == "water"]
        self._towns = [hex for hex, place in self.land["places"].items() if place["kind"] in SETTLEMENTS]
        self.ground = cache(self._ground)

    def season(self, day: int) -> set[str]:
        tags = set(CLIMATE_TAGS.get(self.climate, ()))
        if self.first_season:
            tags.add(SEASONS[(SEASONS.index(self.first_season) + (day - 1) // 91) % 4])
        elif self.climate in SEASONS:
            tags.add(self.climate)
        return tags | {"cold"} if "winter" in tags else tags

    def times(self, day: int) -> set[str]:
        """What is true all day, wherever the party is."""
        size = "alone" if len(self.plan["party"]) == 1 else "company"
        return {size, *self.plan["gear"], *self.plan["circumstances"], *self.season(day)}

    def moments(self) -> Iterator[tuple[int, Data, str, list[set[str]]]]:
        """Each entry with its day, its hex and its tags. Before a march there are two sets, by road and not."""
        for day in self.record["days"]:
            now = dict(day["dawn"])
            for block in day["blocks"]:
                of_block = self.times(day["number"]) | weather_tags(block["weather"]["id"]) | {HOURS[block["number"]]}
                doings = [{"resting"}]
                if block["activity"] in ("travel", "delay"):
                    doings = [{"moving"}, {"moving", "road"}] if now["hex"] in self.roads else [{"moving"}]
                for entry in block["entries"]:
                    if entry["kind"] == "move":
                        now["hex"] = entry["hex"]
                        doings = [{"moving", "road"} if entry["way"] in ("road", "trail") else {"moving"}]
                    elif entry["kind"] == "supplies":
                        now["rations"] = entry["left"]
                        if entry["reason"] == "meal":
                            now["hungry"] = entry["short"] > 0
                    elif entry["kind"] in ("event", "encounter", "find") and entry["id"]:
                        tags = of_block | self.ground(now["hex"]) | self._outfit(now)
                        yield day["number"], entry, now["hex"], [tags | doing for doing in doings]

    def _outfit(self, now: Data) -> set[str]:
        truths = {
            "chart": now["chart"] != "none",
            "fed": now["rations"] > 0,
            "low-food": 0 < now["rations"] <= 2 * self.mouths,
            "hungry": now["hungry"] and now["rations"] == 0,
        }
        return {tag for tag, true in truths.items() if true}

    def _ground(self, hex: str) -> set[str]:
        def nearest(hexes: Any) -> int:
            return min((distance(hex, other) for other in hexes), default=99)

        town = nearest(self._towns)
        truths = {
            self.land["terrain"][hex]: True,
            "river": hex in self._rivers,
            "shore": nearest(self._lakes) == 1,
            "settlement": town == 0,
            "settled": town <= 1,
            "wild": town > 2 and nearest(self.roads) > 1,
        }
        return {tag for tag, true in truths.items() if true}

    def _hexes_of(self, *kinds: str) -> set[str]:
        return {hex for way in self.land["ways"] if way["kind"] in kinds for hex in way["hexes"]}
