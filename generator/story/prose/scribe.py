"""Writes cues out as sentences. Hours are named once and in order, and no sentence comes twice in a month."""

import re
from collections.abc import Iterable, Iterator, Mapping

from generator.rules.phrasing import Cast, fill
from generator.story.desk import Desk
from generator.story.ledger import Ledger
from generator.story.prose.own_words import as_prose
from generator.story.prose.phrasebook import Phrasebook
from generator.story.selection.outline import Cue, Paragraph

_TRAVELLER = re.compile(r"\{(?:[Ww]ho|[Pp]arty)\}")
_AS_SUBJECT = re.compile(r"(^|, |, and |, but |, so | as |, which )\{(?:[Ww]ho|[Pp]arty)\} ")
_SENTENCE_END = re.compile(r"(?<=[.?!]) ")


class Scribe:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._phrasebook = Phrasebook(desk)
        self._said = Ledger({})
        self.turn_to(0, "")

    def turn_to(self, day: int, focus: str, hour: int = 0) -> None:
        """What falls to nobody in particular falls to the `focus`, which holds a page together."""
        self._day = day
        self._focus = focus
        self.hour = hour  # the last block that was named

    def paragraphs(self, paragraphs: Iterable[Paragraph]) -> tuple[str, ...]:
        return tuple(filter(None, map(self.paragraph, paragraphs)))

    def paragraph(self, cues: Paragraph) -> str:
        sentences = []
        named = False
        for cue in cues:
            if cue.verbatim:
                words = as_prose(cue.text) if cue.needed or self._said.is_fresh(cue.text, self._day) else ""
                self._said.spend(cue.text, self._day)
                named = False
            else:
                text, words = self._sentence(cue, named)
                if words:  # a row's own text may bring in other people, whom a pronoun could be taken for
                    named = bool(cue.pool) and (named or bool(_TRAVELLER.search(text)))
            sentences.append(words)
        return " ".join(filter(None, sentences))

    def line(self, cue: Cue) -> str:
        return self._sentence(cue, named=False)[1]

    def timed(self, text: str, cast: Cast, block: int) -> str:
        words = fill(text, self._at(block, cast))
        self._note_hour(text, block)
        return words

    def _sentence(self, cue: Cue, named: bool) -> tuple[str, str]:
        """The line that was chosen, and its words."""
        cast = self._at(cue.block, self._desk.cast(cue.who or self._focus, **self._names(cue)))
        worn = ("", "", "")  # the stalest line, in case all have been said
        for id, text in self._lines(cue, cast.names):
            words = fill(_with_pronoun(text, cast) if named else text, cast)
            if all(self._said.is_fresh(sentence, self._day) for sentence in _SENTENCE_END.split(words)):
                return self._take(id, text, words, cue)
            if not worn[1]:
                worn = (id, text, words)
        return self._take(*worn, cue) if cue.needed and cue.pool else ("", "")

    def _lines(self, cue: Cue, names: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        if not cue.pool:
            yield "", cue.text
        for phrase in self._phrasebook.stalest_first(cue.pool, cue.facts, names):
            if cue.needed or self._desk.ledger.is_fresh(phrase.id, self._day):
                yield phrase.id, phrase.text

    def _take(self, id: str, text: str, words: str, cue: Cue) -> tuple[str, str]:
        if id:
            self._desk.ledger.spend(id, self._day)
        for sentence in _SENTENCE_END.split(words):
            self._said.spend(sentence, self._day)
        self._note_hour(text, cue.block)
        return text, words

    def _names(self, cue: Cue) -> Mapping[str, str]:
        """With the phrases that its pool has slots for. These are less than a sentence, and may come again."""
        names = dict(cue.names)
        for slot in self._phrasebook.phrase_slots(cue.pool):
            if phrases := self._phrasebook.stalest_first(slot, cue.facts, cue.names):
                self._desk.ledger.spend(phrases[0].id, self._day)
                names[slot] = fill(phrases[0].text, self._desk.cast(self._focus, **cue.names))
        return names

    def _at(self, block: int, cast: Cast) -> Cast:
        if block <= self.hour:
            return cast
        phrases = self._desk.plan.rules.day.blocks[block - 1].when
        names = {**cast.names, "when": phrases[(self._day + block) % len(phrases)]}
        return Cast(cast.who, cast.pronouns, cast.other, cast.alone, names)

    def _note_hour(self, text: str, block: int) -> None:
        if "{when}" in text.lower():
            self.hour = max(self.hour, block)


def _with_pronoun(text: str, cast: Cast) -> str:
    """A lone traveller who has just been named is “she” or “he”. “They” would need other verbs than a name has."""
    mention = _TRAVELLER.search(text)
    subject = _AS_SUBJECT.search(text)
    if not (cast.alone and cast.pronouns != "they" and mention and subject and subject.end(1) == mention.start()):
        return text
    return f"{text[: mention.start()]}{{they}}{text[mention.end() :]}"
