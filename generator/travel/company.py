"""The party as the procedure sees it: who rolls, and at what odds."""

from functools import cache, partial

from generator.plan.party import Character, holders
from generator.plan.plan import Plan
from generator.rules.book import ROLES, RoleId, Rules
from generator.rules.facts import Facts
from generator.rules.odds import course_odds, role_odds
from generator.rules.phrasing import Cast


class OddsMemo:
    """The odds, remembered: the same few situations come round again and again."""

    def __init__(self, rules: Rules) -> None:
        self.role_odds = cache(partial(role_odds, rules))
        self.course_odds = cache(partial(course_odds, rules))


class Company:
    def __init__(self, plan: Plan, odds: OddsMemo | None = None) -> None:
        self.plan = plan
        rules = plan.rules
        self.holders: dict[RoleId, list[tuple[Character, int]]] = {
            role: [(one, one.skill(rules, role)) for one in holders(plan.party, rules, role)] for role in ROLES
        }
        self.gear = {id: rules.gear.gear[id] for id in plan.gear}
        self.geographer = max(plan.party, key=lambda one: one.geography, default=None)
        self._index = {one.name: index for index, one in enumerate(plan.party)}
        self.facts = Facts(rules, len(plan.party), plan.mouths, plan.gear, plan.circumstances)
        self.odds = odds or OddsMemo(rules)
        self.self_rolling = {id: gear for id, gear in self.gear.items() if gear.own_roll is not None}
        self.always_in_force = (*plan.circumstances, *(id for id in self.gear if id not in self.self_rolling))
        self.reorienter = self._reorienter()

    def _reorienter(self) -> RoleId:
        """The Guide or, with a compass, a Scout of more skill."""
        scouts, guides = self.holders["scout"], self.holders["guide"]
        if "compass" in self.gear and scouts and (not guides or scouts[0][1] > guides[0][1]):
            return "scout"
        return "guide"

    def cast(self, who: str, **names: str) -> Cast:
        """A scene about one traveller. The `other` is the next along, so that an echo finds the same two."""
        party = self.plan.party
        index = self._index.get(who, 0)
        one = party[index]
        other = party[(index + 1) % len(party)]
        return Cast(one.name, one.pronouns, other.name, len(party) == 1, names)
