"""A hex key as a survey."""

from collections.abc import Sequence

from generator.problems import Report
from generator.readers.maps.keys.cells import RowReader
from generator.readers.maps.keys.numbers import bare_number, numbered
from generator.readers.maps.keys.rows import KeyRow
from generator.readers.maps.survey import Area, Mention, Position, Survey
from generator.readers.maps.vocabulary import Vocabulary
from generator.readers.text import a_few


def read_key(rows: Sequence[KeyRow], vocabulary: Vocabulary, report: Report) -> Survey:
    survey = Survey()
    areas: dict[str, Area] = {}
    chief: dict[Position, Mention] = {}
    unclear = []
    for spot, row in numbered(rows, report):
        reader = RowReader(spot, vocabulary)
        reader.read(row.cells)
        mention = reader.mention
        if _is_another_place(mention, chief.get(spot)):
            mention = _as_notes(mention)
        elif mention.name or (mention.is_place and spot not in chief):
            chief[spot] = mention
        if reader.may_be_hidden and mention.is_place and not mention.hidden:
            unclear.append(row.place)
        survey.mentions.append(mention)
        survey.unknown_words += reader.unknown_words
        if survey.dotted and "." not in bare_number(row.number):
            survey.dotted = False
        if reader.region:
            areas.setdefault(reader.region.casefold(), Area(reader.region, [])).spots.append(spot)
    survey.areas = list(areas.values())
    if unclear:
        report.notice(
            f"Hidden says neither yes nor no, so it is kept as a note and players see the place: {a_few(unclear)}."
        )
    return survey


def _is_another_place(mention: Mention, chief: Mention | None) -> bool:
    """A hex holds one place, and a key gives the chief one first."""
    if chief is None:
        return False
    if mention.name and chief.name:
        return mention.name != chief.name
    return mention.hidden and not chief.hidden and bool(mention.name or mention.kind or mention.likely_kind)


def _as_notes(mention: Mention) -> Mention:
    lead = "Hidden here" if mention.hidden else "Also here"
    what = mention.name or mention.kind or mention.likely_kind
    return Mention(mention.spot, mention.terrain, notes=[f"{lead}: {what}.", *mention.seen, *mention.notes])
