"""Tells the formats of map apart, and hands each to its reader."""

from generator.readers.maps.hexkit import is_hex_kit, read_hex_kit
from generator.readers.maps.keys.folders import is_key_folder, rows_of_folder
from generator.readers.maps.keys.notes import is_key_note, rows_of_note
from generator.readers.maps.keys.read import read_key
from generator.readers.maps.keys.tables import has_header, is_key_table, rows_of_sheets
from generator.readers.maps.survey import Survey
from generator.readers.maps.textmapper import FENCE, HEX_LINE, read_text_mapper
from generator.readers.maps.vocabulary import Vocabulary
from generator.readers.sheets.read import delimiter_of
from generator.readers.sheets.rows import HEADER_WITHIN, SHEETS, Line, Sheet
from generator.readers.source import Source
from generator.readers.text import MARKDOWN


def is_map(source: Source) -> bool:
    if source.path.is_dir():
        return is_key_folder(source.path)
    if source.suffix in SHEETS:
        return any(map(is_key_table, source.sheets))
    if FENCE.search(source.text) or is_hex_kit(source.text):
        return True
    if source.suffix in MARKDOWN:
        return is_key_note(source.text, source.path)
    return is_key_table(_first_rows(source.text)) or bool(HEX_LINE.search(source.text))


def surveys_of(source: Source, vocabulary: Vocabulary) -> list[Survey]:
    """One, but for a note that holds a drawn map and then its key."""
    report = source.report
    if source.path.is_dir():
        return [read_key(list(rows_of_folder(source.path, report)), vocabulary, report)]
    if source.suffix in MARKDOWN:
        return _surveys_of_note(source, vocabulary)
    if source.suffix not in SHEETS and is_hex_kit(source.text):
        return [read_hex_kit(source, vocabulary)]
    if source.suffix in SHEETS or _is_delimited_key(source.text):
        return [read_key(list(rows_of_sheets(source.sheets, report)), vocabulary, report)]
    return [read_text_mapper(source.text, vocabulary, report)]


def _surveys_of_note(source: Source, vocabulary: Vocabulary) -> list[Survey]:
    text = source.text
    report = source.report
    is_key = is_key_note(text, source.path)
    surveys = []
    if FENCE.search(text) or (HEX_LINE.search(text) and not is_key):
        surveys.append(read_text_mapper(text, vocabulary, report))
    if is_key or not surveys:
        surveys.append(read_key(list(rows_of_note(text, source.path, report)), vocabulary, report))
    return surveys


def _is_delimited_key(text: str) -> bool:
    """As when Excel saves a key as .txt. With no header, tabs may as well be the spaces of a drawn map."""
    rows = _first_rows(text)
    return has_header(rows) or (is_key_table(rows) and not HEX_LINE.search(text))


def _first_rows(text: str) -> Sheet:
    mark = delimiter_of(text)
    lines = [line for line in text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN] if not line.startswith("#")]
    rows = [Line("", [cell.strip() for cell in line.split(mark)]) for line in lines]
    return Sheet("", [row for row in rows if row.filled])
