"""The book's two errands. The reader takes one, so a second reading can be another story."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.gamebook.book import Waypoint
from generator.gamebook.network import Network
from generator.gamebook.stakes import Stakes
from generator.land.stocking.stocker import Stocker
from generator.rules.lore import Episode, Quest
from generator.rules.meetings import spelt_out
from generator.rules.phrasing import fill
from generator.story.arcs.errands import ErrandPlan, plan_errand
from generator.story.arcs.staging import Staging
from generator.story.desk import Desk
from generator.story.moments.kinds import KnownDay

_DAYS_FOR_ACTS = {1: 2, 2: 7}  # a chapter of so many days has so many scenes between its reason and its reckoning
_HELP = "help"


@dataclass(frozen=True)
class QuestPlan:
    errand: ErrandPlan
    quest: Quest
    keyword: str  # ticked by those who take this errand
    help_keyword: str
    detour: Waypoint
    meeting: Staging  # at the detour
    acts: dict[int, Staging]  # by stage

    def worded(self, text: str, desk: Desk) -> str:
        return fill(text, desk.cast(self.meeting.who, **self.meeting.names))


def plan_quests(network: Network, stakes: Stakes, stocker: Stocker, desk: Desk) -> list[QuestPlan]:
    bearers = desk.dice.shuffle([one.name for one in desk.plan.party], "bearers")
    stages = _stages_for_acts(network.goal.stage)
    plans: list[QuestPlan] = []
    for number, detour in enumerate(stakes.detours):
        who = bearers[number % len(bearers)]
        errand = plan_errand(_as_one_chapter(network, len(stages)), network.start.name, who, stocker, desk)
        quests = {quest.errand: quest for quest in desk.lore.quests}
        quest = quests.get(errand.id) or quests[""]
        keyword = desk.ledger.keyword(1, desk.spare_keywords, quest.keyword)
        help_keyword = desk.ledger.keyword(1, desk.spare_keywords)
        names = {
            **errand.reason.names,
            "goal": network.goal.name,
            "place": detour.name,
            "day": spelt_out(stakes.deadline),
            "burden": errand.burden,
        }
        meeting = Staging(f"{errand.id}: the detour", _meeting(quest), who, names, {_HELP: help_keyword})
        acts = dict(zip(stages, errand.middle, strict=True))
        plans.append(QuestPlan(errand, quest, keyword, help_keyword, detour, meeting, acts))
    return plans


def _stages_for_acts(goal_stage: int) -> Sequence[int]:
    """The first and the last two."""
    between = range(1, goal_stage)
    return sorted({*between[:1], *between[-2:]})


def _as_one_chapter(network: Network, acts: int) -> list[KnownDay]:
    """Every leg's days, ending with one arrival at the goal, so that the errand knows where a reader may go."""
    pairs = list(zip(network.legs, network.lived, strict=True))
    days = [day for leg, lived in pairs if leg.end != network.goal.hex for day in lived]
    days += next(lived for leg, lived in pairs if leg.end == network.goal.hex)
    if acts in _DAYS_FOR_ACTS:
        return [*days[: _DAYS_FOR_ACTS[acts] - 1][: len(days) - 1], days[-1]]
    return [*days[:1] * max(0, 8 - len(days)), *days]


def _meeting(quest: Quest) -> Episode:
    won = {"headway": 1, "ticks": _HELP}
    return Episode(text=quest.meeting, options=(quest.sure.model_copy(update=won), quest.quick.model_copy(update=won)))
