"""What the heading of a column says of it."""

import re
from collections.abc import Mapping, Sequence

from generator.problems import plain
from generator.readers.rolltables.raw import Scope
from generator.readers.secrets import split_secret
from generator.rules.lists import Time

DICE = re.compile(r"(?i)(?<![^\W_])[0-9]*+d[0-9%]++(?>(?: ?[-+;−] ?(?:[0-9]*+d)?[0-9]++){0,9})(?![^\W_])")
BOUNDS = {"min": "max", "from": "to", "low": "high"}

_ROLLS = {"roll", "rolls", "range", "dice", "die", "diceroll", "dieroll", "total", *BOUNDS}
_RESULTS = {"result", "text", "entry", "event", "encounter", "find", "outcome", "name", "monster", "creature"}
_DETAILS = {"note", "remark", "description", "detail", "number", "no", "numberappearing", "noappearing", "activity"}
_WEIGHTS = {"weight", "weighting", "chance", "odd", "frequency", "probability", "likelihood", "percent"}
_REFEREE = "(?:gm|dm|referee|ref|gamemaster|dungeonmaster|judge|keeper|warden)s?"
_SECRETS = re.compile(
    rf"(?:(?:notes?)?for(?:the)?)?{_REFEREE}(?:only|eyesonly|info|information|text|comments?|(?:only)?notes?)?"
    rf"|(?:notes?|info){_REFEREE}(?:only)?"
    rf"|(?:{_REFEREE}|the)?(?:secrets?|hidden|private|spoilers?)(?:notes?|info|text|truth|details?)?(?:{_REFEREE})?(?:only)?"
)
_SECRET_WORD = re.compile(r"(?i)\b(?:secrets?|spoilers?|[gd]m|referee)\b")
_TIMES: dict[str, Time] = {"day": "day", "daytime": "day", "daylight": "day", "night": "night", "nighttime": "night"}
_SEASONS = {"spring", "summer", "autumn", "fall", "winter"}
_FILLER = re.compile(r"\b(?:by|at|in|the|during|time|dice|roll|encounters?|events?|results?)\b")

Terrains = Mapping[str, str]  # the id for each word, as `plain` gives it


def heads_rolls(heading: str) -> bool:
    return bool(DICE.search(heading)) or plain(heading) in _ROLLS


def heads_results(heading: str) -> bool:
    return _singular(heading) in _RESULTS


def heads_details(heading: str) -> bool:
    return _singular(heading) in _DETAILS


def heads_weights(heading: str) -> bool:
    return _singular(heading) in _WEIGHTS or heading.strip() == "%"


def heads_secrets(heading: str) -> bool:
    public, secret = split_secret(heading[:200])
    if secret and not public:
        return True
    return bool(_SECRETS.fullmatch(plain(public)) or _SECRET_WORD.search(public))


def heads_season(heading: str) -> bool:
    return not _SEASONS.isdisjoint(re.findall(r"\w+", heading.lower()))


def scope_of(heading: str, terrains: Terrains) -> Scope | None:
    """The meaning of a heading such as `Forest`, `By night` or `Hills/Mountains (day)`. None for any other."""
    text = _FILLER.sub(" ", DICE.sub(" ", split_secret(heading[:200]).text).lower().replace("_", " "))
    times = {_TIMES[word] for word in re.findall(r"\w+", text) if word in _TIMES}
    text = re.sub(r"\w+", lambda word: "" if word[0] in _TIMES else word[0], text)
    words = [plain(name) for name in re.split(r"[/,&]|\band\b|\bor\b", text) if plain(name)]
    if len(times) > 1 or not (times or words) or any(word not in terrains for word in words):
        return None
    return Scope(tuple(dict.fromkeys(terrains[word] for word in words)), times.pop() if times else None)


def is_known(row: Sequence[str], terrains: Terrains) -> bool:
    """Whether a row has headings that we know, and so is a header and no result."""
    cells = [cell for cell in row if cell]
    if any(heads_results(cell) or DICE.fullmatch(cell.strip("*_` ")) or plain(cell) in _ROLLS for cell in cells):
        return True
    if len(cells) > 1 and any(heads_weights(cell) or _SECRETS.fullmatch(plain(cell)) for cell in cells):
        return True
    return sum(plain(cell) in _SEASONS or scope_of(cell, terrains) is not None for cell in cells) > 1


def _singular(heading: str) -> str:
    return plain(split_secret(heading).text).removesuffix("s")
