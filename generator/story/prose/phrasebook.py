"""Finds the line for a cue: the one that fits, and has waited longest."""

from collections.abc import Mapping

from generator.rules.facts import Tags, fits, read_need
from generator.rules.lore import PHRASE_SLOTS, Phrase
from generator.story.desk import Desk


class Phrasebook:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._decks: dict[str, tuple[list[Phrase], Tags]] = {}
        self._fitting: dict[tuple[str, Tags, Tags], list[Phrase]] = {}

    def phrase_slots(self, pool: str) -> list[str]:
        lines = self._desk.lore.lines.get(pool, ())
        return [slot for slot in PHRASE_SLOTS if any(slot in line.slots for line in lines)]

    def stalest_first(self, pool: str, facts: Tags, names: Mapping[str, str]) -> list[Phrase]:
        last = self._desk.ledger.last
        return sorted(self._fitting_lines(pool, facts, names), key=lambda phrase: last(phrase.id))

    def _fitting_lines(self, pool: str, facts: Tags, names: Mapping[str, str]) -> list[Phrase]:
        deck, tags = self._deck(pool)
        filled = frozenset(slot for slot, words in names.items() if words)
        key = (pool, facts & tags, filled)
        if key not in self._fitting:
            self._fitting[key] = [phrase for phrase in deck if phrase.slots <= filled and fits(phrase.needs, facts)]
        return self._fitting[key]

    def _deck(self, pool: str) -> tuple[list[Phrase], Tags]:
        """A pool in its one shuffle, where the most particular lines tend to come first, and the tags it asks about."""
        if pool not in self._decks:
            phrases = self._desk.lore.lines.get(pool, ())
            weights = [1 + 3 * len(it.slots) + 3 * sum(not need.startswith("!") for need in it.needs) for it in phrases]
            tags = frozenset(tag for phrase in phrases for need in phrase.needs for tag in read_need(need)[1])
            self._decks[pool] = self._desk.dice.shuffle(phrases, pool, weights), tags
        return self._decks[pool]
