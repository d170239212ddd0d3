"""A day's happenings, lettered in order. In each block the place comes first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.documents.common.happenings import Happening, nth_letter
from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.places import place_entry
from generator.hexes import Hex
from generator.press.formatting import counted
from generator.record.journey import Journey
from generator.rules.meetings import spelt_out
from generator.rules.phrasing import capital
from generator.travel import course
from generator.travel.log import Block, Day, Discovery, Encounter, Entry, Event, Find, Met, Move, Supplies, Visit

_SURPRISE = {None: "", True: "The party is surprised.", False: "The watch gives warning."}


class LetteredHappenings:
    def __init__(self, day: Day, journey: Journey) -> None:
        self._journey = journey
        self.happenings: list[Happening] = []
        self._letters: dict[int, str] = {}  # by the identity of an entry, since two may be equal
        if day is journey.days[0] and journey.plan.land.notes_on(day.dawn.hex):
            self.happenings.append(self._place(day.dawn.hex, "Dawn", again=False))
        for block in day.blocks:
            when = journey.plan.rules.day.blocks[block.number - 1].name
            for entry, happening in self._in_block(block, when):
                self._letters[id(entry)] = happening.letter
                self.happenings.append(happening)

    def of(self, entry: Entry) -> list[str]:
        return [self._letters[id(entry)]] if id(entry) in self._letters else []

    @property
    def _next(self) -> str:
        return nth_letter(len(self.happenings))

    def _in_block(self, block: Block, when: str) -> Iterator[tuple[Entry, Happening]]:
        entries = block.entries
        arrivals = [entry for entry in entries if isinstance(entry, Visit) and self._journey.stocker.place(entry.hex)]
        for entry in entries:
            if isinstance(entry, Discovery) or (isinstance(entry, Visit) and entry in arrivals):
                yield entry, self._place(entry.hex, when, entry.again)
            elif isinstance(entry, Move) and not arrivals and self._journey.plan.land.notes.get(entry.hex):
                yield entry, self._notes(entry.hex, when)
        for index, entry in enumerate(entries):
            if isinstance(entry, Find) or (isinstance(entry, Event) and entry.id not in course.MISHAPS):
                yield entry, self._scene(entry, when, _price(entry, entries[index + 1 : index + 2]))
            elif isinstance(entry, Encounter) and entry.result == "encounter":
                yield entry, self._scene(entry, when, _SURPRISE[entry.surprised])
            elif isinstance(entry, Encounter) and entry.result == "sign" and entry.roll:
                yield entry, self._spoor(entry, when)

    def _place(self, hex: Hex, when: str, again: bool) -> Happening:
        place = place_entry(hex, self._journey.stocker, self._journey.plan.rules)
        notes = [] if again else list(place.facts[:1])
        if place.facts:
            notes.append(LabelledText("", f"The gazetteer has the rest, at {hex}."))
        name = f"{place.name or 'Hex'} ({hex})"
        return Happening(self._next, when, name, place.seen, notes=notes, own_notes=place.own_notes)

    def _notes(self, hex: Hex, when: str) -> Happening:
        """Those on the hex, and none on a site that is hidden in it."""
        notes = self._journey.plan.land.notes[hex].splitlines()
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
