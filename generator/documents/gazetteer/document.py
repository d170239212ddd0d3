"""The gazetteer in parts: each map, and then the lists with the key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator.documents.common.cover import book_cover
from generator.documents.common.parts import in_parts
from generator.documents.common.sheet_rules import sheet_rules
from generator.documents.gazetteer.view import Gazetteer, GazetteerView
from generator.drawing.data import MapData
from generator.hexes import Hex
from generator.press.document import Document, SetPart, as_one
from generator.press.typeset import Typesetter
from generator.record.journey import Journey

TEMPLATE = "gazetteer/gazetteer.html"
PLACES_A_PART = 60


def from_journey(journey: Journey, typesetter: Typesetter) -> Document:
    page = typesetter.options.page()
    gazetteer = Gazetteer(journey, page, typesetter.options.whole_map)
    rules = sheet_rules(journey)
    bare = GazetteerView(page, journey.title, journey.seed, rules, gazetteer.is_set_close, gazetteer.has_room_for_rules)
    runs = in_parts(gazetteer.keyed, PLACES_A_PART) or [[]]

    def map_page(map: MapData) -> str:
        opens = map is gazetteer.maps[0]
        cover = book_cover(journey, typesetter.options) if opens and typesetter.options.booklet else None
        return typesetter.set(TEMPLATE, replace(bare, opens=opens, cover=cover, maps=[map]))

    def key(some: Sequence[Hex]) -> str:
        view = replace(bare, lists=gazetteer.lists if some is runs[0] else None, places=[*map(gazetteer.entry, some)])
        if some is runs[-1]:
            view = replace(view, finds=gazetteer.finds)
        return typesetter.set(TEMPLATE, view)

    parts: list[SetPart] = [*(partial(map_page, map) for map in gazetteer.maps), *(partial(key, run) for run in runs)]
    if len(parts) == 2:
        parts = as_one(parts)
    return Document(journey.title, "Gazetteer", "gazetteer/style.css", page, parts, journey.seed, ends_in_secrets=True)


def as_markdown(journey: Journey, typesetter: Typesetter) -> dict[str, str]:
    page = typesetter.options.page()
    gazetteer = Gazetteer(journey, page, typesetter.options.whole_map)
    view = GazetteerView(
        page,
        journey.title,
        journey.seed,
        sheet_rules(journey),
        maps=gazetteer.maps,
        lists=gazetteer.lists,
        finds=gazetteer.finds,
        places=[gazetteer.entry(hex) for hex in gazetteer.keyed],
    )
    files = {"gazetteer.md": typesetter.set("gazetteer/gazetteer.md", view)}
    for number, map in enumerate(gazetteer.maps, 1):
        files[f"gazetteer-map-{number}.svg"] = typesetter.set("common/map-file.svg", map)
    return files
