"""Day sheets: the log's own dice, set out so that they serve any route."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from generator.hexes import Hex
from generator.pages import lists, overview
from generator.pages.entries import standing
from generator.pages.maps import Drawing, Mapper, window
from generator.pages.options import PageSize
from generator.pages.routes import near_stops
from generator.pages.typeset import Document, Typesetter
from generator.pages.wording import dice, die, legend, listed, signed
from generator.plan.plan import Plan
from generator.record.journey import Journey
from generator.rules.book import BLOCKS, RoleId, Rules
from generator.travel.company import Company
from generator.travel.log import Paths
from generator.travel.throws import Throws, encounter_address, find_address

MOST_PLACES = 40
PENCIL_ROWS = ("Did, heading", "True hex", "Believed hex")


@dataclass(frozen=True)
class DaySheet:
    """With nothing in it, this is the blank day log."""

    number: int | None = None
    daily: list[tuple[str, str]] = field(default_factory=list)
    rows: list[tuple[str, list[str]]] = field(default_factory=list)
    pencil: Sequence[str] = PENCIL_ROWS


def day_sheets(journey: Journey, typesetter: Typesetter) -> Document:
    """A sheet for every day up to the limit, since a table may well take longer than the log did."""
    plan, page = journey.plan, typesetter.options.page()
    dawn = journey.days[0].dawn
    thrower = _Thrower(plan)

    def parts() -> Iterator[str]:
        pairs = [range(day, min(day + 2, dawn.day + plan.days)) for day in range(dawn.day, dawn.day + plan.days, 2)]
        runs = overview.in_parts(pairs)
        for run in runs:
            view: dict[str, object] = {"first": run is runs[0], "last": run is runs[-1]}
            if view["first"]:
                view |= _front(journey, page)
            if view["last"]:
                view |= {
                    "legend": legend(plan.rules),
                    "hexes": thrower.new_hexes(journey),
                    "events": lists.events_to_cross_off(journey, plan.days),
                }
            days = [thrower.sheet(day, day == dawn.day and dawn.setting_out) for pair in run for day in pair]
            yield typesetter.set("day-sheets.html", **view, plan=plan, rules=plan.rules, page=page, days=days)

    return Document(journey.title, "Day sheets", "sheets", page, parts, journey.seed)


def _front(journey: Journey, page: PageSize) -> dict[str, object]:
    """The first page: what the log assumed, the state at dawn, and the land around."""
    plan, dawn = journey.plan, journey.days[0].dawn
    assumed = [fact for fact in overview.assumptions(plan, dawn.hex) if fact[0] not in ("Party", "Prepared", "Noted")]
    orders = (
        f"day {day}, {', '.join(orders.blocks)}" for day, orders in sorted(plan.orders.items()) if day >= dawn.day
    )
    assumed += [("Travellers", str(len(plan.party))), ("Orders", "; ".join(islice(orders, 5)) or "none")]
    stops = [dawn.hex, *near_stops(plan, dawn.hex)]
    height = page.room_below(["instructions " * 9] * 9 + [value for _, value in assumed[:3]])
    hexes = window(plan.land.grid, stops, 3 if plan.stops else 5, plan.land, page.text_width / height)
    places = [_place(plan, hex) for hex in hexes if hex in plan.land.places]
    drawing = _map(journey, Mapper(plan.land.grid, hexes, page.text_width, height, page.scale), stops)
    return {"map": drawing, "facts": [*assumed, *standing(dawn, plan)], "places": places[:MOST_PLACES]}


def _place(plan: Plan, hex: Hex) -> str:
    country = plan.rules.country
    kind = country.places[plan.land.places[hex].kind]
    roles = [
        country.terrain[plan.land.terrain[hex]].name.lower(),
        "settlement" * kind.settlement,
        "landmark" * kind.landmark,
    ]
    return f"{hex} {kind.name} ({', '.join(filter(None, roles))})"


def _map(journey: Journey, mapper: Mapper, stops: Sequence[Hex]) -> Drawing:
    plan = journey.plan
    mapper.land(plan.land, plan.rules, first=stops)
    mapper.region_names(plan.land)
    mapper.rolled_paths(journey.memory.paths)
    for hex, name in journey.memory.landmarks.items():
        mapper.label(hex, name, "region")
    for hex in stops:
        mapper.glyph("stop", hex, "ring")
    return mapper.drawing


class _Thrower:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.throws, self.company = plan, Throws(plan.seed), Company(plan)
        self.rules: Rules = plan.rules

    def sheet(self, day: int, setting_out: bool) -> DaySheet:
        rules, throws = self.rules, self.throws
        daily = [(rules.role("scout").name, self._role("dawn", day, 0, "scout"))]
        daily += [
            (f"{rules.role('guide').name}, setting out", self._role("setting-out", day, 0, "guide"))
        ] * setting_out
        daily += [(rules.role("quartermaster").name, self._role("supplies", day, 0, "quartermaster"))]
        daily += [(f"{rules.role('look-out').name}, in camp", self._role("camp-watch", day, 0, "look-out"))]
        sides = self.company.geographer.geography if self.company.geographer else 6
        purposes = {"lost": "lost", "landmark": "mark"}
        if any(kit.draws_maps for kit in self.company.gear.values()):
            purposes["map"] = "map"

        def geography(block: int) -> str:
            faces = {name: throws.die(f"geography {purpose}", day, block, sides) for purpose, name in purposes.items()}
            return " ".join(f"{name}\u00a0{dice(face) if sides == 6 else face}" for name, face in faces.items())

        def day_watch(block: int) -> str:
            met = throws.die("encounter", day, block) in rules.day.encounter
            return self._role("day-watch", day, block, "look-out") if met else ""

        rows: dict[str, Callable[[int], str]] = {
            "Weather": lambda block: self._weather(day, block),
            "Course": lambda block: self._course(throws.die("course", day, block)),
            "Guide; else veer": lambda block: f"{self._role('course', day, block, 'guide')} {self._veer(day, block)}",
            "New region": lambda block: self._role("new-region", day, block, "guide"),
            "Reorient": lambda block: self._role("reorient", day, block, "guide"),
            "Encounter": lambda block: self._encounter(day, block),
            "Day watch": day_watch,
            f"Geography d{sides}": geography,
            "Search": lambda block: self._search(throws.die("search", day, block)),
        }
        return DaySheet(day, daily, [(name, [cell(n) for n in range(1, BLOCKS + 1)]) for name, cell in rows.items()])

    def new_hexes(self, journey: Journey) -> list[tuple[int, str, str, str]]:
        """Number, paths, landmark and find for as many new hexes as the days could bring."""
        plan, known = self.plan, len(journey.memory.paths)
        logged = sum(isinstance(entry, Paths) for day in journey.days for entry in day.entries)
        count = min(max(plan.days * plan.pace + 1, logged), len(plan.land.terrain) - known)
        rows = []
        for nth in range(known + 1, known + count + 1):
            face, pointing = self.throws.paths(nth, self.rules.course.path_die)
            sides = [plan.land.grid.sides[(pointing - 1 + 2 * path) % 6].upper() for path in range(face - 1)]
            landmark = self.throws.landmark(nth, plan.tables.names).removeprefix("the ")
            rows.append((nth, ", ".join(sides) or "none", landmark, self._row_roll("finds", find_address(nth))))
        return rows

    def _role(self, occasion: str, day: int, block: int, role: RoleId) -> str:
        own = (
            f" {gear.name.lower()} {dice(self.throws.pair(occasion, day, block, id)[0])}"
            for id, gear in self.company.self_rolling.items()
            if gear.bears_on(role)
        )
        return dice(self.throws.pair(occasion, day, block)) + "".join(own)

    def _weather(self, day: int, block: int) -> str:
        if block > 1 and self.rules.switches.weather == "daily":
            return "holds"
        faces = self.throws.weather(day, block, fresh=self.rules.switches.weather == "fresh")
        return f"{dice(faces)} {self.rules.weather.weather[self.rules.climate.rolls[sum(faces)]].name}"

    def _course(self, face: int) -> str:
        sure = face == 6 and self.rules.switches.six_holds_course
        return f"{dice(face)} {'holds' if sure else 'needs ' + signed(self.rules.course.needs - face)}"

    def _veer(self, day: int, block: int) -> str:
        return "left" if self.throws.die("veer", day, block) <= 3 else "right"

    def _search(self, face: int) -> str:
        return dice(face) + " a find" * (face >= self.rules.day.search_needs)

    def _encounter(self, day: int, block: int) -> str:
        face, table = self.throws.die("encounter", day, block), self.rules.day
        if face not in (*table.encounter, *table.sign):
            return die(face, 6)
        what = "sign" if face in table.sign else "meet"
        return f"{dice(face)} {what}, {self._row_roll('encounters', encounter_address(day, block))}"

    def _row_roll(self, list_id: str, address: str) -> str:
        """The roll on each kind of dice that the list's tables use, and which table serves where several do."""
        tables = self.plan.tables.lists.drawn[list_id]
        totals = {str(table.formula): self.throws.total(address, table) for table in tables}
        most = 1 + sum(table.imported for table in tables)
        if most == 1 and len(totals) == 1:
            return f"row {totals.popitem()[1]}"
        picks = (f"table {self.throws.table(address, count)} of {count}" for count in range(2, most + 1))
        return listed([*picks, *(f"{formula}: {total}" for formula, total in totals.items())], "·")
