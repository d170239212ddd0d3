"""The party as the procedure sees it: who rolls, at what odds, and which tags are true of a moment."""

from functools import cache, partial

from generator.plan.party import Character, holders
from generator.plan.plan import Plan
from generator.rules.book import ROLES, Light, RoleId, Rules
from generator.rules.odds import course_odds, role_odds
from generator.rules.phrasing import Cast

LOW_FOOD_DAYS = 2


class Reckoner:
    """The odds, remembered: the same few situations come round again and again."""

    def __init__(self, rules: Rules) -> None:
        self.role_odds = cache(partial(role_odds, rules))
        self.course_odds = cache(partial(course_odds, rules))


class Company:
    def __init__(self, plan: Plan, reckoner: Reckoner | None = None) -> None:
        self.plan, rules = plan, plan.rules
        self.holders: dict[RoleId, list[tuple[Character, int]]] = {
            role: [(one, one.skill(rules, role)) for one in holders(plan.party, rules, role)] for role in ROLES
        }
        self.gear = {id: rules.gear.gear[id] for id in plan.gear}
        self.geographer = max(plan.party, key=lambda one: one.geography, default=None)
        self._index = {one.name: index for index, one in enumerate(plan.party)}
        self.facts = frozenset(("alone" if len(plan.party) == 1 else "company", *plan.gear, *plan.circumstances))
        self.reckoner = reckoner or Reckoner(rules)
        self.self_rolling = {id: gear for id, gear in self.gear.items() if gear.own_roll is not None}
        self.always_in_force = (*plan.circumstances, *(id for id in self.gear if id not in self.self_rolling))
        self.sky_facts = cache(self._sky_facts)

    def able(self, roles: tuple[RoleId, ...]) -> tuple[RoleId, ...]:
        """Those of the roles that somebody holds: an empty role cannot be prepared."""
        return tuple(role for role in ROLES if role in roles and self.holders[role])

    def cast(self, who: str, **names: str) -> Cast:
        """A scene about one traveller. The `other` is the next along, so that an echo finds the same two."""
        party = self.plan.party
        index = self._index.get(who, 0)
        one, other = party[index], party[(index + 1) % len(party)]
        return Cast(one.name, one.pronouns, other.name, len(party) == 1, names)

    def food_facts(self, rations: int, hungry: bool) -> tuple[str, ...]:
        if rations == 0:
            return ("hungry",) if hungry else ()
        return ("fed", "low-food") if rations <= LOW_FOOD_DAYS * len(self.plan.party) else ("fed",)

    def _sky_facts(self, weather: str, light: Light, moving: bool, chart: bool) -> frozenset[str]:
        kind = self.plan.rules.weather.weather[weather]
        facts = (
            weather,
            *kind.tags,
            *self.plan.rules.climate.tags,
            "foul" * kind.bad,
            light,
            "moving" if moving else "resting",
            "chart" * chart,
        )
        return self.facts | frozenset(filter(None, facts))
