"""What a search turns up: an index of the hexes, and the finds that it points to."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText
from generator.documents.common.marks import initial_of
from generator.documents.common.wilds import listed_find
from generator.hexes import Hex
from generator.land.paths import landmark_in
from generator.record.journey import Journey
from generator.rules.book import Season
from generator.rules.rows import Row
from generator.travel.searching import own_find

_ROOM_OF_A_FIND = 12  # in hexes of the index
_ROOM_OF_A_PAGE = 510


@dataclass(frozen=True)
class FindsInSeason:
    season: str  # empty where the pages reach only one
    index: Sequence[LabelledText]  # each hex with its find and its landmark, as `0810` and `F4 Red Knuckle`
    finds: Sequence[LabelledText]

    @property
    def is_crowded(self) -> bool:
        """It would run over its page, unless it is set smaller."""
        return len(self.index) + _ROOM_OF_A_FIND * len(self.finds) > _ROOM_OF_A_PAGE


def finds_in(journey: Journey, hexes: Sequence[Hex], season: Season | None, name_season: bool) -> FindsInSeason:
    index = []
    finds = {}
    for hex in hexes:
        words = ["site,"] if _has_a_site(hex, journey) else []
        label, row = _find_in(hex, journey, season)
        index.append(LabelledText(hex, " ".join([*words, label, *_landmark(hex, journey)])))
        if row and label not in finds:
            find = listed_find(int(label[1:]), row, journey.plan)
            finds[label] = LabelledText(label, f"{find.text} {find.notes}")
    return FindsInSeason(season if season and name_season else "", index, [finds[label] for label in sorted(finds)])


def _has_a_site(hex: Hex, journey: Journey) -> bool:
    return bool(journey.stocker.hidden_site(hex)) and hex not in journey.memory.discovered


def _find_in(hex: Hex, journey: Journey, season: Season | None) -> tuple[str, Row | None]:
    """Its label, and its row if it is one of ours, whose label is a terrain's initial and a number on its list."""
    plan = journey.plan
    found_before = journey.memory.finds.get(hex, 0)
    tables = plan.tables.own.serving("finds", journey.atlas.spot(hex).whereabouts, "day")
    if own := own_find(plan, tables, hex, found_before):
        table, _, rolled = own
        return f"{table.name} ({rolled})", None
    number = journey.stocker.find_number(hex, season)
    if found_before or not number:
        return "taken" if found_before else "nothing", None
    wilds = journey.stocker.wilds(hex, season)
    label = f"{initial_of(wilds.terrain)}{number}"
    return label, wilds.finds[number - 1]


def _landmark(hex: Hex, journey: Journey) -> list[str]:
    """None where one is in sight already."""
    if journey.atlas.spot(hex).landmark or hex in journey.memory.landmarks:
        return []
    return [landmark_in(hex, journey.plan.land, journey.plan.tables.names).removeprefix("the ")]
