"""Hex Kit's .map files: layers of tiles, row by row, and a label and notes for each hex."""

import re
from functools import cache

from pydantic import BaseModel, Field, ValidationError

from generator.files import refuse
from generator.problems import place_of, plain, quoted
from generator.readers.maps.names import as_name, as_note, without_comments
from generator.readers.maps.survey import Mention, Survey, check_size
from generator.readers.maps.vocabulary import Vocabulary
from generator.readers.source import Source
from generator.readers.text import a_few

_NOT_LAND = ("Fog of War:", "Blank:")  # tile sets


class KitTile(BaseModel):
    source: str | None = None


class KitLayer(BaseModel):
    label: str = ""
    visible: bool = True
    tiles: list[KitTile | None] = []


class KitLabel(BaseModel):
    text: str | None = None


class KitInfo(BaseModel):
    label: KitLabel | None = None
    data: str | None = None


class KitMap(BaseModel):
    width: int = Field(ge=1)
    height: int = Field(ge=1)
    flat_top: bool = Field(True, alias="flatTop")
    top_staggered: bool = Field(False, alias="topStaggered")  # the first column or row is a shifted one
    layers: list[KitLayer]
    info: list[KitInfo | None] = Field([], alias="infoLayer")


def is_hex_kit(text: str) -> bool:
    return text.lstrip().startswith("{") and ('"infoLayer"' in text or '"topStaggered"' in text)


def read_hex_kit(source: Source, vocabulary: Vocabulary) -> Survey:
    kit = _open(source)
    check_size(kit.width, kit.height, source.path)
    if hidden := [quoted(layer.label) for layer in kit.layers if not layer.visible and any(layer.tiles)]:
        source.report.notice(f"These layers are hidden, and were left out: {a_few(hidden)}.")

    words_of = cache(lambda picture: _words(picture, vocabulary))
    words: dict[int, list[str]] = {}
    for layer in kit.layers:
        for index, tile in enumerate(layer.tiles):
            if layer.visible and tile and tile.source and not tile.source.startswith(_NOT_LAND):
                words.setdefault(index, []).append(words_of(tile.source))

    survey = Survey(pointy=not kit.flat_top, swapped=kit.top_staggered, dotted=False)
    for index in range(kit.width * kit.height):
        row, column = divmod(index, kit.width)
        meaning = vocabulary.of_icons(" ".join(words.get(index, ())))
        mention = Mention((column + 1, row + 1), meaning.terrain, meaning.kind)
        if index < len(kit.info) and (info := kit.info[index]):
            _add_info(mention, info)
        if index in words or mention.name or mention.notes:
            survey.mentions.append(mention)
        survey.unknown_words += meaning.unknown

    if any(plain(word) in vocabulary.ways for word in set(survey.unknown_words)):
        source.report.notice("Roads and rivers are only pictures in Hex Kit, and were left out.")
        survey.unknown_words = [word for word in survey.unknown_words if plain(word) not in vocabulary.ways]
    return survey


def _open(source: Source) -> KitMap:
    try:
        return KitMap.model_validate_json(source.text)
    except ValidationError as error:
        detail = error.errors()[0]
        cause = ": ".join(filter(None, (place_of(detail["loc"]), detail["msg"])))
        raise refuse(source.path, f"is a damaged Hex Kit map ({cause})", "Save it again from Hex Kit.") from None


def _words(picture: str, vocabulary: Vocabulary) -> str:
    """The folders in `Set:/Forest/Dark/f1.png` say what a tile is. Where they do not, its file's name may."""
    *folders, file = re.split(r"[/\\]", picture.split(":", 1)[-1])
    in_folders = _letters(" ".join(folders))
    in_name = _letters(file.rpartition(".")[0])
    for words in (in_folders, in_name):
        meaning = vocabulary.of_icons(words)
        if meaning.terrain or meaning.kind:
            return words
    return in_folders or in_name


def _letters(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text))


def _add_info(mention: Mention, info: KitInfo) -> None:
    if info.label and info.label.text:
        label, comments = without_comments(info.label.text)
        mention.name = as_name(re.sub(r"^[0-9]{4}\b[\s:.-]*", "", label))  # some labels start with the hex's number
        mention.notes += comments
    if notes := as_note(info.data or ""):
        mention.notes.append(notes)
