"""Rules in words. Effects are phrased from their numbers, so that an edited table prints true."""

from collections.abc import Iterable, Sequence

from generator.plan.plan import Plan
from generator.press.formatting import listed, signed
from generator.rules.book import ROLES, Modifier, RoleId, Rules, Weather
from generator.rules.casing import mid_sentence
from generator.rules.facts import read_need
from generator.rules.phrasing import capital

CHARTS = {"none": "no map", "regional": "a regional map", "good": "a good map"}
# Values of a table's `source` key.
OUR_SOURCE = "Waybook"
STANDARD_CLIMATE_SOURCE = "Redux"
_TAGS = {
    "fed": "food left",
    "chart": "a map",
    "foul": "bad weather",
    "shore": "next to a water hex",
    "fair": "fair weather",
    "river": "in a river’s hex",
    "settlement": "in a settlement",
    "settled": "beside a settlement",
    "wild": "in the deep wild",
}


def gives(modifier: Modifier, role: RoleId) -> str:
    amount = modifier.amount_for(role)
    edge = modifier.edge_for(role)
    return listed(filter(None, (signed(amount) if amount else "", capital(edge or ""))))


def effect(modifier: Modifier, rules: Rules, role: RoleId | None = None) -> str:
    """What a modifier does: to one role, or to all. A role is told only the occasions that can come to it."""
    groups: dict[str, list[str]] = {}
    for id in filter(modifier.bears_on, (role,) if role else ROLES):
        occasions = [rules.modifiers.occasions[when] for when in modifier.when if _can_come(when, id, rules)]
        if occasions or not modifier.when:
            given = f"{gives(modifier, id)} {listed(occasions, 'or')}".strip()
            groups.setdefault(given, []).append(rules.role(id).name)
    clauses = ["; ".join(given if role else f"{_whom(names)} {given}" for given, names in groups.items())]
    clauses += [f"no penalty for {mid_sentence(rules.role_modifiers[id].name)}" for id in modifier.cancels]
    if modifier.own_roll is not None:
        clauses.append(f"if they first pass their own {modifier.own_roll}-in-6°")
    if modifier.skill_only:
        clauses.append("but not on top of preparation°")
    if modifier.until_event:
        clauses.append("until that role’s first event")
    if modifier.breaks:
        clauses.append("until such a roll fails; restored by a town, new locks or taking stock°")
    if modifier.draws_maps:
        clauses.append("a Geography check at rest, if not lost, makes a good map")
    if modifier.mapping:
        clauses.append(f"{signed(modifier.mapping)} to the check for a good map")
    sentence = ", ".join(filter(None, clauses)) + "."
    return f"{sentence.replace('°.', '.°')} {modifier.note}".rstrip()


def _whom(names: Sequence[str]) -> str:
    return "all roles" if len(names) == len(ROLES) else listed(names)


def _can_come(occasion: str, role: RoleId, rules: Rules) -> bool:
    return occasion in (rules.role(role).routine, *rules.role(role).occasions)


def harms_of(weather: Weather, rules: Rules) -> list[str]:
    row = rules.role_modifiers.get(weather.row)
    return [harm for harm in (row.harm if row else "", weather.harm) if harm]


def harm_in_words(weather: Weather, rules: Rules) -> str:
    """Where both texts deal damage, they are alternatives."""
    harms = harms_of(weather, rules)
    return "".join([*harms[:1], *(f" (or, if you prefer, {harm})" for harm in harms[1:])])


def weather_effects(weather: Weather, rules: Rules, in_the_open: bool = True) -> str:
    """What the host game must settle."""
    row = rules.role_modifiers.get(weather.row)
    parts = [weather.effect]
    if in_the_open and (harm := harm_in_words(weather, rules)):
        parts.append(f"Once in each unbroken spell, unless resting, {harm}")
    if row and weather.row in rules.modifiers.weather:
        parts.append(row.note.rstrip("."))
    return ". ".join(filter(None, parts))


def switch_words(rules: Rules, name: str) -> str:
    value = getattr(rules.switches, name)
    wording = rules.presets.wording.get(name, {})
    return wording.get(str(value).lower(), wording.get("any", f"{name}: {{}}.")).replace("{}", str(value))


def departures(rules: Rules) -> list[str]:
    """Everything that differs from the standard rules."""
    standard = rules.presets.presets["standard"]
    words = [switch_words(rules, name) for name, value in rules.switches if value != getattr(standard, name)]
    if rules.climate.source != STANDARD_CLIMATE_SOURCE:
        climate = rules.climate_id if rules.turning else mid_sentence(rules.climate.name)
        words.append(f"Climate: {climate} ({rules.climate.source}’s table, not Redux’s).")
    if rules.house:
        words.append(f"House tables: {listed(rules.house)}.")
    return words


def conditions(needs: Iterable[str]) -> str:
    """When a row may be used, as `forest or hills, not dark`."""
    phrases = []
    for negated, tags in map(read_need, needs):
        words = listed(sorted(_TAGS.get(tag, tag.replace("-", " ")) for tag in tags), "or")
        phrases.append(f"not {words}" if negated else words)
    return ", ".join(phrases)


def legend(rules: Rules) -> str:
    """What the words for kinds of weather in `conditions` stand for."""
    kinds: dict[str, list[str]] = {}
    for weather in rules.weathers.values():
        for tag in weather.tags:
            kinds.setdefault(tag, []).append(mid_sentence(weather.name))
    return " ".join(f"{capital(_TAGS.get(tag, tag))}: {', '.join(names)}." for tag, names in kinds.items())


def price_in_words(delay: bool, days_of_food: int) -> str:
    """What a row does to the march and the rations."""
    sentences = []
    if delay:
        sentences.append("The next march loses a block.")
    if days_of_food:
        food = "A day’s food" if abs(days_of_food) == 1 else f"{abs(days_of_food)} days’ food"
        sentences.append(f"{food} is {'gained' if days_of_food > 0 else 'lost'}.")
    return " ".join(sentences)


def place_and_hex(plan: Plan, hex: str) -> str:
    return f"{plan.place_name(hex)} ({hex})" if hex in plan.land.places else f"hex {hex}"


def role_names(rules: Rules, roles: Iterable[RoleId]) -> str:
    return listed(rules.role(role).name for role in roles)


def gear_names(rules: Rules, gear: Iterable[str]) -> list[str]:
    return [mid_sentence(rules.gear.gear[id].name) for id in gear]


def terrain_in(plan: Plan, hex: str) -> str:
    return mid_sentence(plan.rules.country.terrain[plan.land.terrain[hex]].name)
