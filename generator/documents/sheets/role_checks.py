"""Role checks for any route. The calendar and the party are counted in, and the referee adds the rest, as aids."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from generator.documents.sheets.verdicts import HOPELESS, SURE, RoleVerdict, Verdict, verdict_of
from generator.plan.plan import Plan
from generator.press.formatting import listed
from generator.rules.book import ROLES, Light, RoleId, Weather
from generator.rules.casing import mid_sentence
from generator.rules.odds import Odds
from generator.travel.company import Company
from generator.travel.log import Spoor, State, kept_face
from generator.travel.roles import light_modifier
from generator.travel.throws import Throws

OCCASIONS: dict[RoleId, tuple[str, ...]] = {
    "scout": ("dawn", "reorient"),
    "guide": ("course", "setting-out", "new-region", "reorient"),
    "look-out": ("camp-watch", "day-watch"),
    "quartermaster": ("supplies",),
}


@dataclass(frozen=True, slots=True)
class Hour:
    """A block of a day, under one sky."""

    day: int
    block: int
    weather: Weather
    light: Light
    spoor: Spoor | None  # that is fresh as it begins


@dataclass(frozen=True, slots=True)
class Footing:
    """What is true of a check, besides the calendar."""

    occasions: tuple[str, ...]
    in_force: tuple[str, ...] = ()
    prepared: bool = False


@dataclass(frozen=True, slots=True)
class Aid:
    name: str
    amounts: dict[str, int]  # by occasion
    adds_to_skill: bool = False  # preparation stands in for skill, so only the best of these counts


class RoleChecks:
    def __init__(self, plan: Plan, first: State) -> None:
        self._plan = plan
        self._rules = plan.rules
        self._company = company = Company(plan)
        self._throws = Throws(plan.seed)
        self.perishable = [id for id, gear in company.gear.items() if gear.breaks or gear.until_event]
        self._lasting = tuple(id for id in company.always_in_force if id not in self.perishable)
        if plan.chart != "none":
            self._lasting += ("regional-map",)
        self.reorienter = company.reorienter
        # A veer ends the Guide's preparation and the party's Advantage. Only [now] can say that a lost party has them.
        self._lost_with_both = first.lost and (first.advantage or "guide" in first.prepared)

    def verdict(self, role: RoleId, occasion: str, now: Hour) -> RoleVerdict:
        footing = self._footing(role, occasion, now)
        faces = self._throws.pair(occasion, now.day, now.block)
        usual = self._verdict(role, footing, faces)
        if not self.advantages(role) or self._has_neither(role, occasion):
            return RoleVerdict(usual, usual)
        with_advantage = replace(footing, in_force=(*footing.in_force, "all-prepared"))
        return RoleVerdict(usual, self._verdict(role, with_advantage, faces))

    @cached_property
    def aids(self) -> dict[RoleId, list[Aid]]:
        return {role: [aid for aid in self._aids(role) if any(aid.amounts.values())] for role in ROLES}

    def advantages(self, role: RoleId) -> list[str]:
        """The ids of what could give a role Advantage, and is not counted in."""
        ids = ["pushing", *self.perishable]
        if self._plan.held(ROLES) == ROLES:
            ids.insert(0, "all-prepared")
        modifiers = self._rules.role_modifiers
        return [id for id in ids if id in modifiers and modifiers[id].edge_for(role) == "advantage"]

    def _has_neither(self, role: RoleId, occasion: str) -> bool:
        """Neither preparation nor Advantage."""
        return role == "guide" and occasion == "reorient" and not self._lost_with_both

    def _verdict(self, role: RoleId, footing: Footing, faces: tuple[int, int]) -> Verdict:
        odds = self._odds(role, footing)
        face = kept_face(faces, odds.edge) if odds.edge else faces[0]
        assert face is not None
        if face <= self._rules.switches.lowest_check:
            return SURE
        if face > self._rules.roles.cap or not self._company.holders[role]:
            return HOPELESS
        return verdict_of(face - self._number(role, footing), self._amounts(role, footing.occasions[0]))

    def _amounts(self, role: RoleId, occasion: str) -> list[int]:
        aids = self.aids[role]
        to_skill = max((aid.amounts[occasion] for aid in aids if aid.adds_to_skill), default=0)
        return [to_skill, *(aid.amounts[occasion] for aid in aids if not aid.adds_to_skill)]

    def _footing(self, role: RoleId, occasion: str, now: Hour) -> Footing:
        occasions = (occasion, "night") if now.light == "dark" else (occasion,)
        light = light_modifier(self._rules, now.light, occasion)
        spoor = ("spoor",) if now.spoor else ()
        return Footing(occasions, (now.weather.row, light, *spoor, *self._alerted(role, occasion, now)))

    def _number(self, role: RoleId, footing: Footing) -> int:
        """The X-in-6 before its floor and its cap."""
        odds = self._odds(role, footing)
        return odds.base + sum(term.amount for term in odds.modifiers)

    def _odds(self, role: RoleId, footing: Footing) -> Odds:
        holders = self._company.holders[role]
        relieved = footing.occasions[0] == "day-watch" and len(holders) > 1
        skill = holders[1 if relieved else 0][1] if holders else None
        in_force = (*self._lasting, *footing.in_force)
        return self._company.odds.role_odds(role, skill, footing.prepared, in_force, footing.occasions)

    def _alerted(self, role: RoleId, occasion: str, now: Hour) -> Iterator[str]:
        for id, gear in self._company.self_rolling.items():
            face = self._throws.pair(occasion, now.day, now.block, id)[0]
            if gear.own_roll and gear.bears_on(role) and face <= gear.own_roll:
                yield id

    def _aids(self, role: RoleId) -> Iterator[Aid]:
        def aid(name: str, *in_force: str, also: str = "", given: tuple[str, ...] = (), prepared: bool = False) -> Aid:
            amounts = {}
            for occasion in OCCASIONS[role]:
                still_prepared = prepared and not self._has_neither(role, occasion)
                without = self._number(role, Footing((occasion,), given))
                having = self._number(role, Footing((occasion, also), (*given, *in_force), still_prepared))
                amounts[occasion] = having - without
            return Aid(name, amounts)

        yield replace(aid("prepared", prepared=True), adds_to_skill=True)
        for id in self.perishable:
            gear = self._company.gear[id]
            yield replace(aid(mid_sentence(gear.name), id), adds_to_skill=gear.skill_only)
        if self._plan.chart != "none":
            yield aid("★", also="near-landmark")
        elif any(gear.draws_maps for gear in self._company.gear.values()):
            yield aid("a map", "regional-map")
            yield aid("★ with a map", also="near-landmark", given=("regional-map",))
        if role == "guide":
            yield aid("stars", also="star-sighting")
            lost = self._number(role, Footing(("recover",))) - self._number(role, Footing(("course",)))
            kits = listed(mid_sentence(kit.name) for kit in self._company.gear.values() if "recover" in kit.when)
            amounts = {occasion: lost if occasion == "course" else 0 for occasion in OCCASIONS[role]}
            yield Aid(f"{kits} if lost".strip(), amounts)
