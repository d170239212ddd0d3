"""What one row of a hex key says. Whatever has no other use is kept as a note."""

import re
from collections.abc import Sequence

from generator.problems import plain
from generator.readers.maps.keys.hiding import says_no, says_yes, without_tag
from generator.readers.maps.keys.rows import KeyCell, spelling
from generator.readers.maps.names import as_name, as_note, is_sentence, looks_like_a_name, plain_text, without_comments
from generator.readers.maps.survey import Mention, Position
from generator.readers.maps.vocabulary import Vocabulary
from generator.readers.rolltables.headings import heads_secrets
from generator.readers.secrets import as_comment

_NOTHING = {"", "no", "none", "na", "nil", "nothing", "empty", "false"}
_YES = {"yes", "y", "x", "true"}
_BOLD_LEAD = re.compile(r"(\*\*|__)(.+?)\1(.*)", re.DOTALL)
_AFTER_A_NAME = re.compile(r"\s[-–—]\s|[:;,(\n—]|<br[ /]*>|(?<=\w{3})\.(?:\s|$)")
_PROSE = re.compile(r"[^\W\d]\W{1,3}[^\W\d]")  # two words, as "Session 3" is not
_NAMES_FIRST = ("title", "name", "settlement", "feature")
_OF_THE_PLACE = (*_NAMES_FIRST, "kind", "terrain")


class RowReader:
    def __init__(self, spot: Position, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.mention = Mention(spot)
        self.region = ""
        self.unknown_words: list[str] = []
        self.may_be_hidden = False  # its Hidden cell says neither yes nor no

    def read(self, cells: Sequence[KeyCell]) -> None:
        for cell in sorted(cells, key=_precedence):
            if cell.topic == "notes":
                self._note(cell.text)
            elif cell.topic == "hidden" or (cell.topic == "other" and plain(cell.text) == "hidden"):
                self._hidden(cell)
            elif cell.topic == "other":
                self._note(cell.text, cell.heading)
            else:
                text, comments = without_comments(cell.text)
                shown = cell._replace(text=text)
                if cell.topic in _OF_THE_PLACE and without_tag(shown) != shown:
                    self.mention.hidden = True
                    shown = without_tag(shown)
                if plain(shown.text) not in _NOTHING:
                    self._read_cell(shown)
                self.mention.notes += comments

    def _read_cell(self, cell: KeyCell) -> None:
        if cell.topic == "region":
            self.region = as_name(cell.text)
        elif cell.topic == "seen":
            self._seen(cell)
        elif cell.topic == "terrain":
            self._terrain(cell)
        elif cell.topic == "kind":
            self._kind(cell)
        elif cell.topic == "title":
            self._title(cell)
        else:
            self._place(cell)

    def _hidden(self, cell: KeyCell) -> None:
        """Some keys use the column for what is hidden in a place that anyone can see."""
        if says_yes(cell.text):
            self.mention.hidden = True
            if len(cell.text.split()) > 1:
                self._note(cell.text, cell.heading)
        elif not says_no(cell.text):
            self._note(cell.text, cell.heading)
            self.may_be_hidden = spelling(cell.heading) != "secret"

    def _seen(self, cell: KeyCell) -> None:
        """A column headed Seen may only tick off where the party has been."""
        text = plain_text(cell.text)
        if spelling(cell.heading) == "seen" and (says_yes(text) or not _PROSE.search(text)):
            self._note(text, cell.heading)
        else:
            self.mention.seen.append(text)

    def _terrain(self, cell: KeyCell) -> None:
        meaning = self.vocabulary.of_phrase(plain_text(cell.text))
        self.mention.terrain = meaning.terrain or self.mention.terrain
        if meaning.unknown:
            self._note(cell.text, cell.heading)
        if not is_sentence(cell.text):
            self.mention.kind = self.mention.kind or meaning.kind
        if not meaning.terrain:
            self.unknown_words += meaning.unknown

    def _kind(self, cell: KeyCell) -> None:
        meaning = self.vocabulary.of_phrase(plain_text(cell.text))
        self.mention.kind = meaning.kind or self.mention.kind
        if meaning.unknown or not meaning.kind:
            self._note(cell.text, cell.heading)

    def _title(self, cell: KeyCell) -> None:
        """A heading may give the terrain, as in "0101 Coast", or the place, as in "0101 Gullwick (Hills)"."""
        for part in re.split(r"\s[-–—|]\s|[()]", plain_text(cell.text)):
            meaning = self.vocabulary.of_phrase(part)
            if meaning.terrain and not meaning.unknown and not meaning.kind:
                self.mention.terrain = meaning.terrain
                if not self.vocabulary.is_term(part):
                    self._note(part)
            elif plain(part):
                self._place(cell._replace(text=part.strip()))

    def _place(self, cell: KeyCell) -> None:
        """The cell may hold a kind of place, a name, a description, or a name and then one of the others."""
        lead, rest = _lead_and_rest(cell)
        name = as_name(lead)
        kind = self.vocabulary.of_phrase(name).kind
        if cell.topic == "settlement":
            self.mention.likely_kind = self.vocabulary.places.get("village", "")
            if plain(name) in _YES:
                return
        if cell.topic != "name" and self.vocabulary.is_term(name):
            self._term(name, cell.heading)
        elif not _is_a_name(name, cell):
            self._description(cell)
            return
        elif self.mention.name and plain(self.mention.name) != plain(name):
            self._note(name, cell.heading)
        else:
            self.mention.name = name
            if cell.topic != "name":
                self.mention.likely_kind = kind or self.mention.likely_kind
        if stated_kind := self.vocabulary.places.get(plain(rest)):
            self.mention.kind = stated_kind
        else:
            self._note(rest)

    def _term(self, term: str, heading: str) -> None:
        meaning = self.vocabulary.of_phrase(term)
        if meaning.kind and not self.mention.kind:
            self.mention.kind = meaning.kind
            return
        self._note(term, heading)
        if meaning.terrain not in self.vocabulary.water:  # a lake as a feature lies within the hex
            self.mention.terrain = self.mention.terrain or meaning.terrain

    def _description(self, cell: KeyCell) -> None:
        self._note(cell.text)
        if not is_sentence(cell.text):
            self.mention.likely_kind = self.mention.likely_kind or self.vocabulary.of_phrase(cell.text).kind

    def _note(self, text: str, heading: str = "") -> None:
        note = as_note(text)
        if any(map(str.isalnum, note)):
            headed = f"{heading}: {note}" if heading else note
            self.mention.notes.append(as_comment(headed) if "\n" in note and heads_secrets(heading) else headed)


def _precedence(cell: KeyCell) -> int:
    return _NAMES_FIRST.index(cell.topic) if cell.topic in _NAMES_FIRST else len(_NAMES_FIRST)


def _is_a_name(name: str, cell: KeyCell) -> bool:
    if cell.topic == "name" or _BOLD_LEAD.match(cell.text):
        return True
    if cell.topic == "feature":
        return looks_like_a_name(name)
    return not is_sentence(name)


def _lead_and_rest(cell: KeyCell) -> tuple[str, str]:
    """Gullwick and the rest, of `**Gullwick**, a market` or `GULLWICK (town)`."""
    lead = cell.text
    rest = ""
    if bold := _BOLD_LEAD.match(cell.text):
        lead = bold[2].rstrip(".:")
        rest = bold[3]
    elif cell.topic in ("name", "title"):
        lead, _, rest = cell.text.partition("\n")
    elif mark := _AFTER_A_NAME.search(cell.text):
        lead = cell.text[: mark.start()]
        rest = cell.text[mark.start() :]
        if mark[0].startswith(".") and not lead.isupper():  # "Bandits. They hide." names no place
            return cell.text, ""
    return lead.strip(), rest.lstrip(" .,:;-–—")
