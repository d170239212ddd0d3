"""A scene's options and endings in words, each with its note."""

from collections.abc import Mapping

from generator.plan.party import Character
from generator.rules.book import ROLES, RoleId, Rules
from generator.rules.facts import Tag, Tags
from generator.rules.lore import Deed, Upshot
from generator.rules.phrasing import fill
from generator.rules.rows import Outcome, Trait
from generator.story.arcs.staging import Staging
from generator.story.desk import Desk
from generator.story.tale import Branch, Consequence, Offer, SkillRoll

LEAST_SKILL = 2  # a choice that fails five times in six is no choice
MOST_SKILL = 5
_AT_HOME: dict[RoleId, Tag] = {"quartermaster": Tag.SETTLEMENT, "look-out": Tag.RESTING, "guide": Tag.ROAD}


def skill_needs(one: Character, role: RoleId, rules: Rules, edge: int = 0) -> int:
    """Or under, on a d6."""
    return min(MOST_SKILL, max(LEAST_SKILL, one.skill(rules, role)) + edge)


class ChoiceWriter:
    def __init__(self, staging: Staging, echoes: Mapping[Outcome, str], setting: Tags, desk: Desk) -> None:
        """`echoes` has the keyword of each outcome that is read later."""
        self._staging = staging
        self._echoes = echoes
        self._setting = setting
        self._desk = desk

    def offers(self) -> tuple[Offer, ...]:
        return tuple(map(self._offer, self._staging.episode.options))

    def branches(self) -> tuple[Branch, ...]:
        staging = self._staging
        return tuple(
            Branch(
                note=self.note(ending),
                short_of=staging.headway_needed if ending.fails else 0,
                given=staging.keywords.get(ending.given, ""),
            )
            for ending in staging.episode.endings
        )

    def note(self, outcome: Outcome, trait: Trait | None = None) -> Consequence:
        ticks = [self._echoes.get(outcome.later, "")] if outcome.later else []
        headway = 0
        if isinstance(outcome, Upshot):
            headway = outcome.headway
            ticks.append(self._staging.keywords.get(outcome.ticks, ""))
            if outcome.on_return:
                ticks.append(self._echoes.get(outcome.on_return, ""))
        return Consequence(
            text=self._fill(outcome.then, trait or self._trait_behind(outcome)),
            hurts=outcome.hurts,
            favours=outcome.favours,
            headway=headway,
            loses=outcome.loses,
            gains=outcome.gains,
            ticks=tuple(filter(None, ticks)),
        )

    def _offer(self, deed: Deed) -> Offer:
        keywords = self._staging.keywords
        return Offer(
            do=self._fill(deed.do, deed.trait),
            note=self.note(deed, deed.trait),
            roll=self._roll(self.note(deed.failed, deed.trait)) if deed.failed else None,
            uses=deed.uses,
            spends=deed.spends,
            trait=deed.trait,
            given=keywords.get(deed.given, ""),
            unless=keywords.get(deed.unless, ""),
        )

    def _roll(self, failed: Consequence) -> SkillRoll:
        plan = self._desk.plan
        one = next(one for one in plan.party if one.name == self._staging.who)
        role = self._staging.role or self._role_of(one)
        needs = skill_needs(one, role, plan.rules, self._staging.edge)
        return SkillRoll(who=self._desk.personas[one.name].called, role=role, needs=needs, failed=failed)

    def _role_of(self, one: Character) -> RoleId:
        """Of the roles that a traveller holds, the one that is at home in the setting, or else one of their best."""
        at_home = (role for role, tag in _AT_HOME.items() if role in one.roles and tag in self._setting)
        roles = self._desk.dice.shuffle(one.roles or ROLES, f"role {self._staging.id}")
        return next(at_home, None) or max(roles, key=lambda role: one.skill(self._desk.plan.rules, role))

    def _trait_behind(self, outcome: Outcome) -> Trait | None:
        """That of the option which an echo comes from."""
        for option in self._staging.episode.options:
            if option.later is outcome or (option.failed and option.failed.later is outcome):
                return option.trait
        return None

    def _fill(self, text: str, trait: Trait | None) -> str:
        """`{one}` is the scene's own traveller if they have the trait, and otherwise the first who has."""
        staging = self._staging
        personas = [self._desk.personas[staging.who], *self._desk.personas.values()]
        one = next((persona for persona in personas if trait in persona.traits), personas[0])
        return fill(text, self._desk.cast(staging.who, **staging.names, one=one.called))
