"""Foundry's enrichers, such as `[[/save con 13]]` and `@UUID[…]{Goblin}`, in plain words."""

import re

from generator.readers.text import unescape
from generator.rules.notation import ROLL, call

_ARGUMENTS = r"(?:[^\[\]]|\[[^\[\]]*+\])"
_LABEL = r"(?:\{(?P<label>[^{}]++)\})?"
_COMMAND = re.compile(rf"\[\[(?:/(?P<command>[a-zA-Z]++)|lookup(?= @))(?P<arguments>(?>{_ARGUMENTS}*))\]\]{_LABEL}")
_INLINE_ROLL = re.compile(
    rf"\[\[(?P<dice>\(?[0-9]*+d[0-9%]++(?>(?:[-+*/()0-9 ]|[dk][hl]?)*))(?:#[^\[\]]*+)?\]\]{_LABEL}"
)
_LINK = re.compile(rf"(?:@|&(?:amp;)?(?=[Rr]eference))(?P<kind>[A-Za-z]++)\[(?P<arguments>(?>{_ARGUMENTS}+))\]{_LABEL}")
_SAYS_WHAT_TEST = re.compile(r"(?i)\s(?:sav(?:e|ing)|check)\b")
_DOCUMENT_ID = re.compile("[A-Za-z0-9]{16}")

_TESTS = {"save": "save", "concentration": "concentration save", "check": "check", "skill": "check", "tool": "check"}
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_SKILLS = (
    "acrobatics", "animal handling", "arcana", "athletics", "deception", "history", "insight", "intimidation",
    "investigation", "medicine", "nature", "religion", "survival",
)  # fmt: skip
_SHORT_NAMES = {name[:3]: name for name in (*_SKILLS, *_ABILITIES)} | {
    "itm": "intimidation",
    "per": "persuasion",
    "prc": "perception",
    "prf": "performance",
    "slt": "sleight of hand",
    "ste": "stealth",
}
_TELLING_KEYS = ("", "ability", "skill", "tool", "type", "formula", "dc", "condition", "distance")
_SWITCHES = ("average", "extended", "long", "short", "passive", "basic")


def without_enrichers(text: str) -> str:
    text = _COMMAND.sub(_command, text)
    text = _INLINE_ROLL.sub(_inline_roll, text)
    return _LINK.sub(_link, text)


def _inline_roll(roll: re.Match[str]) -> str:
    dice = roll["dice"].strip()
    words = f"[[{dice}]]" if re.fullmatch(ROLL, dice) else f"`{dice}`"
    return f"{words} {roll['label']}" if roll["label"] else words


def _command(enricher: re.Match[str]) -> str:
    command = (enricher["command"] or "").lower()
    if enricher["label"]:
        return enricher["label"]
    if command in _TESTS:
        return _test(enricher, _TESTS[command])
    values = " ".join(_values(enricher["arguments"]))
    if command in ("damage", "heal", "healing"):
        return _unrolled(values)
    if command == "attack":
        return f"{values} to hit".strip()
    return values


def _link(link: re.Match[str]) -> str:
    kind = link["kind"].lower()
    address = link["arguments"]
    *folders, name = address.split(".")
    if kind == "rolltable" or (kind in ("uuid", "compendium") and "table" in ".".join(folders).lower()):
        return call(link["label"] or name)
    if link["label"]:
        return link["label"]
    if kind == "check":
        return _test(link, "check")
    if kind == "damage":
        return _unrolled(" ".join(_values(address)))
    if kind in ("reference", "template"):
        return " ".join(_values(address))
    if _DOCUMENT_ID.fullmatch(name):  # the export does not hold its name
        return f"(a linked {(folders[-1] if folders else kind).lower()})"
    return name


def _test(enricher: re.Match[str], kind: str) -> str:
    values = _values(enricher["arguments"])
    words = [f"DC {value}" for value in values if value.isdigit()]
    names = [_SHORT_NAMES.get(name, name) for value in values if not value.isdigit() for name in value.split("/")]
    abilities = " or ".join(name.title() for name in names if name.lower() in _ABILITIES)
    others = " or ".join(name.title() for name in names if name.lower() not in _ABILITIES)
    words.append(f"{abilities} ({others})" if abilities and others else abilities or others)
    if not _SAYS_WHAT_TEST.match(enricher.string, enricher.end()):
        words.append(kind)
    return " ".join(filter(None, words))


def _values(arguments: str) -> list[str]:
    """The arguments that mean something to a reader, without their keys."""
    values = []
    without_flavour = unescape(arguments).partition("#")[0]
    for argument in re.findall(r"""[^\s|\[\]"']++(?:"[^"]*+")?""", without_flavour):
        key, _, value = argument.replace(":", "=").rpartition("=")
        if key in _TELLING_KEYS and value not in _SWITCHES:
            values.append(value.strip('"').removeprefix("@"))
    return values


def _unrolled(words: str) -> str:
    return re.sub(ROLL, r"`\g<0>`", words)
