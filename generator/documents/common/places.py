"""A place in words, for the referee: the log and the gazetteer print the same entry."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.own_notes import for_the_referee
from generator.hexes import Hex
from generator.land.stocking.model import Rumour, StockedPlace
from generator.land.stocking.stocker import Stocker
from generator.rules.book import Rules
from generator.rules.casing import mid_sentence
from generator.rules.phrasing import capital
from generator.rules.rows import PlaceRow, with_parts


@dataclass(frozen=True, slots=True)
class ToldRumour:
    text: str
    truth: str  # empty, where the rumour is true


@dataclass(frozen=True, slots=True)
class PlaceEntry:
    hex: Hex
    name: str
    kind: str  # with its terrain, and whether it is hidden or a power's seat
    own_notes: Sequence[str]  # the referee's paragraphs, which come first
    seen: str
    facts: Sequence[LabelledText]
    link: str
    rumours: Sequence[ToldRumour]
    links_here: Sequence[str] = ()  # the places whose links put something here


def place_entry(hex: Hex, stocker: Stocker, rules: Rules) -> PlaceEntry:
    """Also for a hex that has nothing but notes."""
    stocked = stocker.stocked(hex)
    return PlaceEntry(
        hex=hex,
        name=capital(name_of(hex, stocker, rules)) if stocker.place(hex) else "",
        kind=_kind(hex, stocker, rules),
        own_notes=for_the_referee(stocker.land.notes_on(hex)),
        seen=stocker.seen(hex),
        facts=_facts(stocked.row) if stocked else [],
        link=_link(stocked, stocker, rules) if stocked else "",
        rumours=[_rumour(rumour, stocker, rules) for rumour in stocked.rumours] if stocked else [],
    )


def name_of(hex: Hex, stocker: Stocker, rules: Rules) -> str:
    place = stocker.place(hex)
    if place is None:
        return f"hex {hex}"
    return place.name or f"the {rules.country.places[place.kind].name}"


def name_and_hex(hex: Hex, stocker: Stocker, rules: Rules) -> str:
    return f"{name_of(hex, stocker, rules)} ({hex})"


def _kind(hex: Hex, stocker: Stocker, rules: Rules) -> str:
    words = []
    if place := stocker.place(hex):
        kind = rules.country.places[place.kind]
        words.append(kind.name if hex in stocker.land.places else f"hidden {kind.name}")
        if kind.settlement:
            words.append("settlement")
    words.append(mid_sentence(rules.country.terrain[stocker.land.terrain[hex]].name))
    words += (f"seat of {power.row.name}" for power in stocker.district(hex).powers if power.seat == hex)
    return ", ".join(words)


def _facts(row: PlaceRow) -> list[LabelledText]:
    return with_text(
        LabelledText("Here", row.who), LabelledText("Hidden", row.secret), LabelledText("Offers", row.offers)
    )


def _link(stocked: StockedPlace, stocker: Stocker, rules: Rules) -> str:
    return with_parts(stocked.row.link, {"link": name_and_hex(stocked.link, stocker, rules)}) if stocked.link else ""


def _rumour(rumour: Rumour, stocker: Stocker, rules: Rules) -> ToldRumour:
    stocked = stocker.stocked(rumour.about)
    assert stocked, "a rumour is only ever of a stocked place"
    place = {"place": name_and_hex(rumour.about, stocker, rules)}
    if rumour.true:
        return ToldRumour(with_parts(stocked.row.rumour, place), "")
    return ToldRumour(with_parts(stocked.row.lie, place), with_parts(stocked.row.truth, place) or "It is not so.")
