"""The solo journal and the chronicle. Only the spoiler appendix is ever handed the record itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from math import atan2, degrees
from typing import Any

from generator.dice import Dice
from generator.hexes import Hex
from generator.pages import overview
from generator.pages.entries import say
from generator.pages.maps import Drawing, Mapper, window
from generator.pages.options import PageSize
from generator.pages.routes import route_map
from generator.pages.sketch import Sketchbook
from generator.pages.typeset import Document, Typesetter
from generator.pages.wording import DIRECTIONS, counted, departures, dice, listed, place_and_hex, role_names
from generator.plan.plan import Plan
from generator.record.journey import Journey
from generator.rules.book import ROLES
from generator.rules.phrasing import capital
from generator.story.tale import Page
from generator.story.view import OPEN_OCCASIONS, KnownBlock, KnownDay, players_view
from generator.travel.atlas import Atlas
from generator.travel.company import Company
from generator.travel.log import Check, Day, Entry, Found, Move

NOTES_A_PART = 1000
_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


@dataclass(frozen=True)
class JournalDay:
    """With nothing in it, this is the blank journal page."""

    number: int | None = None
    title: str = ""
    paragraphs: Sequence[str] = ()
    choice: str = ""
    options: Sequence[tuple[str, int]] = ()  # each with the number of its note
    prompt: str = ""
    glyph: str = ""
    margin: Sequence[tuple[str, list[str]]] = ()
    bearing: str = ""
    sketch: Drawing | None = None


class _Journal:
    def __init__(self, journey: Journey, page: PageSize) -> None:
        self.journey, self.plan, self.page, self.story = journey, journey.plan, page, journey.story
        company, atlas = Company(self.plan), Atlas(self.plan.land, self.plan.rules)
        self._view = partial(players_view, company=company, atlas=atlas)
        outcomes = [(page.day, n, option.then) for page in self.story.pages for n, option in enumerate(page.options)]
        self.notes = list(zip(count(1), Dice(journey.seed).shuffle(outcomes, "notes")))
        self._note_of = {(day, n): number for number, (day, n, _) in self.notes}

    def days(self) -> Iterator[JournalDay]:
        self.sketchbook = Sketchbook(self.plan, self.journey.days[0].dawn.believed_hex)
        for page, day in zip(self.story.pages, map(self._view, self.journey.days), strict=True):
            self.sketchbook.walk(day)
            yield self._day(page, day, self.sketchbook.small(margin_width(self.page)))

    def front(self) -> dict[str, Any]:
        plan, start = self.plan, self.journey.days[0].dawn.believed_hex
        party = [(one.name, role_names(plan.rules, one.roles)) for one in plan.party]
        stops = [place_and_hex(plan, hex) for hex in (start, *plan.stops)]
        route = f"From {' to '.join(stops)}"
        return {
            "title": plan.title,
            "party": party,
            "route": route,
            "opening": self.story.opening,
            "departures": departures(plan.rules),
        }

    def back(self) -> dict[str, Any]:
        plan, last = self.plan, self._view(self.journey.days[-1])
        arrived = self.journey.outcome == "arrived"
        beliefs = {
            "Days gone": str(last.number),
            "At, by your reckoning": place_and_hex(plan, last.hex),
            "Bound for": place_and_hex(plan, last.goal) if last.goal and not arrived else "",
            "Rations": str(last.rations),
            "Gear": listed(plan.rules.gear.gear[id].name.lower() for id in plan.gear),
            "Still open": listed(overview.open_threads(self.journey)),
        }
        standing = [belief for belief in beliefs.items() if belief[1]]
        return {
            "ending": self.story.ending,
            "standing": standing,
            "command": overview.next_command(self.journey),
        }

    def guess_map(self) -> Drawing:
        """Bare hexes about the start, for the reader to draw on before looking at the truth."""
        grid, start, page = self.plan.land.grid, self.journey.days[0].dawn.believed_hex, self.page
        marks = [start, *(stop for stop in self.plan.stops if grid.distance(start, stop) < 12)]
        width, height = page.text_width, page.text_height * (0.8 if page.columns > 1 else 0.55)
        hexes = window(grid, marks, 2 if self.plan.stops else 4, shape=width / height)
        mapper = Mapper(grid, hexes, width, height, page.scale, numbers="none")
        mapper.outlines(mapper.hexes)
        for hex in marks:
            mapper.glyph("stop", hex, "ring")
            mapper.label(hex, self.plan.place_name(hex), "place")
        return mapper.drawing

    def spoilers(self, days: Sequence[Day]) -> dict[str, Any]:
        def hidden(day: Day) -> Iterator[str]:
            for block in day.blocks:
                secrets = (entry for entry in block.entries if _is_secret(entry))
                if said := " ".join(words.text for entry in secrets for words in say(entry, self.plan)):
                    yield f"{self.plan.rules.day.blocks[block.number - 1].name}: {said}"

        page = self.page
        drawing = route_map(self.journey, days, page.text_width, page.text_height * 0.42, page.scale)
        return {
            "map": drawing,
            "hidden": [(day.number, list(hidden(day)) or ["Nothing was hidden."]) for day in days],
        }

    def _day(self, page: Page, day: KnownDay, sketch: Drawing) -> JournalDay:
        options = [(option.do, self._note_of[page.day, n]) for n, option in enumerate(page.options)]
        glyph = self.plan.rules.weather.weather[day.blocks[0].weather].glyph
        margin = [self._margin(block) for block in day.blocks]
        margin += [("Also today", [*map(capital, page.untold)])] * bool(page.untold)
        where, way = capital(self.plan.place_name(day.hex)), _bearing(self.plan, day.hex, day.goal)
        bearing = f"{where}. {way}{counted(day.rations, 'ration')}."
        return JournalDay(
            page.day,
            page.title,
            page.paragraphs,
            page.choice,
            options,
            page.prompt,
            glyph,
            margin,
            bearing,
            sketch,
        )

    def _margin(self, block: KnownBlock) -> tuple[str, list[str]]:
        rules = self.plan.rules
        lines = [f"{dice(block.weather_faces)} {rules.weather.weather[block.weather].name}"] * bool(block.weather_faces)
        for roll in block.rolls:
            name = rules.role(roll.check).name if roll.check in ROLES else capital(roll.check)
            verdict = "passes" if roll.passed else "fails"
            lines.append(f"{dice(roll.face)} {name} {verdict}" if roll.face else f"{name} fails: 0-in-6")
        face = block.encounter_face
        met = "An encounter" if face in rules.day.encounter else "A sign" if face in rules.day.sign else "Nobody about"
        return f"{rules.day.blocks[block.number - 1].name}, {block.activity}", [*lines, f"{dice(face)} {met}"]


def margin_width(page: PageSize) -> float:
    return (42 if page.columns > 1 else 31) * page.scale


def solo_journal(journey: Journey, typesetter: Typesetter) -> Document:
    page = typesetter.options.page()
    journal = _Journal(journey, page)

    def parts() -> Iterator[str]:
        runs, days = overview.in_parts(journey.days), journal.days()

        def sections() -> Iterator[list[tuple[str, dict[str, Any]]]]:
            for run in runs:
                yield [("front", journal.front())] * (run is runs[0]) + [("days", {"days": [next(days) for _ in run]})]
            for notes in overview.in_parts(journal.notes, NOTES_A_PART) or [[]]:
                first = not notes or notes[0][0] == 1
                yield [("back", journal.back())] * first + [("notes", {"notes": notes, "first": first})] * bool(notes)
            for run in runs:
                warning = [("warning", {"map": journal.guess_map()})] if run is runs[0] else []
                yield [*warning, ("spoilers", journal.spoilers(run))]

        bodies = (
            "".join(
                typesetter.set(f"journal/{name}.html", page=page, rules=journey.plan.rules, **view)
                for name, view in part
            )
            for part in sections()
        )
        yield from bodies if len(runs) > 1 else ["".join(bodies)]

    return Document(journey.title, "Journal", "journal", page, parts, journey.seed)


def chronicle(journey: Journey, typesetter: Typesetter) -> Document:
    page = typesetter.options.page()
    journal = _Journal(journey, page)

    def parts() -> Iterator[str]:
        runs = overview.in_parts(journey.story.pages, 4 * overview.PART_DAYS)
        for run in runs:
            view = {"first": run is runs[0], "last": run is runs[-1], "days": run}
            yield typesetter.set("chronicle.html", **journal.front(), **journal.back(), **view)

    return Document(journey.title, "Chronicle", "chronicle", page, parts, journey.seed)


def solo_journal_markdown(journey: Journey, typesetter: Typesetter) -> dict[str, str]:
    """The truth goes in a note of its own, since one long page has no back to hide it on."""
    journal = _Journal(journey, typesetter.options.page())
    days = list(journal.days())
    view = {"seed": journey.seed, "days": days, "notes": journal.notes, **journal.front(), **journal.back()}
    truth = journal.spoilers(journey.days)
    return {
        "solo-journal.md": typesetter.set("markdown/solo-journal.md", **view),
        "solo-journal-map.svg": typesetter.set("map-file.svg", drawing=journal.sketchbook.whole(180, 180)),
        "solo-journal-spoilers.md": typesetter.set("markdown/spoilers.md", title=journey.title, **truth),
        "solo-journal-spoilers-map.svg": typesetter.set("map-file.svg", drawing=truth["map"]),
    }


def chronicle_markdown(journey: Journey, typesetter: Typesetter) -> dict[str, str]:
    journal = _Journal(journey, typesetter.options.page())
    view = {"seed": journey.seed, "days": journey.story.pages, **journal.front(), **journal.back()}
    return {"chronicle.md": typesetter.set("markdown/chronicle.md", **view)}


def _is_secret(entry: Entry) -> bool:
    return isinstance(entry, Move | Found) or (isinstance(entry, Check) and entry.occasion not in OPEN_OCCASIONS)


def _bearing(plan: Plan, hex: Hex, goal: Hex | None) -> str:
    if not goal or goal == hex:
        return ""
    grid = plan.land.grid
    (x1, y1), (x2, y2) = grid.centre(hex), grid.centre(goal)
    point = _COMPASS[round(degrees(atan2(x2 - x1, y1 - y2)) / 45) % 8]
    return f"{counted(grid.distance(hex, goal), 'hex', 'hexes')} {DIRECTIONS[point]} to {plan.place_name(goal)}. "
