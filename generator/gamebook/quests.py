"""The book's two errands. The reader takes one, so a second reading can be another story."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.gamebook.book import Waypoint
from generator.gamebook.network import Network
from generator.gamebook.stakes import Stakes
from generator.land.stocking.stocker import Stocker
from generator.problems import Problem, WaybookError, quoted
from generator.rules.facts import fits
from generator.rules.lore import Episode, Errand, Quest
from generator.rules.meetings import spelt_out
from generator.rules.phrasing import fill
from generator.story.arcs.errands import ErrandPlan, ErrandSetting, errand_for, middle_of, town_near
from generator.story.arcs.staging import Staging
from generator.story.desk import Desk
from generator.story.moments.kinds import Reached
from generator.travel.memory import MONTH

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
        day = 1 + number * (MONTH + 1)  # so that each introduces its power, to a reader who has not seen the other
        errand = errand_for(_setting(network, stages, day, desk), who, stocker, desk)
        quest = _quest_for(errand, desk)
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


def _quest_for(errand: ErrandPlan, desk: Desk) -> Quest:
    quests = {quest.errand: quest for quest in desk.lore.quests}
    if quest := quests.get(errand.id) or quests.get(""):
        return quest
    fault = f"the house copy of story/quests has none for the errand {quoted(errand.id)}"
    raise WaybookError(Problem("", "gamebook", fault, "Add one, or keep the first quest, which serves any errand."))


def _stages_for_acts(goal_stage: int) -> Sequence[int]:
    """The first and the last two."""
    between = range(1, goal_stage)
    return sorted({*between[:1], *between[-2:]})


def _setting(network: Network, stages: Sequence[int], day: int, desk: Desk) -> ErrandSetting:
    """An act is shared by all the places of its stage, and so should suit them all."""
    start = network.start
    goal = network.arrivals(network.goal.hex)[0]
    days = [day for lived in network.lived for day in lived]
    visited = {start.hex, *(it.hex for day in days for it in day.moments if isinstance(it, Reached))}
    town = town_near(network.waypoints[len(network.waypoints) // 2].hex, visited, desk)
    halts = [
        [it.facts for place in network.waypoints if place.stage == stage for it in network.arrivals(place.hex)]
        for stage in stages
    ]

    def misfits(errand: Errand) -> int:
        scenes = [errand.reason, *middle_of(errand, len(stages)), errand.reckoning]
        settings = [[days[0].morning], *halts, [goal.facts]]
        return sum(not all(fits(it.needs, facts) for facts in each) for it, each in zip(scenes, settings, strict=True))

    return ErrandSetting(day, start.hex, start.name, goal, town, len(stages), misfits)


def _meeting(quest: Quest) -> Episode:
    won: dict[str, object] = {"headway": 1, "ticks": _HELP}
    sure = quest.sure.model_copy(update=won | {"failed": None})
    return Episode(text=quest.meeting, options=(sure, quest.quick.model_copy(update=won)))
