"""Fills the slots of our own prose (docs/reference/writing.md). What goes into a slot is never read again."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

PRONOUNS = {
    "they": ("they", "them", "their", "theirs", "themself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "it": ("it", "it", "its", "its", "itself"),
}
NAMES = ("who", "other", "party", "when", "place", "goal", "home", "region", "town", "one")
_SLOT = re.compile(r"\{([^{}]*)\}")
_LEADING_WHEN = re.compile(r"\{When\}, ([“{]?\w)")


@dataclass(slots=True)
class Cast:
    """Whom a scene is about, and the other names that it may use."""

    who: str
    pronouns: str = "they"
    other: str = "a companion"
    alone: bool = False
    names: Mapping[str, str] = field(default_factory=dict)


def fill(text: str, cast: Cast) -> str:
    pieces = _pieces(text, bool(cast.names.get("when")))
    return "".join([words + _word(slot, cast, opens) if slot else words for words, slot, opens in pieces])


def slots_in(text: str) -> list[str]:
    return _SLOT.findall(text)


def unknown_slots(text: str, own: Collection[str] = ()) -> list[str]:
    known = (*NAMES, *PRONOUNS["they"], *own)
    return [slot for slot in slots_in(text) if slot.lower() not in known and not re.search("[|/]", slot)]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=8192)
def _pieces(text: str, timed: bool) -> tuple[tuple[str, str, bool], ...]:
    """Each run of plain words, the slot after it, and whether that slot opens a sentence."""
    if not timed:
        text = _LEADING_WHEN.sub(lambda match: match[1].upper(), text).replace(" {when}", "")
    parts = [*_SLOT.split(text), ""]
    return tuple(
        (words, slot, (n, words) == (0, "") or words.endswith((". ", "? ", "! ", ".” ")))
        for n, (words, slot) in enumerate(zip(parts[::2], parts[1::2], strict=True))
    )


def _word(slot: str, cast: Cast, opens: bool) -> str:
    if slot == "who" and not opens:  # by far the commonest
        return cast.who
    if "|" in slot:
        word = slot.split("|", 1)[not cast.alone]
        return capital(word) if opens else word
    if "/" in slot:
        return slot.split("/", 1)[cast.pronouns == "they"]
    key = slot.lower()
    if key in PRONOUNS["they"]:
        word = PRONOUNS[cast.pronouns][PRONOUNS["they"].index(key)]
    elif key == "who" or (key == "party" and cast.alone):
        word = cast.who
    else:
        word = {"other": cast.other, "party": "the party"}.get(key) or cast.names.get(key, "that place")
    # A name keeps its own first letter, as "de Vere" must; "the Scout" and "the village" do not.
    is_name = key in NAMES and key != "when" and not word.startswith(("the ", "a ", "an ", "that "))
    return capital(word) if (opens or slot[0].isupper()) and not is_name else word
