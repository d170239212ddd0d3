"""The journal's first and last pages, made from the players' view alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.cover import BookCover, book_cover
from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.maps import players_map
from generator.documents.common.overview import GoingOn, going_on
from generator.documents.common.sights import view_of
from generator.documents.common.travellers import TravellerEntry, map_below, traveller_entries
from generator.documents.common.wording import departures, gear_names, place_and_hex
from generator.documents.journal.margin import as_known
from generator.drawing.artwork import Artwork
from generator.drawing.data import MapData
from generator.press.formatting import listed
from generator.press.options import Options
from generator.record.journey import Journey
from generator.story.tale import Passage


@dataclass(frozen=True)
class JournalFront:
    cover: BookCover
    foreword: Passage | None
    has_sheet: bool
    travellers: Sequence[TravellerEntry]
    map: MapData
    departures: Sequence[str]  # from the standard rules


@dataclass(frozen=True)
class JournalBack:
    afterword: Passage
    standing: Sequence[LabelledText]
    owed: Sequence[str]  # keywords
    going_on: GoingOn


def journal_front(journey: Journey, options: Options) -> JournalFront:
    story = journey.story
    rules = journey.plan.rules
    travellers = traveller_entries(story.personas, journey.plan)
    cover = book_cover(journey, options)
    page = options.page()
    map = map_below(travellers, page, lambda height: players_map(journey, page.text_width, height, page.scale))
    return JournalFront(cover, story.foreword, bool(story.chapters), travellers, map, departures(rules))


def journal_back(journey: Journey) -> JournalBack:
    plan = journey.plan
    (last,) = as_known(journey, journey.days[-1:])
    bound_for = place_and_hex(plan, last.goal) if last.goal and journey.outcome != "arrived" else ""
    beliefs = with_text(
        LabelledText("Days gone", str(last.number)),
        LabelledText("Position", f"hex {last.hex}, by the party’s own count"),
        LabelledText("Bound for", bound_for),
        LabelledText("Rations", str(last.rations)),
        LabelledText("Gear", listed(gear_names(plan.rules, plan.gear))),
    )
    owed = sorted(recall.keyword for recall in journey.story.owed)
    return JournalBack(journey.story.afterword, beliefs, owed, going_on(journey))


def divider_picture(journey: Journey, options: Options) -> Artwork:
    page = options.page()
    start = journey.days[0].dawn.believed_hex
    return view_of(journey, [start], "", (page.text_width, page.text_height * 0.4), options)
