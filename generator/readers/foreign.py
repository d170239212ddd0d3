"""Formats that a referee may well hand over and that Waybook does not read, with what to do instead."""

import re
from dataclasses import dataclass

from generator.files import read_bytes
from generator.readers.foundry import dig
from generator.readers.source import Source


@dataclass(frozen=True)
class ForeignFormat:
    """Any one of its marks shows it."""

    name: str
    mend: str
    suffixes: str = ""
    start: bytes = b""  # a pattern for how the file begins
    keys: str = ""  # dotted paths in a .json file


_AS_MAP = "Put the terrain in a spreadsheet headed Hex and Terrain, or draw the map in Text Mapper or Hex Kit."
_AS_PARTY = "Put the scores in a spreadsheet headed Name, DEX, CON, INT and WIS."
_AS_TABLE = "Put each table in a spreadsheet or a Markdown note, with a column such as d6 and one of results."
_COPY_OUT = "Copy the party, hex key or roll table into a spreadsheet."
_SAVE_AS = "Save it as xlsx, ods or CSV, with no password."
_DOWNLOAD = "In Google Sheets, choose File, Download, and then xlsx."

FORMATS = (
    ForeignFormat("a Worldographer map", _AS_MAP, ".wxx"),
    ForeignFormat("a Hexographer map", _AS_MAP, ".hxm"),
    ForeignFormat("a Wonderdraft or Dungeondraft map", _AS_MAP, ".wonderdraft_map .dungeondraft_map .dd2vtt"),
    ForeignFormat("a Campaign Cartographer map", _AS_MAP, ".fcw"),
    ForeignFormat("a Tiled map", _AS_MAP, ".tmx .tmj", keys="tiledversion"),
    ForeignFormat(
        "a map from Azgaar's Fantasy Map Generator",
        _AS_MAP,
        start=rb"[0-9.]+\|File can be loaded in azgaar",
        keys="pack.cells info.mapId",
    ),
    ForeignFormat("a Foundry scene", _AS_MAP, keys="walls"),
    ForeignFormat("a D&D Beyond character", _AS_PARTY, keys="data.stats character.stats baseHitPoints"),
    ForeignFormat("a Pathbuilder character", _AS_PARTY, keys="build.abilities"),
    ForeignFormat("a Roll20 character", _AS_PARTY, keys="attribs character.attribs"),
    ForeignFormat("a Hero Lab portfolio", _AS_PARTY, ".por"),
    ForeignFormat("a Foundry journal", _COPY_OUT, keys="pages"),
    ForeignFormat("a Foundry compendium", "Import it in Foundry, and export each actor or table.", ".db .ldb"),
    # After any comments, `;name` and then `weight,text`.
    ForeignFormat(
        "a file of Hex Describe tables",
        _AS_TABLE,
        start=rb"(?>(?:\s|(?:#|include )[^\n]*+)*);[^;\n]++(?>(?:\s|#[^\n]*+)+)[0-9]++,",
    ),
    ForeignFormat("a file of Inspiration Pad tables", _AS_TABLE, ".ipt"),
    ForeignFormat("a Waybook record", "Give it to `waybook print`, or to --after.", keys="plan.party"),
    ForeignFormat("a journey file or house table", "Name a spreadsheet, a note or an export here.", ".toml"),
    ForeignFormat("a PDF", _COPY_OUT, ".pdf", rb"%PDF-"),
    ForeignFormat("a word processor's document", _COPY_OUT, ".docx .doc .odt .rtf .pages .gdoc", rb"\{\\rtf"),
    ForeignFormat("a web page", _COPY_OUT, ".html .htm", rb"(?i)\s*+<(?:!doctype html|html)"),
    ForeignFormat(
        "a picture",
        f"Waybook cannot see what it shows. {_COPY_OUT}",
        ".png .jpg .jpeg .gif .webp .bmp .tif .tiff .heic .svg .psd",
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
    ),
    ForeignFormat("a Numbers or binary Excel workbook", _SAVE_AS, ".numbers .xlsb"),
    ForeignFormat("an Office file that is old or has a password", _SAVE_AS, start=rb"\xd0\xcf\x11\xe0"),
    ForeignFormat("a link to a Google sheet", _DOWNLOAD, ".gsheet"),
    ForeignFormat("an archive", "Unpack it, and name a file from it.", ".zip .gz .tgz .tar .7z .rar"),
    ForeignFormat("YAML", _COPY_OUT, ".yml .yaml"),
    ForeignFormat("XML", _COPY_OUT, ".xml", rb"<\?xml"),
)


def foreign_format(source: Source) -> ForeignFormat | None:
    head = read_bytes(source.path)[:10_000].removeprefix(b"\xef\xbb\xbf")
    for format in FORMATS:
        if source.suffix in format.suffixes.split() or (format.start and re.match(format.start, head)):
            return format
    if source.suffix == ".json":
        for format in FORMATS:
            if any(dig(document, *format.keys.split()) is not None for document in source.documents[:1]):
                return format
    return None
