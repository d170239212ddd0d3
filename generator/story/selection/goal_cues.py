"""Cues for where the party is bound, which keep to what the reader has already heard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.hexes import DIRECTIONS
from generator.rules.meetings import spelt_out
from generator.story.moments.kinds import Departed, Moment, Reached, Reoriented
from generator.story.selection.outline import Cue, cue


class GoalCues:
    def __init__(self, goal_told: str, guide: str, roaming: bool) -> None:
        self.goal_told = goal_told
        self._guide = guide
        self._pool = "roaming-goal" if roaming else "new-goal"
        self._days_told = 0
        self._left = ""  # a party may set out from a place, and yet get no farther than its hex
        self._last_seen = ""  # of the places, today

    def come_to(self, place: str) -> None:
        self._left = ""
        self._last_seen = place

    def departure(self, it: Departed, after: Sequence[Moment]) -> Iterator[Cue]:
        place = "" if it.place == self._left else it.place
        self._left = it.place
        self._last_seen = it.place
        is_new = it.goal != self.goal_told
        self.goal_told = it.goal
        arrives = any(isinstance(moment, Reached) and moment.name == it.goal for moment in after)
        far = "" if arrives else self._how_far(it, is_new)

        if it.goal and it.for_food:
            yield replace(cue("for-food", it, goal=it.goal), needed=is_new)
        elif it.goal and is_new and not arrives:
            yield cue(self._pool, it, "far" if far else "near", who=self._guide, goal=it.goal, far=far)

        names = {"way": DIRECTIONS.get(it.heading, ""), "region": it.region, "place": place}
        if it.roundabout and it.goal:
            yield cue("roundabout", it, "from-a-place" if place else "from-camp", who=self._guide, **names)
            return
        if far and not is_new:
            names |= {"goal": it.goal, "far": far}
        tags = () if it.heading else ("unsure",)
        yield cue("leaving" if place else "setting-off", it, *tags, who=self._guide, **names)

    def correction(self, it: Reoriented) -> Cue:
        pool = "found"
        if it.how == "place" and it.place:
            pool = "stumbled" if it.at_goal else "strayed-to"
        if it.place and it.place == self._last_seen:
            pool = "circled"
        return cue(pool, it, f"by-{it.how}", who=self._guide, goal=it.goal, place=it.place)

    def _how_far(self, it: Departed, is_new: bool) -> str:
        """Told again only when it has shrunk."""
        told_before = not is_new and 0 < self._days_told <= it.days_off
        if told_before or it.days_off < 2:
            return ""
        self._days_told = it.days_off
        return f"{spelt_out(it.days_off)} days"
