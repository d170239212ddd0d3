"""A day's happenings, lettered in order. In each block the place comes first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby

from generator.documents.common.happenings import Happening, nth_letter
from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.own_notes import for_the_referee
from generator.documents.common.places import place_entry
from generator.documents.common.wording import harm_in_words
from generator.documents.log.wayfinding import telling_of, title_of, turns_in
from generator.hexes import Hex
from generator.press.formatting import counted
from generator.record.journey import Journey
from generator.rules.book import Rules
from generator.rules.meetings import spelt_out
from generator.rules.phrasing import capital
from generator.travel import course
from generator.travel.log import (
    Block,
    Day,
    Discovery,
    Encounter,
    Entry,
    Event,
    Find,
    Landmark,
    Met,
    Move,
    Supplies,
    Visit,
)

_SURPRISE = {None: "", True: "The party is surprised.", False: "The watch gives warning."}


class LetteredHappenings:
    def __init__(self, day: Day, journey: Journey) -> None:
        self._journey = journey
        self.happenings: list[Happening] = []
        self._letters: dict[int, list[str]] = {block.number: [] for block in day.blocks}
        self._has_map = day.dawn.chart != "none"
        self._harmed = _first_in_harms_way(day, journey.plan.rules)
        if day is journey.days[0] and journey.plan.land.notes_on(day.dawn.hex):
            self.happenings.append(self._place(day.dawn.hex, "Dawn", again=False))
        for block in day.blocks:
            when = journey.plan.rules.day.blocks[block.number - 1].name
            for happening in chain(self._places(block, when), self._in_order(block, when)):
                self._letters[block.number].append(happening.letter)
                self.happenings.append(happening)

    def of(self, block: Block) -> list[str]:
        return self._letters[block.number]

    @property
    def _next(self) -> str:
        return nth_letter(len(self.happenings))

    def _places(self, block: Block, when: str) -> Iterator[Happening]:
        entries = block.entries
        arrivals = [entry for entry in entries if isinstance(entry, Visit) and self._journey.stocker.place(entry.hex)]
        for entry in entries:
            if isinstance(entry, Discovery) or (isinstance(entry, Visit) and entry in arrivals):
                yield self._place(entry.hex, when, entry.again)
            elif isinstance(entry, Move) and not arrivals and self._journey.plan.land.notes.get(entry.hex):
                yield self._notes(entry.hex, when)

    def _in_order(self, block: Block, when: str) -> Iterator[Happening]:
        plan = self._journey.plan
        if block.number in self._harmed:
            weather = plan.rules.weather.weather[block.weather.id]
            yield self._ruling(when, weather.name, f"For each traveller, {harm_in_words(weather, plan.rules)}.")
        turns = turns_in(block)
        for index, entry in enumerate(block.entries):
            if turns and entry is turns[0]:
                yield self._ruling(when, title_of(block), " ".join(telling_of(block, plan, self._has_map)))
            elif isinstance(entry, Landmark):
                yield self._ruling(when, "A new landmark", f"They pick out {entry.name}.")
            elif isinstance(entry, Find) or (isinstance(entry, Event) and entry.id not in course.MISHAPS):
                yield self._scene(entry, when, _price(entry, block.entries[index + 1 : index + 2]))
            elif isinstance(entry, Encounter) and entry.result == "encounter":
                yield self._scene(entry, when, _SURPRISE[entry.surprised])
            elif isinstance(entry, Encounter) and entry.result == "sign" and entry.roll:
                yield self._spoor(entry, when)

    def _ruling(self, when: str, name: str, note: str) -> Happening:
        """It has nothing to read aloud."""
        return Happening(self._next, when, name, "", notes=[LabelledText("", note)])

    def _place(self, hex: Hex, when: str, again: bool) -> Happening:
        place = place_entry(hex, self._journey.stocker, self._journey.plan.rules)
        notes = [] if again else list(place.facts[:1])
        if place.facts:
            notes.append(LabelledText("", f"The gazetteer has the rest, at {hex}."))
        name = f"{place.name or 'Hex'} ({hex})"
        return Happening(self._next, when, name, place.seen, notes=notes, own_notes=place.own_notes)

    def _notes(self, hex: Hex, when: str) -> Happening:
        """Those on the hex, and none on a site that is hidden in it."""
        notes = for_the_referee(self._journey.plan.land.notes[hex])
        return Happening(self._next, when, f"Hex {hex}", "", own_notes=notes)

    def _scene(self, entry: Event | Encounter | Find, when: str, price: str) -> Happening:
        notes = [LabelledText("", entry.cost), LabelledText("Chance", entry.chance)]
        if isinstance(entry, Encounter) and entry.met:
            notes[:0] = [LabelledText("", _measure(entry.met)), LabelledText("Wants", entry.met.wants)]
        name = entry.name or (entry.gist if isinstance(entry, Event) else "")
        told = Happening(self._next, when, capital(name), entry.text, price, with_text(*notes), entry.secret)
        if isinstance(entry, Encounter) and entry.met and entry.met.danger != "harmless":
            return replace(told, danger=entry.met.danger or "")
        return told

    def _spoor(self, entry: Encounter, when: str) -> Happening:
        if entry.text:
            return Happening(self._next, when, f"Spoor of {entry.name or 'something'}", entry.text, secret=entry.secret)
        whose = with_text(LabelledText("Of", entry.name))  # a referee's row has no sign to read aloud
        return Happening(self._next, when, "Spoor", "", notes=whose, secret=entry.secret)


def _first_in_harms_way(day: Day, rules: Rules) -> set[int]:
    """For each spell of weather that does harm, the first block in which the party is out in it."""
    first = set()
    for id, spell in groupby(day.blocks, key=lambda block: block.weather.id):
        blocks = list(spell)
        since_yesterday = blocks[0].number == 1 and id == day.dawn.weather
        in_the_open = [block.number for block in blocks if block.activity != "rest"]
        if in_the_open and not since_yesterday and harm_in_words(rules.weather.weather[id], rules):
            first.add(in_the_open[0])
    return first


def _price(entry: Event | Find, following: Sequence[Entry]) -> str:
    sentences = ["They owe a block."] if isinstance(entry, Event) and entry.delay else []
    for supplies in following:
        if isinstance(supplies, Supplies) and supplies.reason in ("lost", "gained"):
            sentences.append(
                f"They {'lose' if supplies.change < 0 else 'gain'} {counted(abs(supplies.change), 'ration')}."
            )
    return " ".join(sentences)


def _measure(met: Met) -> str:
    who = ", ".join(
        filter(
            None,
            (
                capital(spelt_out(met.number)),
                met.danger,
                met.like and f"as {met.like}",
                met.power and f"of {met.power}",
            ),
        )
    )
    return f"{who}; {met.reaction}, at {met.metres} m."
