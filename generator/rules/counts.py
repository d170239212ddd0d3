"""Tells the dice that count something, as in "2d6 wolves", from those that are for the table to roll in play."""

import re

from generator.rules.emphasis import BREAK, unstyled
from generator.rules.notation import DIE

_NEAR = 40  # letters that are looked at on each side of a die

_STATS = r"hd|hit\sdice|ac|thac0|ml|morale|att|atk|dmg|hp"
_HARM = r"damage|dmg|dam|hp|hit\spoints?|hd|hit\sdic?e|healing"
_KINDS_OF_HARM = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
    "|str|dex|con|int|wis|wil|cha|strength|dexterity|constitution|intelligence|wisdom|charisma"
)
_WEAPONS = (
    "bite|claws?|talons?|tusks?|gore|sting|slam|tail|beak|breath|weapon"
    "|axe|bow|club|crossbow|dagger|hammer|knife|longbow|longsword|mace|shortbow|shortsword|sling|spear|staff|sword"
)
_CLAUSE_END = r"\s*+(?:[,.;:!?)]|$|(?:and|or|on|if|unless|each|per|to|plus|from)\b)"

_NOT_A_COUNT_AFTER = re.compile(
    rf"""(?:
        \b(?:re-?)?(?:roll|throw)(?:s|ed|ing)?:?\s(?:(?:a|an|one|the|another|under|over)\s)*
      | \b(?:{_HARM}|att|atk|attack|hit|deals?|dealing|inflicts?|heals?|regains?)[.:]?\s?\(?
      | \b(?:{_WEAPONS}):?\s\(?
      | [0-9]\s(?:or\s\w+\s)?on\s(?:an?\s)?
      | [0-9]\s?[x×]\s?
      | (?<![0-9])(?<![0-9]\s)\+
    )$""",
    re.IGNORECASE | re.VERBOSE,
)
_NOT_A_COUNT_BEFORE = re.compile(
    rf"\s(?:points? of )?(?:(?:{_KINDS_OF_HARM}|extra|temporary|falling) )?(?:{_HARM})\b"
    rf"|\s(?:{_KINDS_OF_HARM}|{_WEAPONS}){_CLAUSE_END}"
    r"|\s(?:roll|check|test|save|die|table)\b",
    re.IGNORECASE,
)
_ARTICLE = re.compile(r"(?i)\b(?:an?|the|your|their)\s$")
_NUMBER_APPEARING = re.compile(r"(?i)(?:\b(?:na|no|number|appearing|count)|#)[.:]?\s?$")

_STAT = re.compile(rf"\b(?:{_STATS})[^\w,;.)]{{1,4}}(?:[0-9]|{DIE})|(?<![\w+])[0-9]{{1,3}} (?:hp|hd),", re.IGNORECASE)
_BRACKETS = r"\((?>(?:[^()]|\([^()]*+\))*)\)"
_BRACKETS_OR_STATS = re.compile(rf"{_BRACKETS}|(?:{_STAT.pattern})(?>(?:[^.!?{BREAK}]|\.(?!\s))*)", re.IGNORECASE)


def stat_blocks(text: str) -> list[range]:
    """Where a text gives a creature's stats: in brackets, or from the first of them to the end of the sentence."""
    return [range(*found.span()) for found in _BRACKETS_OR_STATS.finditer(text) if _STAT.search(found[0])]


def is_count(dice: re.Match[str], blocks: list[range]) -> bool:
    """Whether dice found in a text, which has these stat blocks, are for Waybook to roll."""
    start, end = dice.span()
    before = unstyled(dice.string[max(start - _NEAR, 0) : start])
    after = unstyled(dice.string[end : end + _NEAR])
    if _NUMBER_APPEARING.search(before):
        return True
    if any(start in block for block in blocks):
        return False
    if dice[0].startswith("d") and _ARTICLE.search(before):  # "a d20" is the die itself
        return False
    return not (_NOT_A_COUNT_AFTER.search(before) or _NOT_A_COUNT_BEFORE.match(after))
